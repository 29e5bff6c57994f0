//! The solver queries that the search for a plan makes, with a cache.

use super::board::{Board, Cells};
use crate::engine::{Limit, Solver};
use std::ops::RangeInclusive;

pub(super) struct Oracle {
    solver: Solver,
    pub(super) limit: Limit,
    /// Whether the player has to win. Otherwise a draw is enough.
    pub(super) must_win: bool,
    /// Each slot holds a board's key and, in the lowest bit, whether the result is kept. Most
    /// boards are asked about more than once.
    cache: Vec<u64>,
    /// How many questions the solver has had to answer.
    pub(super) searches: u64,
}

impl Oracle {
    /// An oracle with a solver for the classic board, and 2 to the `cache_bits` slots.
    pub(super) fn new(solver: Solver, limit: Limit, must_win: bool, cache_bits: u32) -> Self {
        Self {
            solver,
            limit,
            must_win,
            cache: vec![0; 1 << cache_bits],
            searches: 0,
        }
    }

    /// Whether the player, who has just moved, still has the win or the draw. Past the limit the
    /// answer is no, which can cost a plan but never prove one.
    pub(super) fn is_kept(&mut self, board: Board) -> bool {
        let slot = board.slot(self.cache.len().ilog2());
        if self.cache[slot] >> 1 != board.key() {
            self.searches += 1;
            let most = -i32::from(self.must_win);
            let theirs = match board.playable() {
                0 => Some(0),
                _ => self.score(board.theirs(), board, most..=most + 1),
            };
            let is_kept = theirs.is_some_and(|score| score <= most);
            self.cache[slot] = board.key() << 1 | u64::from(is_kept);
        }
        self.cache[slot] & 1 == 1
    }

    /// The score for the side whose discs are `movers`, as far as it is within `window`.
    pub(super) fn score(
        &self,
        movers: Cells,
        board: Board,
        window: RangeInclusive<i32>,
    ) -> Option<i32> {
        (self.solver.exact()?).solve_classic(movers, board.taken, window, &self.limit)
    }
}

impl Board {
    /// A number under 2 to the 50th that no other board has, and that is never 0.
    pub(super) fn key(self) -> u64 {
        self.mine + self.taken + 1
    }

    /// The board's slot in a hash table whose index has `bits` bits.
    pub(super) fn slot(self, bits: u32) -> usize {
        (self.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
    }
}
