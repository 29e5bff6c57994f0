//! One sitting at the game, for every front end: commands in, events out.
//!
//! Whatever the console and the full-screen view could disagree about is decided here. A session is
//! a [stack] of [activities](activity), and every change to it comes through the [door]. It never
//! reads input, sleeps or starts a thread: slow work is a [`job::Job`], which a front end runs where
//! it likes, handing back what it finds.

mod activity;
mod autosaver;
mod choices;
mod coaching;
mod command;
mod door;
mod event;
mod files;
mod handicap;
mod host;
mod job;
mod notes;
mod options;
mod progress;
mod rated;
mod recorder;
mod refusal;
mod series;
mod stack;
mod starting;
mod state;
mod studying;
mod tally;
#[cfg(test)]
mod tests;
mod tree;
mod work;

pub(crate) use activity::{ActivityKind, BoardView, ExerciseActivity, Question};
pub(crate) use choices::{Choices, Warn};
pub(crate) use command::{
    AnalysisCommand, Answer, BoardCommand, Command, ExerciseCommand, GameCommand, ListedGame,
    Overrides, Walk,
};
pub(crate) use event::{Coin, Event, Help, Toss};
pub(crate) use job::{JobKind, JobReport, SharedPlayer};
pub(crate) use notes::add_verdicts;
pub(crate) use options::{LaunchOptions, Mode, Strength, read_best_of, read_names};
pub(crate) use progress::{CourseProgress, NewThing};
pub(crate) use refusal::Refusal;
pub(crate) use state::Session;
pub(crate) use tree::Branch;
