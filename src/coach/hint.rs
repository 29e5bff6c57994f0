//! The best move, and why it is the best.

use super::analysis::natural_move;
use super::forcing::forcing_line;
use super::reasoning::Inquiry;
use super::sketch::Sketch;
use super::{Coach, Point, Proof, Reason, Route, Value};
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
        let (square, value) = proven.unwrap_or_else(|| {
            let in_time = estimate_limit(game, self.think_time, limit);
            let best = estimate::best(game.current(), SearchParams::FULL, &mut || 0, &in_time);
            (best.square, Value::estimated(&best, game))
        });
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
        && let board = Sketch::new(game.current())
        && let Some(line) = forcing_line(&board, game.side_to_move(), None, moves)
    {
        return Some((line[0], value));
    }
    Some((natural_move(solver, game, score, limit).ok()?, value))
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
