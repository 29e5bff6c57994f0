//! The solver as play uses it: one table, made only when it is needed.

use super::Solver;
use crate::game::Rules;
use std::sync::{Arc, Mutex, PoisonError};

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
