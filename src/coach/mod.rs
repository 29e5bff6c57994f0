//! The coach: what a position or a move is worth and why, as data. `app::wording` puts it in words.
//!
//! Every question takes a [`Limit`](crate::engine::Limit), and has no answer once that is
//! cancelled. What the solver cannot prove in time is estimated, and marked as an estimate.

mod analysis;
mod hint;
mod puzzle;
mod review;
mod tactics;
#[cfg(test)]
mod tests;
mod training;
mod value;

pub(crate) use analysis::Coach;
pub(crate) use hint::Hint;
pub(crate) use puzzle::{Puzzle, PuzzleError, Puzzles};
pub(crate) use review::{Review, ReviewedMove, Verdict};
pub(crate) use tactics::{Tactic, Threat, threats};
pub(crate) use training::{Response, Training};
pub(crate) use value::{Lean, Proof, Value};
