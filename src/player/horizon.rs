//! The steps between `hard` and `perfect`: they see every forced result up to a horizon, and play
//! as `hard` does beyond it.

use super::Choice;
use super::lookahead::{self, HARD_SIGHT};
use crate::engine::estimate::ranked_moves;
use crate::engine::{LazySolver, Limit, Score, Solver, proof_limit};
use crate::game::{Game, Square};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

/// The move of a player who sees any end that comes within `sight` moves of its own.
pub(super) fn choose(
    game: &Game,
    sight: usize,
    solver: &LazySolver,
    think_time: Duration,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    // Where a proof may run out of time, the move would depend on the clock.
    let always_proven = !proof_limit(game, think_time, &Limit::none()).has_deadline();
    let Some(solver) = always_proven.then(|| solver.get(game.rules())).flatten() else {
        return lookahead::choose(game, sight, think_time, rng, limit);
    };
    let instinct = lookahead::choose(game, HARD_SIGHT, think_time, rng, limit);
    match sound_move(game, sight, instinct.square, &solver, limit) {
        Some(square) if square != instinct.square => Choice {
            square,
            proof: None,
        },
        _ => instinct,
    }
}

/// The `instinct`, unless it misses a win in sight or walks into a loss in sight. Then it is the
/// most natural move that does not.
fn sound_move(
    game: &Game,
    sight: usize,
    instinct: Square,
    solver: &Solver,
    limit: &Limit,
) -> Option<Square> {
    let (win, loss) = (Score::win_in(sight, game), Score::loss_in(sight - 1, game));
    let score = solver.score(game, limit).ok()?;
    let end_in_sight = score >= win || score <= loss;
    let least = if end_in_sight {
        score
    } else {
        Score(loss.value() + 1)
    };
    let moves = [vec![instinct], ranked_moves(game.current())].concat();
    solver.first_reaching(game, moves, least, limit).ok()?
}
