//! A run of puzzles: it judges the player's moves, defends, and keeps the streak.

use super::analysis::{best_line, natural_move};
use super::{Coach, Puzzle, PuzzleError, Puzzles, Value};
use crate::engine::{Limit, Score, Solver};
use crate::game::{Game, Rules, Square};

/// The depth goes up by one for so many puzzles solved, and down by one for each one failed.
const SOLVED_FOR_A_STEP: usize = 2;
/// Deeper puzzles are there for those who ask for them.
const DEEPEST_BY_STREAK: usize = 8;
/// The search that may go into finding out just how bad a wrong move is.
const REFUTATION_NODES: u64 = 2_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Training {
    puzzles: Puzzles,
    fixed_depth: Option<usize>,
    /// The deepest puzzles that the streak may ask for. A small board has no deep ones.
    deepest: usize,
    /// The steps that have been climbed, in puzzles solved.
    credit: usize,
    streak: usize,
    /// The puzzle as far as it has been played. An empty board before the first.
    game: Game,
    /// The score that the player has to keep, while a puzzle is open.
    target: Option<Score>,
    /// Whether the puzzle has seen a wrong move, and so no longer counts.
    failed: bool,
}

/// What came of the player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    /// The move still wins in time. It is on the board, and so is the longest defence.
    Right { defence: Square },
    /// The move is on the board, and has won the game.
    Solved,
    /// After `played` and `reply` there is no win in time. The board stays as it was.
    Wrong {
        played: Square,
        reply: Square,
        /// The exact value of `played`, if that was quick to find.
        value: Option<Value>,
    },
}

impl Training {
    /// Without a `depth`, the puzzles follow how well the player does.
    pub(crate) fn new(coach: Coach, rules: Rules, seed: u64, depth: Option<usize>) -> Self {
        Self {
            puzzles: Puzzles::new(coach, rules, seed),
            fixed_depth: depth,
            deepest: DEEPEST_BY_STREAK,
            credit: 0,
            streak: 0,
            game: Game::new(rules),
            target: None,
            failed: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Whether there is a puzzle that has been neither solved nor given up.
    pub(crate) fn is_open(&self) -> bool {
        self.target.is_some()
    }

    /// How many moves the player has left to win with. None are left once the puzzle is closed.
    pub(crate) fn moves_left(&self) -> usize {
        let moves = self.target.and_then(|it| it.moves_to_win(&self.game));
        moves.unwrap_or(0)
    }

    /// How many puzzles in a row have been solved without a wrong move.
    pub(crate) fn streak(&self) -> usize {
        self.streak
    }

    /// Puts a new puzzle on the board. Skipping an open one costs nothing.
    pub(crate) fn next_puzzle(&mut self, limit: &Limit) -> Result<(), PuzzleError> {
        let shallowest = *Puzzle::DEPTHS.start();
        let puzzle = loop {
            let earned = self
                .deepest
                .min(shallowest + self.credit / SOLVED_FOR_A_STEP);
            match self.puzzles.next(self.fixed_depth.unwrap_or(earned), limit) {
                Err(PuzzleError::NotFound(_))
                    if self.fixed_depth.is_none() && earned > shallowest =>
                {
                    self.deepest = earned - 1;
                }
                result => break result?,
            }
        };
        self.target = Some(Score::win_in(puzzle.depth, &puzzle.game));
        self.game = puzzle.game;
        self.failed = false;
        Ok(())
    }

    /// Judges a move. Nothing happens if it is not legal or no puzzle is open.
    pub(crate) fn attempt(&mut self, square: Square, limit: &Limit) -> Option<Response> {
        let (target, solver) = (self.target?, self.puzzles.solver().ok()?);
        let mut after = self.game.after(square).ok()?;
        if !solver
            .move_reaches(&self.game, square, target, limit)
            .ok()?
        {
            let (reply, score) = refutation(&solver, &after, target, limit)?;
            self.fail();
            return Some(Response::Wrong {
                played: square,
                reply,
                value: score.map(|score| Value::proven(-score, &self.game)),
            });
        }
        let response = if after.is_over() {
            self.succeed();
            Response::Solved
        } else {
            let defence = natural_move(&solver, &after, -target, limit).ok()?;
            after.play(defence).ok()?;
            Response::Right { defence }
        };
        self.game = after;
        Some(response)
    }

    /// Closes the puzzle, and gives best play from the board as it stands to the win.
    pub(crate) fn give_up(&mut self, limit: &Limit) -> Option<Vec<Square>> {
        let (target, solver) = (self.target?, self.puzzles.solver().ok()?);
        let line = best_line(&solver, &self.game, target, limit).collect();
        (!limit.is_reached()).then(|| {
            self.fail();
            self.target = None;
            line
        })
    }

    fn succeed(&mut self) {
        self.target = None;
        if !self.failed {
            self.streak += 1;
            let steps = self.deepest - Puzzle::DEPTHS.start();
            self.credit = (self.credit + 1).min(steps * SOLVED_FOR_A_STEP);
        }
    }

    fn fail(&mut self) {
        if !std::mem::replace(&mut self.failed, true) {
            self.streak = 0;
            self.credit = self.credit.saturating_sub(SOLVED_FOR_A_STEP);
        }
    }
}

/// The defender's best reply and its score or, if those take long to find, any reply that keeps
/// the attacker below `target`.
fn refutation(
    solver: &Solver,
    game: &Game,
    target: Score,
    limit: &Limit,
) -> Option<(Square, Option<Score>)> {
    let enough = -target.just_below();
    let brief = limit.with_nodes(REFUTATION_NODES);
    let exact = solver.score_within(game, solver.scores_from(enough), &brief);
    let best =
        exact.and_then(|score| Ok((natural_move(solver, game, score, &brief)?, Some(score))));
    best.or_else(|_| natural_move(solver, game, enough, limit).map(|reply| (reply, None)))
        .ok()
}
