//! One sitting at the game, for every front end: commands in, events out.
//!
//! The session knows whose turn it is, what may be undone, the tally and where games are saved.
//! It never reads input, sleeps or starts a thread. When the computer is due to move, the front
//! end takes a [`Thinking`] job, runs it where it likes, and hands back the result.

mod command;
mod history;
mod keeper;
mod launch;
mod round;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod thinking;

pub(crate) use command::{Command, Event, Refusal};
pub(crate) use keeper::Keeper;
pub(crate) use launch::{Launch, Mode};
pub(crate) use state::{Coin, Session, Settings, Toss};
pub(crate) use tally::Tally;
pub(crate) use thinking::{Thinking, Thought};
