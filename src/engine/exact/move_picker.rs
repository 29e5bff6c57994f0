//! Hands out the moves of a node that are still to be searched, the best rated first.

use super::bits::ColumnSet;
use super::children::Children;
use super::exchange;
use super::geometry::Geometry;
use super::proof::{BoundProof, Grounds};
use std::ops::ControlFlow::{self, Break, Continue};

/// An iterator over the moves that are left, the most promising first.
pub(super) struct MovePicker<G: Geometry> {
    pub(super) open: ColumnSet,
    pub(super) ratings: G::PerColumn<i32>,
    /// An upper bound on the scores of the refuted moves, with the opponent's grounds for it.
    pub(super) failure: BoundProof<G::Word>,
}

impl<G: Geometry> MovePicker<G> {
    /// Strikes off a move after which the opponent scores too much: `score`, on these `grounds`.
    #[inline(always)]
    pub(super) fn strike_off(&mut self, column: usize, score: i32, grounds: Grounds<G::Word>) {
        self.open.remove(column);
        self.failure.score = self.failure.score.max(-score);
        self.failure.grounds = self.failure.grounds | grounds;
    }

    /// Strikes off a move that `reply` refutes, or breaks if the reply refutes every move.
    #[inline(always)]
    pub(super) fn refute(
        &mut self,
        children: &Children<G>,
        column: usize,
        reply: &BoundProof<G::Word>,
    ) -> ControlFlow<BoundProof<G::Word>> {
        let (shape, cell) = (children.geometry.shape(), children.cell(column));
        if G::HAS_STATIC_RULES
            && let Some(grounds) = exchange::grounds(shape, children.parent, cell, reply)
        {
            return Break(grounds.for_score(-reply.score));
        }
        self.strike_off(column, reply.score, reply.grounds_before(shape));
        Continue(())
    }
}

impl<G: Geometry> Iterator for MovePicker<G> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if !self.open.has_several() {
            return self.open.next();
        }
        // With its column in the low bits of each rating, a maximum picks the move without a branch.
        let ranks = (self.open).map(|column| self.ratings.as_ref()[column] << 5 | column as i32);
        let column = ranks.fold(i32::MIN, i32::max) as usize % 32;
        self.open.remove(column);
        Some(column)
    }
}
