//! The best move, and why it is the best.

use super::best_play::natural_move;
use super::card::card_moves;
use super::claim::{Claim, Reason};
use super::coach::Coach;
use super::forcing::{LONGEST_CHAIN, forcing_move};
use super::merit::vagueness;
use super::survey::{Prover, Survey};
use super::value::{Lean, Proof, Value};
use crate::engine::estimate::best_within;
use crate::engine::{Limit, Solver, best_move_limit};
use crate::game::{Game, Position, Square};
use std::time::Duration;

/// A move to play, with its reason. It prints as the sentences that a player would read.
///
/// ```
/// use connect4::coach::Coach;
/// use connect4::engine::Limit;
/// use std::time::Duration;
///
/// let coach = Coach::new(Duration::from_secs(1));
/// let hint = coach.hint(&"4455".parse()?, &Limit::none()).unwrap();
/// assert_eq!(
///     hint.to_string(),
///     "Play 3. It makes a double threat at b1 and f1. A wins in 2 moves."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A best move. Unless `value` is proven, it only looks best.
    pub square: Square,
    /// The value of the move, and so of the position.
    pub value: Value,
    /// Why it is best.
    pub reason: Reason,
    /// How many replies keep the opponent's win or draw, if it has one and that is proven.
    pub(crate) good_replies: Option<usize>,
    /// The game before the move.
    pub(in crate::coach) game: Game,
}

impl Coach {
    /// [`hint`](Self::hint), for a position that has no history.
    ///
    /// ```
    /// use connect4::coach::{Coach, Idea};
    /// use connect4::engine::Limit;
    /// use std::time::Duration;
    ///
    /// let coach = Coach::new(Duration::from_secs(1));
    /// let hint = coach.hint_at(&"7/7/7/7/3oo2/3xx2".parse()?, &Limit::none());
    /// assert_eq!(hint.unwrap().reason.idea, Idea::DoubleThreat);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_at(&self, position: &Position, limit: &Limit) -> Option<Hint> {
        self.hint(&position.clone().into(), limit)
    }

    /// The best move for the side to move. There is none if the game is over, or once `limit` is
    /// cancelled.
    pub fn hint(&self, game: &Game, limit: &Limit) -> Option<Hint> {
        if game.is_over() {
            return None;
        }
        let for_proof = best_move_limit(game, self.think_time, limit);
        let solver = self.solver.get(game.rules());
        let proven = solver.and_then(|solver| proven_move(&solver, game, &for_proof));
        let (square, mut value) =
            proven.unwrap_or_else(|| likely_move(game, self.think_time, limit));
        let (moves, good_replies) = equals(&self.tie_breaker(game, limit), game, square, value);
        let prover = self.prover(game, self.think_time, limit);
        let survey = Survey::new(&prover, game, value);
        let mut reason = survey.merit(&moves);
        // A plan or a card gives place only to a block, and to a win by threats.
        if !matches!(
            reason.claims.first(),
            Some(Claim::Attacks(_) | Claim::Blocks)
        ) {
            if let Some((square, plan)) = self.plan_for(&survey, &moves, &reason) {
                reason = Reason::new(game, square, vec![plan]);
            } else if self.keeps_to_course
                && let Some(&card) = card_moves(game).first()
            {
                (reason, value) = self.own_merit(game, card, limit)?;
            }
        }
        let good_replies = match moves.contains(&reason.square()) {
            true => good_replies,
            false => prover.good_replies(game, reason.square(), value),
        };
        (!limit.is_cancelled()).then(|| Hint {
            square: reason.square(),
            value,
            reason,
            good_replies,
            game: game.clone(),
        })
    }

    /// The plan that the player is following, with its move. Without one, it is a plan for one of
    /// the best `moves`, where that explains more than the `reason` in hand.
    fn plan_for(
        &self,
        survey: &Survey,
        moves: &[Square],
        reason: &Reason,
    ) -> Option<(Square, Claim)> {
        let (vagueness, square) = (vagueness(&reason.claims), reason.square());
        let learnt =
            || (self.keeps_to_course).then(|| survey.course_plan(&survey.game.legal_moves()))?;
        (survey.kept_plan().or_else(learnt))
            .or_else(|| (vagueness > 0).then(|| survey.course_plan(moves))?)
            .or_else(|| (vagueness > 2).then(|| Some((square, survey.found_plan(square)?)))?)
    }
}

/// A proven best move and its value: one that wins by threats alone, or else the most natural.
fn proven_move(solver: &Solver, game: &Game, limit: &Limit) -> Option<(Square, Value)> {
    let score = solver.score(game, limit).ok()?;
    let value = Value::proven(score, game);
    if let Value::Proven(Proof::Win(moves)) = value
        && let Some(square) = forcing_move(game, moves)
    {
        return Some((square, value));
    }
    Some((natural_move(solver, game, score, limit).ok()?, value))
}

/// The move that looks best, unless a win by threats lies beyond what the estimate has seen.
fn likely_move(game: &Game, time: Duration, limit: &Limit) -> (Square, Value) {
    let best = best_within(game, &mut || 0, time, limit);
    let value = Value::estimated(&best, game);
    match forcing_move(game, LONGEST_CHAIN).filter(|_| !value.is_proven()) {
        Some(square) => (square, Value::Estimated(Lean::Winning)),
        None => (best.square, value),
    }
}

/// The moves that are as good as `best` and hardest to meet, and the good replies that they leave.
fn equals(
    prover: &Prover,
    game: &Game,
    best: Square,
    value: Value,
) -> (Vec<Square>, Option<usize>) {
    let mut moves = prover.best_moves(game, value);
    moves.retain(|&square| square != best);
    moves.insert(0, best);
    // Against two threats all moves are equal, but only a block looks like a defence.
    if moves.iter().any(|&square| game.is_block(square)) {
        moves.retain(|&square| game.is_block(square));
    }
    let replies = |&square: &Square| prover.good_replies(game, square, value);
    let counts: Vec<_> = moves.iter().map(replies).collect();
    let fewest = counts.iter().copied().flatten().min();
    let hardest = moves
        .into_iter()
        .zip(counts)
        .filter(|&(_, count)| count == fewest);
    (hardest.map(|(square, _)| square).collect(), fewest)
}
