//! Reads a person's move, which without gravity may be two words.

use super::{Console, Step};
use crate::app::wording::phrases;
use crate::game::{Game, MoveError, Square, is_integer};
use crate::text::sanitize;

impl Console<'_> {
    pub(super) fn move_prompt(&self, game: &Game) -> String {
        let side = game.side_to_move();
        let name = self.look.badge(game, side) + &phrases::player(game, side);
        if game.rules().has_gravity() {
            format!("{name}, your move (1-{}): ", game.width())
        } else {
            format!("{name}, your move (row and column): ")
        }
    }

    /// The legal move that starts with `word`. If there is none, it says why. `ask` gets a column
    /// that is not on the line.
    pub(super) fn read_move(
        &mut self,
        game: &Game,
        word: &str,
        ask: fn(&mut Self, &str) -> Step<String>,
    ) -> Step<Option<Square>> {
        let square = if game.rules().has_gravity() {
            game.parse_move(word)
        } else if is_integer(word) {
            let number = |word: &str| is_integer(word).then(|| word.to_owned());
            let prompt = format!("Row {}, and which column? ", sanitize::shortened(word));
            let on_the_line = self.dialogue.next_on_line_if(number);
            let column = on_the_line.map_or_else(|| ask(self, &prompt), Ok)?;
            game.parse_row_and_column(word, &column)
        } else {
            let square = game.parse_move(word);
            square.inspect_err(|_| self.drop_other_half())
        };
        if let Err(cause) = &square {
            self.refuse_move(game, word, cause)?;
        }
        Ok(square.ok())
    }

    /// A game ends with its moves run together, so people paste them back like that.
    pub(super) fn refuse_move(&mut self, game: &Game, word: &str, cause: &MoveError) -> Step {
        let is_a_run = Game::from_position(game.rules(), word).is_ok_and(|it| it.moves().len() > 1);
        match cause {
            MoveError::NoSuchBin { .. } if is_a_run => {
                self.refuse(format!("{cause}, with a space between moves"))
            }
            MoveError::Unreadable(_) => self.refuse(format!("{cause}: help lists the words")),
            _ => self.refuse(cause),
        }
    }

    /// A pair is judged whole, so the 2 of `x 2` must not become the next move's row.
    fn drop_other_half(&mut self) {
        let rest: Vec<_> = self.dialogue.ahead().take(2).map(is_integer).collect();
        if rest == [true] {
            self.dialogue.next_on_line();
        }
    }
}

/// A number, a letter or a cell's name, on the board or not.
pub(super) fn looks_like_a_move(word: &str) -> bool {
    let after_letter = word.strip_prefix(|first: char| first.is_ascii_alphabetic());
    is_integer(word) || after_letter.is_some_and(|row| row.is_empty() || is_integer(row))
}
