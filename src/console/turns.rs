//! The turn loop: a person's move, the computer's move, and the question after the result.

use std::thread;
use std::time::Instant;

use super::request::yes_or_no;
use super::{Console, Detour, Step};
use crate::game::{MoveError, Players, Seat, Square, is_integer};
use crate::session::Command;
use crate::{echo, phrases};

impl Console<'_> {
    /// Does the one thing that the game calls for next.
    pub(super) fn take_turn(&mut self) -> Step {
        match self.session.game().seat_to_move() {
            Some(Seat::Person) => self.persons_turn(),
            Some(Seat::Computer) => self.computers_turn(),
            None if self.ask_play_again()? => self.rematch(),
            None => Err(Detour::Leave),
        }
    }

    fn persons_turn(&mut self) -> Step {
        match self.ask_move()? {
            Ok(square) => self.command(Command::Play(square)).map(drop),
            Err(cause) => self.refuse(cause),
        }
    }

    /// A legal move on the board, or why the answer is not one.
    pub(super) fn ask_move(&mut self) -> Step<Result<Square, String>> {
        let game = self.session.game();
        let (side, gravity) = (game.side_to_move(), game.rules().has_gravity());
        let name = self.look.badge(game, side) + &phrases::player(game, side);
        let prompt = if gravity {
            format!("{name}, your move (1-{}): ", game.width())
        } else {
            format!("{name}, your move (row and column): ")
        };
        let word = self.ask(&prompt)?;
        if !gravity && is_integer(&word) {
            return self.ask_column(&word);
        }
        let square = self.session.game().parse_move(&word);
        if !gravity && square.is_err() {
            self.drop_other_half();
        }
        Ok(square.map_err(|cause| match cause {
            MoveError::Unreadable(_) => format!("{cause}: help lists the words"),
            _ => cause.to_string(),
        }))
    }

    fn ask_column(&mut self, row: &str) -> Step<Result<Square, String>> {
        let prompt = format!("Row {}, and which column? ", echo::shortened(row));
        let next_is_number = self.dialogue.ahead().next().is_some_and(is_integer);
        let on_the_line = next_is_number.then(|| self.dialogue.next_on_line());
        let column = match on_the_line.flatten() {
            Some(column) => column,
            None => self.ask(&prompt)?,
        };
        let square = self.session.game().parse_row_and_column(row, &column);
        Ok(square.map_err(|cause| cause.to_string()))
    }

    /// A pair is judged whole, so the 2 of `x 2` must not become the next move's row.
    fn drop_other_half(&mut self) {
        let rest: Vec<_> = self.dialogue.ahead().take(2).map(is_integer).collect();
        if rest == [true] {
            self.dialogue.next_on_line();
        }
    }

    fn computers_turn(&mut self) -> Step {
        if self.session.is_paused() {
            self.wait_for_go()?;
        }
        let Some(job) = self.session.think() else {
            return Ok(());
        };
        self.dialogue.flush()?;
        let (game, started) = (self.session.game(), Instant::now());
        let spinner = self.look.spinner(phrases::thinking(game));
        let thought = job.run();
        drop(spinner);
        if game.players() == Players::DEMO {
            thread::sleep(self.look.delay.saturating_sub(started.elapsed()));
        }
        self.command(Command::Answer(thought)).map(drop)
    }

    /// A move also lets the computer go, and is kept for the person's turn, as if typed ahead.
    fn wait_for_go(&mut self) -> Step {
        let prompt = "The computer is to move. Let it play, or redo? (go/redo) ";
        let word = self.ask_until(prompt, "go or redo", |word| {
            let known = is_go(word) || looks_like_a_move(word);
            known.then(|| word.to_owned())
        })?;
        if !is_go(&word) {
            self.dialogue.give_back(word);
        }
        Ok(())
    }

    fn ask_play_again(&mut self) -> Step<bool> {
        const LEFT_OVER: &str = "The game is over, so the moves left over are dropped.";
        let mut noted = false;
        // Straight after a move, on a wide board, even n and y are columns.
        while self.next_word_is_a_move() {
            self.dialogue.next_on_line();
            noted = true;
        }
        if noted {
            self.dialogue.say(LEFT_OVER)?;
        }
        loop {
            let word = self.ask("Play again? (yes/no) ")?;
            if let Some(answer) = yes_or_no(&word) {
                return Ok(answer);
            } else if !looks_like_a_move(&word) {
                self.refuse(echo::is_not(&word, "yes or no"))?;
            } else if noted {
                self.dialogue.forget_answer();
            } else {
                self.dialogue.say(LEFT_OVER)?;
                noted = true;
            }
        }
    }

    fn next_word_is_a_move(&self) -> bool {
        let empty_board = self.session.game().first_moves(0);
        self.dialogue.ahead().next().is_some_and(|word| {
            let is_column = empty_board.parse_move(word).is_ok();
            is_column || looks_like_a_move(word) && yes_or_no(word).is_none()
        })
    }
}

fn is_go(word: &str) -> bool {
    word.eq_ignore_ascii_case("go") || yes_or_no(word) == Some(true)
}

/// A number, a letter or a cell's name, on the board or not.
fn looks_like_a_move(word: &str) -> bool {
    let after_letter = word.strip_prefix(|first: char| first.is_ascii_alphabetic());
    is_integer(word) || after_letter.is_some_and(|row| row.is_empty() || is_integer(row))
}
