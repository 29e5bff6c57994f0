//! Pasted text: a position is set up, and a list of moves is played as the console would.

use super::Play;
use crate::app::session::{BoardCommand, Command};
use crate::app::tui::view::{Context, Request};
use crate::game::{Game, is_integer};
use crate::text::words::{without_comment, words};

impl Play {
    pub(super) fn paste(&mut self, text: &str, context: &Context) -> Request {
        let board = context.session.board();
        let words = text.lines().flat_map(|line| words(without_comment(line)));
        self.pasted = words
            .take(4 * board.rules().cells())
            .map(str::to_owned)
            .collect();
        let is_a_move = |word: &String| board.first_moves(0).parse_move(word).is_ok();
        let is_one_word = self.pasted.len() == 1 && !is_a_move(&self.pasted[0]);
        if !is_one_word && !Game::is_other_form(board.rules(), text) {
            return Request::Stay;
        }
        self.pasted.clear();
        let (text, confirmed) = (text.to_owned(), false);
        Request::Apply(Command::Paste { text, confirmed })
    }

    /// A word that is no move stops the rest, which could only be out of step.
    pub(super) fn next_pasted_move(&mut self, context: &Context) -> Option<Request> {
        let board = context.session.board();
        if !context.session.view().awaits_move && !board.is_over() {
            return None;
        }
        let word = self.pasted.pop_front()?;
        let square = if !board.rules().has_gravity() && is_integer(&word) {
            board.parse_row_and_column(&word, &self.pasted.pop_front().unwrap_or_default())
        } else {
            board.parse_move(&word)
        };
        Some(match square {
            Ok(square) => Request::apply(BoardCommand::Play(square)),
            Err(cause) => {
                self.pasted.clear();
                self.say(cause)
            }
        })
    }
}
