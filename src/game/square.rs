//! A place on the board.

/// A place on the board, and so also the move that puts a piece there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// The column, from 0 on the left.
    pub column: usize,
    /// The row, from 0 at the bottom.
    pub row: usize,
}

impl Square {
    /// The square one step of (columns, rows) away, unless that is left of or below the board.
    pub(crate) fn step(self, (across, up): (isize, isize)) -> Option<Self> {
        Some(Self {
            column: self.column.checked_add_signed(across)?,
            row: self.row.checked_add_signed(up)?,
        })
    }
}
