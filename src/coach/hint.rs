//! The best move, and why it is the best.

use super::analysis::natural_move;
use super::tactics::{self, Tactic};
use super::{Coach, Value};
use crate::engine::estimate::{self, Sight, natural_order};
use crate::engine::{Limit, Prospect, Score, Solver, estimate_limit, proof_limit};
use crate::game::{Game, Square};

/// A move to play, with its reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) square: Square,
    /// The value of the move, and so of the position.
    pub(crate) value: Value,
    /// Whether it is proven that every other move gives up the win, or the draw.
    pub(crate) is_the_only_way: bool,
    pub(crate) tactic: Option<Tactic>,
}

impl Coach {
    /// The best move for the side to move.
    pub(crate) fn hint(&self, game: &Game, limit: &Limit) -> Option<Hint> {
        if game.is_over() {
            return None;
        }
        let for_proof = proof_limit(game, self.think_time, limit);
        let solver = self.solver.get(game.rules());
        let proven = solver.and_then(|solver| proven_hint(&solver, game, &for_proof));
        let hint = proven.unwrap_or_else(|| {
            let in_time = estimate_limit(game, self.think_time, limit);
            let best = estimate::best_move(game, Sight::FULL, || 0, &in_time);
            Hint::new(game, best.square, Value::estimated(&best, game))
        });
        (!limit.is_cancelled()).then_some(hint)
    }
}

impl Hint {
    fn new(game: &Game, square: Square, value: Value) -> Self {
        Self {
            square,
            value,
            is_the_only_way: false,
            tactic: tactics::tactic(game, square),
        }
    }
}

fn proven_hint(solver: &Solver, game: &Game, limit: &Limit) -> Option<Hint> {
    let score = solver.score(game, limit).ok()?;
    let square = natural_move(solver, game, score, limit).ok()?;
    let mut hint = Hint::new(game, square, Value::proven(score, game));
    // A tactic that forces matters speaks for itself, and spares the solver the other moves.
    let is_quiet = matches!(
        hint.tactic,
        None | Some(Tactic::StopsTwoThreats(_) | Tactic::Threatens(_))
    );
    if is_quiet && score.prospect() != Prospect::Loss {
        let same_result = score.min(Score::SLOWEST_WIN);
        let others = natural_order(game).into_iter().filter(|&it| it != square);
        hint.is_the_only_way = solver.first_reaching(game, others, same_result, limit) == Ok(None);
    }
    Some(hint)
}
