//! Positions as text: `4453`, `ddec`, `4 4 5 3`, `b2,a1` or `start`.

use super::moves::is_digits;
use super::{Game, MoveError, Rules, Square, column_letter};
use crate::text::sanitize;

/// The name of the empty board.
const START: &str = "start";

/// On a wider board `12` could be one move or two.
const WIDEST_FOR_DIGIT_RUNS: usize = 9;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// One of the moves cannot be read or cannot be played.
    #[error("move {number} ({}): {cause}", sanitize::quoted(word))]
    #[non_exhaustive]
    BadMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move as it was written.
        word: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// Moves that are run together stand beside moves of another form.
    #[error(
        "{} mixes forms: run all the moves together (4453 or ddec), or split them all (4 4 5 3)",
        sanitize::quoted(.0)
    )]
    MixedForms(String),
    /// Digits were run together on a board of ten or more columns.
    #[error(
        "{} is not a bin, and digits run together only up to nine columns: \
         use letters (ddec) or split the moves (4 4 5 3)",
        sanitize::quoted(.0)
    )]
    DigitsOnWideBoard(String),
}

/// Whether a character stands between words: any Unicode white space, a comma, or the
/// semicolons and quotation marks that spreadsheets put around their cells.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

impl Game {
    /// The game for two people that a list of moves leads to.
    ///
    /// The moves are digits run together (`4453`, up to nine columns), letters run together
    /// (`ddec`), or single moves split by spaces or commas (`4 4 5 3`, `b2,a1`). `start` is
    /// the empty board.
    pub fn from_position(rules: Rules, position: &str) -> Result<Self, PositionError> {
        let mut game = Self::new(rules);
        game.play_position(position)?;
        Ok(game)
    }

    /// Plays a list of moves on from here. The moves before a bad one stay on the board.
    pub(crate) fn play_position(&mut self, position: &str) -> Result<(), PositionError> {
        for word in split_moves(self.rules(), position)? {
            let number = self.moves().len() + 1;
            self.play_named(word)
                .map_err(|cause| PositionError::BadMove {
                    number,
                    word: word.to_owned(),
                    cause,
                })?;
        }
        Ok(())
    }

    /// The moves on the board as one word that [`from_position`](Self::from_position) reads.
    pub fn position(&self) -> String {
        self.rules().position(self.moves())
    }
}

impl Rules {
    /// A list of moves as one word, in the shortest form that these rules allow.
    pub(crate) fn position(self, moves: &[Square]) -> String {
        let names = moves.iter().map(|&square| self.move_name(square));
        if moves.is_empty() {
            return START.to_owned();
        }
        if self.has_gravity() && self.width() <= WIDEST_FOR_DIGIT_RUNS {
            return names.collect();
        }
        let letters: String = moves.iter().map(|at| column_letter(at.column)).collect();
        // Five moves on a wide board can spell the name of the empty one.
        if self.has_gravity() && letters != START {
            letters
        } else {
            names.collect::<Vec<_>>().join(",")
        }
    }
}

/// The single moves of a position, whichever form it has.
fn split_moves(rules: Rules, position: &str) -> Result<Vec<&str>, PositionError> {
    // One move more than the board holds is enough to show that a list is too long.
    let enough = rules.cells() + 1;
    let words = position.split(is_separator).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(enough).collect();
    match words[..] {
        [word] if word.eq_ignore_ascii_case(START) => Ok(Vec::new()),
        _ if !rules.has_gravity() => Ok(words),
        [word] if is_run(rules, word) => {
            let characters = word.split_inclusive(|_| true);
            Ok(characters.take(enough).collect())
        }
        [word] if is_digits(word) && word.len() > 2 => {
            Err(PositionError::DigitsOnWideBoard(word.to_owned()))
        }
        [word] if mixes_letters_and_digits(word) => Err(PositionError::MixedForms(word.to_owned())),
        _ => match words.iter().find(|word| is_plain_run(rules, word)) {
            Some(_) => Err(PositionError::MixedForms(position.trim().to_owned())),
            None => Ok(words),
        },
    }
}

/// Whether a lone word is several moves run together. Stray marks such as the dot of `44.5`
/// do not stop it being one, so that the error can name the move at fault.
fn is_run(rules: Rules, word: &str) -> bool {
    let digits = word.contains(|character: char| character.is_ascii_digit());
    let letters = word.contains(|character: char| character.is_ascii_alphabetic());
    let digit_run = digits && rules.width() <= WIDEST_FOR_DIGIT_RUNS && !word.starts_with('-');
    if letters { !digits } else { digit_run }
}

/// Whether one word among several would, standing alone, be two or more moves on this board.
fn is_plain_run(rules: Rules, word: &str) -> bool {
    let on_board = |character: char| {
        let column = match character.to_digit(10) {
            Some(digit) => (digit as usize).checked_sub(1),
            None => super::cell::letter_column(character),
        };
        column.is_some_and(|column| column < rules.width())
    };
    word.len() > 1 && is_run(rules, word) && word.chars().all(on_board)
}

/// Whether a word has both letters and digits without being a cell's name.
fn mixes_letters_and_digits(word: &str) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let is_cell = word.strip_prefix(is_letter).is_some_and(is_digits);
    word.contains(is_letter) && !is_cell
}
