//! What a move is worth, in the few characters that its column has room for.

use std::cmp::Ordering;

use super::theme::Ink;
use crate::app::wording;
use crate::coach::{Lean, Value};

pub(super) struct ValueLabel {
    /// `W5`, `D` or `L?`.
    pub(super) text: String,
    /// The label with the number of good replies, as in `L18/1`, for a board with wide columns.
    pub(super) long_text: Option<String>,
    pub(super) ink: Ink,
}

impl ValueLabel {
    pub(super) fn of(value: Value, good_replies: Option<usize>) -> Self {
        let text = wording::label(value);
        Self {
            long_text: good_replies.map(|good| format!("{text}/{good}")),
            text,
            ink: match value.lean().cmp(&Lean::Even) {
                Ordering::Greater => Ink::Good,
                Ordering::Equal => Ink::Text,
                Ordering::Less => Ink::Bad,
            },
        }
    }

    /// For a move whose value is still being worked out.
    pub(super) fn pending() -> Self {
        Self {
            text: "..".to_owned(),
            long_text: None,
            ink: Ink::Text,
        }
    }

    pub(super) fn text(&self, room: u16) -> &str {
        match &self.text {
            text if text.len() <= room.into() => text,
            // An estimate is shortened to its `?`, since its letter alone would look like a proven
            // result.
            text if text.ends_with('?') => "?",
            text => &text[..1],
        }
    }
}
