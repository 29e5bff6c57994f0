//! `review`, and `replay` from just before a mistake.

use super::{Console, Step};
use crate::app::session::{Command, Refusal};
use crate::app::wording;
use crate::coach::Review;
use crate::engine::Limit;
use crate::game::is_integer;
use crate::text::sanitize;

impl Console<'_> {
    pub(super) fn review(&mut self) -> Step {
        let Some(review) = self.new_review()? else {
            return Ok(());
        };
        let report = wording::report(&review, self.look.is_unicode());
        self.tell(report)?;
        if let Some(number) = mistake(&review) {
            self.dialogue.say(format_args!(
                "Type replay to try again from just before move {number}, or replay N for another."
            ))?;
        }
        self.review = Some(review);
        Ok(())
    }

    pub(super) fn replay(&mut self) -> Step {
        let number = |word: &str| is_integer(word).then(|| word.to_owned());
        match self.dialogue.next_on_line_if(number) {
            Some(word) => self.replay_move(&word),
            None => self.replay_mistake(),
        }
    }

    fn replay_move(&mut self, word: &str) -> Step {
        let played = self.session.game().moves().len();
        match word.parse::<usize>() {
            Ok(number @ 1..) if number <= played => self.replay_from(number),
            _ => self.refuse(format!(
                "there is no move {} to replay: the game has {}",
                sanitize::shortened(word),
                wording::count(played, "move")
            )),
        }
    }

    fn replay_mistake(&mut self) -> Step {
        if !self.review.as_ref().is_some_and(|it| self.still_holds(it)) {
            self.review = self.new_review()?;
        }
        match self.review.as_ref().map(mistake) {
            Some(Some(number)) => self.replay_from(number),
            Some(None) => self.refuse("there is no mistake to replay: name a move, as in replay 1"),
            None => Ok(()),
        }
    }

    fn replay_from(&mut self, number: usize) -> Step {
        self.change_game(Command::Replay { moves: number - 1 })
    }

    /// A review also holds in a replay of its mistake, so that `replay` gives another try.
    fn still_holds(&self, review: &Review) -> bool {
        let game = self.session.game();
        let starts_alike = mistake(review)
            .is_some_and(|number| game.first_moves(number - 1) == review.position_before(number));
        review.game == *game || self.session.is_replay() && starts_alike
    }

    /// If there is no game to review, it says so.
    fn new_review(&mut self) -> Step<Option<Review>> {
        if !self.session.has_started() {
            return self.refuse(Refusal::NoGame).map(|()| None);
        }
        let (coach, game) = (self.session.coach(), self.session.game().clone());
        self.wait_for("Reviewing", |spinner| {
            coach.review(&game, &Limit::none(), |done, total| {
                spinner.set_message(format!("{done} of {total} moves reviewed"));
            })
        })
    }
}

/// The number of the move most worth another try: the last turning point and, against the
/// computer, one of the person's own.
fn mistake(review: &Review) -> Option<usize> {
    let person = review.game.players().lone_person();
    let turns = review.turning_points();
    let own = turns.filter(|turn| person.is_none_or(|side| side == turn.side));
    own.last().map(|turn| turn.number)
}
