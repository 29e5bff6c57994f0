//! Single moves: how they are named, and why one may be refused.

use super::cell::letter_column;
use super::{Cell, Game, Position, Rules, Size, Square, column_letter};
use crate::text::sanitize;

/// Why a move was refused. The game is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The word is not a bin's number, a bin's letter or a cell's name.
    #[error("{}", sanitize::is_not(.0, "a move"))]
    Unreadable(String),
    /// The board has no such bin.
    #[error(
        "there is no bin {}: choose 1 to {width} (a to {})",
        sanitize::shortened(name),
        column_letter(width - 1)
    )]
    #[non_exhaustive]
    NoSuchBin {
        /// The bin as it was named.
        name: String,
        /// How many bins there are.
        width: usize,
    },
    /// The board has no such cell.
    #[error(
        "there is no cell {}: the columns are a to {} and the rows 1 to {height}",
        sanitize::shortened(name),
        column_letter(width - 1)
    )]
    #[non_exhaustive]
    NoSuchCell {
        /// The cell as it was named.
        name: String,
        /// How many columns there are.
        width: usize,
        /// How many rows there are.
        height: usize,
    },
    /// The board has no box at this row and column.
    #[error(
        "there is no box at row {}, column {}: the rows are 1 to {} and the columns 1 to {}",
        sanitize::shortened(row),
        sanitize::shortened(column),
        size.height,
        size.width
    )]
    #[non_exhaustive]
    NoSuchBox {
        /// The row as it was named.
        row: String,
        /// The column as it was named.
        column: String,
        /// The board.
        size: Size,
    },
    /// Without gravity a column alone does not say where the piece goes.
    #[error("{} does not name a cell: give a column letter and a row, as in b2", sanitize::quoted(.0))]
    NeedsCell(String),
    /// The bin with this number, from 1, has no room.
    #[error("bin {0} is full")]
    BinFull(usize),
    /// The cell with this name already holds a piece.
    #[error("{0} is already taken")]
    Taken(String),
    /// A disc would fall past the cell.
    #[error("a disc cannot rest on {cell}: it would fall to {landing}")]
    #[non_exhaustive]
    Floating {
        /// The cell that was asked for.
        cell: String,
        /// The cell in which the disc would land.
        landing: String,
    },
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

/// Whether a word is a whole number of any size or sign.
pub(crate) fn is_integer(word: &str) -> bool {
    is_digits(word.strip_prefix('-').unwrap_or(word))
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is a letter and a number, on the board or not.
pub(super) fn is_cell(word: &str) -> bool {
    let row = word.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
    row.is_some_and(is_digits)
}

/// Whether a word is a number, a letter or a cell's name, on the board or not.
pub(crate) fn looks_like_a_move(word: &str) -> bool {
    is_integer(word) || is_cell(word) || word.parse().ok().and_then(letter_column).is_some()
}

impl Game {
    /// Drops a disc into a bin, numbered from 1, and says where it landed.
    ///
    /// # Errors
    ///
    /// The bin is full or not on the board, there is no gravity, or the game is over.
    pub fn play_bin(&mut self, number: usize) -> Result<Square, MoveError> {
        self.play_named(&number.to_string())
    }

    /// Puts a piece in a cell. With gravity that has to be where a dropped disc would land.
    ///
    /// # Errors
    ///
    /// The cell is taken, floating or not on the board, or the game is over.
    pub fn play_cell(&mut self, cell: Cell) -> Result<Square, MoveError> {
        let square = self.square_in_cell(
            letter_column(cell.column),
            Some(cell.row),
            &cell.to_string(),
        )?;
        self.play(square).map(|()| square)
    }

    pub(crate) fn play_named(&mut self, word: &str) -> Result<Square, MoveError> {
        let square = self.parse_move(word)?;
        self.play(square).map(|()| square)
    }

    /// The legal move that a word names: a bin's number (`4`), its letter (`d`) or a cell (`d1`).
    ///
    /// # Errors
    ///
    /// The word names no move, or one that cannot be played.
    pub fn parse_move(&self, word: &str) -> Result<Square, MoveError> {
        let mut characters = word.chars();
        let letter = characters.next().and_then(letter_column);
        let rest = characters.as_str();
        let square = if is_integer(word) {
            let number: Option<usize> = word.parse().ok();
            self.square_in_bin(number.and_then(|number| number.checked_sub(1)), word)?
        } else if letter.is_some() && rest.is_empty() {
            self.square_in_bin(letter, word)?
        } else if letter.is_some() && is_digits(rest) {
            self.square_in_cell(letter, rest.parse().ok(), word)?
        } else {
            return Err(MoveError::Unreadable(word.to_owned()));
        };
        self.check(square).map(|()| square)
    }

    /// The legal move at a row's number and a column's number or letter, as in tic-tac-toe.
    pub(crate) fn parse_row_and_column(
        &self,
        row: &str,
        column: &str,
    ) -> Result<Square, MoveError> {
        let by_number = column
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        let by_letter = column.parse().ok().and_then(letter_column);
        let square = self
            .square_in_cell(by_number.or(by_letter), row.parse().ok(), column)
            .map_err(|_| MoveError::NoSuchBox {
                row: row.to_owned(),
                column: column.to_owned(),
                size: self.rules().size(),
            })?;
        self.check(square).map(|()| square)
    }

    pub(super) fn square_in_bin(
        &self,
        column: Option<usize>,
        name: &str,
    ) -> Result<Square, MoveError> {
        let width = self.width();
        if !self.rules().has_gravity() {
            return Err(MoveError::NeedsCell(name.to_owned()));
        }
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let Some(column) = column.filter(|&column| column < width) else {
            let name = name.to_owned();
            return Err(MoveError::NoSuchBin { name, width });
        };
        self.landing(column).ok_or(MoveError::BinFull(column + 1))
    }

    fn square_in_cell(
        &self,
        column: Option<usize>,
        row_number: Option<usize>,
        name: &str,
    ) -> Result<Square, MoveError> {
        let row = row_number.and_then(|number| self.rules().numbered_row(number));
        match (column, row) {
            (Some(column), Some(row)) if column < self.width() => Ok(Square { column, row }),
            _ => Err(no_such_cell(self.rules(), name.to_owned())),
        }
    }

    /// Says why a move cannot be played now, if it cannot.
    pub(super) fn check(&self, square: Square) -> Result<(), MoveError> {
        match self.resigned() {
            Some(_) => Err(MoveError::GameOver),
            None => self.current().check(square),
        }
    }
}

impl Position {
    /// Says why a move cannot be played, if it cannot.
    pub(super) fn check(&self, square: Square) -> Result<(), MoveError> {
        let rules = self.rules();
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if !rules.contains(square) {
            return Err(no_such_cell(rules, rules.cell_name(square)));
        }
        match self.landing(square.column) {
            None if rules.has_gravity() => Err(MoveError::BinFull(square.column + 1)),
            _ if self.board().get(square).is_some() => {
                Err(MoveError::Taken(rules.cell_name(square)))
            }
            Some(landing) if rules.has_gravity() && landing != square => Err(MoveError::Floating {
                cell: rules.cell_name(square),
                landing: rules.cell_name(landing),
            }),
            _ => Ok(()),
        }
    }
}

fn no_such_cell(rules: Rules, name: String) -> MoveError {
    let Size { width, height } = rules.size();
    MoveError::NoSuchCell {
        name,
        width,
        height,
    }
}
