//! The two players of a match.

use crate::engine::Limit;
use crate::game::{Game, Rules, Side};
use crate::player::{Computer, Failure, Level, Player, PlayerError, PlayerSpec, ProgramOptions};

pub(super) struct Lineup {
    /// In the order in which they were named.
    entrants: [Entrant; 2],
    /// One computer plays every level, so that there is one table and one seed.
    computer: Computer,
}

enum Entrant {
    /// `auto` has no fixed level.
    Computer(Option<Level>),
    Program(Box<dyn Player>),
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
        let entrants = [enter(first)?, enter(second)?];
        Ok(Self { entrants, computer })
    }

    /// Plays a game to its end, with the first player named on `side`, and shows `watch` each
    /// position. A program that fails resigns, and its failure comes with the finished game.
    pub(super) fn play(
        &mut self,
        mut game: Game,
        side: Side,
        auto: Level,
        watch: &mut dyn FnMut(&Game),
    ) -> anyhow::Result<(Game, Option<Box<Failure>>)> {
        while !game.is_over() {
            watch(&game);
            let mover = game.side_to_move();
            let player: &mut dyn Player = match &mut self.entrants[usize::from(mover != side)] {
                Entrant::Program(program) => program.as_mut(),
                Entrant::Computer(level) => {
                    self.computer.set_level(level.unwrap_or(auto));
                    &mut self.computer
                }
            };
            match player.choose(&game, &Limit::none()) {
                Ok(choice) => game.play(choice.square)?,
                Err(PlayerError::Failed(failure)) => {
                    game.resign(mover)?;
                    return Ok((game, Some(failure)));
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok((game, None))
    }
}
