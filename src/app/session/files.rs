//! Games that go to files and come back: saves, unfinished games and past ones.

use std::path::PathBuf;

use super::play::Pace;
use super::round::Round;
use super::{Event, Refusal, Session};
use crate::store::autosave::{AutosaveDir, Slot};
use crate::store::record::PastGame;
use crate::store::{self, Occupant, Origin, SavedGame};

/// A game that the player can go back to.
#[derive(Clone)]
pub(crate) enum ListedGame {
    Unfinished(PathBuf, Box<SavedGame>),
    Past(Box<PastGame>),
}

impl Session {
    /// The game that [`Resume`](super::Command::Resume) would bring back.
    pub(crate) fn resumable(&self) -> Option<SavedGame> {
        self.autosaver.folder.as_ref()?.latest()?.1.ok()
    }

    /// The games that were left unfinished, the latest first.
    pub(crate) fn unfinished_games(&self) -> Vec<ListedGame> {
        let paths = self.autosaver.folder.iter().flat_map(AutosaveDir::games);
        let read = |path| {
            let saved = SavedGame::read(&path).ok()?;
            Some(ListedGame::Unfinished(path, Box::new(saved)))
        };
        paths.filter_map(read).collect()
    }

    /// The unfinished games and then the finished ones, each kind with its latest first.
    pub(crate) fn games(&mut self) -> Vec<ListedGame> {
        let mut games = self.unfinished_games();
        let history = self.history();
        let past = history
            .iter()
            .flat_map(|history| history.games().iter().rev());
        games.extend(past.map(|game| ListedGame::Past(Box::new(game.clone()))));
        games
    }

    pub(super) fn load(&mut self, path: PathBuf) -> Result<(), Refusal> {
        let loaded = store::import(&path, self.rules(), self.options.counting);
        let (mut saved, origin) = loaded.map_err(|cause| Refusal::Load { path, cause })?;
        if origin == Origin::Position {
            self.set_up(saved.game);
            return Ok(());
        }
        // Going back to an earlier save of the game on the board is an undo by another name.
        let is_rewound = saved.id == self.round.saved.id && saved.game != *self.game();
        saved.assisted |= saved.id.is_some() && is_rewound;
        if self.analysis.take().is_some() {
            self.analyse_saved(saved);
        } else {
            self.take_up(saved, None);
        }
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        let latest = self.autosaver.folder.as_ref().and_then(AutosaveDir::latest);
        match latest.ok_or(Refusal::NothingToResume)? {
            (path, Ok(saved)) => self.take_up(saved, Some(path)),
            (path, Err(cause)) => return Err(Refusal::Load { path, cause }),
        }
        Ok(())
    }

    pub(super) fn open(&mut self, listed: ListedGame) -> Result<(), Refusal> {
        match listed {
            ListedGame::Unfinished(path, saved) => self.take_up(*saved, Some(path)),
            ListedGame::Past(game) => {
                self.take_up(game.saved().map_err(Refusal::Damaged)?, None);
                // A game that was resigned at once has no move to review.
                let _ = self.ask_for_review();
            }
        }
        Ok(())
    }

    /// `autosave` is the file of an unfinished game, which goes on holding it.
    fn take_up(&mut self, mut saved: SavedGame, autosave: Option<PathBuf>) {
        saved.undo &= self.options.undo;
        let own = &self.round.saved;
        // Loading the very game that is on the board must not make a second game of it.
        let is_on_the_board =
            (&own.game, own.level, own.undo) == (&saved.game, saved.level, saved.undo);
        if !self.started || !is_on_the_board {
            self.identify(&mut saved);
            saved.against_bot |= self.guest_name().is_some() && !saved.game.is_over();
            let mut round = Round::new(saved, false);
            round.was_loaded = true;
            let facts = round.saved.game.rules().variant().facts();
            round.tosses = facts.coin_toss && self.options.first.is_none();
            // A game that another copy of the program is playing comes without its file, as a copy.
            let autosave = autosave.filter(|_| self.autosaver.writes);
            round.slot = autosave.and_then(|path| Slot::claim(path).ok()?);
            self.choices.follow(&round);
            self.choices.follow_match(&round);
            self.leave_for(round);
        }
        self.set_pace(Pace::Running);
        self.game_changed(Some(Event::Loaded));
        self.admit_limits();
    }

    /// A script cannot be asked, so it may replace any save. A person is asked about another game.
    pub(super) fn save(&mut self, path: PathBuf, overwrite: bool) -> Result<(), Refusal> {
        let saved = &self.round.saved;
        let holds = match saved.occupant(&path) {
            Occupant::NotASave => Some("is not a saved game"),
            Occupant::OtherGame if self.options.on_terminal => Some("holds another game"),
            _ => None,
        };
        if let Some(holds) = holds.filter(|_| !overwrite) {
            return Err(Refusal::WouldReplace { path, holds });
        }
        match saved.overwrite(&path) {
            Ok(()) => self.events.push(Event::Saved(path)),
            Err(cause) => return Err(Refusal::Save { path, cause }),
        }
        Ok(())
    }
}
