//! A game's moves, each measured against the best.

use super::appraisal::{Appraisal, Estimates};
use super::claim::Reason;
use super::coach::Coach;
use super::opening::is_opening;
use super::pace::Pace;
use super::survey::Prover;
use super::value::{Lean, Proof, Value};
use crate::engine::{Limit, map_on_threads};
use crate::game::{Game, Side, Square};
use std::cmp::Ordering;
use std::time::Duration;

/// Every move of one game, judged. It prints as the story of the game, and a table of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The game.
    pub game: Game,
    /// Its moves, in order.
    pub moves: Vec<ReviewedMove>,
}

/// One move. Both values are for the side that played it, counted from before the move.
///
/// It prints as a few sentences: how the move compares with the best, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub number: usize,
    /// Who played it.
    pub side: Side,
    /// The move.
    pub played: Square,
    /// The best moves, from left to right. If the verdict is unproven, they only look best.
    pub best: Vec<Square>,
    /// How the move compares with the best moves.
    pub verdict: Verdict,
    /// The value of the best move.
    pub before: Value,
    /// The value of the move played.
    pub after: Value,
    /// What a best move does, or what any other allows or misses.
    pub reason: Reason,
    /// After a turning point, best play by both sides, the opponent first.
    pub(crate) punishment: Vec<Square>,
    /// The game before the move.
    pub(in crate::coach) game: Game,
    pub(super) is_in_opening: bool,
}

/// How a move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No move is better.
    Best,
    /// The move keeps the result, but wins more slowly or loses sooner than the best move.
    Inexact,
    /// A worse result.
    Blunder,
    /// The position or the move was not solved in time.
    Unproven,
}

impl Coach {
    /// Judges the moves on the board. `progress` hears how many are done, of how many. There is
    /// no review once `limit` is cancelled.
    pub fn review(
        &self,
        game: &Game,
        limit: &Limit,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        self.review_reporting(game, limit, &mut progress)
    }

    /// The review goes backwards first: the end of a game is quick to solve, and each position then
    /// has the next one's score to start from, and its work in the table. On the way forwards again,
    /// each proof is handed on to the move after it. Last, all cores look for the reasons.
    fn review_reporting(
        &self,
        game: &Game,
        limit: &Limit,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Review> {
        let total = game.moves().len();
        let pace = Pace::start(self.review_time, self.whole_review_time);
        let mut position = game.first_moves(total);
        let mut appraisals: Vec<Appraisal> = Vec::with_capacity(total);
        let mut estimates = Estimates::new(&pace);
        while let Some(played) = position.undo() {
            progress(appraisals.len(), total);
            let known = appraisals.last().map(|next| next.before.of_last_move());
            appraisals.push(self.appraise(&position, played, known, &mut estimates, limit));
            (!limit.is_cancelled()).then_some(())?;
        }

        appraisals.reverse();
        for index in 1..total {
            position.redo();
            let before = appraisals[index - 1].after.for_next_position();
            let time = pace.for_reason(total);
            self.carry(before, &position, &mut appraisals[index], time, limit);
        }

        let moves = map_on_threads(pace.cores, total, &|index| {
            (!limit.is_cancelled()).then_some(())?;
            let (mut position, time) = (game.first_moves(index), pace.for_reason(total - index));
            let (prover, appraisal) = (self.prover(&position, time, limit), &appraisals[index]);
            let mut reviewed = ReviewedMove::new(index + 1, &prover, &position, appraisal.clone());
            if reviewed.is_turning_point() {
                position = game.first_moves(index + 1);
                reviewed.punishment = self.punishment(&position, reviewed.after, time, limit);
            }
            Some(reviewed)
        });
        let (game, moves) = (game.clone(), moves.into_iter().flatten().collect());
        (!limit.is_cancelled()).then_some(Review { game, moves })
    }

    /// The line that follows a mistake worth `value`: to the end if it loses, else only the reply.
    fn punishment(&self, after: &Game, value: Value, time: Duration, limit: &Limit) -> Vec<Square> {
        let length = match value {
            Value::Proven(Proof::Loss(moves)) => 2 * moves - 1,
            _ => 1,
        };
        self.line(after, value.for_next_position(), length, time, limit)
    }
}

impl ReviewedMove {
    fn new(number: usize, prover: &Prover, game: &Game, appraisal: Appraisal) -> Self {
        let Appraisal {
            played,
            before,
            after,
            ..
        } = appraisal;
        let verdict = if !appraisal.is_proven() {
            Verdict::Unproven
        } else if after == before {
            Verdict::Best
        } else if after.lean() == before.lean() {
            Verdict::Inexact
        } else {
            Verdict::Blunder
        };
        Self {
            number,
            side: game.side_to_move(),
            played,
            verdict,
            before,
            after,
            reason: appraisal.reason(prover, game),
            best: appraisal.best,
            punishment: Vec::new(),
            game: game.first_moves(game.moves().len()),
            is_in_opening: is_opening(game),
        }
    }

    /// Who stood to win after the move, if anybody did.
    pub(crate) fn leader(&self) -> Option<Side> {
        match self.after.lean().cmp(&Lean::Even) {
            Ordering::Greater => Some(self.side),
            Ordering::Equal => None,
            Ordering::Less => Some(self.side.other()),
        }
    }

    /// Whether the move is among the best, by proof or by estimate.
    pub(crate) fn is_among_the_best(&self) -> bool {
        self.best.contains(&self.played)
    }

    /// Whether the move changed the result or, without a proof, clearly seems to have.
    pub fn is_turning_point(&self) -> bool {
        let (before, after) = (self.before.lean(), self.after.lean());
        let seems_to = match (self.before, self.after) {
            (_, Value::Proven(Proof::Loss(_))) => before > Lean::Losing,
            // A win that was there to be seen is passed up, and no other is in sight.
            (Value::Proven(Proof::Win(_)), _) if self.reason.oversight().is_some() => true,
            _ => before as u8 >= after as u8 + 2,
        };
        match self.verdict {
            Verdict::Blunder => true,
            Verdict::Unproven => seems_to && !self.is_among_the_best(),
            Verdict::Best | Verdict::Inexact => false,
        }
    }
}

impl Review {
    pub(crate) fn turning_points(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.moves
            .iter()
            .filter(|reviewed| reviewed.is_turning_point())
    }

    /// How many in a hundred of a side's moves were among the best, if it has moved.
    pub(crate) fn percent_best(&self, side: Side) -> Option<usize> {
        let moves = || self.moves.iter().filter(|reviewed| reviewed.side == side);
        let (best, total) = (
            moves()
                .filter(|reviewed| reviewed.is_among_the_best())
                .count(),
            moves().count(),
        );
        (100 * best + total / 2).checked_div(total)
    }

    /// The game as it stood just before the move with this number, from 1.
    pub(crate) fn position_before(&self, number: usize) -> Game {
        self.game.first_moves(number.saturating_sub(1))
    }
}
