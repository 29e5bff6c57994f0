//! Keeps the game in play on the shelf of unfinished games, and fetches one back.

use std::io;
use std::path::Path;

use super::round::Round;
use super::{Event, Refusal};
use crate::store::SavedGame;
use crate::store::autosave::{Shelf, Slot};
use crate::text::sanitize;

/// The default has no data folder, so it keeps nothing and finds nothing.
#[derive(Debug, Default)]
pub(crate) struct Keeper {
    shelf: Option<Shelf>,
    autosave: bool,
    warned: bool,
}

impl Keeper {
    /// Without `autosave` games can be resumed, but the folder is never changed.
    pub(crate) fn new(data_folder: Option<&Path>, autosave: bool) -> Self {
        Self {
            shelf: data_folder.map(Shelf::in_data_folder),
            autosave,
            warned: false,
        }
    }

    /// Brings the shelf up to date with a game. Only the first failure is told of.
    pub(super) fn record(&mut self, round: &mut Round) -> Option<Event> {
        if !self.autosave {
            return None;
        }
        let cause = match &self.shelf {
            Some(shelf) => {
                let cause = shelve(shelf, round).err()?;
                format!(
                    "cannot write to {}: {cause}",
                    sanitize::path(shelf.folder())
                )
            }
            None => "there is no home folder, and CONNECT4_HOME is not set".to_owned(),
        };
        let first_failure = !std::mem::replace(&mut self.warned, true);
        first_failure
            .then(|| Event::AutosaveFailed(format!("The game goes on without autosave ({cause}).")))
    }

    pub(super) fn has_failed(&self) -> bool {
        self.warned
    }

    pub(super) fn peek(&self) -> Option<SavedGame> {
        self.shelf.as_ref()?.latest()?.1.ok()
    }

    /// A game that another copy of the program is playing comes without its slot, as a copy.
    pub(super) fn fetch(&self) -> Result<(SavedGame, Option<Slot>), Refusal> {
        let latest = self.shelf.as_ref().and_then(Shelf::latest);
        match latest.ok_or(Refusal::NothingToResume)? {
            (path, Err(cause)) => Err(Refusal::Load { path, cause }),
            (path, Ok(saved)) if self.autosave => Ok((saved, Slot::claim(path).ok().flatten())),
            (_, Ok(saved)) => Ok((saved, None)),
        }
    }
}

fn shelve(shelf: &Shelf, round: &mut Round) -> io::Result<()> {
    if !round.is_under_way() {
        return round.slot.take().map_or(Ok(()), Slot::clear);
    }
    let slot = round.slot.take().map_or_else(|| shelf.new_slot(), Ok)?;
    round.slot.insert(slot).write(&round.saved)
}
