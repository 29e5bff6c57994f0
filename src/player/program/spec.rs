//! A program as it is named on the command line.

use super::command;
use crate::text::sanitize;
use std::fmt;
use std::str::FromStr;

/// What to run, and the protocol that it speaks: `bot:COMMAND`, `ugi:COMMAND` or `kaggle:FILE`.
///
/// It has no serde traits, so that no file can ever name something to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(super) protocol: Protocol,
    /// The whole name as it was given, safe to print.
    name: String,
    /// The executable and its arguments, or a Kaggle agent's file. There is at least one word.
    pub(super) words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Line,
    Ugi,
    Kaggle,
}

/// Why some text names no player.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadPlayer {
    #[error(
        "{} is not a level: choose random, easy, medium, hard, perfect, a step from 1 to 20, \
         auto, kaggle:FILE.py, bot:COMMAND or ugi:COMMAND",
        sanitize::quoted(.0)
    )]
    Unknown(String),
    #[error("no command follows the colon: write it as in \"bot:python3 mybot.py\"")]
    NoCommand,
    #[error("no file follows the colon: write it as in kaggle:submission.py")]
    NoFile,
    #[error("the command ends inside quotation marks, or after a backslash")]
    OpenQuote,
}

impl FromStr for Program {
    type Err = BadPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unknown = || BadPlayer::Unknown(text.to_owned());
        let (prefix, rest) = text.split_once(':').ok_or_else(unknown)?;
        let (protocol, words) = match prefix.to_ascii_lowercase().as_str() {
            "bot" => (Protocol::Line, command_words(rest)?),
            "ugi" => (Protocol::Ugi, command_words(rest)?),
            "kaggle" => (Protocol::Kaggle, vec![file_name(rest)?]),
            _ => return Err(unknown()),
        };
        Ok(Self {
            protocol,
            name: sanitize::printable(text),
            words,
        })
    }
}

fn command_words(text: &str) -> Result<Vec<String>, BadPlayer> {
    match command::split(text) {
        None => Err(BadPlayer::OpenQuote),
        Some(words) if words.is_empty() => Err(BadPlayer::NoCommand),
        Some(words) => Ok(words),
    }
}

/// The name needs no quotation marks, but may have them as a command's words do.
fn file_name(text: &str) -> Result<String, BadPlayer> {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"').or_else(|| inside('\'')).unwrap_or(text) {
        "" => Err(BadPlayer::NoFile),
        name => Ok(name.to_owned()),
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
