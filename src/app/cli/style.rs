//! The three forms in which a batch command answers.

use crate::app::wording::Voice;
use crate::game::{Rules, Square};
use std::io::{self, IsTerminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// The fixed lines that scripts read.
    Plain,
    /// Sentences, for a person at a terminal.
    Words,
    Json,
}

impl Style {
    pub(super) fn new(json: bool) -> Self {
        if json {
            Self::Json
        } else if io::stdout().is_terminal() {
            Self::Words
        } else {
            Self::Plain
        }
    }
}

/// A move in JSON: a bin's number, or without gravity a cell's name.
pub(super) fn json_move(voice: Voice, rules: Rules, square: Square) -> serde_json::Value {
    if rules.has_gravity() {
        (square.column + voice.counting.first_bin()).into()
    } else {
        rules.cell_name(square).into()
    }
}

pub(super) fn json_moves(voice: Voice, rules: Rules, squares: &[Square]) -> serde_json::Value {
    squares
        .iter()
        .map(|&square| json_move(voice, rules, square))
        .collect()
}
