//! Exercises, each a position and a goal:
//! puzzles, lessons, the strategy's lines, the drill and old mistakes.

mod candidate;
mod drill;
mod exercise;
mod exercise_run;
mod goal;
mod knowledge;
mod lesson;
#[cfg(test)]
mod lesson_tests;
mod puzzle;
mod puzzle_run;
mod puzzle_spec;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod topic;
mod training;
#[cfg(test)]
mod training_tests;

pub(crate) use drill::Challenge;
#[cfg(feature = "fit")]
pub(super) use drill::varied_chances;
pub(crate) use exercise::{Achievement, Assignment, Exercise, Source};
pub(crate) use exercise_run::{Clue, Merit, Response, WrongMove};
pub(crate) use goal::Goal;
pub(crate) use knowledge::{Knowledge, Recall};
pub(crate) use lesson::{Lesson, Opening};
pub use puzzle::Puzzle;
pub(crate) use puzzle_run::PuzzleChoice;
pub use puzzles::{PuzzleError, Puzzles};
pub(crate) use topic::Topic;
pub(crate) use training::{Course, Stop, Training};
