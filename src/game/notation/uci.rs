//! A line of the UCI data sets: `x`, `o` or `b` (blank) for each cell, then perhaps a label.

use super::grid::Grid;
use super::marks::EMPTY;
use super::{Counting, Reading};
use crate::game::{Rules, Side};
use crate::text::words::words;

/// The number of cells in the smaller UCI set, tic-tac-toe. A line with fewer is taken for moves,
/// unless it fits the board exactly.
const FEWEST_CELLS: usize = 9;

const LABELS: [&str; 5] = ["win", "loss", "draw", "positive", "negative"];

/// With gravity the cells run bin by bin from the bottom, and without it row by row from the top.
pub(super) fn read(rules: Rules, text: &str, _: Counting) -> Reading {
    let cells = cells(rules, text)?;
    let grid = Grid::by_rows(rules, &cells).map(|by_rows| match rules.has_gravity() {
        true => Grid::by_bins(rules, &cells),
        false => by_rows,
    });
    Some(grid.and_then(|grid| grid.game(rules)))
}

/// The side that `x` plays, if the text is a UCI line. The data sets give their results from that
/// side's point of view.
pub(super) fn side_of_x(rules: Rules, text: &str) -> Option<Side> {
    let cells = cells(rules, text)?;
    let count = |mark| cells.iter().filter(|&&cell| cell == mark).count();
    Some(Side::BOTH[usize::from(count('x') < count('o'))])
}

fn cells(rules: Rules, text: &str) -> Option<Vec<char>> {
    let mut words: Vec<_> = words(text).collect();
    words.pop_if(|last| LABELS.iter().any(|label| label.eq_ignore_ascii_case(last)));
    let cell = |word: &&str| match word.parse::<char>().ok()?.to_ascii_lowercase() {
        'b' => Some(EMPTY),
        mark @ ('x' | 'o') => Some(mark),
        _ => None,
    };
    let cells: Vec<char> = words.iter().map(cell).collect::<Option<_>>()?;
    // From 15 columns on, `o` is also a bin's letter, so it does not prove that the line is a
    // board.
    let has_pieces = cells.iter().any(|&cell| cell != EMPTY) && rules.width() < 15;
    let is_board = cells.len() == rules.cells() || (has_pieces && cells.len() >= FEWEST_CELLS);
    (is_board && !text.contains('\n')).then_some(cells)
}
