//! The perfect level: the exact solver wherever it can finish, and else the best estimate.

use super::Choice;
use super::lookahead::LEAST_NOISE;
use crate::engine::estimate::{Estimate, best_within, ranked_moves};
use crate::engine::{
    LazySolver, Limit, Prospect, Score, SolveError, Solver, best_move_limit, tie_break_limit,
};
use crate::game::{Game, Square};
use crate::sort;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

pub(super) fn choose(
    game: &Game,
    solver: &LazySolver,
    think_time: Duration,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    let for_proof = best_move_limit(game, think_time, limit);
    let mut moves = game.legal_moves();
    moves.shuffle(rng);
    // Against two threats all moves are equal, but only a block looks like a defence.
    sort::by_key(&mut moves, |&square| !game.is_block(square));
    let solver = solver.get(game.rules());
    let solved = solver.and_then(|solver| solved_move(game, &moves, &solver, &for_proof).ok());
    solved.unwrap_or_else(|| {
        let mut noise = || rng.random_range(-LEAST_NOISE..=LEAST_NOISE);
        let Estimate { square, proof, .. } = best_within(game, &mut noise, think_time, limit);
        Choice { square, proof }
    })
}

/// The best move or, if there is only time to find out that the game is won, one that wins.
fn solved_move(
    game: &Game,
    moves: &[Square],
    solver: &Solver,
    limit: &Limit,
) -> Result<Choice, SolveError> {
    let mut winner = None;
    if limit.has_deadline() && solver.prospect(game, limit)? == Prospect::Win {
        winner = solver.first_reaching(
            game,
            ranked_moves(game.current()),
            Score::SLOWEST_WIN,
            limit,
        )?;
    }
    proven_best(game, moves, solver, limit).or_else(|stopped| {
        let square = winner.ok_or(stopped)?;
        Ok(Choice {
            square,
            proof: None,
        })
    })
}

/// Of the `moves` that keep the position's score, the first that leaves fewest right replies.
/// If time runs out among equals, the best of them so far.
fn proven_best(
    game: &Game,
    moves: &[Square],
    solver: &Solver,
    limit: &Limit,
) -> Result<Choice, SolveError> {
    let score = solver.score(game, limit)?;
    let first = solver.first_reaching(game, moves.iter().copied(), score, limit)?;
    let mut best = first.ok_or(SolveError::Stopped)?;
    let limit = &tie_break_limit(game, limit);
    let mut equals = vec![best];
    for &square in moves.iter().skip_while(|&&square| square != best).skip(1) {
        match solver.move_reaches(game, square, score, limit) {
            Ok(true) => equals.push(square),
            Ok(false) => {}
            Err(_) => break,
        }
    }
    if equals.len() > 1 {
        let mut fewest = usize::MAX;
        for square in equals {
            match right_replies(game, square, score, fewest, solver, limit) {
                Ok(count) if count < fewest => (best, fewest) = (square, count),
                Ok(_) => {}
                Err(_) => break,
            }
        }
    }
    Ok(Choice {
        square: best,
        proof: Some(score),
    })
}

/// How many replies to `square`, a move that scores `score`, give nothing away. Counting stops at
/// `enough`.
fn right_replies(
    game: &Game,
    square: Square,
    score: Score,
    enough: usize,
    solver: &Solver,
    limit: &Limit,
) -> Result<usize, SolveError> {
    let after = game.after(square).map_err(|_| SolveError::IllegalMove)?;
    let mut count = 0;
    for reply in after.legal_moves() {
        // Some reply is always right, so one is as few as there can be.
        if count == enough || enough == 1 {
            return Ok(enough);
        }
        count += usize::from(solver.move_reaches(&after, reply, -score, limit)?);
    }
    Ok(count)
}
