//! What the strategy has to do with an exercise.

use super::{ExerciseRun, Merit};
use crate::coach::strategy::{Basis, Follower};
use crate::coach::train::exercise::Source;
use crate::coach::train::goal::Goal;
use crate::coach::train::knowledge::Knowledge;
use crate::engine::Limit;
use crate::game::{Game, Square};

impl ExerciseRun {
    /// The follower of the strategy in the current position. In a lesson it follows only the
    /// lesson's own plan, and a puzzle has no follower.
    pub(in crate::coach::train) fn follower(&self) -> Option<Follower> {
        match self.exercise.source {
            Source::Lesson(at) => at.step().follower(&self.game),
            Source::Puzzle(_) | Source::MissedPuzzle(_) => None,
            _ => Follower::of(&self.game),
        }
    }

    /// Whether the defence answers the player's move that has led to `after`.
    pub(super) fn goes_on_after(&self, after: &Game) -> bool {
        let is_plan = || {
            self.follower()
                .is_some_and(|follower| follower.drawing().is_some())
        };
        let goes_on = match (self.exercise.source, self.exercise.goal) {
            (Source::ShownLine(_), _) => self.script.len() > 2,
            (_, Goal::Recall) => self.script.len() > 1 || is_plan(),
            (_, goal) => goal.is_played_out(),
        };
        goes_on && !after.is_over()
    }

    /// The move that the player is told to make, if the exercise gives one.
    pub(in crate::coach::train) fn given_move(&self) -> Option<Square> {
        match self.exercise.source {
            Source::ShownLine(_) => self.script.first().copied(),
            Source::Changed(_) => Some(self.follower()?.guidance()?.moves[0]),
            _ => None,
        }
    }

    /// Compares a winning move with the strategy's. Returns `None` under a plan that the player has
    /// not learnt and cannot see on the board.
    pub(super) fn merit_in_strategy(
        &self,
        square: Square,
        knowledge: &Knowledge,
        limit: &Limit,
    ) -> Option<Merit> {
        matches!(self.exercise.goal, Goal::Win | Goal::Recall).then_some(())?;
        let follower = self.follower()?;
        let guidance = follower.guidance()?;
        let is_known =
            self.shows_plan || follower.entry().is_some_and(|entry| knowledge.has(entry));
        match (guidance.basis, follower.accepts(square)) {
            (Basis::Plan(_), _) if !is_known => None,
            (Basis::Card, true) if self.given_move().is_some() => {
                let (reason, _) = self.coach.own_merit(&self.game, square, limit)?;
                Some(Merit::Shown(reason.into()))
            }
            (basis, true) => Some(Merit::Guided(basis)),
            (_, false) => Some(Merit::Strayed(guidance)),
        }
    }
}
