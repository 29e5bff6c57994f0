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
#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod signals;
#[cfg(windows)]
mod win32;

pub(crate) use abilities::{
    Charset, Colours, can_fill_screen, charset, check_full_screen, colours, takes_escapes, window,
};
pub(crate) use completion::Vocabulary;
pub(crate) use editor::{LineEditor, NEWS_CHECK};
pub(crate) use field::TextField;
pub(crate) use keyboard::{Input, KeyCode, Keyboard};
pub(crate) use modes::{TerminalGuard, TerminalMode};
pub(crate) use path::typed_path;
#[cfg(unix)]
pub(crate) use signals::suspend;
pub(crate) use signals::{cancel_on_interrupt, exit_as_interrupted};
