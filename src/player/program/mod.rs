//! Another program as a player.

mod bot;
mod command;
mod fault;
mod kaggle;
mod line;
mod move_form;
mod options;
mod process;
mod spec;
#[cfg(all(test, unix))]
mod tests;
mod ugi;
mod watchdog;

pub(crate) use move_form::MoveForm;
pub(crate) use options::ProgramOptions;
pub(crate) use spec::{BadPlayer, Program};
