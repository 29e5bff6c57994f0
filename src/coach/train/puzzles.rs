//! Puzzles, picked from games that the computer plays against itself.

use super::candidate;
use super::puzzle::Puzzle;
use super::puzzle_spec::PuzzleSpec;
use super::topic::Topic;
use crate::coach::explain::Coach;
use crate::engine::{Limit, SetupError, Solver, proof_limit};
use crate::game::{Game, Rules};
use crate::player::{Computer, Level};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

/// The games that are searched for one puzzle, before it is taken not to exist.
const MOST_GAMES: usize = 3000;
/// The further games that are searched for a new puzzle, once an old one has turned up again.
const GAMES_BEFORE_A_REPEAT: usize = 30;
/// On a big board, a game whose positions take more search than this is passed over.
const NODES_FOR_A_GAME: u64 = 2_000_000;
/// How long the search for one puzzle may take, and then the search for a depth that has some.
const PATIENCE: Duration = Duration::from_secs(12);
const TIME_FOR_ADVICE: Duration = Duration::from_secs(3);
/// How many puzzles are remembered, so as not to repeat them.
const MEMORY: usize = 100_000;
/// The first moves of each game are the easy level's, which makes the games differ.
const CARELESS_MOVES: usize = 4;

/// Why there is no puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board is too big for the solver.
    #[error("puzzles have to be proven, and {0}")]
    TooBig(SetupError),
    /// There is no room for the solver's table.
    #[error("the system refused the memory for the solver's table")]
    NoMemory,
    /// The board has no such puzzle, or none turned up in time.
    #[error(
        "found no {wanted} with a single solution on this board{}{}",
        if *timed_out { " in the time allowed" } else { "" },
        working_depth.map(|depth| format!(": depth {depth} works")).unwrap_or_default()
    )]
    #[non_exhaustive]
    NotFound {
        /// What was looked for, in words.
        wanted: String,
        /// Whether it was the clock that ended the search.
        timed_out: bool,
        /// Another depth, at which a puzzle did turn up.
        working_depth: Option<usize>,
    },
    /// The [`Limit`] was reached.
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

/// An endless supply of "win in N" puzzles. The same seed gives the same puzzles.
///
/// ```
/// use connect4::coach::{Coach, Puzzles};
/// use connect4::engine::Limit;
/// use connect4::game::Rules;
/// use std::time::Duration;
///
/// let mut puzzles = Puzzles::new(Coach::new(Duration::from_secs(1)), Rules::default(), 7);
/// let puzzle = puzzles.win_in(3, &Limit::none())?;
/// let mut game = puzzle.game().clone();
/// game.play(puzzle.solution())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzles {
    coach: Coach,
    rules: Rules,
    players: Computer,
    served: HashSet<u64>,
}

impl Puzzles {
    /// Puzzles under `rules`, proven with the table of `coach`.
    pub fn new(coach: Coach, rules: Rules, seed: u64) -> Self {
        Self {
            coach,
            rules,
            players: Computer::new(Level::Medium, seed),
            served: HashSet::new(),
        }
    }

    /// Finds a puzzle that is won in `moves` of the winner's own moves. A puzzle is repeated only
    /// if the board has few.
    ///
    /// # Errors
    ///
    /// If the board is too big to solve, `limit` is reached, or no such puzzle turns up. Off the
    /// classic board, and beyond a win in 12, the search gives up after 15 seconds.
    pub fn win_in(&mut self, moves: usize, limit: &Limit) -> Result<Puzzle, PuzzleError> {
        let wanted = PuzzleSpec {
            topic: None,
            depth: moves,
            or_near: false,
        };
        self.find(wanted, limit)
    }

    pub(crate) fn find(
        &mut self,
        wanted: PuzzleSpec,
        limit: &Limit,
    ) -> Result<Puzzle, PuzzleError> {
        let solver = self.coach.puzzle_solver(self.rules)?;
        let in_time = match wanted.is_usual() && self.rules == Rules::default() {
            true => limit.child(),
            false => limit.with_time(PATIENCE),
        };
        if let Some(puzzle) = self.search(&solver, wanted, &in_time) {
            return Ok(puzzle);
        }
        let timed_out = in_time.is_reached();
        let working_depth = self.working_depth(&solver, wanted, &limit.with_time(TIME_FOR_ADVICE));
        Err(match limit.is_reached() {
            true => PuzzleError::Stopped,
            false => PuzzleError::NotFound {
                wanted: wanted.in_words(),
                timed_out,
                working_depth,
            },
        })
    }

    fn search(&mut self, solver: &Solver, wanted: PuzzleSpec, limit: &Limit) -> Option<Puzzle> {
        let mut last_game = if wanted.may_exist(self.rules) {
            MOST_GAMES
        } else {
            0
        };
        let (mut repeat, mut number) = (None, 0);
        while number < last_game && !limit.is_reached() {
            number += 1;
            let fewest_moves = wanted.fewest_moves(self.rules, number);
            let (game, depths) = (self.plausible_game(), wanted.depths(number));
            let brief = self.coach.brief_limit(&game.first_moves(0), limit);
            let found = (0..game.moves().len())
                .rev()
                .map(|length| game.first_moves(length))
                .filter(|game| game.legal_moves().len() >= fewest_moves)
                .take(wanted.positions(*depths.end()))
                .map(|game| candidate::puzzle(solver, game, wanted.topic, &depths, &brief))
                .map_while(Result::ok)
                .flatten()
                .find(|puzzle| self.is_about(wanted.topic, puzzle, limit));
            match found {
                Some(puzzle) if self.is_new(&puzzle.game) => return Some(puzzle),
                Some(puzzle) => {
                    last_game = last_game.min(number + GAMES_BEFORE_A_REPEAT);
                    repeat = Some(puzzle);
                }
                None => {}
            }
        }
        repeat
    }

    /// A depth near the wanted one that has just given a puzzle.
    fn working_depth(&self, solver: &Solver, wanted: PuzzleSpec, limit: &Limit) -> Option<usize> {
        let found = |wanted| Some(self.clone().search(solver, wanted, limit)?.depth);
        let depth = match wanted.topic {
            Some(_) if wanted.or_near => None,
            Some(_) => found(PuzzleSpec {
                or_near: true,
                ..wanted
            }),
            None => (Puzzle::DEPTHS.take_while(|&depth| depth < wanted.depth))
                .map_while(|depth| found(PuzzleSpec { depth, ..wanted }))
                .last(),
        };
        depth.filter(|depth| Puzzle::DEPTHS.contains(depth))
    }

    fn is_about(&self, topic: Option<Topic>, puzzle: &Puzzle, limit: &Limit) -> bool {
        let Some(Topic::Idea(idea)) = topic else {
            return true;
        };
        let explanation = self.coach.explain(&puzzle.game, puzzle.solution, limit);
        explanation
            .is_some_and(|found| found.reason.idea == idea && found.best.contains(&puzzle.solution))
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

    /// Marks the position as served, and returns whether it was new. The order of moves is ignored.
    fn is_new(&mut self, game: &Game) -> bool {
        if self.served.len() == MEMORY {
            self.served.clear();
        }
        let mut hasher = DefaultHasher::new();
        game.current().hash(&mut hasher);
        self.served.insert(hasher.finish())
    }
}

impl Coach {
    /// The solver for puzzles. It has one thread, which is quickest for many small searches.
    pub(crate) fn puzzle_solver(&self, rules: Rules) -> Result<Solver, PuzzleError> {
        match self.solver.get(rules) {
            Some(solver) => Ok(solver.on_threads(1)),
            None if Solver::supports(rules) => Err(PuzzleError::NoMemory),
            None => Err(PuzzleError::TooBig(SetupError::BoardTooBig(rules))),
        }
    }

    /// The limit for an optional proof. It counts nodes, not time, so that a seed gives the same
    /// results.
    pub(super) fn brief_limit(&self, game: &Game, limit: &Limit) -> Limit {
        match proof_limit(game, self.think_time, &Limit::none()).has_deadline() {
            true => limit.with_nodes(NODES_FOR_A_GAME),
            false => limit.child(),
        }
    }
}
