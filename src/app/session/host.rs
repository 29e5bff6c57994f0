//! What every activity may use: the computer, the coach, the record and the dice.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::choices::Choices;
use super::coaching::{Advice, Coaching, Query};
use super::event::Event;
use super::job::{JobHandle, SharedPlayer, Work};
use super::options::LaunchOptions;
use super::recorder::Recorder;
use super::refusal::Refusal;
use crate::coach::Coach;
use crate::game::{Game, MoveError, Square};
use crate::player::{Computer, Level};

pub(super) struct Host {
    pub(super) options: LaunchOptions,
    /// What the next game will be, unless the player changes it.
    pub(super) choices: Choices,
    computer: Computer,
    /// A player that takes the computer's place.
    pub(super) guest: Option<SharedPlayer>,
    pub(super) coaching: Coaching,
    pub(super) job: Option<JobHandle>,
    pub(super) recorder: Recorder,
    pub(super) dice: ChaCha8Rng,
    /// Events that wait to be handed to the front end.
    pub(super) events: Vec<Event>,
    pub(super) revision: u64,
}

impl Host {
    pub(super) fn new(options: LaunchOptions) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(options.seed);
        let computer = Computer::new(Level::default(), dice.random()).with_books(&options.books);
        let mut choices = Choices::at_launch(&options);
        if options.describe {
            choices.choose(&options, &|it| it.describes = true);
        }
        Self {
            choices,
            computer: computer.with_think_time(options.think_time),
            guest: None,
            coaching: Coaching::default(),
            job: None,
            recorder: Recorder::new(&options),
            dice,
            events: Vec::new(),
            revision: 0,
            options,
        }
    }

    /// A coach that shares the computer's table.
    pub(super) fn coach(&self) -> Coach {
        Coach::beside(&self.computer)
    }

    /// The search for the computer's move.
    pub(super) fn think(&mut self, game: &Game, level: Level) -> Work {
        let player = self.guest.clone().unwrap_or_else(|| {
            let mut computer = self.computer.fork();
            computer.set_level(level);
            SharedPlayer::new(String::new(), Box::new(computer))
        });
        player.think(game.clone())
    }

    /// The board in front has changed, so all that was known or asked about it is dropped.
    pub(super) fn forget_board(&mut self) {
        self.revision += 1;
        (self.job, self.coaching.query) = (None, None);
        self.coaching.advice = Advice::default();
    }

    pub(super) fn ask(&mut self, query: Query) {
        (self.job, self.coaching.query) = (None, Some(query));
    }

    pub(super) fn ask_for_hint(&mut self, board: &Game) -> Result<(), Refusal> {
        if board.is_over() {
            return Err(MoveError::GameOver.into());
        }
        self.ask(Query::Hint(board.clone()));
        Ok(())
    }

    /// Asks about a move on a board, or else about the one that led to it.
    pub(super) fn ask_why(&mut self, board: &Game, square: Option<Square>) -> Result<(), Refusal> {
        let mut game = board.clone();
        let square = square.or_else(|| game.undo());
        let square = square.ok_or(Refusal::NothingToExplain)?;
        game.after(square)?;
        self.ask(Query::Why(game, square));
        Ok(())
    }

    /// The first run of exercises follows from the seed alone, and each later one differs.
    pub(super) fn next_seed(&mut self) -> u64 {
        std::mem::replace(&mut self.options.seed, self.dice.random())
    }
}
