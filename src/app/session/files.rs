//! Games that go to files and come back: saves, unfinished games and past ones.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::activity::{ActivityKind, GameActivity};
use super::choices::Warn;
use super::coaching::Query;
use super::command::ListedGame;
use super::event::Event;
use super::refusal::Refusal;
use super::state::Session;
use super::{notes, series, tree};
use crate::game::Side;
use crate::store::autosave::AutosaveDir;
use crate::store::{self, Consent, Front, Imported, LoadError, Role, SavedGame};

impl Session {
    /// With `--profile`, another person's unfinished games are left for them.
    fn may_resume(&self, saved: &SavedGame) -> bool {
        let owners = self.options().profile.as_ref().zip(saved.profile.as_ref());
        owners.is_none_or(|(player, owner)| player == owner)
    }

    fn latest(&self) -> Option<(PathBuf, Result<SavedGame, LoadError>)> {
        let folder = self.autosaver.folder.as_ref()?;
        folder.latest(|saved| self.may_resume(saved))
    }

    /// What [`Resume`](super::Command::Resume) would bring back.
    pub(crate) fn resumable(&self) -> Option<SavedGame> {
        self.latest()?.1.ok()
    }

    /// What was left unfinished, the latest first.
    pub(super) fn unfinished(&self) -> Vec<(PathBuf, SavedGame)> {
        let paths = self.autosaver.folder.iter().flat_map(AutosaveDir::games);
        let games = paths.filter_map(|path| SavedGame::read(&path).ok().map(|it| (path, it)));
        games.filter(|(_, saved)| self.may_resume(saved)).collect()
    }

    pub(crate) fn unfinished_games(&self) -> Vec<ListedGame> {
        let listed = |(path, saved)| ListedGame::Unfinished(path, Box::new(saved));
        self.unfinished().into_iter().map(listed).collect()
    }

    /// The unfinished games and then the finished ones, each kind with its latest first.
    pub(crate) fn games(&mut self) -> Vec<ListedGame> {
        let (mut games, history) = (self.unfinished_games(), self.history());
        let past = history.iter().flat_map(|it| it.games().iter().rev());
        games.extend(past.map(|game| ListedGame::Past(Box::new(game.clone()))));
        games
    }

    pub(super) fn load(&mut self, path: PathBuf) -> Result<(), Refusal> {
        let loaded = store::import(&path, self.rules(), self.options().counting);
        self.take_in(loaded.map_err(|cause| Refusal::Load { path, cause })?);
        Ok(())
    }

    pub(super) fn paste(&mut self, text: String, confirmed: bool) -> Result<(), Refusal> {
        let imported = match store::import_text(&text, self.rules(), self.options().counting) {
            Err(LoadError::NotAPosition(cause)) => return Err(cause.into()),
            imported => imported.map_err(Refusal::Damaged)?,
        };
        match self.activity() {
            ActivityKind::Exercise if !confirmed => return Err(Refusal::NotInExercise),
            _ if self.is_in_mid_game() && !confirmed => return Err(Refusal::WouldLeave(text)),
            _ => self.take_in(imported),
        }
        Ok(())
    }

    /// Whether the game in front has begun and is not over.
    pub(crate) fn is_in_mid_game(&self) -> bool {
        let game = self.game();
        self.activity() == ActivityKind::Game && game.is_begun() && !game.is_over()
    }

    fn take_in(&mut self, imported: Imported) {
        let has_notes = imported.saved.has_notes();
        match self.activity() {
            _ if imported.is_position => self.set_up(imported.saved.game),
            ActivityKind::Analysis => self.analyse(Some(imported.saved)),
            _ => self.take_up(imported.saved, None),
        }
        if self.options().on_terminal {
            let is_unseen = has_notes && self.activity() == ActivityKind::Game;
            let events = &mut self.host.events;
            events.extend(is_unseen.then_some(Event::NotesFound));
            events.extend(imported.assumption.map(Event::Trouble));
        }
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        match self.latest().ok_or(Refusal::NothingToResume)? {
            (path, Ok(saved)) => self.take_up(saved, Some(path)),
            (path, Err(cause)) => return Err(Refusal::Load { path, cause }),
        }
        Ok(())
    }

    pub(super) fn open(&mut self, listed: ListedGame) -> Result<(), Refusal> {
        match listed {
            // Another window may have played on since the list was made.
            ListedGame::Unfinished(path, _) => match SavedGame::read(&path) {
                Ok(saved) => self.take_up(saved, Some(path)),
                Err(cause) => return Err(Refusal::Load { path, cause }),
            },
            ListedGame::Past(game) => {
                let mut saved = game.saved().map_err(Refusal::Damaged)?;
                saved.profile = self.host.recorder.owner();
                self.take_up(saved, None);
                // A game that was resigned at once has no move to review.
                let _ = self.ask_for_review();
            }
        }
        Ok(())
    }

    /// Goes on with a sitting as it was saved. `file` is its own among the unfinished games.
    fn take_up(&mut self, mut saved: SavedGame, file: Option<PathBuf>) {
        saved.undo &= self.options().undo;
        let (front, warned) = (saved.front.take(), std::mem::take(&mut saved.warned));
        if !self.come_back_to(&saved) {
            series::follow(&mut self.host.choices, &saved);
            self.bring_in(saved, file);
            let game = self
                .stack
                .games()
                .next()
                .map(|it| (&it.saved.game, it.tosses));
            game.inspect(|(game, tosses)| self.host.choices.follow(game, *tosses));
        }
        let home = self.home_side();
        self.host.choices.warn = match [home, home.other()].map(|it: Side| warned[it.index()]) {
            [true, true] => Warn::Everybody,
            [true, false] => Warn::Home,
            [false, true] => Warn::Away,
            [false, false] => self.warnings(),
        };
        match front {
            Some(Front::Analysis(moves)) => self.open_analysis(&moves),
            Some(Front::Replay(game, level)) => self.start_replay(game, level),
            None => {
                if let Some(game) = self.stack.games_mut().next_back() {
                    game.open(Event::Loaded, &mut self.host);
                }
            }
        }
    }

    /// Loading a game that is on the board must not make a second game of it. Says whether it is.
    fn come_back_to(&mut self, saved: &SavedGame) -> bool {
        let is_it = |own: &SavedGame| {
            let is_alike =
                (&own.game, own.level, own.undo) == (&saved.game, saved.level, saved.undo);
            is_alike && (saved.id.is_none() || saved.id == own.id)
        };
        let Some(place) = self.stack.games().position(|game| is_it(&game.saved)) else {
            return false;
        };
        if place == 0 {
            self.stack.close_replay();
        }
        self.stack.close_to_game();
        if let Some(game) = self.stack.games_mut().next_back() {
            tree::absorb(&mut game.saved, saved);
        }
        true
    }

    /// A game that is only there to be analysed. A bare position gets the settings of this run.
    pub(super) fn take_up_study(&mut self, mut saved: SavedGame) {
        if saved == SavedGame::new(saved.game.clone()) {
            saved = self.with_settings(saved.game);
            (saved.series, saved.profile) = (None, self.host.recorder.owner());
            saved.id = self.host.recorder.tracks(&saved).then(rand::random);
        }
        (saved.role, saved.front, saved.warned) = (Role::Study, None, [false; 2]);
        self.bring_in(saved, None);
    }

    /// Leaves all that is open for a game that was begun elsewhere.
    fn bring_in(&mut self, mut saved: SavedGame, file: Option<PathBuf>) {
        if self.options().profile.is_none() {
            (self.host.recorder).switch_to(saved.profile.clone().unwrap_or_default());
        }
        let history = self.host.recorder.kept_history();
        let help = self.help_since(&saved, history.as_ref());
        if saved.id.is_none() && self.host.recorder.tracks(&saved) {
            saved.id = Some(id_of_file(&saved));
        }
        saved.profile = self.host.recorder.owner();
        saved.against_bot |= self.guest_name().is_some() && !saved.game.is_over();
        // A save of an unfinished game, just as that stands, goes on in the same file.
        let is_same = |it: &SavedGame| {
            (it.id, &it.game, &it.side_lines) == (saved.id, &saved.game, &saved.side_lines)
                && it.comments == saved.comments
        };
        let twin = || {
            self.unfinished()
                .into_iter()
                .find(|it| saved.id.is_some() && is_same(&it.1))
        };
        let file = file.or_else(|| Some(twin()?.0));

        let mut game = GameActivity::new(saved);
        // Another run may have finished it.
        game.has_ended |= history
            .zip(game.saved.id)
            .is_some_and(|(it, id)| it.has_game(id));
        game.tosses =
            game.saved.game.rules().variant().facts().coin_toss && self.options().first.is_none();
        self.leave_for(game, file);
        self.withdraw_rating(help);
    }

    pub(super) fn save(&mut self, path: PathBuf, overwrite: bool) -> Result<(), Refusal> {
        let saved = self.game_to_save(&path)?;
        let consent = match (overwrite, self.options().on_terminal) {
            (true, _) => Consent::Given,
            (false, true) => Consent::CanAsk,
            (false, false) => Consent::Script,
        };
        self.write_file(&path, consent)?;
        // In a game that is still being played, verdicts would be hints.
        let is_studied = self.stack.analysis().is_some_and(|it| it.is_coached);
        let may_judge = self.exercise().is_none() && (is_studied || saved.game.is_over());
        if store::is_pgn(&path) && may_judge && self.review().is_none() {
            self.host.ask(Query::Annotate(saved.game, path.clone()));
        }
        self.host.events.push(Event::Saved(path));
        Ok(())
    }

    pub(super) fn write_file(&self, path: &Path, consent: Consent) -> Result<(), Refusal> {
        let written = self.game_to_save(path)?.save_as(path, consent);
        let path = path.to_owned();
        written.map_err(|cause| match cause.loss() {
            Some(holds) => Refusal::WouldReplace { path, holds },
            None => Refusal::Save { path, cause },
        })
    }

    fn game_to_save(&self, path: &Path) -> Result<SavedGame, Refusal> {
        if self.exercise().is_some() {
            return Ok(SavedGame::new(self.board().clone()));
        }
        let mut saved = self.stack.game().ok_or(Refusal::NoGame)?.saved.clone();
        if saved.role == Role::Study {
            saved.role = Role::Game;
        }
        if let Some(review) = self.review().filter(|_| store::is_pgn(path)) {
            notes::add_verdicts(&mut saved, review);
        }
        Ok(saved)
    }
}

/// An id that is the same whenever the file is loaded.
fn id_of_file(saved: &SavedGame) -> u64 {
    let mut hasher = DefaultHasher::new();
    saved.to_string().hash(&mut hasher);
    hasher.finish()
}
