//! The numbers of the squares, which are their bits in a set.

use crate::game::{Rules, Square};

/// The number of a square, counting up each column from the left.
pub(super) fn cell_of(rules: Rules, square: Square) -> usize {
    square.column * rules.height() + square.row
}

/// The square that [`cell_of`] gives this number.
pub(super) fn square_of(rules: Rules, cell: usize) -> Square {
    Square {
        column: cell / rules.height(),
        row: cell % rules.height(),
    }
}
