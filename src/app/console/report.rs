//! Puts the session's events on the screen.

use indicatif::ProgressBar;

use super::fall::show_with_fall;
use super::picture::Picture;
use super::{Console, Step};
use crate::app::session::Event;
use crate::app::wording;
use crate::app::wording::phrases;
use crate::game::{Outcome, Players, Side};

impl Console<'_> {
    pub(super) fn report(&mut self, events: &[Event]) -> Step {
        events.iter().try_for_each(|event| self.report_one(event))
    }

    /// Shows a game that the flags loaded or resumed before the console was opened.
    pub(super) fn report_game_in_hand(&mut self) -> Step {
        self.introduce_game()?;
        match self.session.game().outcome() {
            Some(outcome) => self.report_result(outcome),
            None => Ok(()),
        }
    }

    /// Says something that may be too long for a line. A terminal gets it broken between words.
    pub(super) fn tell(&mut self, text: String) -> Step {
        if !self.look.on_terminal {
            return self.dialogue.say(text);
        }
        let lines = textwrap::Options::new(self.look.window().0)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.dialogue.say(textwrap::fill(&text, lines))
    }

    /// Does slow work, while a terminal shows `message` beside a spinner.
    pub(super) fn wait_for<T>(
        &mut self,
        message: &str,
        work: impl FnOnce(&ProgressBar) -> T,
    ) -> Step<T> {
        self.dialogue.flush()?;
        Ok(work(&self.look.spinner(message.to_owned())))
    }

    pub(super) fn show_board(&mut self) -> Step {
        let hints = self.hints()?;
        let picture = Picture::new(self.session.game(), &hints, self.look);
        self.dialogue.say(picture)
    }

    fn report_one(&mut self, event: &Event) -> Step {
        let game = self.session.game();
        match event {
            Event::Started | Event::Loaded => self.introduce_game(),
            Event::ReplayStarted => self.show_change(format!(
                "A replay, from just before move {}. Type back for the original game.",
                game.moves().len() + 1
            )),
            Event::Returned => self.show_change(phrases::RETURNED.to_owned()),
            &Event::Moved { square, proof } => {
                let level = self.session.level();
                self.dialogue
                    .say(wording::played_with_claim(game, square, level, proof))?;
                let hints = self.hints()?;
                let picture = Picture::new(self.session.game(), &hints, self.look);
                show_with_fall(&mut self.dialogue, &picture)
            }
            Event::Undone(moves) => self.show_change(phrases::undone(game, moves)),
            Event::Redone(moves) => self.show_change(phrases::redone(game, moves)),
            &Event::ResignationWithdrawn(side) => self.show_change(phrases::plays_on(game, side)),
            &Event::Ended(outcome) => self.report_result(outcome),
            &Event::LevelChanged(level) => self.dialogue.say(phrases::level(level)),
            Event::Saved(path) => self.dialogue.say(phrases::saved(path)),
            Event::AutosaveFailed(warning) => self.tell(format!("Warning: {warning}")),
        }
    }

    fn show_change(&mut self, change: String) -> Step {
        self.dialogue.say(change)?;
        self.show_board()
    }

    fn introduce_game(&mut self) -> Step {
        let (game, look) = (self.session.game(), self.look);
        let goal = look.bold(phrases::goal(game) + ".");
        let [first, second] =
            Side::BOTH.map(|side| look.badge(game, side) + &phrases::player(game, side));
        let mut line_up = format!("It is {first} against {second}");
        if game.players() != Players::TWO_PEOPLE {
            line_up += &format!(", at level {}", self.session.level());
        }
        if !self.session.allows_undo() {
            line_up += ", with no undo";
        }
        self.show_change(format!("\n{goal}\n{line_up}."))
    }

    fn report_result(&mut self, outcome: Outcome) -> Step {
        let game = self.session.game();
        let result = self.look.bold(phrases::result(game, outcome));
        let (tally, moves) = (self.session.tally_for(game), game.position());
        let advice = if self.session.is_replay() {
            "Type replay for another try, or back for the original game."
        } else {
            "Type review to see where the game turned."
        };
        self.dialogue.say(format_args!(
            "{result}\nTally: {tally}\nMoves: {moves}\n{advice}"
        ))
    }
}
