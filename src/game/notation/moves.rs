//! Plain moves: `4453`, `ddec`, `4 4 5 3`, `b2,a1` or `start`.

use super::{Counting, PositionError};
use crate::game::cell::letter_column;
use crate::game::moves::{is_cell, is_digits};
use crate::game::{Game, Rules, Square};
use crate::text::words::words;

/// The name of the empty board.
pub(super) const START: &str = "start";

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Result<Game, PositionError> {
    play(rules, &split_moves(rules, text, counting)?, counting)
}

/// The game that single moves lead to.
pub(super) fn play(
    rules: Rules,
    words: &[&str],
    counting: Counting,
) -> Result<Game, PositionError> {
    let mut game = Game::new(rules);
    game.play_words(words, counting).map(|()| game)
}

impl Game {
    /// Plays plain moves on from here. The moves before a bad one stay on the board.
    pub(crate) fn play_moves(
        &mut self,
        text: &str,
        counting: Counting,
    ) -> Result<(), PositionError> {
        self.play_words(&split_moves(self.rules(), text, counting)?, counting)
    }

    /// Sets the moves that can be redone, by playing the plain moves in `text` and undoing them.
    pub(crate) fn set_undone(&mut self, text: &str) -> Result<(), PositionError> {
        let played = self.moves().len();
        self.play_moves(text, Counting::FromOne)?;
        while self.moves().len() > played {
            self.undo();
        }
        Ok(())
    }

    pub(super) fn play_words(
        &mut self,
        words: &[&str],
        counting: Counting,
    ) -> Result<(), PositionError> {
        for &word in words {
            let played = counting
                .parse_move(self, word)
                .and_then(|square| self.play(square));
            played.map_err(|cause| PositionError::BadMove {
                number: self.moves().len() + 1,
                word: word.to_owned(),
                cause,
                counting,
            })?;
        }
        Ok(())
    }
}

impl Rules {
    /// Single moves with spaces between, as a save holds them.
    pub(crate) fn move_list(self, moves: &[Square]) -> String {
        let names: Vec<_> = moves.iter().map(|&at| self.move_name(at)).collect();
        names.join(" ")
    }
}

/// The single moves of a position, whichever form it has.
fn split_moves(
    rules: Rules,
    position: &str,
    counting: Counting,
) -> Result<Vec<&str>, PositionError> {
    // One move more than the board holds is enough to show that a list is too long.
    let enough = rules.cells() + 1;
    let words: Vec<&str> = words(position).take(enough).collect();
    match words[..] {
        [word] if word.eq_ignore_ascii_case(START) => Ok(Vec::new()),
        _ if !rules.has_gravity() => Ok(words),
        [word] if is_run(rules, word, counting) => {
            let characters = word.split_inclusive(|_| true);
            Ok(characters.take(enough).collect())
        }
        [word] if is_digits(word) && word.len() > 2 => {
            Err(PositionError::DigitsOnWideBoard(word.to_owned()))
        }
        [word] if has_letters(word) && !is_cell(word) => {
            Err(PositionError::MixedForms(word.to_owned()))
        }
        _ => match words
            .iter()
            .find(|word| is_plain_run(rules, word, counting))
        {
            Some(_) => Err(PositionError::MixedForms(position.trim().to_owned())),
            None => Ok(words),
        },
    }
}

/// Whether a lone word is several moves run together. Stray marks such as the dot of `44.5`
/// do not stop it being one, so that the error can name the move at fault.
fn is_run(rules: Rules, word: &str, counting: Counting) -> bool {
    let digits = word.contains(|character: char| character.is_ascii_digit());
    let digit_run = digits && counting.has_single_digits(rules) && !word.starts_with('-');
    if has_letters(word) {
        !digits
    } else {
        digit_run
    }
}

/// Whether one word among several would, standing alone, be two or more moves on this board.
fn is_plain_run(rules: Rules, word: &str, counting: Counting) -> bool {
    let on_board = |character: char| {
        let column = match character.to_digit(10) {
            Some(digit) => (digit as usize).checked_sub(counting.first_bin()),
            None => letter_column(character),
        };
        column.is_some_and(|column| column < rules.width())
    };
    word.len() > 1 && is_run(rules, word, counting) && word.chars().all(on_board)
}

fn has_letters(word: &str) -> bool {
    word.contains(|character: char| character.is_ascii_alphabetic())
}
