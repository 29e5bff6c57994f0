//! The coach itself, and the questions that hints, reviews and puzzles all ask of the engine.

use super::Value;
use crate::engine::estimate::{self, natural_order};
use crate::engine::{LazySolver, Limit, Score, SolveError, Solver};
use crate::engine::{estimate_limit, proof_limit};
use crate::game::{Game, Square};
use crate::player::Computer;
use std::time::Duration;

/// Judges positions under any rules. Clones share one table, made when it is first needed.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    pub(super) solver: LazySolver,
    /// The time for a hint, or for the values of all moves, on a board too big to solve.
    pub(super) think_time: Duration,
    /// The time for each position of a review, on such a board.
    pub(super) review_time: Duration,
}

impl Coach {
    /// A review has many positions to get through, so each gets less time than a move does.
    pub(crate) const DEFAULT_REVIEW_TIME: Duration = Duration::from_millis(250);

    /// A coach with a table of its own, that gives any one position at most `time`.
    pub(crate) fn new(time: Duration) -> Self {
        Self {
            solver: LazySolver::default(),
            think_time: time,
            review_time: time,
        }
    }

    /// A coach that shares the table of `computer`, and thinks as long.
    pub(crate) fn beside(computer: &Computer) -> Self {
        Self {
            solver: computer.solver.clone(),
            think_time: computer.think_time(),
            review_time: computer.think_time().min(Self::DEFAULT_REVIEW_TIME),
        }
    }

    /// The value of each move from left to right, each also passed to `found` as soon as it is
    /// known. On a large board without gravity only the most promising moves have one.
    pub(crate) fn values(
        &self,
        game: &Game,
        limit: &Limit,
        mut found: impl FnMut(Square, Value),
    ) -> Option<Vec<(Square, Value)>> {
        if game.is_over() {
            return None;
        }
        let for_proof = proof_limit(game, self.think_time, limit);
        let mut values = Vec::new();
        let mut record = |square, value| {
            found(square, value);
            values.push((square, value));
        };

        let mut open = natural_order(game);
        if let Some(solver) = self.solver.get(game.rules()) {
            open.retain(|&square| {
                let score = solver.score_move(game, square, &for_proof);
                let recorded = score.map(|score| record(square, Value::proven(score, game)));
                recorded.is_err()
            });
        }
        if !open.is_empty() {
            let in_time = estimate_limit(game, self.think_time, limit);
            for estimate in estimate::every_move(game, &in_time) {
                if open.contains(&estimate.square) && !limit.is_cancelled() {
                    record(estimate.square, Value::estimated(&estimate, game));
                }
            }
        }
        values.sort_unstable_by_key(|&(square, _)| square);
        (!limit.is_cancelled()).then_some(values)
    }
}

/// The most natural move that scores at least `score`, which the position is known to reach.
pub(super) fn natural_move(
    solver: &Solver,
    game: &Game,
    score: Score,
    limit: &Limit,
) -> Result<Square, SolveError> {
    let found = solver.first_reaching(game, natural_order(game), score, limit)?;
    found.ok_or(SolveError::GameOver)
}

/// Best play by both sides from a position whose score is `score`: to the end of the game, or to
/// the limit.
pub(super) fn best_line(
    solver: &Solver,
    game: &Game,
    mut score: Score,
    limit: &Limit,
) -> impl Iterator<Item = Square> {
    let mut game = game.clone();
    std::iter::from_fn(move || {
        let square = (!game.is_over()).then(|| natural_move(solver, &game, score, limit))?;
        let square = square.ok()?;
        game.play(square).ok()?;
        score = -score;
        Some(square)
    })
}
