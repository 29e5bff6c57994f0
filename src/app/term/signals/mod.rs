//! What ends or stops the program from outside. The terminal is given back first.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::handle_signals;
#[cfg(unix)]
pub(crate) use unix::{cancel_on_interrupt, exit_as_interrupted, suspend};
#[cfg(windows)]
pub(super) use windows::handle_signals;
#[cfg(windows)]
pub(crate) use windows::{cancel_on_interrupt, exit_as_interrupted};
