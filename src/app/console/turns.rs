//! The turn loop: a person's move, the computer's move, and the question after the result.

use std::thread;
use std::time::Instant;

use super::moves::looks_like_a_move;
use super::request::yes_or_no;
use super::{Console, Detour, Step};
use crate::app::session::Command;
use crate::app::wording::phrases;
use crate::game::{Players, Seat};
use crate::text::sanitize;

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
        let game = self.session.game().clone();
        let word = self.ask(&self.move_prompt(&game))?;
        match self.read_move(&game, &word, Self::ask)? {
            Some(square) => self.command(Command::Play(square)).map(drop),
            None => Ok(()),
        }
    }

    fn computers_turn(&mut self) -> Step {
        if self.session.is_paused() {
            self.wait_for_go()?;
        }
        let Some(job) = self.session.think() else {
            return Ok(());
        };
        let started = Instant::now();
        let thought = self.wait_for(&phrases::thinking(self.session.game()), |_| job.run())?;
        if self.session.game().players() == Players::DEMO {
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
                self.refuse(sanitize::is_not(&word, "yes or no"))?;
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
