//! "Win in N" positions, picked from games that the computer plays against itself.

use super::Coach;
use crate::engine::{Limit, Score, SetupError, SolveError, Solver};
use crate::game::{Game, Rules, Side, Square};
use crate::player::{Computer, Level};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

/// The games that are searched for one puzzle, before it is taken not to exist.
const MOST_GAMES: usize = 3000;
/// The first so many of them give only positions with most bins open.
const CHOOSY_GAMES: usize = 300;
/// The further games that are searched for a new puzzle, once an old one has turned up again.
const GAMES_BEFORE_A_REPEAT: usize = 30;
/// How many puzzles are remembered, so as not to repeat them.
const MEMORY: usize = 100_000;
/// The first moves of each game are the easy level's, which makes the games differ.
const CARELESS_MOVES: usize = 4;

/// A position in which exactly one move wins within `depth` moves, and none wins sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) game: Game,
    /// The winner's own moves, the first and the last included.
    pub(super) depth: usize,
    pub(crate) solution: Square,
}

/// Why there is no puzzle.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PuzzleError {
    #[error("puzzles have to be proven, and {0}")]
    TooBig(SetupError),
    #[error("the system refused the memory for the solver's table")]
    NoMemory,
    #[error("found no win in {0} with a single solution on this board")]
    NotFound(usize),
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

/// An endless supply of puzzles. Nothing in it reads the clock, so a seed repeats it.
#[derive(Clone, Debug)]
pub(crate) struct Puzzles {
    coach: Coach,
    rules: Rules,
    players: Computer,
    served: HashSet<u64>,
}

impl Puzzle {
    pub(crate) const DEPTHS: RangeInclusive<usize> = 2..=12;
}

impl Puzzles {
    pub(crate) fn new(coach: Coach, rules: Rules, seed: u64) -> Self {
        Self {
            coach,
            rules,
            players: Computer::new(Level::Medium, seed),
            served: HashSet::new(),
        }
    }

    /// A win in `depth`. It is a new one unless the board has few of them.
    pub(crate) fn next(&mut self, depth: usize, limit: &Limit) -> Result<Puzzle, PuzzleError> {
        let solver = self.solver()?;
        let fits = 2 * depth - 1 <= self.rules.cells();
        let mut last_game = if fits { MOST_GAMES } else { 0 };
        let mut repeat = None;
        let mut number = 0;
        while number < last_game {
            number += 1;
            // With most bins full there is little to puzzle over, but small boards have no better.
            let fewest_moves = match number {
                ..=CHOOSY_GAMES => (2 * self.rules.width()).div_ceil(3).max(2),
                _ => 2,
            };
            if limit.is_reached() {
                return Err(PuzzleError::Stopped);
            }
            let found = find(&solver, &self.plausible_game(), depth, fewest_moves, limit);
            match found.map_err(|_| PuzzleError::Stopped)? {
                Some(puzzle) if self.is_new(&puzzle.game) => return Ok(puzzle),
                Some(puzzle) => {
                    last_game = last_game.min(number + GAMES_BEFORE_A_REPEAT);
                    repeat = Some(puzzle);
                }
                None => {}
            }
        }
        repeat.ok_or(PuzzleError::NotFound(depth))
    }

    /// The questions about a puzzle are many and small, so one thread answers them soonest.
    pub(super) fn solver(&self) -> Result<Solver, PuzzleError> {
        match self.coach.solver.get(self.rules) {
            Some(solver) => Ok(solver.on_threads(1)),
            None if Solver::supports(self.rules) => Err(PuzzleError::NoMemory),
            None => Err(PuzzleError::TooBig(SetupError::BoardTooBig(self.rules))),
        }
    }

    fn plausible_game(&mut self) -> Game {
        let mut game = Game::new(self.rules);
        while !game.is_over() {
            let careless = game.moves().len() < CARELESS_MOVES;
            let level = if careless { Level::Easy } else { Level::Medium };
            self.players.set_level(level);
            game.play_computer(&mut self.players);
        }
        game
    }

    /// Whether the board, however it came about, has not been served before. Now it has.
    fn is_new(&mut self, game: &Game) -> bool {
        if self.served.len() == MEMORY {
            self.served.clear();
        }
        let mut hasher = DefaultHasher::new();
        let holders = self.rules.squares().map(|square| game.side_at(square));
        holders.collect::<Vec<Option<Side>>>().hash(&mut hasher);
        self.served.insert(hasher.finish())
    }
}

/// The latest position of a finished game that makes a puzzle, and offers at least `fewest_moves`.
fn find(
    solver: &Solver,
    game: &Game,
    depth: usize,
    fewest_moves: usize,
    limit: &Limit,
) -> Result<Option<Puzzle>, SolveError> {
    let positions = (0..game.moves().len())
        .rev()
        .map(|length| game.first_moves(length));
    let open = positions.filter(|game| game.legal_moves().len() >= fewest_moves);
    // Positions long before the end are seldom short wins, and are the slowest to rule out.
    for game in open.take(2 * depth + 2) {
        if let Some(solution) = only_solution(solver, &game, depth, limit)? {
            return Ok(Some(Puzzle {
                game,
                depth,
                solution,
            }));
        }
    }
    Ok(None)
}

fn only_solution(
    solver: &Solver,
    game: &Game,
    depth: usize,
    limit: &Limit,
) -> Result<Option<Square>, SolveError> {
    let target = Score::win_in(depth, game);
    let moves = game.legal_moves();
    // A first move that is forced anyway is no puzzle.
    let must_block = |&square: &Square| game.completes_line(game.side_to_move().other(), square);
    if target < Score::SLOWEST_WIN || moves.iter().any(must_block) {
        return Ok(None);
    }
    let window = target.just_below()..=Score::win_in(depth - 1, game);
    if solver.score_within(game, window, limit)? != target {
        return Ok(None);
    }
    Ok(match solver.moves_reaching(game, target, limit)?[..] {
        [solution] => Some(solution),
        _ => None,
    })
}
