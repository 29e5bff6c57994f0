//! Whether bins are numbered from 0 or from 1, and how moves are read and written under each
//! numbering.

use std::str::FromStr;

use super::moves::START;
use crate::game::{Game, MoveError, Rules, Square, column_letter, is_integer};

/// The number that a text gives to the leftmost bin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counting {
    /// From 1, as people count. A list in brackets comes from a program, and is refused.
    #[default]
    Unsaid,
    /// From 0, as many programs count.
    FromZero,
    /// From 1.
    FromOne,
}

impl Counting {
    /// The number of the bin on the left.
    pub(crate) fn first_bin(self) -> usize {
        usize::from(self != Self::FromZero)
    }

    /// Whether every bin's number is one digit. On a wider board `12` could be one move or two.
    pub(super) fn has_single_digits(self, rules: Rules) -> bool {
        rules.width() + self.first_bin() <= 10
    }

    /// A bin's number, or without gravity a cell's name.
    pub(crate) fn move_name(self, rules: Rules, square: Square) -> String {
        match rules.has_gravity() {
            true => (square.column + self.first_bin()).to_string(),
            false => rules.cell_name(square),
        }
    }

    /// A list of moves as one word, in the shortest form that the rules allow.
    pub(crate) fn moves_word(self, rules: Rules, moves: &[Square]) -> String {
        let names = moves.iter().map(|&square| self.move_name(rules, square));
        if moves.is_empty() {
            return START.to_owned();
        }
        if rules.has_gravity() && self.has_single_digits(rules) {
            return names.collect();
        }
        let letters: String = moves.iter().map(|at| column_letter(at.column)).collect();
        // On a wide board, five column letters can spell `start`, which would be read back as the
        // empty board.
        if rules.has_gravity() && letters != START {
            letters
        } else {
            names.collect::<Vec<_>>().join(",")
        }
    }

    /// Like [`Game::parse_move`], but with bins numbered in this way. Pass an error through
    /// [`explain`](Self::explain) before showing it.
    pub(crate) fn parse_move(self, game: &Game, word: &str) -> Result<Square, MoveError> {
        if !is_integer(word) {
            return game.parse_move(word);
        }
        let number: Option<usize> = word.parse().ok();
        game.square_in_bin(
            number.and_then(|number| number.checked_sub(self.first_bin())),
            word,
        )
    }

    /// The cause of a refused move, with bins numbered in this way.
    pub(crate) fn explain(self, cause: &MoveError) -> String {
        match (self, cause) {
            (Self::FromZero, MoveError::BinFull(bin)) => MoveError::BinFull(bin - 1).to_string(),
            (Self::FromZero, MoveError::NoSuchBin { name, width }) => format!(
                "there is no bin {}: counted from 0, the bins are 0 to {}",
                crate::text::sanitize::shortened(name),
                width - 1
            ),
            (Self::Unsaid, MoveError::NoSuchBin { name, .. }) if name == "0" => {
                format!("{cause}, or add --count-from 0 if the bins are counted from 0")
            }
            _ => cause.to_string(),
        }
    }
}

impl FromStr for Counting {
    type Err = super::PositionError;

    /// Reads `0` or `1`.
    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.trim() {
            "0" => Ok(Self::FromZero),
            "1" => Ok(Self::FromOne),
            _ => Err(super::error::malformed("bins are counted from 0 or from 1")),
        }
    }
}
