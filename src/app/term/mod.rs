//! The terminal: what it can show, and how slow work is shown on it.

mod abilities;
pub(crate) mod progress;

pub(crate) use abilities::{Abilities, can_fill_screen, typed_path};
