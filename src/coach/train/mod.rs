//! Exercises, each a position and a goal: puzzles, lessons and the drill.

mod candidate;
mod drill;
mod exercise;
mod exercise_run;
mod goal;
mod lesson;
mod lesson_run;
#[cfg(test)]
mod lesson_tests;
mod puzzle;
mod puzzle_run;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod topic;
mod training;
#[cfg(test)]
mod training_tests;
mod wanted;

pub(crate) use exercise::{Achievement, Exercise, Source};
pub(crate) use exercise_run::{Clue, Response};
pub(crate) use goal::Goal;
pub(crate) use lesson::Lesson;
pub use puzzle::Puzzle;
pub(crate) use puzzle_run::PuzzleChoice;
pub use puzzles::{PuzzleError, Puzzles};
pub(crate) use topic::Topic;
pub(crate) use training::Training;
