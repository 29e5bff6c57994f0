//! What is written about the moves: the player's comments, and the coach's verdicts.

use super::event::Event;
use super::refusal::Refusal;
use super::state::Session;
use crate::coach::{Proof, Review, ReviewedMove, Value, Verdict};
use crate::game::{MOST_COMMENTS, Rules};
use crate::store::SavedGame;

/// Tells the coach's part of a comment from the player's.
const COACH: &str = "[Coach:";

impl Session {
    /// The comment on the last move on the board, or before any move on the game.
    pub(crate) fn comment(&self) -> Option<&str> {
        let comment = self.in_play().saved.comments.get(self.board().moves());
        comment.filter(|_| self.exercise().is_none())
    }

    pub(super) fn set_comment(&mut self, text: &str) -> Result<(), Refusal> {
        if self.exercise().is_some() {
            return Err(Refusal::NotInExercise);
        }
        let moves = self.board().moves().to_vec();
        let game = self.stack.games_mut().next_back().ok_or(Refusal::NoGame)?;
        let mut saved = game.saved.clone();
        saved.comments.set(&moves, text);
        if saved.comments.len() > MOST_COMMENTS || !saved.fits_a_file() {
            return Err(Refusal::TooManyComments);
        }
        game.saved = saved;
        self.host.events.push(Event::Commented);
        Ok(())
    }
}

/// Adds a mark and a verdict to the comment on each move that was not the best.
pub(crate) fn add_verdicts(saved: &mut SavedGame, review: &Review) {
    for reviewed in &review.moves {
        let moves = &review.game.moves()[..reviewed.number];
        // A game that was read from annotated text may have them already.
        let is_judged = (saved.comments.get(moves)).is_some_and(|it| it.contains(COACH));
        let is_wanted = !is_judged && saved.comments.has_room_at(moves);
        if let Some(verdict) = verdict(review.game.rules(), reviewed).filter(|_| is_wanted) {
            saved.comments.add(moves, &verdict);
        }
    }
}

/// It names cells, as the text around it does.
fn verdict(rules: Rules, reviewed: &ReviewedMove) -> Option<String> {
    let result = |value| match value {
        Value::Proven(Proof::Win(_)) => "a win",
        Value::Proven(Proof::Loss(_)) => "a loss",
        _ => "a draw",
    };
    let (before, after) = (result(reviewed.before), result(reviewed.after));
    let best = Vec::from_iter(reviewed.best.iter().map(|&it| rules.cell_name(it))).join(", ");
    let mark = if reviewed.is_mistake() { "?" } else { "?!" };
    Some(match (reviewed.verdict, reviewed.before) {
        (Verdict::Blunder, _) => format!("?? {COACH} turns {before} into {after}. Best: {best}.]"),
        (Verdict::Inexact, Value::Proven(Proof::Win(_))) => {
            format!("{mark} {COACH} a slower win. Best: {best}.]")
        }
        (Verdict::Inexact, _) => format!("{mark} {COACH} a quicker loss. Best: {best}.]"),
        (Verdict::Unproven, _) if reviewed.is_turning_point() => {
            format!("? {COACH} seems a mistake, but that is unproven. Likely best: {best}.]")
        }
        _ => return None,
    })
}
