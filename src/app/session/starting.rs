//! How a game comes onto the board, and the settings that hold for it and the games to come.

use std::path::PathBuf;

use super::activity::{Activity, ActivityKind, GameActivity, Seating, SetupActivity};
use super::choices::Choices;
use super::command::{Answer, Overrides};
use super::event::Event;
use super::options::{Mode, Strength};
use super::refusal::Refusal;
use super::series;
use super::stack::Stack;
use super::state::Session;
use crate::engine::is_always_proven;
use crate::game::{Game, Rules, Seat};
use crate::player::{Handicap, Level};
use crate::store::SavedGame;

impl Session {
    /// The board on which the game that is being set up would start.
    pub(crate) fn opening(&self) -> Game {
        let (rules, moves) = (self.rules(), self.opening_moves());
        Game::from_position(rules, moves).unwrap_or_else(|_| Game::new(rules))
    }

    fn opening_moves(&self) -> &str {
        let moves = self.options().moves.as_deref();
        moves.filter(|_| !self.has_started()).unwrap_or_default()
    }

    pub(super) fn ask_for_game(&mut self) {
        let mut setup = self.setup_for(self.options().rules);
        let mode = self.options().mode;
        let seating = mode.and_then(|mode| setup.choose_mode(mode, &mut self.host));
        self.ask_or_start(setup, seating);
    }

    pub(super) fn begin(&mut self, choices: Choices) -> Result<(), Refusal> {
        let mut setup = self.setup_for(choices.rules()?);
        // What the flags asked for is for this run alone.
        if choices != *self.choices() || !self.options().choose_a_game() {
            choices.remember(self.options());
        }
        let seating = setup.seat(choices.mode, choices.first, true, &mut self.host);
        self.host.choices = choices;
        self.ask_or_start(setup, seating);
        Ok(())
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let mut setup = self.stack.setup().ok_or(Refusal::NoSuchQuestion)?.clone();
        let seating = setup.answer(answer, &mut self.host)?;
        self.ask_or_start(setup, seating);
        Ok(())
    }

    pub(super) fn rematch(&mut self) -> Result<(), Refusal> {
        let players = self
            .stack
            .game()
            .ok_or(Refusal::NoGame)?
            .saved
            .game
            .players();
        // A replay stands in for its game, unless other players took it over.
        if self.original().saved.game.players() == players {
            self.stack.close_replay();
        }
        let before = self.in_play();
        let tosses = before.tosses;
        if let Some(next) = series::next_game(&before.saved).filter(|_| !before.ends_its_match) {
            // The match goes on in the next game's file, and must not be resumed from this one's.
            if let Some(mut left) = self.stack.sitting(self.warnings()) {
                left.series = None;
                self.host.events.extend(self.autosaver.keep(left));
            }
            self.start(next, tosses);
            return Ok(());
        }
        let mut setup = self.setup_for(self.game().rules());
        setup.is_rematch = true;
        let alternates = self.alternates(&before.saved);
        let first = (!tosses).then_some([players.first, players.second][usize::from(alternates)]);
        let seating = setup.seat(Mode::of(players), first, tosses, &mut self.host);
        self.ask_or_start(setup, seating);
        Ok(())
    }

    /// Under `auto` a person takes turns with the computer to start, unless a flag says who does.
    /// A script's moves depend on who starts, so it keeps the order.
    pub(super) fn alternates(&self, saved: &SavedGame) -> bool {
        let is_free = self.options().on_terminal && self.options().first.is_none();
        is_free && saved.auto && saved.game.players().lone_person().is_some()
    }

    /// On the analysis board the position is for analysis, and before any game for two people
    /// unless the flags seat others.
    pub(super) fn set_up(&mut self, game: Game) {
        let players = match self.activity() {
            ActivityKind::Analysis => return self.analyse(Some(SavedGame::new(game))),
            ActivityKind::Game => Some(self.game().players()),
            ActivityKind::Idle | ActivityKind::Setup(_) | ActivityKind::Exercise => {
                let first = self.options().first.unwrap_or(Seat::Person);
                (self.options().mode).and_then(|mode| mode.players(Some(first)))
            }
        };
        let saved = self.with_settings(game.with_players(players.unwrap_or_default()));
        self.start(saved, false);
    }

    fn setup_for(&self, rules: Rules) -> SetupActivity {
        SetupActivity::new(rules, self.dashboard())
    }

    fn ask_or_start(&mut self, setup: SetupActivity, seating: Option<Seating>) {
        let Some(Seating { players, by_toss }) = seating else {
            self.stack.close_to_sitting();
            self.stack.push(Activity::Setup(setup));
            return self.host.forget_board();
        };
        let game = Game::from_position(setup.rules, self.opening_moves()).unwrap_or_else(|cause| {
            self.host.events.push(Event::OpeningLeftOut(cause));
            Game::new(setup.rules)
        });
        let mut saved = self.with_settings(game.with_players(players));
        if setup.is_rematch {
            let before = &self.in_play().saved;
            (saved.level, saved.auto, saved.undo) = (before.level, before.auto, before.undo);
            saved.game = Game::from(series::own_start(before)).with_players(players);
        }
        self.start(saved, by_toss);
    }

    /// A game under the settings of this run.
    pub(super) fn with_settings(&self, game: Game) -> SavedGame {
        let mut saved = SavedGame::new(game);
        saved.undo = self.options().undo;
        match self.choices().level {
            Some(Strength::Level(level)) => saved.level = level,
            Some(Strength::Auto) => saved.auto = true,
            None => {}
        }
        series::line_up(&mut saved, self.choices());
        saved
    }

    pub(super) fn start(&mut self, mut saved: SavedGame, tosses: bool) {
        self.give_head_start(&mut saved);
        let recorder = &mut self.host.recorder;
        saved.id = recorder.tracks(&saved).then(rand::random);
        saved.profile = recorder.owner();
        saved.against_bot = self.host.guest.is_some();
        if saved.auto {
            saved.level = recorder.auto_level(saved.game.rules());
        }
        self.host.choices.follow(&saved.game, tosses);
        self.host.choices.note_names(&self.host.options);
        if saved.handicap != Handicap::default() {
            // A small board has room for fewer steps.
            self.host.choices.handicap = saved.handicap.for_side(series::home_side(&saved));
        }
        let mut game = GameActivity::new(saved);
        game.tosses = tosses;
        game.open(Event::Started, &mut self.host);
        self.leave_for(game, None);
    }

    /// Leaves all that is open for another game, which may have a file among the unfinished ones.
    pub(super) fn leave_for(&mut self, game: GameActivity, file: Option<PathBuf>) {
        self.earlier_results = self.results();
        self.stack = Stack::of(game);
        self.autosaver.move_on(file);
    }

    pub(super) fn set_level(&mut self, strength: Strength) {
        self.host.choices.choose_level(strength, &self.host.options);
        self.use_level(strength);
        self.host.events.push(Event::LevelChanged);
    }

    pub(super) fn use_level(&mut self, strength: Strength) {
        (self.host.guest, self.host.job) = (None, None);
        if let Some(game) = self.stack.games_mut().next_back() {
            game.set_level(strength, &mut self.host);
        }
    }

    pub(super) fn override_with(&mut self, overrides: Overrides) {
        let Overrides {
            level,
            guest,
            warn,
            handicap,
        } = overrides;
        if let Some(strength) = level {
            self.use_level(strength);
        }
        if guest.is_some() {
            self.host.guest = guest;
            (self.stack.games_mut()).for_each(|game| game.saved.against_bot = true);
        }
        self.host.choices.warn = warn.unwrap_or(self.warnings());
        self.host.choices.handicap = handicap.unwrap_or(self.choices().handicap);
    }

    /// The names and the length hold from the game on the board, unless that is over.
    pub(super) fn set_match(&mut self, names: Vec<String>, best_of: Option<u32>) {
        (self.host.choices.names, self.host.choices.best_of) = (names, best_of);
        self.host.choices.note_names(&self.host.options);
        let is_in_play = !self.is_replay() && !self.game().is_over();
        match self.stack.games_mut().next() {
            Some(game) if is_in_play => {
                series::line_up(&mut game.saved, &self.host.choices);
                game.home = series::home_side(&game.saved);
            }
            Some(game) => game.ends_its_match = true,
            None => {}
        }
        self.host.events.push(Event::MatchChanged);
    }

    /// Says once that `perfect` is not always perfect under the rules in play.
    pub(super) fn admit_limits(&mut self) {
        let rules = self.game().rules();
        let plays = Mode::of(self.game().players()) != Mode::TwoPlayer;
        let is_perfect = plays && self.level() == Level::Perfect && self.guest_name().is_none();
        if is_perfect && !self.beyond_proof.contains(&rules) && !is_always_proven(rules) {
            self.beyond_proof.push(rules);
            self.host.events.push(Event::BeyondProof);
        }
    }
}
