//! The terminal: what it can show, its modes, its keys, and text that is typed on it.

mod abilities;
pub(crate) mod canonical;
mod completion;
mod editor;
pub(crate) mod escape;
mod field;
#[cfg(unix)]
mod job_control;
mod keyboard;
mod line;
mod modes;
mod path;
pub(crate) mod progress;
#[cfg(unix)]
mod select;
mod signals;
mod taken;
mod vocabulary;
#[cfg(windows)]
mod win32;

pub(crate) use abilities::{Abilities, can_fill_screen, check_full_screen, window};
pub(crate) use editor::{LineEditor, NEWS_CHECK};
pub(crate) use field::TextField;
pub(crate) use keyboard::{Input, KeyCode, Keyboard, Keystroke};
pub(crate) use modes::TerminalMode;
pub(crate) use path::typed_path;
#[cfg(unix)]
pub(crate) use signals::suspend;
pub(crate) use signals::{cancel_on_interrupt, exit_as_interrupted};
pub(crate) use taken::TerminalGuard;
pub(crate) use vocabulary::Vocabulary;
