//! One sitting at the game, for every front end: commands in, events out.
//!
//! Whatever the console and the full-screen view could disagree about is decided here. The session
//! never reads input, sleeps or starts a thread. Slow work is a [`job::Job`], which a front end runs
//! where it likes, handing back what it finds.

mod analysis;
mod autosaver;
mod choices;
mod coaching;
mod command;
mod files;
mod job;
mod options;
mod play;
mod practice;
mod progress;
mod round;
mod setup;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tree;
mod warnings;

use analysis::Analysis;
pub(crate) use analysis::Step;
pub(crate) use choices::Choices;
pub(crate) use command::{Command, Event, Refusal};
pub(crate) use files::ListedGame;
pub(crate) use job::{Finding, Task};
pub(crate) use options::{LaunchOptions, Mode, Strength, read_best_of, read_names};
pub(crate) use play::SharedPlayer;
pub(crate) use setup::{Answer, Coin, Question, Toss};
pub(crate) use state::{Activity, Session};
pub(crate) use tally::Tally;
pub(crate) use tree::Branch;
pub(crate) use warnings::Warn;
