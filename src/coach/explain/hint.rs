//! The best move, and why it is the best.

use super::best_play::natural_move;
use super::coach::Coach;
use super::forcing::{LONGEST_CHAIN, forcing_move};
use super::plan::Route;
use super::reason::{Point, Reason};
use super::reasoning::Inquiry;
use super::value::{Lean, Proof, Value};
use crate::engine::estimate::{self, SearchParams};
use crate::engine::{Limit, Score, Solver, estimate_limit, proof_limit};
use crate::game::{Game, Square};

/// A move to play, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A best move. Unless `value` is proven, it only looks best.
    pub square: Square,
    /// The value of the move, and so of the position.
    pub value: Value,
    /// Why it is best.
    pub reason: Reason,
    /// Whether it is proven that every other move gives up the win, or the draw.
    pub(crate) is_the_only_way: bool,
}

impl Coach {
    /// The best move for the side to move. There is none if the game is over, or once `limit` is
    /// cancelled.
    pub fn hint(&self, game: &Game, limit: &Limit) -> Option<Hint> {
        if game.is_over() {
            return None;
        }
        let for_proof = proof_limit(game, self.think_time, limit);
        let solver = self.solver.get(game.rules());
        let proven = solver.and_then(|solver| proven_move(&solver, game, &for_proof));
        let (square, value) = proven
            .unwrap_or_else(|| likely_move(game, &estimate_limit(game, self.think_time, limit)));
        let planner = self.planner(game, self.think_time, limit);
        let reason = Inquiry::new(&planner, game, square, value).merit();
        // A reason that forces matters speaks for itself, and spares the solver the other moves.
        let is_forcing = match &reason.point {
            Point::Wins(plan, _) => plan.route == Route::Forced,
            point => matches!(point, Point::Blocks { .. }),
        };
        let is_the_only_way = !is_forcing
            && (value.score(game).zip(planner.solver)).is_some_and(|(score, solver)| {
                is_alone(&solver, game, square, score, &planner.limit)
            });
        let hint = Hint {
            square,
            value,
            reason,
            is_the_only_way,
        };
        (!limit.is_cancelled()).then_some(hint)
    }
}

/// Of the best moves, one that wins by threats alone, or else the most natural.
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
fn likely_move(game: &Game, limit: &Limit) -> (Square, Value) {
    let best = estimate::best(game.current(), SearchParams::FULL, &mut || 0, limit);
    let value = Value::estimated(&best, game);
    match forcing_move(game, LONGEST_CHAIN).filter(|_| !value.is_proven()) {
        Some(square) => (square, Value::Estimated(Lean::Winning)),
        None => (best.square, value),
    }
}

/// Whether there are other moves, and each is proven to give up the win or the draw.
fn is_alone(solver: &Solver, game: &Game, square: Square, score: Score, limit: &Limit) -> bool {
    let mut others = estimate::ranked_moves(game.current());
    others.retain(|&it| it != square);
    let same_result = score.min(Score::SLOWEST_WIN);
    score >= Score::DRAW
        && !others.is_empty()
        && solver.first_reaching(game, others, same_result, limit) == Ok(None)
}
