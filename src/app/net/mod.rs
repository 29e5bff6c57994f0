//! Carries lines of text between two copies of the program. It knows nothing of games.

mod code;
mod interfaces;
mod link;

pub(crate) use code::{Code, Invitation};
pub(crate) use link::{Link, News};
