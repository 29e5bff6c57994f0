//! Games that go to files and come back: saves, unfinished games and past ones.

use std::path::{Path, PathBuf};

use super::Session;
use super::action::Verb;
use super::activity::{Activity, GameActivity, Scope};
use super::choices::Warn;
use super::coaching::{AfterReview, Query};
use super::rated::Help;
use super::refusal::{Refusal, refuse};
use super::stack::Table;
use super::view::Tone;
use super::{notes, series, tree};
use crate::app::term::typed_path;
use crate::app::wording::{self, phrases::sentence};
use crate::store::autosave::AutosaveDir;
use crate::store::record::{History, PastGame};
use crate::store::{self, Consent, Front, Imported, LoadError, Role, SavedGame};
use crate::text::sanitize;

/// A game that the player can go back to.
#[derive(Clone)]
pub(crate) enum ListedGame {
    /// A file among the unfinished games. It is read when it is opened, since another window may
    /// have played on since it was listed.
    Unfinished(PathBuf),
    Past(Box<PastGame>),
    /// Any file that holds a game or a position.
    File(PathBuf),
}

impl ListedGame {
    /// An unfinished game, with its line in a list.
    pub(super) fn unfinished((path, saved): &(PathBuf, SavedGame)) -> (String, Self) {
        (wording::listed_game(saved), Self::Unfinished(path.clone()))
    }
}

fn cannot_load(path: &Path, cause: LoadError) -> Refusal {
    format!("cannot load {}: {cause}", sanitize::path(path)).into()
}

/// The path for a typed file name. A name with undecodable bytes is refused, since the game would
/// be saved under a name that the player did not mean.
fn named_file(name: &str) -> Result<PathBuf, Refusal> {
    match name.contains(char::REPLACEMENT_CHARACTER) {
        true => refuse(sanitize::is_not(name, "a file name")),
        false => Ok(typed_path(name)),
    }
}

impl Session {
    /// Whether this player may resume a game. With `--profile`, another profile's unfinished games
    /// are not offered.
    fn may_resume(&self, saved: &SavedGame) -> bool {
        let owners = self.cx.options.profile.as_ref().zip(saved.profile.as_ref());
        owners.is_none_or(|(player, owner)| player == owner)
    }

    fn latest(&self) -> Option<(PathBuf, Result<SavedGame, LoadError>)> {
        (self.cx.autosaver.folder.as_ref())?.latest(|saved| self.may_resume(saved))
    }

    /// What `resume` would bring back.
    pub(super) fn resumable(&self) -> Option<SavedGame> {
        self.latest()?.1.ok()
    }

    /// What was left unfinished, the latest first.
    pub(super) fn unfinished(&self) -> Vec<(PathBuf, SavedGame)> {
        let paths = self.cx.autosaver.folder.iter().flat_map(AutosaveDir::games);
        let games = paths.filter_map(|path| SavedGame::read(&path).ok().map(|saved| (path, saved)));
        games.filter(|(_, saved)| self.may_resume(saved)).collect()
    }

    /// The unfinished games, the latest first, each with its line in a list.
    pub(crate) fn unfinished_games(&self) -> Vec<(String, ListedGame)> {
        Vec::from_iter(self.unfinished().iter().map(ListedGame::unfinished))
    }

    pub(super) fn load(&mut self, name: &str) -> Result<(), Refusal> {
        let path = named_file(name)?;
        // A named pipe may block for ever, so the full-screen view reads it in a job and stays
        // responsive.
        if self.cx.out.has_keys() && path.exists() && !path.is_file() && !path.is_dir() {
            self.cx.ask(Query::Read(path));
            return Ok(());
        }
        self.open(&ListedGame::File(path))
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        let imported = self.import(text)?;
        if self.stack.practice.is_some() {
            return refuse("a position cannot be set up in a puzzle or a lesson");
        } else if self.stack.is_in_mid_game() && self.cx.out.is_script() {
            return refuse("a game is in play, so that position is left out: type new first");
        } else if self.stack.is_in_mid_game() {
            self.cx.confirm("Leave this game for that position?")?;
        }
        self.take_in(imported);
        Ok(())
    }

    pub(super) fn import(&self, text: &str) -> Result<Imported, Refusal> {
        match store::import_text(text, self.stack.rules(), self.cx.options.counting) {
            Ok(imported) => Ok(imported),
            Err(LoadError::NotAPosition(cause)) => refuse(cause),
            Err(cause) => refuse(format!("cannot open that game: {cause}")),
        }
    }

    pub(super) fn take_in(&mut self, imported: Imported) {
        let has_notes = imported.saved.has_notes();
        match self.stack.table_in_front() {
            _ if imported.is_position => self.set_up(imported.saved.game),
            Some(Table::Analysis(_)) => self.analyse(Some(imported.saved)),
            _ => self.take_up(imported.saved, None),
        }
        if self.cx.options.on_terminal {
            if has_notes && matches!(self.stack.table(), Some(Table::Game(_))) {
                let how = self.cx.how_to(Verb::Analyse);
                self.cx
                    .out
                    .say(format!("This game has notes. {how} to see them."));
            }
            (imported.assumption.iter())
                .for_each(|assumption| self.cx.out.push(Tone::Notice, assumption));
        }
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        let (path, saved) = self
            .latest()
            .ok_or("there is no unfinished game to resume")?;
        self.take_up(
            saved.map_err(|cause| cannot_load(&path, cause))?,
            Some(path),
        );
        Ok(())
    }

    pub(super) fn open(&mut self, listed: &ListedGame) -> Result<(), Refusal> {
        match listed {
            ListedGame::File(path) => {
                let imported = store::import(path, self.stack.rules(), self.cx.options.counting);
                self.take_in(imported.map_err(|cause| cannot_load(path, cause))?);
            }
            ListedGame::Unfinished(path) => {
                let saved = SavedGame::read(path).map_err(|cause| cannot_load(path, cause))?;
                self.take_up(saved, Some(path.clone()));
            }
            ListedGame::Past(game) => {
                let mut saved = game
                    .saved()
                    .map_err(|cause| format!("cannot open that game: {cause}"))?;
                saved.profile = self.cx.recorder.owner();
                self.take_up(saved, None);
                // A game that was resigned at once has no move to review.
                let _ = self.review(false);
            }
        }
        Ok(())
    }

    /// Resumes a game as it was saved. `file` is its autosave file, if it came from one.
    fn take_up(&mut self, mut saved: SavedGame, file: Option<PathBuf>) {
        if saved.remote.is_some() {
            return self.sit_down(saved, file);
        }
        saved.undo &= self.cx.options.undo;
        let (front, warned) = (saved.front.take(), std::mem::take(&mut saved.warned));
        let home = series::home_side(&saved);
        if !self.come_back_to(&saved) {
            self.drop_help_for_other_games(&saved.game);
            series::follow(&mut self.cx.choices, &saved);
            self.bring_in(saved, file);
            let game = self.stack.main_game();
            game.inspect(|game| self.cx.choices.follow(game.board(), game.tosses));
        }
        self.cx.choices.warn = match [home, home.other()].map(|side| warned[side.index()]) {
            [true, true] => Warn::Everybody,
            [true, false] => Warn::Home,
            [false, true] => Warn::Away,
            [false, false] => self.cx.choices.warn,
        };
        match front {
            Some(Front::Analysis(moves)) => self.stack.analyse(&moves, Scope::Values, &mut self.cx),
            Some(Front::Replay(game, level)) => self.start_replay(game, level, None),
            None => self.stack.play(&mut self.cx),
        }
    }

    /// If the loaded game is already open, merges its notes into the open one and returns true, so
    /// that loading does not create a duplicate.
    fn come_back_to(&mut self, saved: &SavedGame) -> bool {
        let is_it = |table: &Table| {
            let own = &table.game().saved;
            let is_alike =
                (&own.game, own.level, own.undo) == (&saved.game, saved.level, saved.undo);
            is_alike && (saved.id.is_none() || saved.id == own.id)
        };
        if self.stack.game.as_ref().is_some_and(is_it) {
            self.stack.close_replay();
        } else if !self.stack.replay.as_ref().is_some_and(is_it) {
            return false;
        }
        if let Some(game) = self.stack.table_mut().as_mut().map(Table::game_mut) {
            tree::absorb(&mut game.saved, saved);
            game.is_new = true;
        }
        true
    }

    /// Opens a game for analysis only. A bare position gets the settings of this run.
    pub(super) fn take_up_study(&mut self, mut saved: SavedGame) {
        if saved == SavedGame::new(saved.game.clone()) {
            saved = self.with_settings(saved.game);
            (saved.series, saved.profile) = (None, self.cx.recorder.owner());
            saved.id = self.cx.recorder.tracks(&saved).then(rand::random);
        }
        (saved.role, saved.front, saved.warned) = (Role::Study, None, [false; 2]);
        saved.leave_the_link_out();
        self.bring_in(saved, None);
    }

    /// Replaces the open game with one that was loaded or pasted.
    pub(super) fn bring_in(&mut self, mut saved: SavedGame, file: Option<PathBuf>) {
        if self.cx.options.profile.is_none() {
            (self.cx.recorder).switch_to(saved.profile.clone().unwrap_or_default());
        }
        let (history, unfinished) = (self.cx.recorder.kept_history(), self.unfinished());
        self.cx.help = self.help_since(&saved, history.as_ref(), &unfinished);
        if saved.id.is_none() && self.cx.recorder.tracks(&saved) {
            saved.id = Some(saved.id_from_text());
        }
        saved.profile = self.cx.recorder.owner();
        saved.against_bot |= self.cx.bot.is_some() && !saved.game.is_over();
        // If an autosave holds exactly this game, its file is reused, so that the game is not
        // listed twice.
        let mut twins = unfinished.into_iter().filter(|(_, other)| {
            saved.id.is_some()
                && (other.id, &other.game) == (saved.id, &saved.game)
                && (&other.side_lines, &other.comments) == (&saved.side_lines, &saved.comments)
        });
        let file = file.or_else(|| Some(twins.next()?.0));

        let mut game = GameActivity::new(saved, &self.cx);
        // Another run of the program may have finished and recorded this game already.
        game.has_ended |=
            (history.zip(game.saved.id)).is_some_and(|(history, id)| history.has_game(id));
        game.tosses =
            game.board().rules().variant().facts().coin_toss && self.cx.options.first.is_none();
        self.replace_game(game, file);
    }

    /// Why a loaded game cannot be rated, for reasons that its file does not show: it may be
    /// somebody else's, or may have been played further or helped since it was saved.
    fn help_since(
        &self,
        saved: &SavedGame,
        history: Option<&History>,
        unfinished: &[(PathBuf, SavedGame)],
    ) -> Option<Help> {
        let is_somebody_elses =
            saved.profile.is_some() && saved.profile != self.cx.recorder.owner();
        let Some(id) = saved.id.filter(|_| !is_somebody_elses) else {
            return Some(Help::UnknownPlayer);
        };
        let open = self.stack.game.iter().map(|table| &table.game().saved);
        let mut copies = unfinished.iter().map(|(_, copy)| copy).chain(open);
        // Loading an earlier save of a game has the same effect as undo, and so counts as help.
        let is_ahead = |copy: &SavedGame| {
            copy.id == saved.id
                && (copy.assisted || !saved.game.moves().starts_with(copy.game.moves()))
        };
        let is_earlier =
            history.is_some_and(|history| history.is_unrated(id)) || copies.any(is_ahead);
        is_earlier.then_some(Help::EarlierSave)
    }

    pub(super) fn save(&mut self, name: &str) -> Result<(), Refusal> {
        let path = named_file(name)?;
        let consent = match (self.cx.is_confirmed, self.cx.options.on_terminal) {
            (true, _) => Consent::Given,
            (false, true) => Consent::CanAsk,
            (false, false) => Consent::Script,
        };
        self.write_file(&path, consent)?;
        // An annotated file gets the coach's verdicts only if the game is over or being analysed.
        // In a game still in play, they would be hints.
        if let Some(table) = self.stack.table().filter(|_| self.stack.practice.is_none()) {
            let game = table.game().board();
            let is_studied = table
                .analysis()
                .is_some_and(|analysis| analysis.scope != Scope::Look);
            if store::is_pgn(&path)
                && (is_studied || game.is_over())
                && self.cx.coaching.review_of(game).is_none()
            {
                self.cx.ask(Query::Review(
                    game.clone(),
                    AfterReview::Annotate(path.clone()),
                ));
            }
        }
        self.cx
            .out
            .say(format!("Saved to {}.", sanitize::path(&path)));
        self.file = Some(path);
        Ok(())
    }

    pub(super) fn write_file(&self, path: &Path, consent: Consent) -> Result<(), Refusal> {
        let mut saved = match (&self.stack.practice, self.stack.table()) {
            (Some(practice), _) => SavedGame::new(practice.board().clone()),
            (None, table) => table.ok_or("no game has started yet")?.game().saved.clone(),
        };
        if saved.role == Role::Study {
            saved.role = Role::Game;
        }
        saved.leave_the_link_out();
        if let Some(review) = self
            .cx
            .coaching
            .review_of(&saved.game)
            .filter(|_| store::is_pgn(path))
        {
            notes::add_verdicts(&mut saved, review);
        }
        let name = sanitize::path(path);
        saved
            .save_as(path, consent)
            .map_err(|cause| match cause.loss() {
                Some(loss) => Refusal::NeedsYes(
                    sentence(format!("the file {name} {loss}")) + " Overwrite it?",
                ),
                None => format!("cannot save to {name}: {cause}").into(),
            })
    }

    pub(super) fn autosave(&mut self) {
        if self.cx.autosaver.writes
            && let Some(state) = self.stack.saved_state(self.cx.choices.warn)
        {
            self.keep(state);
        }
    }

    /// Writes the state among the unfinished games, and notes which front end `resume` is to open.
    pub(super) fn keep(&mut self, state: SavedGame) {
        if let Some(warning) = self.cx.autosaver.keep(state) {
            self.cx.out.push(Tone::Notice, warning);
        }
        let is_full_screen = self.cx.out.has_keys();
        if self.cx.autosaver.kept().is_some() && self.cx.choices.was_full_screen != is_full_screen {
            self.cx
                .choose(&|choices| choices.was_full_screen = is_full_screen);
        }
    }
}
