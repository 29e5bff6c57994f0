//! The keyboard and the mouse.
//!
//! Unix has a reader of its own, since crossterm's lets the tail of an escape sequence through as
//! keys, and after a sequence that it does not know holds back keys and resizes.

#[cfg(unix)]
mod decoder;
mod event;
#[cfg(unix)]
mod keypad;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(any(not(unix), test))]
mod windows;

pub(crate) use event::{Event, Input};
#[cfg(unix)]
pub(crate) use unix::Keyboard;
#[cfg(not(unix))]
pub(crate) use windows::Keyboard;
