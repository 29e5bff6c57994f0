//! A square as a player names it, with who holds it.

use std::fmt;

use super::{Rules, Square};

/// Who has a piece in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Holder {
    /// The cell is empty.
    #[default]
    Nobody,
    /// The first of two people, or the only one.
    FirstPerson,
    /// The second of two people.
    SecondPerson,
    /// The computer, on either side.
    Computer,
}

/// A cell as a player names it, such as `d1`, and who holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column's letter, from `a` on the left.
    pub column: char,
    /// The row's number, from 1: at the bottom where discs fall, at the top in tic-tac-toe.
    pub row: usize,
    /// Who has a piece there.
    pub holder: Holder,
}

impl Cell {
    /// A cell that nobody holds, for naming a move.
    pub const fn new(column: char, row: usize) -> Self {
        Self {
            column,
            row,
            holder: Holder::Nobody,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column, self.row)
    }
}

/// The letter of a column that is counted from 0.
pub(crate) fn column_letter(column: usize) -> char {
    ('a'..='z').nth(column).unwrap_or('?')
}

/// The column, counted from 0, that a letter of either case stands for.
pub(super) fn letter_column(letter: char) -> Option<usize> {
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_lowercase() as usize - 'a' as usize)
}

impl Rules {
    /// The number by which players know a row that is counted from 0 at the bottom.
    pub(crate) fn row_number(self, row: usize) -> usize {
        if self.has_gravity() {
            row.saturating_add(1)
        } else {
            self.height().saturating_sub(row)
        }
    }

    /// The row, counted from 0 at the bottom, that players know by this number.
    pub(super) fn numbered_row(self, number: usize) -> Option<usize> {
        (0..self.height()).find(|&row| self.row_number(row) == number)
    }

    /// The name of a square's cell, such as `d1`.
    pub fn cell_name(self, square: Square) -> String {
        Cell::new(column_letter(square.column), self.row_number(square.row)).to_string()
    }

    /// A move as a player would type it: the bin's number, or without gravity the cell's name.
    pub fn move_name(self, square: Square) -> String {
        if self.has_gravity() {
            square.column.saturating_add(1).to_string()
        } else {
            self.cell_name(square)
        }
    }
}
