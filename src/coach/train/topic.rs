//! What puzzles can be chosen by.

use crate::coach::explain::Idea;
use crate::text::sanitize;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Wins and defences that turn on this idea.
    Idea(Idea),
    /// "Find the only defence", whatever its idea.
    Defence,
}

impl Topic {
    /// The topics that have puzzles, in the order of the lessons. Other ideas seldom decide one.
    pub(crate) const ALL: &[Self] = &[
        Self::Idea(Idea::Win),
        Self::Idea(Idea::Block),
        Self::Idea(Idea::OpenThree),
        Self::Idea(Idea::DoubleThreat),
        Self::Idea(Idea::BuildUp),
        Self::Idea(Idea::PoisonedCell),
        Self::Idea(Idea::StackedThreats),
        Self::Idea(Idea::Forcing),
        Self::Idea(Idea::Prevention),
        Self::Idea(Idea::Zugzwang),
        Self::Idea(Idea::OddThreat),
        Self::Idea(Idea::EvenThreat),
        Self::Idea(Idea::FollowUp),
        Self::Defence,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Idea(idea) => idea.name(),
            Self::Defence => "defence",
        }
    }

    /// The depths at which the topic has plenty of puzzles.
    pub(super) fn usual_depths(self) -> RangeInclusive<usize> {
        match self {
            Self::Idea(Idea::Win | Idea::Block | Idea::PoisonedCell) => 1..=1,
            Self::Idea(Idea::OpenThree | Idea::DoubleThreat) => 2..=2,
            Self::Idea(Idea::Forcing | Idea::StackedThreats) => 3..=5,
            Self::Idea(Idea::BuildUp) => 3..=8,
            Self::Idea(Idea::OddThreat | Idea::EvenThreat | Idea::FollowUp) => 5..=9,
            Self::Idea(_) | Self::Defence => 2..=8,
        }
    }

    /// The names of all topics as one list: `win, block, open-three` and so on.
    pub(crate) fn names() -> String {
        let names: Vec<_> = Self::ALL.iter().map(|topic| topic.name()).collect();
        names.join(", ")
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Topic {
    type Err = String;

    /// Parses a topic's name, ignoring case, spaces, hyphens, underscores and a final "s".
    fn from_str(text: &str) -> Result<Self, String> {
        let letters = |name: &str| {
            let letters = name.to_lowercase().replace("defense", "defence");
            letters
                .replace([' ', '-', '_'], "")
                .trim_end_matches('s')
                .to_owned()
        };
        let mut topics = Self::ALL.iter().copied();
        let found = topics.find(|topic| letters(topic.name()) == letters(text));
        found.ok_or_else(|| {
            let (text, names) = (sanitize::quoted(text), Self::names());
            format!("{text} is not an idea that has puzzles: choose from {names}")
        })
    }
}
