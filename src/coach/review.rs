//! A game's moves, each measured against the best.

use super::analysis::best_line;
use super::{Coach, Lean, Proof, Value};
use crate::engine::estimate::{self, Sight, natural_order};
use crate::engine::{Limit, Score, SolveError, Solver, estimate_limit, proof_limit};
use crate::game::{Game, Side, Square};
use std::cmp::Ordering;

/// Estimates that are no further apart than this many points count as equal.
const AS_GOOD: i32 = 10;
/// The most moves of a line that the solver cannot follow, and the search for each of them.
const GUESSED_MOVES: usize = 7;
const GUESS_NODES: u64 = 20_000;

/// Every move of one game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) game: Game,
    pub(crate) moves: Vec<ReviewedMove>,
}

/// One move. Both values are for the side that played it, counted from before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedMove {
    /// Its place in the game, from 1.
    pub(crate) number: usize,
    pub(crate) side: Side,
    pub(crate) played: Square,
    /// From left to right. Unless `before` is proven, they only look best.
    pub(crate) best: Vec<Square>,
    pub(crate) verdict: Verdict,
    /// The value of the best move.
    pub(crate) before: Value,
    /// The value of the move played.
    pub(crate) after: Value,
    /// After a turning point, best play by both sides, the opponent first.
    pub(crate) punishment: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Best,
    /// The same result, but a slower win or a quicker loss.
    Inexact,
    /// A worse result.
    Blunder,
    /// The position or the move was not solved in time.
    Unproven,
}

/// What the engine makes of a position and of the move that was played in it.
struct Finding {
    best: Vec<Square>,
    before: Value,
    after: Value,
}

impl Coach {
    /// Judges the moves on the board. `progress` hears how many are done, of how many.
    ///
    /// It works backwards: the end of a game is quick to solve, and each position then has the
    /// next one's score to start from, and its work in the table.
    pub(crate) fn review(
        &self,
        game: &Game,
        limit: &Limit,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        let total = game.moves().len();
        let mut position = game.first_moves(total);
        let mut moves: Vec<ReviewedMove> = Vec::with_capacity(total);
        while let Some(played) = position.undo() {
            progress(moves.len(), total);
            let known = moves.last().map(|next| next.before.of_last_move());
            let finding = self.examine(&position, played, known, limit);
            let mut reviewed = ReviewedMove::new(&position, played, finding);
            if reviewed.is_turning_point() {
                reviewed.punishment = self.punishment(&position, &reviewed, limit);
            }
            if limit.is_cancelled() {
                return None;
            }
            moves.push(reviewed);
        }
        moves.reverse();
        let game = game.clone();
        Some(Review { game, moves })
    }

    /// `known` is the value of the move played, if the next position has been examined.
    fn examine(&self, game: &Game, played: Square, known: Option<Value>, limit: &Limit) -> Finding {
        let in_time = || estimate_limit(game, self.review_time, limit);
        let for_proof = proof_limit(game, self.review_time, limit);
        let known_score = known.and_then(|value| value.score(game));
        let solver = self.solver.get(game.rules());
        solver
            .and_then(|solver| prove(&solver, game, played, known_score, &for_proof).ok())
            .unwrap_or_else(|| guess(game, played, known, &in_time()))
    }

    /// The line that follows a mistake in `game`: to the end if it loses, else only the reply.
    fn punishment(&self, game: &Game, mistake: &ReviewedMove, limit: &Limit) -> Vec<Square> {
        let Ok(after) = game.after(mistake.played) else {
            return Vec::new();
        };
        let length = match mistake.after {
            Value::Proven(Proof::Loss(moves)) => 2 * moves - 1,
            _ => 1,
        };
        let for_proof = proof_limit(&after, self.review_time, limit);
        let mut line = Vec::new();
        if let Some(score) = mistake.after.score(game)
            && let Some(solver) = self.solver.get(game.rules())
        {
            line.extend(best_line(&solver, &after, -score, &for_proof).take(length));
        }
        if line.is_empty() {
            line.extend(likely_line(after, limit).take(length.min(GUESSED_MOVES)));
        }
        line
    }
}

fn prove(
    solver: &Solver,
    game: &Game,
    played: Square,
    known: Option<Score>,
    limit: &Limit,
) -> Result<Finding, SolveError> {
    let after = known.map_or_else(|| solver.score_move(game, played, limit), Ok)?;
    let (mut top, mut best) = (after, vec![played]);
    for square in natural_order(game).into_iter().filter(|&it| it != played) {
        // Most moves fail the cheap question, and then how much worse they are is of no interest.
        if solver.move_reaches(game, square, top, limit)? {
            let score = solver.score_move_within(game, square, solver.scores_from(top), limit)?;
            if score > top {
                top = score;
                best.clear();
            }
            best.push(square);
        }
    }
    best.sort_unstable();
    Ok(Finding {
        best,
        before: Value::proven(top, game),
        after: Value::proven(after, game),
    })
}

fn guess(game: &Game, played: Square, known: Option<Value>, limit: &Limit) -> Finding {
    let estimates = estimate::every_move(game, limit);
    let top = estimates[0];
    let mut before = Value::estimated(&top, game);
    let seen = estimates.iter().find(|it| it.square == played);
    let seen = seen.map(|estimate| Value::estimated(estimate, game));
    // A proof from either search counts. Of two estimates, the next position's saw further.
    let proof = [known, seen]
        .into_iter()
        .flatten()
        .find(|it| it.is_proven());
    let after = proof.or(known).or(seen);
    let after = after.unwrap_or_else(|| value_by_reply(game, played, limit));

    let margin = if top.is_decided() { 0 } else { AS_GOOD };
    let as_good = estimates
        .iter()
        .filter(|it| top.points - it.points <= margin);
    let mut best: Vec<_> = as_good.map(|estimate| estimate.square).collect();
    if !before.is_proven() && after.lean() > before.lean() {
        // The move played has turned out better than anything that this search saw.
        (before, best) = (Value::Estimated(after.lean()), vec![played]);
    } else if before.is_proven() && after == before && !best.contains(&played) {
        best.push(played);
    }
    best.sort_unstable();
    Finding {
        best,
        before,
        after,
    }
}

/// The value of a last move that the search passed over as unpromising.
fn value_by_reply(game: &Game, played: Square, limit: &Limit) -> Value {
    match game.after(played) {
        Ok(after) if !after.is_over() => {
            let reply = estimate::best_move(&after, Sight::FULL, || 0, limit);
            Value::estimated(&reply, &after).of_last_move()
        }
        _ if game.completes_line(game.side_to_move(), played) => Value::Proven(Proof::Win(1)),
        _ => Value::Proven(Proof::Draw),
    }
}

/// The moves that the estimating search expects from both sides.
fn likely_line(mut game: Game, limit: &Limit) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let limit = limit.with_nodes(GUESS_NODES);
        let best =
            (!game.is_over()).then(|| estimate::best_move(&game, Sight::FULL, || 0, &limit))?;
        game.play(best.square).ok().map(|()| best.square)
    })
}

impl ReviewedMove {
    fn new(
        game: &Game,
        played: Square,
        Finding {
            best,
            before,
            after,
        }: Finding,
    ) -> Self {
        let verdict = if !before.is_proven() || !after.is_proven() {
            Verdict::Unproven
        } else if after == before {
            Verdict::Best
        } else if after.lean() == before.lean() {
            Verdict::Inexact
        } else {
            Verdict::Blunder
        };
        Self {
            number: game.moves().len() + 1,
            side: game.side_to_move(),
            played,
            best,
            verdict,
            before,
            after,
            punishment: Vec::new(),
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
    pub(crate) fn is_turning_point(&self) -> bool {
        let (before, after) = (self.before.lean(), self.after.lean());
        let is_lost = matches!(self.after, Value::Proven(Proof::Loss(_)));
        let seems_to = before as u8 >= after as u8 + 2 || is_lost && before > Lean::Losing;
        match self.verdict {
            Verdict::Blunder => true,
            Verdict::Unproven => seems_to && !self.is_among_the_best(),
            Verdict::Best | Verdict::Inexact => false,
        }
    }
}

impl Review {
    pub(crate) fn turning_points(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|it| it.is_turning_point())
    }

    /// How many in a hundred of a side's moves were among the best, if it has moved.
    pub(crate) fn percent_best(&self, side: Side) -> Option<usize> {
        let moves = || self.moves.iter().filter(|it| it.side == side);
        let (best, total) = (
            moves().filter(|it| it.is_among_the_best()).count(),
            moves().count(),
        );
        (100 * best + total / 2).checked_div(total)
    }

    /// The game as it stood just before the move with this number, from 1.
    pub(crate) fn position_before(&self, number: usize) -> Game {
        self.game.first_moves(number.saturating_sub(1))
    }
}
