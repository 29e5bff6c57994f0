//! The names of players on the command line.

use super::level::Level;
use super::program::{BadPlayer, Program};
use std::fmt;
use std::str::FromStr;

/// A player as it is named on the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerSpec {
    Level(Level),
    /// The step of the ladder that suits the opponent.
    Auto,
    Program(Program),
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
