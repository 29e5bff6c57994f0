//! One move measured against the best: by proof if there is time, and else by estimate.

use super::coach::Coach;
use super::forcing::{LONGEST_CHAIN, forcing_move};
use super::pace::Pace;
use super::value::{Lean, Proof, Value};
use crate::engine::estimate::{self, Estimate, SearchParams};
use crate::engine::{
    Limit, Score, SolveError, Solver, estimate_limit, map_on_threads, proof_limit,
};
use crate::game::{Game, Square};
use std::time::Duration;

/// Estimates that are no further apart than this many points count as equal.
const AS_GOOD: i32 = 10;

/// What the engine makes of a position and of one move in it. Both values are for the mover.
#[derive(Clone)]
pub(super) struct Appraisal {
    pub(super) played: Square,
    /// The best moves, from left to right. Unless `before` is proven, they only look best.
    pub(super) best: Vec<Square>,
    pub(super) before: Value,
    pub(super) after: Value,
}

impl Appraisal {
    pub(super) fn is_proven(&self) -> bool {
        self.before.is_proven() && self.after.is_proven()
    }

    pub(super) fn is_best(&self) -> bool {
        self.best.contains(&self.played)
    }

    /// Sets the position's value to what the previous move left, and makes the move's value agree.
    fn start_from(&mut self, before: Value) {
        let seemed_no_worse = self.after.lean() >= self.before.lean();
        self.before = before;
        // A move's value cannot exceed that of the position before it, and a move that seemed to
        // keep the old value keeps the new one.
        if !self.after.is_proven() && (seemed_no_worse || self.after.lean() > before.lean()) {
            self.after = Value::Estimated(before.lean());
        }
    }
}

/// Estimates of every move in the positions of one game, which is gone through backwards.
///
/// The estimating search runs on one core, so the other cores estimate earlier positions meanwhile.
pub(super) struct Estimates<'a> {
    pace: &'a Pace,
    /// Those for the positions just before the last one that was asked for, in the game's order.
    ready: Vec<(usize, Outlook)>,
}

/// What can be seen in a position without a proof.
struct Outlook {
    /// The best first.
    estimates: Vec<Estimate>,
    /// The start of a win by threats.
    forcing_move: Option<Square>,
}

impl<'a> Estimates<'a> {
    pub(super) fn new(pace: &'a Pace) -> Self {
        let ready = Vec::new();
        Self { pace, ready }
    }

    fn of(&mut self, game: &Game, limit: &Limit) -> Outlook {
        let (moves, pace) = (game.moves().len(), self.pace);
        loop {
            match self.ready.pop() {
                Some((number, outlook)) if number == moves => return outlook,
                Some(_) => continue,
                None => {}
            }
            let (time, count) = (pace.for_estimate(moves + 1), pace.cores.min(moves + 1));
            // An estimate gets as little as three tenths of the thinking time that it is given.
            let think_time = time.saturating_mul(4).min(pace.each());
            self.ready = map_on_threads(count, count, &|index| {
                let (number, in_time) = (moves + 1 - count + index, limit.with_time(time));
                let game = game.first_moves(number);
                let outlook = Outlook {
                    forcing_move: forcing_move(&game, LONGEST_CHAIN),
                    estimates: estimate::each_move_within(&game, think_time, &in_time),
                };
                (number, outlook)
            });
        }
    }
}

impl Coach {
    /// `known` is the value of the move, if the position after it has been appraised.
    pub(super) fn appraise(
        &self,
        game: &Game,
        played: Square,
        known: Option<Value>,
        estimates: &mut Estimates,
        limit: &Limit,
    ) -> Appraisal {
        let pace = estimates.pace;
        self.prove(game, played, [None, known], pace.for_proof(), limit)
            .unwrap_or_else(|| {
                let outlook = estimates.of(game, limit);
                let in_time = estimate_limit(game, pace.for_estimate(game.moves().len()), limit);
                guess(game, played, known, outlook, &in_time)
            })
    }

    /// Makes an appraisal agree with `before`, the value that the previous move left. The proof of
    /// `before` is in the solver's table, so a move that could not be proven earlier often can be
    /// now.
    pub(super) fn carry(
        &self,
        before: Value,
        game: &Game,
        appraisal: &mut Appraisal,
        time: Duration,
        limit: &Limit,
    ) {
        if appraisal.before.is_proven() || !before.is_proven() {
            let before = if appraisal.before.is_proven() {
                appraisal.before
            } else {
                before
            };
            return appraisal.start_from(before);
        }
        let (played, known) = (appraisal.played, [Some(before), Some(appraisal.after)]);
        if let Some(proven) = self.prove(game, played, known, time, limit) {
            *appraisal = proven;
        } else if let Some(best) = self.one_best_move(game, appraisal, before, time, limit) {
            appraisal.best = vec![best];
            appraisal.start_from(before);
            if best == played {
                appraisal.after = before;
            }
        } else {
            appraisal.start_from(Value::Estimated(before.lean()));
        }
    }

    /// The move played if it keeps the position's value, and else another that does.
    fn one_best_move(
        &self,
        game: &Game,
        appraisal: &Appraisal,
        value: Value,
        time: Duration,
        limit: &Limit,
    ) -> Option<Square> {
        if appraisal.after == value {
            return Some(appraisal.played);
        }
        let mut moves = estimate::ranked_moves(game.current());
        crate::sort::by_key(&mut moves, |&square| square != appraisal.played);
        let (solver, for_proof) = (
            self.solver.get(game.rules())?,
            proof_limit(game, time, limit),
        );
        solver
            .first_reaching(game, moves, value.score(game)?, &for_proof)
            .ok()?
    }

    /// `known` holds what is known of the values of the position and of the move.
    fn prove(
        &self,
        game: &Game,
        played: Square,
        known: [Option<Value>; 2],
        time: Duration,
        limit: &Limit,
    ) -> Option<Appraisal> {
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
) -> Result<Appraisal, SolveError> {
    let highest = before.unwrap_or(*solver.every_score().end());
    let window = *solver.every_score().start()..=highest;
    let after = after.map_or_else(|| solver.score_move_within(game, played, window, limit), Ok)?;
    let mut top = before.unwrap_or(after);
    let mut best = Vec::from_iter((after == top).then_some(played));
    for square in estimate::ranked_moves(game.current()) {
        // A null-window search rules out most moves, and their exact scores are not needed.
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
    crate::sort::ascending(&mut best);
    Ok(Appraisal {
        played,
        best,
        before: Value::proven(top, game),
        after: Value::proven(after, game),
    })
}

fn guess(
    game: &Game,
    played: Square,
    known: Option<Value>,
    outlook: Outlook,
    limit: &Limit,
) -> Appraisal {
    let mut estimates = outlook.estimates;
    let seen = estimates.iter().find(|estimate| estimate.square == played);
    let seen = seen.map(|estimate| Value::estimated(estimate, game));
    // A proof from either search counts. Of two estimates, the next position's saw further.
    let proof = [known, seen]
        .into_iter()
        .flatten()
        .find(|value| value.is_proven());
    let after = proof.or(known).or(seen);
    let after = after.unwrap_or_else(|| value_by_reply(game, played, limit));
    let is_lost = matches!(after, Value::Proven(Proof::Loss(_)));
    if is_lost
        && estimates
            .iter()
            .any(|other| other.square != played && !other.is_decided())
    {
        estimates.retain(|other| other.square != played);
    }

    let top = estimates[0];
    let mut before = Value::estimated(&top, game);
    let margin = if top.is_decided() { 0 } else { AS_GOOD };
    let as_good = estimates
        .iter()
        .filter(|other| top.points - other.points <= margin);
    let mut best: Vec<_> = as_good.map(|estimate| estimate.square).collect();
    let is_won = after.is_proven() && after.lean() == Lean::Winning;
    if !before.is_proven() && (after.lean() > before.lean() || is_won && !top.is_decided()) {
        // The move played has turned out better than anything that this search saw.
        (before, best) = (Value::Estimated(after.lean()), vec![played]);
    } else if is_lost && top.square == played && !before.is_proven() {
        // The search preferred the move played only because it saw every other move lose.
        before = Value::Estimated(Lean::Losing);
    } else if before.is_proven() && after == before && !best.contains(&played) {
        best.push(played);
    }
    if !before.is_proven()
        && after.lean() < Lean::Winning
        && let Some(square) = outlook.forcing_move.filter(|&square| square != played)
    {
        // A win by threats can lie beyond what the estimate has seen.
        (before, best) = (Value::Estimated(Lean::Winning), vec![square]);
    }
    crate::sort::ascending(&mut best);
    Appraisal {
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
