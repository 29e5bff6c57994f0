//! The two players of a match, and the time that they take.

use crate::engine::Limit;
use crate::game::{Game, Rules};
use crate::player::{Choice, Computer, Level, Player, PlayerError, PlayerSpec, ProgramOptions};
use std::time::{Duration, Instant};

/// Players are indexed in the order in which they were named.
pub(super) struct Lineup {
    entrants: [Entrant; 2],
    /// One computer plays every level, so that there is one table and one seed.
    computer: Computer,
    pub(super) clocks: [Clock; 2],
}

enum Entrant {
    /// `auto` has no fixed level.
    Computer(Option<Level>),
    Program(Box<dyn Player>),
}

/// The time of the moves that a player has made.
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    moves: u32,
    total: Duration,
    longest: Duration,
}

impl Clock {
    /// The mean time and the longest, once there has been a move.
    pub(super) fn times(self) -> Option<(Duration, Duration)> {
        Some((self.total.checked_div(self.moves)?, self.longest))
    }

    fn add(&mut self, time: Duration) {
        self.moves += 1;
        self.total += time;
        self.longest = self.longest.max(time);
    }
}

impl Lineup {
    pub(super) fn start(
        [first, second]: [&PlayerSpec; 2],
        computer: Computer,
        rules: Rules,
        options: ProgramOptions,
    ) -> Result<Self, PlayerError> {
        let enter = |spec: &PlayerSpec| match spec {
            PlayerSpec::Level(level) => Ok(Entrant::Computer(Some(*level))),
            PlayerSpec::Auto => Ok(Entrant::Computer(None)),
            PlayerSpec::Program(program) => program.start(rules, options).map(Entrant::Program),
        };
        Ok(Self {
            entrants: [enter(first)?, enter(second)?],
            computer,
            clocks: Default::default(),
        })
    }

    /// A player's move. `auto` is the step at which that player plays this game.
    pub(super) fn choose(
        &mut self,
        player: usize,
        game: &Game,
        auto: Level,
        limit: &Limit,
    ) -> Result<Choice, PlayerError> {
        let chooser: &mut dyn Player = match &mut self.entrants[player] {
            Entrant::Program(program) => program.as_mut(),
            Entrant::Computer(level) => {
                self.computer.set_level(level.unwrap_or(auto));
                &mut self.computer
            }
        };
        let started = Instant::now();
        let choice = chooser.choose(game, limit);
        // On Windows Ctrl-C ends the bot too, which is not its fault.
        if limit.is_cancelled() {
            return Err(PlayerError::Cancelled);
        }
        choice.inspect(|_| self.clocks[player].add(started.elapsed()))
    }
}
