//! The coach itself, and the questions that hints, reviews and puzzles all ask of the engine.

use super::best_play::{GUESSED_MOVES, best_line, likely_line};
use super::plan::ToldPlan;
use super::survey::Prover;
use super::value::Value;
use crate::engine::estimate;
use crate::engine::proof_limit;
use crate::engine::{Books, LazySolver, Limit};
use crate::game::{Game, Rules, Square};
use crate::player::Computer;
use std::cmp::Reverse;
use std::time::Duration;

/// How many positions the solver may search for one reason. Only the opening comes near this limit.
const REASON_NODES: u64 = 3_000_000;

/// Judges positions under any rules. Clones share one table, made when it is first needed.
#[derive(Clone, Debug)]
pub struct Coach {
    pub(in crate::coach) solver: LazySolver,
    /// The time for a hint, or for the values of all moves, on a board too big to solve.
    pub(in crate::coach) think_time: Duration,
    /// The time for each position of a review, on such a board.
    pub(super) review_time: Duration,
    /// The time for all of them together.
    pub(super) whole_review_time: Duration,
    pub(super) told: Option<ToldPlan>,
    /// Whether hints give the course's card or plan, even where another move wins sooner.
    pub(super) keeps_to_course: bool,
}

impl Coach {
    /// Where the time is given for each position, a review takes no longer than this many would.
    const FULL_TIME_MOVES: u32 = 60;

    /// A coach with a table of its own, that gives a position about `time` where it cannot be
    /// sure of a proof. A review may then take that long for each move, up to 60 times `time` in all.
    /// For a quick one, use [`answering_within`](Self::answering_within).
    pub fn new(time: Duration) -> Self {
        Self {
            solver: LazySolver::default(),
            think_time: time,
            review_time: time,
            whole_review_time: time.saturating_mul(Self::FULL_TIME_MOVES),
            told: None,
            keeps_to_course: false,
        }
    }

    /// A coach that takes about `time` for any answer where it cannot be sure of a proof, even for
    /// the review of a whole game. The program's own coach is of this kind.
    pub fn answering_within(time: Duration) -> Self {
        Self {
            review_time: time / 4,
            whole_review_time: time,
            ..Self::new(time)
        }
    }

    /// Sets the opening books that the coach's solver uses.
    pub(crate) fn with_books(self, books: &Books) -> Self {
        let solver = self.solver.with_books(books);
        Self { solver, ..self }
    }

    /// Makes the coach's hints follow the plan that the player was `told`, while that plan holds,
    /// and else the course, for a player who has learnt what it has for the position.
    pub(crate) fn keeping_to(self, told: Option<ToldPlan>, keeps_to_course: bool) -> Self {
        Self {
            told,
            keeps_to_course,
            ..self
        }
    }

    /// A coach that shares the table of `computer`, and thinks as long.
    pub(crate) fn beside(computer: &Computer) -> Self {
        Self {
            solver: computer.solver.clone(),
            ..Self::answering_within(computer.think_time())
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

        let mut open = estimate::ranked_moves(game.current());
        if let Some(solver) = self.solver.get(game.rules()) {
            open.retain(|&square| {
                let score = solver.score_move(game, square, &for_proof);
                let recorded = score.map(|score| record(square, Value::proven(score, game)));
                recorded.is_err()
            });
        }
        if !open.is_empty() {
            for estimate in estimate::each_move_within(game, self.think_time, limit) {
                if open.contains(&estimate.square) && !limit.is_cancelled() {
                    record(estimate.square, Value::estimated(&estimate, game));
                }
            }
        }
        crate::sort::by_key(&mut values, |&(square, _)| square);
        (!limit.is_cancelled()).then_some(values)
    }

    /// For each of these moves that is proven not to win, how many replies keep the opponent's win
    /// or draw, as far as that is found in time.
    pub(crate) fn good_replies(
        &self,
        game: &Game,
        values: &[(Square, Value)],
        limit: &Limit,
    ) -> Vec<(Square, usize)> {
        let prover = self.prover(game, self.think_time, limit);
        let mut values = values.to_vec();
        // The best moves are the ones to choose between, so they come first.
        crate::sort::by_key(&mut values, |(_, value)| Reverse(value.score(game)));
        let count = |(square, value)| Some((square, prover.good_replies(game, square, value)?));
        values.into_iter().filter_map(count).collect()
    }

    /// Best play by both sides: to the end if it is proven, and else a few likely moves.
    pub(crate) fn best_line(&self, game: &Game, limit: &Limit) -> Vec<Square> {
        let for_proof = proof_limit(game, self.think_time, limit);
        let solver = self.solver.get(game.rules());
        let score = solver.and_then(|solver| solver.score(game, &for_proof).ok());
        let value = score.map_or(Value::UNKNOWN, |score| Value::proven(score, game));
        self.line(game, value, usize::MAX, self.think_time, limit)
    }

    /// At most `length` moves of best play from a position worth `value`.
    pub(super) fn line(
        &self,
        game: &Game,
        value: Value,
        length: usize,
        time: Duration,
        limit: &Limit,
    ) -> Vec<Square> {
        let mut line = Vec::new();
        if let Some((score, solver)) = value.score(game).zip(self.solver.get(game.rules())) {
            let for_proof = proof_limit(game, time, limit);
            line.extend(best_line(&solver, game, score, &for_proof).take(length));
        }
        if line.is_empty() {
            let in_time = limit.with_time(time / 2);
            line.extend(likely_line(game.clone(), &in_time).take(length.min(GUESSED_MOVES)));
        }
        line
    }

    /// The solver and the limit for finding one reason. That takes many small searches, which are
    /// quickest on one thread.
    pub(super) fn prover(&self, game: &Game, time: Duration, limit: &Limit) -> Prover {
        Prover {
            solver: self
                .solver
                .get(game.rules())
                .map(|solver| solver.on_threads(1)),
            limit: proof_limit(game, time / 2, limit).with_nodes(REASON_NODES),
            told: self.told.clone(),
        }
    }

    /// The solver and the limit for comparing equal moves. Only the classic game has a book deep
    /// enough to do that with no limit.
    pub(super) fn tie_breaker(&self, game: &Game, limit: &Limit) -> Prover {
        let mut prover = self.prover(game, self.think_time / 2, limit);
        if game.rules() == Rules::default() {
            prover.limit = limit.child();
        }
        prover
    }
}
