//! The solver as play uses it: one table, made only when it is needed.

use super::options::SolverOptions;
use super::solver::Solver;
use crate::game::Rules;
use std::sync::{Arc, Mutex, PoisonError};

/// A place for the solver of the rules in play. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct LazySolver {
    options: SolverOptions,
    slot: Arc<Mutex<Option<Solver>>>,
}

impl LazySolver {
    /// A place for solvers with these options, which the caller has checked.
    pub(crate) fn new(options: SolverOptions) -> Self {
        Self {
            options,
            slot: Arc::default(),
        }
    }

    /// The solver for `rules`, unless the board is too big or not even 1 MB is to be had.
    pub(crate) fn get(&self, rules: Rules) -> Option<Solver> {
        let mut slot = self.slot.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.as_ref().is_none_or(|solver| solver.rules() != rules) {
            // Free the old table first, so that two are never held at once.
            *slot = None;
            *slot = Solver::with_options(rules, self.options).ok();
        }
        slot.clone()
    }

    #[cfg(test)]
    pub(crate) fn is_made(&self) -> bool {
        self.slot.lock().unwrap().is_some()
    }
}
