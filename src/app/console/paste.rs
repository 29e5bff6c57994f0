//! Takes a position, which may fill several lines, in place of an answer.

use super::moves::looks_like_a_move;
use super::typed_line::{LineFault, fault_in};
use super::{Console, Flow, Interrupt};
use crate::app::session::{Command, Refusal};
use crate::app::wording::phrases;
use crate::game::{Game, is_integer, rest_of_game, rest_of_picture};

/// In bytes. Every word of a longer line would cost time to rule out.
const LONGEST_POSITION: usize = 8192;

impl Console<'_> {
    /// Looks at a new line before any word of it is acted on, and says whether that used it up.
    pub(super) fn take_whole_line(&mut self) -> Flow<bool> {
        let revision = self.session.revision();
        let is_taken = match self.dialogue.is_typed() {
            true => self.take_typed_line()?,
            false => self.take_piped_lines()?,
        };
        match self.session.revision() == revision {
            true => Ok(is_taken),
            false => Err(Interrupt::Changed),
        }
    }

    fn take_typed_line(&mut self) -> Flow<bool> {
        let (rules, line) = (self.session.rules(), self.dialogue.line());
        let fault = fault_in(line, rules, self.session.activity());
        // A picture may open with a title, or with what looks like moves.
        if fault.is_some()
            || line
                .split_whitespace()
                .next()
                .is_some_and(looks_like_a_move)
        {
            let text = self.dialogue.pasted()?;
            if Game::is_other_form(rules, &text) {
                self.dialogue.take_pasted()?;
                return self.paste(text).map(|()| true);
            }
        }
        match fault {
            // The prompt knows best what it wanted in place of a lone word.
            None | Some(LineFault::LoneWord) => Ok(false),
            Some(LineFault::Unclear(cause)) => {
                self.dialogue.take_rest_of_line();
                self.refuse(cause).map(|()| true)
            }
        }
    }

    fn take_piped_lines(&mut self) -> Flow<bool> {
        let (rules, activity) = (self.session.rules(), self.session.activity());
        let line = self.dialogue.line().to_owned();
        let (is_in_mid_game, lines) = (self.session.is_in_mid_game(), self.dialogue.later_lines());
        // Numbered turns without notes are played as they come.
        let has_notes = |text: &str| text.contains(['{', '(']) && Game::is_other_form(rules, text);
        let has_bare_numbers = |text: &str| {
            text.split_whitespace().next().is_some_and(is_integer)
                && Game::is_other_form(rules, text)
        };
        let has_tags = line.trim_start().starts_with('[');
        let game = (has_tags || !is_in_mid_game).then(|| rest_of_game(&line, lines));
        let game = game.flatten().filter(|&count| {
            let text = lines.joined(&line, count);
            has_tags || has_notes(&text) || has_bare_numbers(&text)
        });
        let is_title = |line: &str| fault_in(line, rules, activity).is_some();
        let Some(count) = game.or_else(|| rest_of_picture(rules, &line, lines, is_title)) else {
            return Ok(false);
        };
        let text = lines.joined(&line, count);
        self.dialogue.take_lines(count)?;
        match Game::is_other_form(rules, &text) {
            true => self.paste(text)?,
            false => self.refuse("that is a part of a picture, and is not played as moves")?,
        }
        Ok(true)
    }

    /// If `word` begins a position that fills the rest of its line, sets that up, and says so.
    pub(super) fn take_position(&mut self, word: &str) -> Flow<bool> {
        // In a script, a move is a move, and a slip must not cost the game.
        let may_be_one =
            self.dialogue.is_typed() || !self.session.is_in_mid_game() && !looks_like_a_move(word);
        let line = self.dialogue.line();
        if !may_be_one
            || line.len() > LONGEST_POSITION
            || !Game::is_other_form(self.session.rules(), line)
        {
            return Ok(false);
        }
        let text = line.to_owned();
        self.dialogue.take_rest_of_line();
        self.paste(text).map(|()| true)
    }

    fn paste(&mut self, text: String) -> Flow {
        let command = |text, confirmed| Command::Paste { text, confirmed };
        match self.session.apply(command(text, false)) {
            Ok(events) => self.report(&events),
            Err(Refusal::WouldLeave(_)) if !self.dialogue.is_typed() => {
                self.refuse("a game is in play, so that position is left out: type new first")
            }
            Err(Refusal::WouldLeave(text)) => {
                match self.confirm(&format!("{} (yes/no) ", phrases::LEAVE_FOR_POSITION))? {
                    true => self.command(command(text, true)),
                    false => Ok(()),
                }
            }
            Err(refusal) => self.refuse(refusal),
        }
    }
}
