//! The computer player: a level, a stream of random numbers and a table.

use super::lookahead::{self, HARD_SIGHT};
use super::{Level, easy, horizon, perfect};
use crate::engine::{Books, LazySolver, Limit, Score, SetupError, SolverOptions};
use crate::game::{Game, Square};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

/// Chooses moves, under any rules.
///
/// The same seed gives the same moves, except where [`Level::Perfect`] is stopped by the clock.
/// Only the steps above [`Level::Hard`] use a solver's table, which is made when it is first needed.
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    think_time: Duration,
    rng: ChaCha8Rng,
    pub(crate) solver: LazySolver,
}

/// A move of the computer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Where it plays.
    pub square: Square,
    /// The exact score of the position before the move, if it has proven that no move is better.
    pub proof: Option<Score>,
}

impl Computer {
    /// How long it thinks, at most, on a board too big to solve.
    pub const DEFAULT_THINK_TIME: Duration = Duration::from_secs(1);

    /// A player whose every choice follows from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            think_time: Self::DEFAULT_THINK_TIME,
            rng: ChaCha8Rng::seed_from_u64(seed),
            solver: LazySolver::default(),
        }
    }

    /// Sets the bound on the time for a move. On the classic board, and in short endings,
    /// [`Level::Perfect`] is exact whatever the bound.
    #[must_use]
    pub fn with_think_time(self, think_time: Duration) -> Self {
        Self { think_time, ..self }
    }

    /// Sets the threads, memory and use of the book for this player's solver.
    ///
    /// ```
    /// use connect4::engine::SolverOptions;
    /// use connect4::player::{Computer, Level};
    ///
    /// let modest = SolverOptions::default().threads(1).memory_mb(16);
    /// let computer = Computer::new(Level::Perfect, 7).with_solver_options(modest)?;
    /// # Ok::<(), connect4::engine::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The number of threads is not from 1 to 256, or the memory is none or more than there is.
    pub fn with_solver_options(self, options: SolverOptions) -> Result<Self, SetupError> {
        options.checked_threads()?;
        options.checked_table_bytes()?;
        let solver = self.solver.with_options(options);
        Ok(Self { solver, ..self })
    }

    /// Sets the opening books that this player's solver uses.
    pub(crate) fn with_books(self, books: &Books) -> Self {
        let solver = self.solver.with_books(books);
        Self { solver, ..self }
    }

    /// The bound on the time for a move.
    pub(crate) fn think_time(&self) -> Duration {
        self.think_time
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Changes how well it plays from now on.
    pub fn set_level(&mut self, level: Level) {
        self.level = level;
    }

    /// A player to hand to another thread. It shares this one's table, and takes its seed from
    /// this one's stream.
    #[must_use]
    pub(crate) fn fork(&mut self) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(self.rng.random()),
            ..self.clone()
        }
    }

    /// A move for the side to move. There is none if the game is over or `limit` is cancelled;
    /// if the limit runs out of time or nodes, it is the best move found by then.
    pub fn choose(&mut self, game: &Game, limit: &Limit) -> Option<Choice> {
        if game.is_over() {
            return None;
        }
        let rng = &mut self.rng;
        let unproven = |square| Choice {
            square,
            proof: None,
        };
        let (solver, think_time) = (&self.solver, self.think_time);
        let choice = match self.level.sight(rng) {
            0 => unproven(*game.legal_moves().choose(rng)?),
            1 => unproven(easy::choose(game, rng)?),
            sight @ ..=HARD_SIGHT => lookahead::choose(game, sight, think_time, rng, limit),
            _ if self.level == Level::Perfect => {
                perfect::choose(game, solver, think_time, rng, limit)
            }
            sight => horizon::choose(game, sight, solver, think_time, rng, limit),
        };
        (!limit.is_cancelled()).then_some(choice)
    }
}

impl Game {
    /// Lets the computer make one move for the side to move, unless the game is over.
    pub fn play_computer(&mut self, computer: &mut Computer) -> Option<Choice> {
        let choice = computer.choose(self, &Limit::none())?;
        self.play(choice.square).ok().map(|()| choice)
    }
}
