//! Hands out the moves of a node that are still to be searched, the best rated first.

use super::bits::Columns;
use super::geometry::Geometry;
use super::table::Bounds;
use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

/// As an iterator, it gives up its moves, the most promising first.
pub(super) struct MovePicker<G: Geometry> {
    pub(super) open: Columns,
    pub(super) ratings: G::Row<i32>,
    /// The most that any move no longer open could score.
    pub(super) best: i32,
}

impl<G: Geometry> MovePicker<G> {
    /// Uses what is known of the opponent's score after a move. It breaks with the move's score if
    /// that reaches the target, and strikes the move off if it cannot.
    #[inline(always)]
    pub(super) fn learn(&mut self, column: usize, reply: Bounds, target: i32) -> ControlFlow<i32> {
        let (at_least, at_most) = (-reply.upper, -reply.lower);
        if at_least >= target {
            return Break(at_least);
        }
        let falls_short = at_most < target;
        self.open.remove_if(column, falls_short);
        self.best = select_unpredictable(falls_short, self.best.max(at_most), self.best);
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
        // With its column in the low bits of each rating, one vector maximum picks the move.
        let mut top = i32::MIN;
        for (column, rating) in self.ratings.as_ref().iter().enumerate() {
            let is_open = self.open.0 >> column & 1 == 1;
            top = top.max(if is_open {
                rating << 5 | column as i32
            } else {
                i32::MIN
            });
        }
        let column = top as usize % 32;
        self.open.remove_if(column, true);
        Some(column)
    }
}
