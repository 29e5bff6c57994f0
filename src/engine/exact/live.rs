//! What can still matter in a position.
//!
//! A line is live for a side while the other has no piece in it. A piece in no live line only
//! fills its cell, whoever played it. A column with no empty cell in a live line is dead: it is
//! only a store of waiting moves. So two positions have the same score if they have the same live
//! pieces, the same heights outside the dead columns, and as many empty cells. With few lines, as
//! in Plus and Diag, a great many positions share a key in this way.

use super::bits::Bits;
use super::shape::Shape;

/// A position without what no longer matters, but for the number of its empty cells.
pub(super) struct Live<B> {
    /// As [`Shape::key`], for the mover's live pieces, with the dead columns filled up.
    pub(super) key: B,
    /// The other side's live pieces.
    pub(super) theirs: B,
    /// Every cell of the dead columns.
    pub(super) dead_columns: B,
}

impl Shape {
    #[inline(always)]
    pub(super) fn live<B: Bits>(&self, mine: B, theirs: B) -> Live<B> {
        let (board, taken) = (mine.each(self.board), mine | theirs);
        let my_cells = self.cells_in_lines(board & !theirs);
        let their_cells = self.cells_in_lines(board & !mine);
        let dead_columns = board & !self.columns_of((my_cells | their_cells) & !taken);
        Live {
            key: self.key(mine & my_cells, taken | dead_columns),
            theirs: theirs & their_cells,
            dead_columns,
        }
    }
}
