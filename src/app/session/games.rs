//! Starting a new game: from the opening questions, as a rematch, or from a position.

use std::path::PathBuf;

use super::Session;
use super::action::Verb;
use super::activity::{Activity, GameActivity, Seating, Start};
use super::choices::Warn;
use super::options::{Mode, Strength};
use super::progress::CourseProgress;
use super::rated::Help;
use super::refusal::Refusal;
use super::series;
use super::stack::Table;
use super::view::Tone;
use crate::app::wording::{self, phrases::sentence};
use crate::engine::is_best_move_proven;
use crate::game::{Game, Players, Rules, Seat};
use crate::player::{Handicap, Level};
use crate::store::{SavedGame, record};

impl Session {
    /// Opens the choice of a game, and passes over the questions that the flags answer.
    pub(super) fn choose_game(&mut self) {
        // The menu starts from the rules last played, since it shows them. The console's questions
        // do not show the rules, so they start from those of the flags.
        let has_menu = self.cx.out.has_keys();
        self.open_start(if has_menu {
            self.cx.choices.rules
        } else {
            self.cx.options.rules
        });
        if !self.cx.out.is_script() {
            let in_play = self
                .stack
                .open_game()
                .filter(|game| has_menu && game.is_in_mid_game());
            let in_play = in_play.map(|game| (game.saved.clone(), Verb::Back));
            self.stack.start.unfinished =
                in_play.or_else(|| Some((self.resumable()?, Verb::Resume)));
            self.stack.start.greeting = self.greeting();
        }
        if let Some(mode) = self.cx.options.mode.filter(|_| !has_menu) {
            let next = self.stack.start.choose_mode(mode, &mut self.cx);
            self.follow(next);
        }
    }

    /// Where the player stands in the course, if they have begun it or have something to repeat.
    pub(super) fn greeting(&mut self) -> Option<String> {
        let history = self.cx.recorder.kept_history()?;
        let progress = CourseProgress::at(&history, record::now());
        wording::greeting(progress)
            .filter(|_| progress.lessons_done() + progress.cards_learnt() > 0)
    }

    fn open_start(&mut self, rules: Rules) {
        self.stack.uncover_table();
        let start = &mut self.stack.start;
        *start = Start::new(rules, &self.cx);
        start.is_open = true;
        if let Some(table) = &self.stack.game {
            start.results = table.game().results()[Mode::Computer as usize];
        }
        self.cx.change_board();
    }

    /// Starts a rematch, or the next game of a match.
    pub(super) fn rematch(&mut self) -> Result<(), Refusal> {
        let players_of = |table: &Table| table.game().board().players();
        // A rematch after a replay is a rematch of the original game, unless the replay has
        // different players.
        if self.stack.replay.as_ref().map(players_of) == self.stack.game.as_ref().map(players_of) {
            self.stack.close_replay();
        }
        let before = self.stack.open_game().ok_or("no game has started yet")?;
        let (saved, tosses) = (before.saved.clone(), before.tosses);
        if let Some(next) = series::next_game(&saved).filter(|_| !before.ends_its_match) {
            self.hand_on_match();
            self.start_game(next, tosses);
            return Ok(());
        }
        // Under `auto` a person takes turns with the computer to start, unless a flag says who
        // does. A script's moves depend on who starts, so it keeps the order.
        let is_free = self.cx.options.on_terminal && self.cx.options.first.is_none();
        let players @ Players { first, second } = saved.game.players();
        let first = if is_free && saved.auto { second } else { first };
        self.open_start(saved.game.rules());
        self.stack.start.rematch_of = Some(saved);
        let next = (self.stack.start).ask_who_starts(
            Mode::of(players),
            (!tosses).then_some(first),
            tosses,
            &mut self.cx,
        );
        self.follow(next);
        Ok(())
    }

    /// The match goes on in the next game's file, and must not be resumed from this one's.
    pub(super) fn hand_on_match(&mut self) {
        if let Some(mut left) = self.stack.saved_state(self.cx.choices.warn) {
            (left.series, left.remote) = (None, None);
            self.keep(left);
        }
    }

    /// Starts the game that has been chosen.
    pub(super) fn seat(&mut self, Seating { players, by_toss }: Seating) {
        let board = self.stack.start.board().clone();
        let moves = self.cx.options.moves.as_deref().unwrap_or_default();
        if let Err(cause) = Game::from_position(board.rules(), moves) {
            self.cx
                .out
                .say(sentence(format!("the opening moves are left out: {cause}")));
        }
        let mut saved = self.with_settings(board.with_players(players));
        if let Some(before) = self.stack.start.rematch_of.take() {
            (saved.level, saved.auto, saved.undo) = (before.level, before.auto, before.undo);
            saved.game = Game::from(series::own_start(&before)).with_players(players);
        }
        self.start_game(saved, by_toss);
    }

    /// Takes a bare position. On the analysis board it is for analysis, in a game it is for the
    /// same players, and anywhere else it is for two people unless the flags seat others.
    pub(super) fn set_up(&mut self, game: Game) {
        let options = &self.cx.options;
        let players = match self.stack.table_in_front() {
            Some(Table::Analysis(_)) => return self.analyse(Some(SavedGame::new(game))),
            Some(Table::Game(before)) => Some(before.board().players()),
            None => {
                (options.mode).and_then(|mode| mode.players(options.first.or(Some(Seat::Person))))
            }
        };
        let saved = self.with_settings(game.with_players(players.unwrap_or_default()));
        self.start_game(saved, false);
    }

    /// A game under the settings of this run.
    pub(super) fn with_settings(&self, game: Game) -> SavedGame {
        let mut saved = SavedGame::new(game);
        saved.undo = self.cx.options.undo;
        match self.cx.choices.level {
            Some(Strength::Level(level)) => saved.level = level,
            Some(Strength::Auto) => saved.auto = true,
            None => {}
        }
        series::line_up(&mut saved, &self.cx.choices);
        saved
    }

    pub(super) fn start_game(&mut self, mut saved: SavedGame, tosses: bool) {
        self.drop_help_for_other_games(&saved.game);
        self.give_head_start(&mut saved);
        let cx = &mut self.cx;
        saved.id = cx.recorder.tracks(&saved).then(rand::random);
        (saved.profile, saved.against_bot) = (cx.recorder.owner(), cx.bot.is_some());
        if saved.auto {
            saved.level = cx.recorder.auto_level(saved.game.rules());
        }
        cx.choices.follow(&saved.game, tosses);
        cx.choices.note_names(&cx.options);
        cx.help = match saved.handicap.steps {
            0 => saved.game.is_begun().then_some(Help::Position),
            _ => Some(Help::HeadStart),
        };
        let mut game = GameActivity::new(saved, cx);
        game.tosses = tosses;
        self.replace_game(game, None);
        self.stack.play(&mut self.cx);
    }

    /// Drops a remembered head start and warnings if they were chosen for another kind of game.
    /// Those for two people do not apply against the computer, nor the other way round.
    pub(super) fn drop_help_for_other_games(&mut self, game: &Game) {
        let choices = &mut self.cx.choices;
        if choices
            .help_is_for
            .take()
            .is_some_and(|mode| mode != Mode::of(game.players()))
        {
            (choices.handicap, choices.warn) = (Handicap::default(), Warn::Nobody);
        }
    }

    /// Puts the chosen head start on the board of a game that has no pieces of its own.
    fn give_head_start(&mut self, saved: &mut SavedGame) {
        let (home, choices) = (series::home_side(saved), &mut self.cx.choices);
        if saved.game.is_begun() {
            return;
        }
        let (start, given) = choices.handicap.for_side(home).start(saved.game.rules());
        saved.game = Game::from(start).with_players(saved.game.players());
        saved.handicap = given;
        if given.steps == 0 && choices.handicap.steps != 0 {
            self.cx
                .out
                .push(Tone::Notice, "This board has no room for a head start.");
        } else {
            // A small board has room for fewer steps.
            choices.handicap = given.for_side(home);
        }
    }

    /// Replaces the open game and any replay with another game. `file` is the new game's autosave
    /// file, if it has one.
    pub(super) fn replace_game(&mut self, mut game: GameActivity, file: Option<PathBuf>) {
        if let Some(before) = &self.stack.game {
            game.earlier_results = before.game().results();
        }
        (self.stack.game, self.stack.replay) = (Some(Table::Game(game)), None);
        // The position of `--moves` is for the first game alone.
        (self.cx.options.moves, self.file) = (None, None);
        self.cx.autosaver.move_on(file);
    }

    /// Says once that `perfect` is not always perfect under the rules in play.
    pub(super) fn warn_if_beyond_proof(&mut self) {
        let Some(saved) = self.stack.table().map(|table| &table.game().saved) else {
            return;
        };
        let rules = saved.game.rules();
        let plays = saved.game.players() != Players::TWO_PEOPLE;
        let is_perfect = plays && saved.level == Level::Perfect && self.cx.bot.is_none();
        if is_perfect && !self.beyond_proof.contains(&rules) && !is_best_move_proven(rules) {
            self.beyond_proof.push(rules);
            self.cx.out.push(
                Tone::Notice,
                "This game may be too big to solve. Where perfect finds no proof in time it plays \
                 the best move that it can find, and can be beaten.",
            );
        }
    }
}
