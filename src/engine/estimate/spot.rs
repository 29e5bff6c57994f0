//! Squares and sets of rows as small numbers.

use crate::game::{Rules, Side, Square};

/// A set of rows of one column, with the bottom row in the lowest bit.
pub(super) type Rows = u32;

/// A square as a small number, 32 to a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot(pub(super) u16);

impl Spot {
    pub(super) const COUNT: usize = 32 * Rules::MAX_SIDE;

    pub(super) fn new(column: usize, row: usize) -> Self {
        Self((column * 32 + row) as u16)
    }

    pub(super) fn square(self) -> Square {
        Square {
            column: self.index() / 32,
            row: self.index() % 32,
        }
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The Zobrist key of a piece here: a number scrambled as in SplitMix64.
    pub(super) fn hash(self, side: Side) -> u64 {
        let number = (2 * self.index() + side.index() + 1) as u64;
        let mut bits = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ bits >> 31
    }
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self::new(square.column, square.row)
    }
}

/// The spots of some rows of a column, from the bottom.
pub(super) fn spots(column: usize, mut rows: Rows) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let row = (rows != 0).then(|| rows.trailing_zeros() as usize)?;
        rows &= rows - 1;
        Some(Spot::new(column, row))
    })
}
