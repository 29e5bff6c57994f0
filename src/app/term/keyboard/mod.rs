//! The keyboard and the mouse.
//!
//! Each system has a reader of ours. On Unix crossterm's lets the tail of an escape sequence
//! through as keys, and after a sequence that it does not know holds back keys and resizes. On
//! Windows it loses emoji, and reports a character typed with Alt as a key coming up.

#[cfg(unix)]
mod decoder;
mod event;
#[cfg(any(windows, test))]
mod key_records;
#[cfg(unix)]
mod keypad;
mod queue;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use event::{Input, KeyCode, Keystroke};
pub(crate) use queue::Keyboard;
