//! The solver as play uses it: one table, made only when it is needed.

use super::exact::book::Books;
use super::options::SolverOptions;
use super::solver::Solver;
use crate::game::Rules;
use std::sync::{Arc, Mutex, PoisonError};

/// Holds the solver for the rules in play, once it has been needed. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct LazySolver {
    options: SolverOptions,
    books: Books,
    slot: Arc<Mutex<Option<Solver>>>,
}

impl LazySolver {
    #[cfg(test)]
    pub(crate) fn new(options: SolverOptions) -> Self {
        Self::default().with_options(options)
    }

    /// An empty holder with the same books and these options, which the caller has checked.
    pub(crate) fn with_options(self, options: SolverOptions) -> Self {
        Self {
            options,
            slot: Arc::default(),
            ..self
        }
    }

    /// An empty holder with the same options and these books.
    pub(crate) fn with_books(self, books: &Books) -> Self {
        Self {
            books: books.clone(),
            slot: Arc::default(),
            ..self
        }
    }

    /// The solver for `rules`, unless the board is too big or not even 1 MB is to be had.
    pub(crate) fn get(&self, rules: Rules) -> Option<Solver> {
        let mut slot = self.slot.lock().unwrap_or_else(PoisonError::into_inner);
        if slot.as_ref().is_none_or(|solver| solver.rules() != rules) {
            // Free the old table first, so that two are never held at once.
            *slot = None;
            *slot = Solver::with_books(rules, self.options, &self.books).ok();
        }
        slot.clone()
    }

    #[cfg(test)]
    pub(crate) fn is_made(&self) -> bool {
        self.slot.lock().unwrap().is_some()
    }
}
