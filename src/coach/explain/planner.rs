//! Finds the win in a position, in the form that is easiest to tell.

use super::best_play::{best_line, natural_move};
use super::forcing::{LONGEST_CHAIN, forcing_line};
use super::plan::Plan;
use super::value::{Proof, Value};
use crate::engine::{Limit, Score, Solver};
use crate::game::{Game, Setup, Square};

/// A win in fewer moves is better told by its line than by following up to a full board.
const SHORTEST_FOLLOW_UP: usize = 5;
const GLANCE_NODES: u64 = 100_000;

/// The solver, if the board has one, and the effort that may go into one reason.
pub(super) struct Planner {
    pub(super) solver: Option<Solver>,
    pub(super) limit: Limit,
}

impl Planner {
    /// The same means, with a small part of the effort.
    pub(super) fn glancing(&self) -> Self {
        Self {
            solver: self.solver.clone(),
            limit: self.limit.with_nodes(GLANCE_NODES),
        }
    }

    /// The win that `square` starts. `value` is the move's.
    pub(super) fn plan_from(&self, game: &Game, square: Square, value: Value) -> Option<Plan> {
        let (board, me) = (Setup::from(game.current()), game.side_to_move());
        let moves = moves_to_win(value)?;
        if let Some(line) = forcing_line(&board, me, Some(square), moves) {
            return Plan::read(&board, me, line);
        }
        let follow_up =
            (moves >= SHORTEST_FOLLOW_UP).then(|| Plan::following_up(&board, me, square));
        follow_up.flatten().or_else(|| {
            let (after, score) = (game.after(square).ok()?, value.score(game)?);
            let rest = best_line(self.solver.as_ref()?, &after, -score, &self.limit);
            Plan::read(&board, me, std::iter::once(square).chain(rest).collect())
        })
    }

    /// The win of the side to move. `value` is the position's.
    pub(super) fn plan(&self, game: &Game, value: Value) -> Option<Plan> {
        let (board, me) = (Setup::from(game.current()), game.side_to_move());
        let by_threats = |moves| Plan::read(&board, me, forcing_line(&board, me, None, moves)?);
        let by_solver = || {
            let (solver, score) = (self.solver.as_ref()?, value.score(game)?);
            let first = natural_move(solver, game, score, &self.limit).ok()?;
            self.plan_from(game, first, value)
        };
        by_threats(moves_to_win(value)?).or_else(by_solver)
    }

    /// The opponent's win after `square`. `value` is the move's.
    pub(super) fn plan_against(&self, game: &Game, square: Square, value: Value) -> Option<Plan> {
        let after = game.after(square).ok().filter(|it| !it.is_over())?;
        self.plan(&after, value.for_next_position())
    }

    /// The value of a move, if it is proven to score less than `score`.
    pub(super) fn value_below(&self, game: &Game, square: Square, score: Score) -> Option<Value> {
        let solver = self.solver.as_ref()?;
        if solver.move_reaches(game, square, score, &self.limit).ok()? {
            return None;
        }
        let window = *solver.every_score().start()..=score;
        let found = solver.score_move_within(game, square, window, &self.limit);
        Some(Value::proven(found.ok()?, game))
    }
}

/// How long a win may be. An estimate rules none out.
fn moves_to_win(value: Value) -> Option<usize> {
    match value {
        Value::Proven(Proof::Win(moves)) => Some(moves),
        Value::Proven(_) => None,
        Value::Estimated(_) => Some(LONGEST_CHAIN),
    }
}
