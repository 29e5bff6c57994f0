//! The `connect4` program: two front ends and the batch commands, over one session.

pub mod cli;
mod console;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod net;
mod paint;
mod session;
mod term;
mod tui;
mod wording;
