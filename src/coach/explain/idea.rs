//! The named ideas of the game.

use crate::text::sanitize;
use std::fmt;
use std::str::FromStr;

/// The kind of reason that a move has. A *threat* is an empty cell that would complete a line.
///
/// For a mistake it is the idea that the player overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// The move completes a line.
    Win,
    /// The opponent would complete a line on the move's cell.
    Block,
    /// A piece in some other bin would let the opponent win on top of it.
    PoisonedCell,
    /// The move threatens to win at once, and wins next turn whatever the opponent does.
    DoubleThreat,
    /// The move stops a line on the bottom row that could be completed at either end.
    OpenThree,
    /// One threat follows another, each of which must be blocked, until two come at once.
    Forcing,
    /// The win rests on two threats, one on top of the other, that cannot be played yet.
    StackedThreats,
    /// The move stops an attack or a threat that the opponent could make now.
    Prevention,
    /// The move makes a threat on an odd row, or keeps one that wins.
    OddThreat,
    /// The move makes a threat on an even row, or keeps one that wins.
    EvenThreat,
    /// An answer for every move, most often in the same bin, is proven to win, or to hold the draw.
    FollowUp,
    /// The opponent will run out of safe moves, and has to play under a threat.
    Zugzwang,
    /// The move prepares an attack or a threat.
    BuildUp,
    /// The move avoids the bins where the opponent would gain by playing on top.
    SafeMove,
    /// The opponent has no line left that cannot simply be blocked.
    Standoff,
    /// Nothing stops the opponent's win, and no move puts it off for longer.
    HoldOut,
    /// The middle of the board lies on the most lines.
    Centre,
    /// There is no short reason.
    None,
}

impl Idea {
    /// Every idea.
    pub const ALL: &'static [Self] = &[
        Self::Win,
        Self::Block,
        Self::PoisonedCell,
        Self::DoubleThreat,
        Self::OpenThree,
        Self::Forcing,
        Self::StackedThreats,
        Self::Prevention,
        Self::OddThreat,
        Self::EvenThreat,
        Self::FollowUp,
        Self::Zugzwang,
        Self::BuildUp,
        Self::SafeMove,
        Self::Standoff,
        Self::HoldOut,
        Self::Centre,
        Self::None,
    ];

    /// The word for the idea in flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::PoisonedCell => "poisoned-cell",
            Self::DoubleThreat => "double-threat",
            Self::OpenThree => "open-three",
            Self::Forcing => "forcing",
            Self::StackedThreats => "stacked-threats",
            Self::Prevention => "prevention",
            Self::OddThreat => "odd-threat",
            Self::EvenThreat => "even-threat",
            Self::FollowUp => "follow-up",
            Self::Zugzwang => "zugzwang",
            Self::BuildUp => "build-up",
            Self::SafeMove => "safe-move",
            Self::Standoff => "standoff",
            Self::HoldOut => "hold-out",
            Self::Centre => "centre",
            Self::None => "none",
        }
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no idea.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not an idea: choose one of {}", sanitize::quoted(.0), names())]
pub struct UnknownIdea(String);

fn names() -> String {
    let names: Vec<_> = Idea::ALL.iter().map(|idea| idea.name()).collect();
    names.join(", ")
}

impl FromStr for Idea {
    type Err = UnknownIdea;

    /// Reads a [`name`](Self::name). Case, spaces and hyphens do not matter.
    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let letters = |text: &str| text.replace(['-', '_', ' '], "").to_ascii_lowercase();
        let wanted = letters(word).replace("center", "centre");
        let mut ideas = Self::ALL.iter().copied();
        let found = ideas.find(|idea| letters(idea.name()) == wanted);
        found.ok_or_else(|| UnknownIdea(word.to_owned()))
    }
}
