//! Whether a position makes a puzzle: a win, or a defence, with a single solution.

use super::goal::Goal;
use super::puzzle::Puzzle;
use super::topic::Topic;
use crate::coach::explain::{Idea, natural_move};
use crate::engine::{Limit, Score, SolveError, Solver};
use crate::game::{Game, Square};
use std::ops::RangeInclusive;

/// The goal, the solution and the depth, if the position makes a puzzle.
type Verified = Result<Option<(Goal, Square, usize)>, SolveError>;

/// The puzzle in `game`, if it has one of such a depth that could serve the topic.
pub(super) fn puzzle(
    solver: &Solver,
    game: Game,
    topic: Option<Topic>,
    depths: &RangeInclusive<usize>,
    limit: &Limit,
) -> Result<Option<Puzzle>, SolveError> {
    // A move that is forced anyway is a puzzle only for those who ask for it.
    let is_asked_for = matches!(topic, Some(Topic::Idea(Idea::Win | Idea::Block)));
    if !is_asked_for && game.must_block() {
        return Ok(None);
    }
    let kind = match topic {
        Some(Topic::Idea(Idea::Block | Idea::PoisonedCell | Idea::Prevention) | Topic::Defence) => {
            only_defence
        }
        Some(Topic::Idea(Idea::OpenThree)) => parry,
        _ => only_win,
    };
    let found = kind(solver, &game, depths, limit)?;
    Ok(found.map(|(goal, solution, depth)| Puzzle {
        game,
        goal,
        depth,
        solution,
    }))
}

/// The one move that wins soonest.
fn only_win(
    solver: &Solver,
    game: &Game,
    depths: &RangeInclusive<usize>,
    limit: &Limit,
) -> Verified {
    let slowest = Score::win_in(*depths.end(), game).max(Score::SLOWEST_WIN);
    let too_quick = Score(Score::win_in(*depths.start(), game).value() + 1);
    if too_quick <= slowest {
        return Ok(None);
    }
    let score = solver.score_within(game, slowest.just_below()..=too_quick, limit)?;
    if !(slowest..too_quick).contains(&score) {
        return Ok(None);
    }
    Ok(match solver.moves_reaching(game, score, limit)?[..] {
        [solution] => score
            .moves_to_win(game)
            .map(|depth| (Goal::WinIn(depth), solution, depth)),
        _ => None,
    })
}

/// The one move that does not lose. Its depth is that of the slowest loss after any other.
fn only_defence(
    solver: &Solver,
    game: &Game,
    depths: &RangeInclusive<usize>,
    limit: &Limit,
) -> Verified {
    let survivors = |depth| solver.moves_reaching(game, Goal::Survive(depth).target(game), limit);
    let [solution] = survivors(*depths.end())?[..] else {
        return Ok(None);
    };
    let mut depth = *depths.end();
    while depth > 1 && survivors(depth - 1)?.len() == 1 {
        depth -= 1;
    }
    // A move that also wins soon is an attack.
    let attack = Score::win_in(depth + 2, game).max(Score::SLOWEST_WIN);
    let is_puzzle = depths.contains(&depth)
        && !solver.move_reaches(game, solution, attack, limit)?
        && solver.move_reaches(game, solution, Score::DRAW, limit)?;
    Ok(is_puzzle.then_some((Goal::Hold, solution, depth)))
}

/// The best of the few moves that stop a double threat. An open three can be stopped at either end,
/// so it would never be a puzzle with one solution.
fn parry(solver: &Solver, game: &Game, depths: &RangeInclusive<usize>, limit: &Limit) -> Verified {
    let goal = Goal::Survive(2);
    let survivors = solver.moves_reaching(game, goal.target(game), limit)?.len();
    if !depths.contains(&2) || survivors == 0 || 2 * survivors > game.legal_moves().len() {
        return Ok(None);
    }
    let best = natural_move(solver, game, solver.score(game, limit)?, limit)?;
    Ok(Some((goal, best, 2)))
}
