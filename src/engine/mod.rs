//! The searches: exact ones behind [`Solver`], and an estimating one for boards too big to solve.
//!
//! Nothing here prints, prompts or draws random numbers.

mod budget;
pub(crate) mod estimate;
pub(crate) mod exact;
mod lazy;
mod limit;
mod memory;
#[cfg(test)]
pub(crate) mod minimax;
mod no_gravity;
mod options;
#[cfg(test)]
pub(crate) mod samples;
mod score;
mod solver;
mod threads;

pub(crate) use budget::{
    best_move_limit, estimate_limit, is_always_proven, is_best_move_proven, proof_limit,
    tie_break_limit,
};
pub(crate) use exact::book::Books;
pub(crate) use lazy::LazySolver;
pub use limit::Limit;
pub use options::{SetupError, SolverOptions};
pub use score::{Prospect, Score};
pub use solver::{SolveError, Solver};
pub(crate) use threads::{cores, map_on_threads, start_thread};
