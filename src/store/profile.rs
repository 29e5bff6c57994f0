//! Profiles: the names under which players' records are kept.

use std::fmt;
use std::str::FromStr;

use super::player_name::{NameError, check_name};

/// The name under which a record is kept. Letter case does not tell two profiles apart.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Profile(String);

impl Profile {
    /// The name of the profile's file. Every character but letters, digits and `-` is escaped, as
    /// in `%2f%`, so that a name cannot act as a path. The prefix avoids names that Windows
    /// reserves, such as `con`.
    pub(super) fn file_name(&self) -> String {
        let spell = |character: char| match character {
            _ if character.is_alphanumeric() || character == '-' => character.to_string(),
            _ => format!("%{:x}%", u32::from(character)),
        };
        let name: String = self.0.to_lowercase().chars().map(spell).collect();
        format!("profile-{name}.jsonl")
    }
}

impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        self.file_name() == other.file_name()
    }
}

impl Default for Profile {
    /// The profile of somebody who has not chosen one.
    fn default() -> Self {
        Self("default".to_owned())
    }
}

impl FromStr for Profile {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        check_name(text).map(Self)
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
