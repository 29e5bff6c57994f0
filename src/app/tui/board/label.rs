//! A word about a move, at whatever length its column has room for.

use std::cmp::Ordering;

use crate::app::tui::theme::Ink;
use crate::app::wording;
use crate::coach::{Lean, Value};

/// Room for `loss 12`. In less, words and abbreviations would stand side by side.
const ROOM_FOR_WORDS: usize = 7;
/// Room for `W5` and a gap.
const ROOM_FOR_ABBREVIATIONS: usize = 3;

pub(crate) struct Label {
    words: String,
    abbreviation: String,
    sign: char,
    pub(super) ink: Ink,
}

impl Label {
    pub(crate) fn of_value(value: Value) -> Self {
        let abbreviation = wording::label(value);
        let letter = abbreviation.chars().next();
        Self {
            words: wording::worth(value).replace(" in ", " "),
            // A letter alone would pass an estimate off as a proof.
            sign: letter.filter(|_| value.is_proven()).unwrap_or('?'),
            abbreviation,
            ink: match value.lean().cmp(&Lean::Even) {
                Ordering::Greater => Ink::Good,
                Ordering::Equal => Ink::Chalk,
                Ordering::Less => Ink::Bad,
            },
        }
    }

    /// For a move whose value is still being worked out.
    pub(crate) fn pending() -> Self {
        Self::fixed("...", '.', Ink::Chalk)
    }

    fn fixed(text: &str, sign: char, ink: Ink) -> Self {
        let (words, abbreviation) = (text.to_owned(), text.to_owned());
        Self {
            words,
            abbreviation,
            sign,
            ink,
        }
    }

    pub(super) fn text(&self, room: u16) -> String {
        let room = usize::from(room);
        if room >= ROOM_FOR_WORDS && room == self.words.len() {
            // A gap between two labels matters more than the one before a number.
            self.words.replace("loss ", "loss")
        } else if room >= self.words.len().max(ROOM_FOR_WORDS) {
            self.words.clone()
        } else if room >= self.abbreviation.len().max(ROOM_FOR_ABBREVIATIONS) {
            self.abbreviation.clone()
        } else {
            self.sign.to_string()
        }
    }
}
