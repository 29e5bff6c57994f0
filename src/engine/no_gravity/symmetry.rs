//! One key for all the reflections and rotations of a position.

use super::cells::{cell_of, square_of};
use super::table::MAX_CELLS;
use crate::game::{Rules, Square};

/// A square board has eight symmetries. Any other has four, and lists each twice.
const COUNT: usize = 8;

/// For each cell, its bit under every symmetry.
pub(super) struct Symmetries(Vec<[u64; COUNT]>);

/// A position under every symmetry: the first player's cells, and above them the second's.
#[derive(Clone, Copy, Default)]
pub(super) struct Images([u64; COUNT]);

impl Symmetries {
    pub(super) fn new(rules: Rules) -> Self {
        let image = |cell, symmetry: usize| {
            let Square {
                mut column,
                mut row,
            } = square_of(rules, cell);
            if symmetry & 1 != 0 {
                column = rules.width() - 1 - column;
            }
            if symmetry & 2 != 0 {
                row = rules.height() - 1 - row;
            }
            if symmetry & 4 != 0 && rules.width() == rules.height() {
                (column, row) = (row, column);
            }
            1 << cell_of(rules, Square { column, row })
        };
        let images = |cell| std::array::from_fn(|symmetry| image(cell, symmetry));
        Self((0..rules.cells()).map(images).collect())
    }

    pub(super) fn with_piece(&self, images: Images, side: usize, cell: usize) -> Images {
        Images(std::array::from_fn(|symmetry| {
            images.0[symmetry] | self.0[cell][symmetry] << (side * MAX_CELLS)
        }))
    }
}

impl Images {
    /// Equal for two positions exactly when one is an image of the other.
    pub(super) fn key(&self) -> u64 {
        self.0.into_iter().fold(u64::MAX, u64::min)
    }
}
