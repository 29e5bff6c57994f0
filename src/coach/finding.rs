//! One move measured against the best: by proof if there is time, and else by estimate.

use super::{Coach, Lean, Proof, Value};
use crate::engine::estimate::{self, SearchParams};
use crate::engine::{Limit, Score, SolveError, Solver, estimate_limit, proof_limit};
use crate::game::{Game, Square};
use std::time::Duration;

/// Estimates that are no further apart than this many points count as equal.
const AS_GOOD: i32 = 10;

/// What the engine makes of a position and of one move in it. Both values are for the mover.
pub(super) struct Finding {
    pub(super) played: Square,
    /// From left to right. Unless `before` is proven, they only look best.
    pub(super) best: Vec<Square>,
    pub(super) before: Value,
    pub(super) after: Value,
}

impl Finding {
    pub(super) fn is_proven(&self) -> bool {
        self.before.is_proven() && self.after.is_proven()
    }

    pub(super) fn is_best(&self) -> bool {
        self.best.contains(&self.played)
    }

    /// Takes over the value of the position from the move before, and keeps the rest true to it.
    pub(super) fn start_from(&mut self, before: Value) {
        let seemed_no_worse = self.after.lean() >= self.before.lean();
        self.before = before;
        if self.after == before && before.is_proven() && !self.is_best() {
            self.best = vec![self.played];
        }
        // No move is better than its position, and one that seemed to lose nothing still does not.
        if !self.after.is_proven() && (seemed_no_worse || self.after.lean() > before.lean()) {
            self.after = Value::Estimated(before.lean());
        }
    }
}

impl Coach {
    /// `known` is the value of the move, if the position after it has been examined.
    pub(super) fn examine(
        &self,
        game: &Game,
        played: Square,
        known: Option<Value>,
        time: Duration,
        limit: &Limit,
    ) -> Finding {
        self.prove(game, played, [None, known], time, limit)
            .unwrap_or_else(|| guess(game, played, known, &estimate_limit(game, time, limit)))
    }

    /// `known` holds what is known of the values of the position and of the move.
    pub(super) fn prove(
        &self,
        game: &Game,
        played: Square,
        known: [Option<Value>; 2],
        time: Duration,
        limit: &Limit,
    ) -> Option<Finding> {
        let solver = self.solver.get(game.rules())?;
        let known = known.map(|value| value?.score(game));
        prove(
            &solver,
            game,
            played,
            known,
            &proof_limit(game, time, limit),
        )
        .ok()
    }
}

fn prove(
    solver: &Solver,
    game: &Game,
    played: Square,
    [before, after]: [Option<Score>; 2],
    limit: &Limit,
) -> Result<Finding, SolveError> {
    let highest = before.unwrap_or(*solver.every_score().end());
    let window = *solver.every_score().start()..=highest;
    let after = after.map_or_else(|| solver.score_move_within(game, played, window, limit), Ok)?;
    let mut top = before.unwrap_or(after);
    let mut best = Vec::from_iter((after == top).then_some(played));
    for square in estimate::ranked_moves(game.current()) {
        // Most moves fail the cheap question, and then how much worse they are is of no interest.
        if square != played && solver.move_reaches(game, square, top, limit)? {
            if top < highest {
                let score = solver.score_move_within(game, square, top..=highest, limit)?;
                if score > top {
                    top = score;
                    best.clear();
                }
            }
            best.push(square);
        }
    }
    best.sort_unstable();
    Ok(Finding {
        played,
        best,
        before: Value::proven(top, game),
        after: Value::proven(after, game),
    })
}

fn guess(game: &Game, played: Square, known: Option<Value>, limit: &Limit) -> Finding {
    let mut estimates = estimate::each_move(game.current(), limit);
    let seen = estimates.iter().find(|it| it.square == played);
    let seen = seen.map(|estimate| Value::estimated(estimate, game));
    // A proof from either search counts. Of two estimates, the next position's saw further.
    let proof = [known, seen]
        .into_iter()
        .flatten()
        .find(|it| it.is_proven());
    let after = proof.or(known).or(seen);
    let after = after.unwrap_or_else(|| value_by_reply(game, played, limit));
    let is_lost = matches!(after, Value::Proven(Proof::Loss(_)));
    if is_lost
        && estimates
            .iter()
            .any(|it| it.square != played && !it.is_decided())
    {
        estimates.retain(|it| it.square != played);
    }

    let top = estimates[0];
    let mut before = Value::estimated(&top, game);
    let margin = if top.is_decided() { 0 } else { AS_GOOD };
    let as_good = estimates
        .iter()
        .filter(|it| top.points - it.points <= margin);
    let mut best: Vec<_> = as_good.map(|estimate| estimate.square).collect();
    let is_won = after.is_proven() && after.lean() == Lean::Winning;
    if !before.is_proven() && (after.lean() > before.lean() || is_won && !top.is_decided()) {
        // The move played has turned out better than anything that this search saw.
        (before, best) = (Value::Estimated(after.lean()), vec![played]);
    } else if before.is_proven() && after == before && !best.contains(&played) {
        best.push(played);
    }
    best.sort_unstable();
    Finding {
        played,
        best,
        before,
        after,
    }
}

/// The value of a last move that the search passed over as unpromising.
fn value_by_reply(game: &Game, played: Square, limit: &Limit) -> Value {
    match game.after(played) {
        Ok(after) if !after.is_over() => {
            let reply = estimate::best(after.current(), SearchParams::FULL, &mut || 0, limit);
            Value::estimated(&reply, &after).of_last_move()
        }
        _ if game.completes_line(game.side_to_move(), played) => Value::Proven(Proof::Win(1)),
        _ => Value::Proven(Proof::Draw),
    }
}
