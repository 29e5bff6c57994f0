//! The terminal: what it can show, its modes, its keys, and text that is typed on it.

mod abilities;
#[cfg(unix)]
mod completion;
#[cfg(unix)]
mod editor;
mod field;
#[cfg(unix)]
mod job_control;
mod keyboard;
#[cfg(unix)]
mod line;
pub(crate) mod modes;
mod path;
pub(crate) mod progress;

pub(crate) use abilities::{Abilities, can_fill_screen, window};
#[cfg(unix)]
pub(crate) use editor::LineEditor;
pub(crate) use field::TextField;
#[cfg(unix)]
pub(crate) use job_control::suspend;
pub(crate) use keyboard::{Event, Input, Keyboard};
pub(crate) use path::typed_path;

/// What Tab may complete at a prompt.
#[derive(Clone, Default)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) struct Vocabulary {
    pub(crate) words: Vec<String>,
    /// The words after which the rest of the line is a file's name.
    pub(crate) before_path: Vec<String>,
    /// Whether the whole line is a file's name.
    pub(crate) only_path: bool,
}
