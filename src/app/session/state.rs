//! The session itself.

use std::path::PathBuf;
use std::time::Duration;
use std::{iter, mem};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::round::Round;
use super::tally::Results;
use super::{Command, Event, Keeper, Refusal, Tally, Thinking, history};
use crate::coach::{Coach, Training};
use crate::engine::{Limit, Score};
use crate::game::{Game, Outcome, Players, Rules, Seat, Square};
use crate::player::{Computer, Level};
use crate::store::SavedGame;

/// What holds for every game of a session.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    /// The level of new games. `None` leaves each variant at its own.
    pub(crate) level: Option<Level>,
    pub(crate) undo: bool,
    pub(crate) think_time: Duration,
    pub(crate) seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: None,
            undo: true,
            think_time: Computer::DEFAULT_THINK_TIME,
            seed: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coin {
    Heads,
    Tails,
}

/// How the coin fell, and the seats that follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Toss {
    pub(crate) coin: Coin,
    pub(crate) players: Players,
}

pub(crate) struct Session {
    settings: Settings,
    /// An empty classic board until a game is started.
    round: Round,
    started: bool,
    /// The game that a replay was made from.
    set_aside: Option<Round>,
    /// The results of the games that have been left.
    earlier_results: Results,
    keeper: Keeper,
    computer: Computer,
    /// Stops the job that was last handed out.
    thinking: Limit,
    dice: ChaCha8Rng,
    puzzle_seed: u64,
}

impl Session {
    pub(crate) fn new(settings: Settings, keeper: Keeper) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(settings.seed);
        let saved = settings.for_game(Game::new(Rules::default()));
        let computer = Computer::new(saved.level, dice.random());
        Self {
            settings,
            round: Round::new(saved, false),
            started: false,
            set_aside: None,
            earlier_results: Results::default(),
            keeper,
            computer: computer.with_think_time(settings.think_time),
            thinking: Limit::none(),
            dice,
            puzzle_seed: settings.seed,
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.started
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round.saved.game
    }

    pub(crate) fn level(&self) -> Level {
        self.round.saved.level
    }

    /// The level that a flag or a command has asked for, if any has.
    pub(crate) fn chosen_level(&self) -> Option<Level> {
        self.settings.level
    }

    pub(crate) fn allows_undo(&self) -> bool {
        self.round.saved.undo
    }

    /// Whether `resume` would find the game as it stands.
    pub(crate) fn is_autosaved(&self) -> bool {
        self.round.slot.is_some() && !self.keeper.has_failed()
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.set_aside.is_some()
    }

    /// The results of games with players like those of `game`. The current game is counted as it
    /// stands, so the tally follows an undo.
    pub(crate) fn tally_for(&self, game: &Game) -> Tally {
        self.results().tally(game)
    }

    /// The game that [`Command::Resume`] would bring back.
    pub(crate) fn resumable(&self) -> Option<SavedGame> {
        self.keeper.peek()
    }

    /// Whether the computer is to move but should wait to be told: an undo led here, and its
    /// move would wipe out the moves that can still be redone.
    pub(crate) fn is_paused(&self) -> bool {
        self.is_computers_turn() && !self.game().undone_moves().is_empty()
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.game().seat_to_move() == Some(Seat::Computer)
    }

    /// The search for the computer's move, if it is to move. Any earlier job is cancelled.
    pub(crate) fn think(&mut self) -> Option<Thinking> {
        self.stop_thinking();
        self.is_computers_turn().then(|| {
            let mut computer = self.computer.fork();
            computer.set_level(self.level());
            Thinking {
                computer,
                game: self.game().clone(),
                limit: self.thinking.clone(),
            }
        })
    }

    /// Cancels the job that is out. Every command that changes the game or the level does so too.
    pub(crate) fn stop_thinking(&mut self) {
        mem::take(&mut self.thinking).cancel();
    }

    /// A coach that shares the computer's table.
    pub(crate) fn coach(&self) -> Coach {
        Coach::beside(&self.computer)
    }

    /// A run of puzzles. The first follows from the seed alone, and each later one differs.
    pub(crate) fn training(&mut self, rules: Rules, depth: Option<usize>) -> Training {
        let seed = mem::replace(&mut self.puzzle_seed, self.dice.random());
        Training::new(self.coach(), rules, seed, depth)
    }

    /// Tosses for the first move against the computer. A right `call` wins it.
    pub(crate) fn toss(&mut self, call: Coin) -> Toss {
        let coin = [Coin::Heads, Coin::Tails][usize::from(self.dice.random::<bool>())];
        let players = if coin == call {
            Players::PERSON_FIRST
        } else {
            Players::COMPUTER_FIRST
        };
        Toss { coin, players }
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub(crate) fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = self.prepare(command)?;
        if !events.is_empty() {
            events.extend(self.keeper.record(&mut self.round));
        }
        Ok(events)
    }

    /// [`apply`](Self::apply) without the autosave, for use before a front end is there to show
    /// its warning.
    pub(crate) fn prepare(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::Start(game) => self.start(self.settings.for_game(game)),
            Command::Rematch(players) => {
                let game = Game::new(self.game().rules()).with_players(players);
                self.start(self.with_game(game))
            }
            Command::Load(path) => self.load(path)?,
            Command::Resume => self.resume()?,
            Command::SetLevel(level) => self.set_level(level),
            _ if !self.started => return Err(Refusal::NoGame),
            Command::Play(_) if self.is_computers_turn() => return Err(Refusal::ComputersTurn),
            Command::Play(square) => self.play(square, None)?,
            Command::Answer(thought) => match thought.choice() {
                Some(choice) => self.play(choice.square, choice.proof)?,
                None => return Ok(Vec::new()),
            },
            Command::Undo => history::undo(&mut self.round.saved)?,
            Command::Redo => history::redo(&mut self.round.saved)?,
            Command::Resign => self.resign()?,
            Command::Save { path, overwrite } => return Ok(vec![self.save(path, overwrite)?]),
            Command::Replay { moves } => self.replay(moves),
            Command::Return => self.end_replay().ok_or(Refusal::NotAReplay)?,
        };
        Ok(self.after_change(event))
    }

    fn after_change(&mut self, event: Event) -> Vec<Event> {
        self.stop_thinking();
        self.round.counts |= !self.game().is_over() && !self.is_replay();
        let ended = match event {
            Event::Ended(_) | Event::LevelChanged(_) => None,
            _ => self.game().outcome().map(Event::Ended),
        };
        iter::once(event).chain(ended).collect()
    }

    fn results(&self) -> Results {
        let mut results = self.earlier_results;
        let round = self.set_aside.as_ref().unwrap_or(&self.round);
        if round.counts {
            results.add(&round.saved.game);
        }
        results
    }

    fn with_game(&self, game: Game) -> SavedGame {
        SavedGame {
            game,
            ..self.round.saved.clone()
        }
    }

    fn leave_for(&mut self, round: Round) {
        self.earlier_results = self.results();
        self.set_aside = None;
        self.round = round;
        self.started = true;
    }

    fn start(&mut self, saved: SavedGame) -> Event {
        self.leave_for(Round::new(saved, true));
        Event::Started
    }

    fn load(&mut self, path: PathBuf) -> Result<Event, Refusal> {
        let mut saved = SavedGame::read(&path).map_err(|cause| Refusal::Load { path, cause })?;
        saved.undo &= self.settings.undo;
        // Loading the very game that is on the board must not make a second game of it.
        if !self.started || saved != self.round.saved {
            self.leave_for(Round::new(saved, false));
        }
        Ok(Event::Loaded)
    }

    fn resume(&mut self) -> Result<Event, Refusal> {
        let (mut saved, slot) = self.keeper.fetch()?;
        saved.undo &= self.settings.undo;
        if !self.started || saved != self.round.saved {
            self.leave_for(Round::new(saved, true));
            self.round.slot = slot;
        }
        Ok(Event::Loaded)
    }

    fn save(&self, path: PathBuf, overwrite: bool) -> Result<Event, Refusal> {
        let written = if overwrite {
            self.round.saved.overwrite(&path)
        } else {
            self.round.saved.write(&path)
        };
        match written {
            Ok(()) => Ok(Event::Saved(path)),
            Err(cause) => Err(Refusal::Save { path, cause }),
        }
    }

    fn set_level(&mut self, level: Level) -> Event {
        self.settings.level = Some(level);
        self.round.saved.level = level;
        Event::LevelChanged(level)
    }

    fn play(&mut self, square: Square, proof: Option<Score>) -> Result<Event, Refusal> {
        self.round.saved.game.play(square)?;
        Ok(Event::Moved { square, proof })
    }

    fn resign(&mut self) -> Result<Event, Refusal> {
        let game = &mut self.round.saved.game;
        if game.players() == Players::DEMO {
            return Err(Refusal::NobodyToResign);
        }
        let side = game.players().lone_person().unwrap_or(game.side_to_move());
        game.resign(side)?;
        Ok(Event::Ended(Outcome::Win(side.other())))
    }

    /// A replay of a replay takes its place, and the original game stays set aside.
    fn replay(&mut self, moves: usize) -> Event {
        let copy = Round::new(self.with_game(self.game().first_moves(moves)), false);
        let left = mem::replace(&mut self.round, copy);
        match self.set_aside {
            Some(_) => self.round.slot = left.slot,
            None => self.set_aside = Some(left),
        }
        Event::ReplayStarted
    }

    fn end_replay(&mut self) -> Option<Event> {
        let replay = mem::replace(&mut self.round, self.set_aside.take()?);
        // A replay that stays on the shelf does no harm.
        let _ = replay.slot.map(|slot| slot.clear());
        Some(Event::Returned)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop_thinking();
    }
}

impl Settings {
    fn for_game(self, game: Game) -> SavedGame {
        let mut saved = SavedGame::new(game);
        saved.level = self.level.unwrap_or(saved.level);
        saved.undo = self.undo;
        saved
    }
}
