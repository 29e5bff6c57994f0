//! The solver queries that the search for a strategy makes, with a cache.

use crate::coach::strategy::board::{Board, Cells, each};
use crate::coach::train::varied_chances;
use crate::engine::exact::Exact;
use crate::engine::{Limit, Score, Solver, SolverOptions};
use crate::game::Rules;
use std::ops::RangeInclusive;

const CACHE_BITS: u32 = 23;

pub(super) struct Oracle {
    solver: Solver,
    limit: Limit,
    /// Each slot holds a board's key and, in the lowest bit, whether the board is won. Most boards
    /// are asked about more than once.
    cache: Vec<u64>,
    /// How many questions the solver has had to answer.
    pub(super) searches: u64,
}

impl Oracle {
    pub(super) fn new() -> Self {
        let solver = Solver::with_options(Rules::default(), SolverOptions::default().threads(1));
        Self {
            solver: solver.expect("the classic board can be solved"),
            limit: Limit::none(),
            cache: vec![0; 1 << CACHE_BITS],
            searches: 0,
        }
    }

    /// Whether the first player, who has just moved, wins.
    pub(super) fn is_won(&mut self, board: Board) -> bool {
        let slot = board.slot(CACHE_BITS);
        if self.cache[slot] >> 1 != board.key() {
            self.searches += 1;
            let is_won = self.score(board.theirs(), board, -1..=0) < 0;
            self.cache[slot] = board.key() << 1 | u64::from(is_won);
        }
        self.cache[slot] & 1 == 1
    }

    /// Each reply of the varied defence, with its chance.
    pub(super) fn varied_replies(&self, board: Board) -> Vec<(Cells, f32)> {
        let score = |reply| -self.score(board.mine, board.with_theirs(reply), 1..=21);
        let scores = each(board.playable()).map(|reply| (reply, Score(score(reply))));
        varied_chances(scores.collect())
    }

    fn score(&self, movers: Cells, board: Board, window: RangeInclusive<i32>) -> i32 {
        let exact: &Exact = self.solver.exact().expect("the classic board has gravity");
        (exact.solve_classic(movers, board.taken, window, &self.limit)).expect("there is no limit")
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
