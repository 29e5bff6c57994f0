//! Asks questions, and carries out the words that are typed in place of an answer.

use std::fmt::Display;

use super::vocabulary::{self, CommandWord, Place, yes_or_no};
use super::{Console, Flow, Interrupt};
use crate::app::session::{Command, JobKind};
use crate::app::term;
use crate::app::wording::phrases;
use crate::game::is_integer;
use crate::text::sanitize;

impl Console<'_> {
    /// The next word that is not one of the console's own.
    pub(super) fn ask(&mut self, prompt: &str) -> Flow<String> {
        self.ask_with_default(prompt, None)
    }

    pub(super) fn ask_with_default(&mut self, prompt: &str, default: Option<&str>) -> Flow<String> {
        loop {
            let typed = match default {
                Some(default) => self.dialogue.ask_or(prompt, default)?,
                None => self.dialogue.ask(prompt)?,
            };
            if self.dialogue.is_line_new() && self.take_whole_line()? {
                continue;
            }
            match self.word(&typed) {
                Some(word) => self.run_word(word)?,
                None => return Ok(typed),
            }
        }
    }

    /// Asks until `read` understands the answer. `wanted` names the answers that it would.
    pub(super) fn ask_until<T>(
        &mut self,
        prompt: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Flow<T> {
        loop {
            let word = self.ask(prompt)?;
            match read(&word) {
                Some(answer) => return Ok(answer),
                None => self.refuse(sanitize::is_not(&word, wanted))?,
            }
        }
    }

    pub(super) fn word(&self, typed: &str) -> Option<&'static CommandWord> {
        vocabulary::find(typed, self.session.activity()).filter(|word| self.offers(word))
    }

    /// A script may say `bin 4` for a move, so such words exist only for a listener.
    pub(super) fn offers(&self, word: &CommandWord) -> bool {
        word.place != Place::Described || self.look.describes
    }

    /// The question being asked stands, unless the word has changed the board.
    pub(super) fn run_word(&mut self, word: &CommandWord) -> Flow {
        let revision = self.session.revision();
        (word.run)(self)?;
        self.work_on(|task| task != JobKind::Move)?;
        if self.session.revision() != revision {
            return Err(Interrupt::Changed);
        }
        Ok(())
    }

    /// Gives a command to the session, and shows what came of it.
    pub(super) fn command(&mut self, command: impl Into<Command>) -> Flow {
        match self.session.apply(command) {
            Ok(events) => self.report(&events),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// One line that names the cause.
    pub(super) fn refuse(&mut self, cause: impl Display) -> Flow {
        self.tell(phrases::sentence(cause))
    }

    /// A script cannot know that this is coming, so any other word means no, and is not used up.
    pub(super) fn confirm(&mut self, prompt: &str) -> Flow<bool> {
        let word = self.dialogue.ask(prompt)?;
        let answer = yes_or_no(&word);
        if answer.is_none() {
            self.dialogue.give_back(word);
        }
        Ok(answer == Some(true))
    }

    /// The next word on the line, if it is a whole number. One below zero is 0, and one too large
    /// to hold is the largest there is.
    pub(super) fn number_on_line(&mut self) -> Option<usize> {
        self.dialogue.next_on_line_if(|word| {
            let beyond = if word.starts_with('-') { 0 } else { usize::MAX };
            is_integer(word).then(|| word.parse().unwrap_or(beyond))
        })
    }

    pub(super) fn go_full_screen(&mut self) -> Flow {
        match term::check_full_screen() {
            Ok(()) => Err(Interrupt::FullScreen),
            Err(cause) => self.refuse(cause),
        }
    }
}
