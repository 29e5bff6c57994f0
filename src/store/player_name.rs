//! What a player may be called.

use crate::text::sanitize;

/// The most characters in a player's name.
pub(super) const LONGEST_NAME: usize = 24;

/// Why some text is not a player's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("{} is too long for a name: the limit is {LONGEST_NAME} characters", sanitize::quoted(.0))]
    TooLong(String),
    #[error("{}", sanitize::is_not(.0, "a name: it holds a control code"))]
    NotText(String),
}

/// A player's name, without the space around it and with its case and accents.
pub(crate) fn check_name(text: &str) -> Result<String, NameError> {
    let name = text.trim().to_owned();
    let visible = name.replace(sanitize::JOINERS, "");
    if visible.is_empty() {
        Err(NameError::Empty)
    } else if sanitize::is_garbled(&name) || sanitize::printable(&visible) != visible {
        Err(NameError::NotText(name))
    } else if name.chars().count() > LONGEST_NAME {
        Err(NameError::TooLong(name))
    } else {
        Ok(name)
    }
}
