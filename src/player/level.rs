//! The names of the levels.

use crate::game::Variant;
use crate::text::sanitize;
use std::fmt;
use std::str::FromStr;

/// How well the computer plays. A stronger level compares as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, each as likely as the next.
    Random,
    /// A child who knows the rules: takes a win in one, and sometimes misses a threat.
    Easy,
    /// A careful casual player: never misses a win or a block in one, but walks into traps.
    #[default]
    Medium,
    /// A club player: deep tactics and odd and even threats, but no long plan.
    Hard,
    /// The fastest win or the longest defence. Where a board is too big to solve in the time
    /// allowed, the best move that it can find.
    Perfect,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &'static [Self] = &[
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    /// The level at which a variant is played until somebody chooses another.
    pub(crate) fn default_for(variant: Variant) -> Self {
        variant.facts().usual_level.parse().unwrap_or_default()
    }

    /// The word for the level in flags and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// How the level plays, in a few words for a menu.
    pub(crate) const fn summary(self) -> &'static str {
        match self {
            Self::Random => "plays any legal move",
            Self::Easy => "knows the rules, misses some threats",
            Self::Medium => "careful, but walks into traps",
            Self::Hard => "a club player with deep tactics",
            Self::Perfect => "plays the best move there is",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a level: choose random, easy, medium, hard or perfect", sanitize::quoted(.0))]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Reads a [`name`](Self::name), in either case.
    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let mut levels = Self::ALL.iter().copied();
        levels
            .find(|level| level.name().eq_ignore_ascii_case(word))
            .ok_or_else(|| UnknownLevel(word.to_owned()))
    }
}
