//! A program as it is named on the command line.

use super::command;
use crate::player::BadPlayer;
use crate::text::sanitize;
use std::fmt;
use std::str::FromStr;

/// A command and the protocol that it speaks: `bot:COMMAND` or `ugi:COMMAND`.
///
/// It has no serde traits, so that no file can ever name something to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(super) protocol: Protocol,
    /// The whole name as it was given, safe to print.
    name: String,
    /// The executable and its arguments. There is at least one word.
    pub(super) words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Line,
    Ugi,
}

impl FromStr for Program {
    type Err = BadPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unknown = || BadPlayer::Unknown(text.to_owned());
        let (prefix, command) = text.split_once(':').ok_or_else(unknown)?;
        let protocol = match prefix.to_ascii_lowercase().as_str() {
            "bot" => Protocol::Line,
            "ugi" => Protocol::Ugi,
            _ => return Err(unknown()),
        };
        let words = command::split(command).ok_or(BadPlayer::OpenQuote)?;
        if words.is_empty() {
            return Err(BadPlayer::NoCommand);
        }
        Ok(Self {
            protocol,
            name: sanitize::printable(text),
            words,
        })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
