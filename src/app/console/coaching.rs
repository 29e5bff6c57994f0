//! The words for the coach, and what it answers: hints, reasons, reviews and replays.

use super::moves::looks_like_a_move;
use super::{Console, Step};
use crate::app::session::{Command, Task};
use crate::app::wording;
use crate::coach::Reason;
use crate::game::Game;

impl Console<'_> {
    /// A script's boards are those of the game, so only a terminal gets one with a hint.
    pub(super) fn report_hint(&mut self, text: String) -> Step {
        let hint = self.session.advice().hint.as_ref();
        let cells = hint
            .map(|hint| hint.reason.cells.clone())
            .unwrap_or_default();
        if self.look.on_terminal && !cells.is_empty() {
            self.show_lit(&self.session.board().clone(), &cells)?;
        }
        self.tell(text)
    }

    pub(super) fn why(&mut self) -> Step {
        let named = |word: &str| looks_like_a_move(word).then(|| word.to_owned());
        match self.dialogue.next_on_line_if(named) {
            None => self.command(Command::Why(None)),
            Some(word) => match self.read_move(&word)? {
                Some(square) => self.command(Command::Why(Some(square))),
                None => Ok(()),
            },
        }
    }

    /// The board as the move would leave it, with the cells that matter lit.
    pub(super) fn report_reason(&mut self, before: &Game, reason: &Reason, text: String) -> Step {
        let after = reason
            .line
            .first()
            .and_then(|&first| before.after(first).ok());
        self.show_lit(after.as_ref().unwrap_or(before), &reason.cells)?;
        self.tell(text)
    }

    /// `review all` adds the table that a script always gets.
    pub(super) fn review(&mut self) -> Step {
        let all = |word: &str| {
            ["all", "full"]
                .contains(&&*word.to_lowercase())
                .then_some(())
        };
        if self.dialogue.next_on_line_if(all).is_none() || !self.look.on_terminal {
            return self.command(Command::Review);
        }
        self.command(Command::Review)?;
        self.work_on(|task| task == Task::Review)?;
        let table = (self.session.review()).map(|it| wording::table(it, self.look.is_unicode()));
        table.map_or(Ok(()), |table| self.tell(table))
    }

    pub(super) fn report_review(&mut self) -> Step {
        let Some(review) = self.session.review().cloned() else {
            return Ok(());
        };
        let mistake = self.session.key_mistake().cloned();
        if self.look.on_terminal {
            self.tell(wording::story(&review))?;
            if let Some(mistake) = &mistake {
                let board = review.position_before(mistake.number + 1);
                self.show_lit(&board, &mistake.reason.cells)?;
                self.tell(wording::key_mistake(&review, mistake))?;
            }
            if let Some(good) = self.session.good_move() {
                self.tell(wording::good_move(&review, good))?;
            }
        } else {
            self.tell(wording::report(&review, false))?;
        }
        let retry = mistake.map(|it| format!("replay to try move {} again, ", it.number));
        let table = if self.look.on_terminal {
            "review all for every move, "
        } else {
            ""
        };
        self.tell(format!(
            "Type {}{table}or analyse.",
            retry.unwrap_or_default()
        ))
    }

    pub(super) fn replay(&mut self) -> Step {
        let number = self.number_on_line();
        self.command(Command::Replay(number))
    }
}
