//! What a player may be called, and the profile under which a player's record is kept.

use std::fmt;
use std::str::FromStr;

use crate::text::sanitize;

/// The most characters in a player's name.
pub(super) const LONGEST_NAME: usize = 24;

/// A player's name, without the space around it and with its case and accents.
pub(crate) fn check_name(text: &str) -> Result<String, String> {
    let name = text.trim();
    let visible = name.replace(sanitize::JOINERS, "");
    if visible.is_empty() {
        Err("a name cannot be empty".to_owned())
    } else if sanitize::is_garbled(name) || sanitize::printable(&visible) != visible {
        Err(sanitize::is_not(name, "a name: it holds a control code"))
    } else if name.chars().count() > LONGEST_NAME {
        let limit = format!("the limit is {LONGEST_NAME} characters");
        Err(format!(
            "{} is too long for a name: {limit}",
            sanitize::quoted(name)
        ))
    } else {
        Ok(name.to_owned())
    }
}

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
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        check_name(text).map(Self)
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
