//! The one way to be a player, and the names of players on the command line.

use super::{Choice, Computer, Failure, Level, Program};
use crate::engine::Limit;
use crate::game::Game;
use crate::text::sanitize;
use std::str::FromStr;
use std::{fmt, io};

/// Whatever chooses moves: the computer, or another program.
pub(crate) trait Player: Send {
    /// A legal move for the side to move. It returns promptly once `limit` is cancelled.
    ///
    /// Any game may be asked about, under any rules, and also after an error.
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError>;
}

impl Player for Computer {
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError> {
        Computer::choose(self, game, limit).ok_or(PlayerError::Cancelled)
    }
}

/// Why a player gave no move. Every message is one line that is safe to print.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayerError {
    /// No move is wanted any more: the limit was cancelled, or the game is over.
    #[error("the move was called off")]
    Cancelled,
    #[error("cannot start {program}: {}", sanitize::io_cause(cause))]
    CannotStart { program: Program, cause: io::Error },
    /// A program misbehaved. It has been stopped, and starts afresh at the next question.
    #[error("{0}")]
    Failed(Box<Failure>),
}

/// A player as it is named on the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerSpec {
    Level(Level),
    /// The step of the ladder that suits the opponent.
    Auto,
    Program(Program),
}

/// Why some text names no player.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadPlayer {
    #[error(
        "{} is not a level: choose random, easy, medium, hard, perfect, a step from 1 to 20, \
         auto, bot:COMMAND or ugi:COMMAND",
        sanitize::quoted(.0)
    )]
    Unknown(String),
    #[error("no command follows the colon: write it as in \"bot:python3 mybot.py\"")]
    NoCommand,
    #[error("the command ends inside quotation marks, or after a backslash")]
    OpenQuote,
}

impl FromStr for PlayerSpec {
    type Err = BadPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("auto") {
            Ok(Self::Auto)
        } else if let Ok(level) = text.parse() {
            Ok(Self::Level(level))
        } else {
            text.parse().map(Self::Program)
        }
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Auto => f.pad("auto"),
            Self::Program(program) => program.fmt(f),
        }
    }
}
