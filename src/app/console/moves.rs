//! Reads a person's move, which without gravity may be two words.

use super::{Console, Flow};
use crate::app::session::{ActivityKind, BoardCommand};
use crate::app::wording::phrases;
use crate::game::{Game, MoveError, Square, is_integer};
use crate::text::sanitize;

impl Console<'_> {
    /// Asks for a move on the board in front, and plays it.
    pub(super) fn ask_for_move(&mut self) -> Flow {
        let word = self.ask(&self.move_prompt())?;
        if self.session.activity() != ActivityKind::Exercise && self.take_position(&word)? {
            return Ok(());
        }
        match self.read_move(&word)? {
            Some(square) => self.command(BoardCommand::Play(square)),
            None => Ok(()),
        }
    }

    fn move_prompt(&self) -> String {
        let (game, side) = (self.session.board(), self.session.board().side_to_move());
        let badge = self.look.badge(game, side);
        let open = game.rules().open_columns();
        let form = match game.rules().has_gravity() {
            true => format!("{}-{}", open.start + 1, open.end),
            false => "row and column".to_owned(),
        };
        let name = match self.session.activity() {
            ActivityKind::Analysis if game.is_over() => {
                return "Analysis (undo, back, help): ".into();
            }
            ActivityKind::Analysis => {
                return format!("Analysis, {} to move ({form}): ", game.symbol(side));
            }
            ActivityKind::Game => self.session.name(side),
            _ => None,
        };
        format!(
            "{badge}{}, your move ({form}): ",
            phrases::player(game, side, name)
        )
    }

    /// The legal move that starts with `word`. If there is none, it says why.
    pub(super) fn read_move(&mut self, word: &str) -> Flow<Option<Square>> {
        let game = self.session.board().clone();
        let square = if game.rules().has_gravity() {
            game.parse_move(word)
        } else if is_integer(word) {
            let column = self.ask_column(&game, word)?;
            game.parse_row_and_column(word, &column)
        } else {
            let square = game.parse_move(word);
            square.inspect_err(|_| self.drop_other_half())
        };
        if let Err(cause) = &square {
            self.refuse_move(&game, word, cause)?;
        }
        Ok(square.ok())
    }

    /// A script's pair is judged whole, so that a bad row cannot put the next pair out of step.
    /// A person is not asked for the column of a row that is not there.
    fn ask_column(&mut self, game: &Game, row: &str) -> Flow<String> {
        let number = |word: &str| is_integer(word).then(|| word.to_owned());
        if let Some(column) = self.dialogue.next_on_line_if(number) {
            return Ok(column);
        }
        let (shown, height) = (sanitize::shortened(row), game.height());
        let is_on_board = row.parse().is_ok_and(|row| (1..=height).contains(&row));
        let is_alone = self.dialogue.ahead().next().is_none();
        if !is_on_board && is_alone && self.dialogue.is_typed() {
            self.refuse(format!("there is no row {shown}: choose 1 to {height}"))?;
            return Err(super::Interrupt::Changed);
        }
        self.ask(&format!("Row {shown}, and which column? "))
    }

    /// A game ends with its moves run together, so people paste them back like that.
    pub(super) fn refuse_move(&mut self, game: &Game, word: &str, cause: &MoveError) -> Flow {
        let is_a_run = Game::from_position(game.rules(), word).is_ok_and(|it| it.moves().len() > 1);
        match cause {
            MoveError::NoSuchBin { .. } if is_a_run => {
                self.refuse(format!("{cause}, with a space between moves"))
            }
            MoveError::Unreadable(_) => {
                self.drop_typed_line();
                self.refuse(format!("{cause}: help lists the words"))
            }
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
