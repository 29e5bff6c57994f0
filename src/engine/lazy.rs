//! The solver as play uses it: one table, made only when it is needed, and a share of the clock.

use super::{Limit, Solver};
use crate::game::{Game, Rules};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// With this few empty cells, any position is solved in a moment.
const QUICK_ENDING: usize = 16;
/// With more empty cells than this a proof is a long shot, and gets little of the time.
const LIKELY_PROOF: usize = 48;

/// A place for the solver of the rules in play. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct LazySolver(Arc<Mutex<Option<Solver>>>);

impl LazySolver {
    /// The solver for `rules`, unless the board is too big or there is no memory for a table.
    pub(crate) fn get(&self, rules: Rules) -> Option<Solver> {
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.as_ref().is_none_or(|solver| solver.rules() != rules) {
            // The old table goes before the new one comes.
            *slot = None;
            *slot = Solver::new(rules).ok();
        }
        slot.clone()
    }

    #[cfg(test)]
    pub(crate) fn is_made(&self) -> bool {
        self.0.lock().unwrap().is_some()
    }
}

/// The part of `think_time` that a proof may take, before an estimate gets the rest.
///
/// The classic game, which has its opening book, and any short ending are always proven.
pub(crate) fn proof_limit(game: &Game, think_time: Duration, limit: &Limit) -> Limit {
    let empty_cells = game.rules().cells() - game.moves().len();
    if game.rules() == Rules::default() || empty_cells <= QUICK_ENDING {
        limit.child()
    } else if empty_cells <= LIKELY_PROOF {
        limit.with_time(think_time / 5 * 3)
    } else {
        limit.with_time(think_time / 10)
    }
}

/// The limit for a whole answer: `think_time`, less a margin for stopping and replying.
pub(crate) fn answer_limit(think_time: Duration, limit: &Limit) -> Limit {
    limit.with_time(think_time / 10 * 9)
}
