//! Hands out the moves of a node that are still to be searched, the best rated first.

use super::bits::ColumnSet;
use super::geometry::Geometry;
use super::proof::BoundProof;

/// An iterator over the moves that are left, the most promising first.
pub(super) struct MovePicker<G: Geometry> {
    pub(super) open: ColumnSet,
    pub(super) ratings: G::PerColumn<i32>,
    /// An upper bound on the scores of the refuted moves, with the opponent's grounds for it.
    pub(super) failure: BoundProof<G::Word>,
}

impl<G: Geometry> MovePicker<G> {
    /// Strikes off a move, given a `reply` that proves too high a score for the opponent.
    #[inline(always)]
    pub(super) fn refute(&mut self, column: usize, reply: BoundProof<G::Word>) {
        self.open.remove(column);
        self.failure.score = self.failure.score.max(-reply.score);
        self.failure.grounds = self.failure.grounds | reply.grounds;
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
