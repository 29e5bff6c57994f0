//! Another program as a player.

mod bot;
mod command;
mod failure;
mod line;
mod options;
mod process;
mod spec;
#[cfg(all(test, unix))]
mod tests;
mod ugi;
mod watchdog;

pub(crate) use failure::Failure;
pub(crate) use options::ProgramOptions;
pub(crate) use spec::Program;
