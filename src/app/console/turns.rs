//! The turns of a game that wait for a person: a move, a pause, and the question after the result.

use std::thread;
use std::time::Duration;

use super::moves::looks_like_a_move;
use super::vocabulary::yes_or_no;
use super::{Console, Flow, Interrupt};
use crate::app::session::{Command, GameCommand};
use crate::game::Seat;
use crate::text::sanitize;

/// What an empty line stands for in a demo.
const PAUSE: &str = "pause";

impl Console<'_> {
    pub(super) fn take_turn(&mut self) -> Flow {
        match self.session.game().seat_to_move() {
            Some(Seat::Person) => self.ask_for_move(),
            Some(Seat::Computer) => self.wait_for_go(),
            None if self.ask_play_again()? => self.command(Command::Rematch),
            None => Err(Interrupt::Leave),
        }
    }

    /// Lets a move of a demo take its time, and heeds a word that is typed meanwhile.
    pub(super) fn watch_demo(&mut self, time: Duration) -> Flow {
        // A line that is no word of ours was typed ahead for a later question.
        if self.dialogue.ahead().next().is_some() && self.dialogue.is_typed() {
            thread::sleep(time);
        } else if self.dialogue.line_typed_within(time) {
            let typed = self.dialogue.ask_or("", PAUSE)?;
            if typed == PAUSE {
                self.command(GameCommand::Pause)?;
                return Err(Interrupt::Changed);
            }
            match self.word(&typed) {
                Some(word) => (word.run)(self).and(Err(Interrupt::Changed))?,
                None => self.dialogue.give_back(typed),
            }
        }
        Ok(())
    }

    /// A move also lets the computer go, and is kept for the person's turn, as if typed ahead.
    fn wait_for_go(&mut self) -> Flow {
        let prompt = if self.session.game().undone_moves().is_empty() {
            "The computer is to move. Let it play? (go/quit) "
        } else {
            "The computer is to move. Let it play, or redo? (go/redo) "
        };
        let word = self.ask_until(prompt, "go or redo", |word| {
            let known = is_go(word) || looks_like_a_move(word);
            known.then(|| word.to_owned())
        })?;
        if !is_go(&word) {
            self.dialogue.give_back(word);
        }
        self.command(GameCommand::Go)
    }

    fn ask_play_again(&mut self) -> Flow<bool> {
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
