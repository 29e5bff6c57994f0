//! The coach: what a position or a move is worth, and why.
//!
//! ```
//! use connect4::coach::{Coach, Idea};
//! use connect4::engine::Limit;
//! use connect4::game::{Game, Rules, Side};
//! use std::time::Duration;
//!
//! let coach = Coach::new(Duration::from_secs(1));
//! let game = Game::from_position(Rules::default(), "4455")?;
//! let hint = coach.hint(&game, &Limit::none()).unwrap();
//! assert_eq!(hint.reason.idea, Idea::DoubleThreat);
//! assert_eq!(hint.reason.cells.len(), 2);
//!
//! let game = Game::from_position(Rules::default(), "14242474")?;
//! let review = coach.review(&game, &Limit::none(), |_, _| {}).unwrap();
//! let mistake = review.key_mistake(Side::First).unwrap();
//! assert_eq!((mistake.number, mistake.reason.idea), (7, Idea::Block));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The answers are data, with no sentences. Every question takes a
//! [`Limit`](crate::engine::Limit), and has no answer once that is cancelled. What the solver
//! cannot prove in time is estimated, and marked as an estimate.

mod analysis;
mod candidate;
mod drill;
mod exercise;
mod explanation;
mod finding;
mod follow_up;
mod forcing;
mod highlights;
mod hint;
mod idea;
mod lesson;
mod lesson_run;
#[cfg(test)]
mod lesson_tests;
mod plan;
mod planner;
mod puzzle;
mod puzzle_run;
#[cfg(test)]
mod puzzle_tests;
mod reason;
#[cfg(test)]
mod reason_tests;
mod reasoning;
mod review;
mod sketch;
mod task;
#[cfg(test)]
mod tests;
mod threat;
mod topic;
mod training;
#[cfg(test)]
mod training_tests;
mod value;
mod wanted;
mod warning;

pub use analysis::Coach;
pub(crate) use exercise::{Achievement, Exercise, Goal, Source};
pub(crate) use explanation::Explanation;
pub(crate) use follow_up::FollowUp;
pub use hint::Hint;
pub use idea::{Idea, UnknownIdea};
pub(crate) use lesson::{Lesson, Step};
pub(crate) use plan::{Ending, Plan, Route};
pub use puzzle::{Puzzle, PuzzleError, Puzzles};
pub(crate) use puzzle_run::PuzzleChoice;
pub use reason::Reason;
pub(crate) use reason::{Point, Role};
pub use review::{Review, ReviewedMove, Verdict};
pub(crate) use sketch::Span;
pub(crate) use task::{Clue, Response};
pub(crate) use threat::{Threat, favoured_side, is_on_odd_row, threats};
pub(crate) use topic::Topic;
pub(crate) use training::Training;
pub use value::{Lean, Proof, Value};
use wanted::Wanted;
pub(crate) use warning::warning;
