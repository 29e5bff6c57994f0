//! The two players of a match, seated in a session.

use crate::app::session::{Event, LaunchOptions, Session, SharedPlayer};
use crate::engine::Limit;
use crate::game::{Game, Players, Rules, Side};
use crate::player::{
    Choice, Computer, Failure, Level, Player, PlayerError, PlayerSpec, ProgramOptions,
};
use std::sync::{Arc, Mutex, PoisonError};

pub(super) struct Lineup {
    session: Session,
    /// In the order in which they were named. `auto` has no fixed player.
    players: [Option<SharedPlayer>; 2],
    computer: SharedComputer,
}

/// One computer plays every level, so that there is one table and one seed.
type SharedComputer = Arc<Mutex<Computer>>;

struct AtLevel(SharedComputer, Level);

impl Player for AtLevel {
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError> {
        let mut computer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        computer.set_level(self.1);
        Player::choose(&mut *computer, game, limit)
    }
}

fn at_level(computer: &SharedComputer, level: Level) -> SharedPlayer {
    let player = AtLevel(Arc::clone(computer), level);
    SharedPlayer::new(level.to_string(), Box::new(player))
}

impl Lineup {
    pub(super) fn start(
        [first, second]: [&PlayerSpec; 2],
        computer: Computer,
        rules: Rules,
        options: ProgramOptions,
    ) -> Result<Self, PlayerError> {
        let computer = Arc::new(Mutex::new(computer));
        let seat = |spec: &PlayerSpec| match spec {
            PlayerSpec::Level(level) => Ok(Some(at_level(&computer, *level))),
            PlayerSpec::Auto => Ok(None),
            PlayerSpec::Program(program) => {
                let player = program.start(rules, options)?;
                Ok(Some(SharedPlayer::new(program.to_string(), player)))
            }
        };
        Ok(Self {
            session: Session::new(LaunchOptions::default()),
            players: [seat(first)?, seat(second)?],
            computer,
        })
    }

    /// Plays on from `opening`, with the first player named on `side`, and shows `watch` each
    /// position. A program that fails resigns, and its failure comes with the finished game.
    pub(super) fn play(
        &mut self,
        opening: Game,
        side: Side,
        auto: Level,
        watch: &mut dyn FnMut(&Game),
    ) -> anyhow::Result<(Game, Option<Box<Failure>>)> {
        let or_auto = |it: Option<_>| it.unwrap_or_else(|| at_level(&self.computer, auto));
        let mut players = self.players.clone().map(or_auto);
        players.rotate_left(side.index());
        let session = &mut self.session;
        session.invite(players);
        session.start_game(opening.with_players(Players::DEMO));
        while session.task().is_some() {
            watch(session.game());
            session.finish_job();
        }
        let mut game = session.game().clone();
        let error = (session.take_events().into_iter()).find_map(|event| match event {
            Event::OpponentFailed(error) => Some(error),
            _ => None,
        });
        match error {
            None => Ok((game, None)),
            Some(PlayerError::Failed(failure)) => {
                game.resign(game.side_to_move())?;
                Ok((game, Some(failure)))
            }
            Some(error) => Err(error.into()),
        }
    }
}
