//! One position of a book.

use crate::engine::exact::node::{Bitboard, Glance};
use crate::engine::exact::shape::Shape;

/// No entry is more moves than this from the start of the game.
pub(crate) const DEEPEST: u32 = 16;

/// A position's score. The search reads no more; the rest lets a book be grown further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BookEntry {
    /// The position's [key](Bitboard::key).
    pub(crate) key: u128,
    pub(crate) score: i32,
    /// Whether the positions one move on have been considered for the book.
    pub(crate) expanded: bool,
    /// Eight times the base-2 logarithm of the nodes that the score took.
    pub(crate) cost: u8,
}

impl BookEntry {
    /// How many pieces are on the board.
    pub(crate) fn pieces(&self, shape: &Shape) -> u32 {
        Bitboard::of_key(shape, self.key).taken.count_ones()
    }

    /// Whether this is an unfinished position, with a score that it could have.
    pub(super) fn is_plausible(self, shape: &Shape) -> bool {
        let bitboard = Bitboard::of_key(shape, self.key);
        let Bitboard { mine, taken } = bitboard;
        bitboard.key(shape) == self.key
            && mine.count_ones() == taken.count_ones() / 2
            && shape.lines(mine) | shape.lines(mine ^ taken) == 0
            && matches!(bitboard.glance(shape), Glance::Open(node)
                if (node.loss_in(2)..=node.win_in(2)).contains(&self.score))
    }
}
