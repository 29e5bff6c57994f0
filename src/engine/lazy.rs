//! One table for a whole run of games, made only when somebody needs it.

use super::Solver;
use crate::game::{Game, Rules};
use std::sync::{Arc, Mutex, PoisonError};

/// With this few empty cells, any position is solved in a moment.
const QUICK_ENDING: usize = 16;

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

/// Whether a position is sure to be solved soon enough that no clock need be set: the classic
/// game, which has its opening book, and any short ending.
pub(crate) fn is_always_solved(game: &Game) -> bool {
    let rules = game.rules();
    let short = rules.cells() - game.moves().len() <= QUICK_ENDING;
    rules == Rules::default() || short && Solver::supports(rules)
}
