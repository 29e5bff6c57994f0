//! Keeps the open game among the unfinished games, so that nothing is lost however a run ends.

use std::io;
use std::path::PathBuf;

use super::options::LaunchOptions;
use super::series;
use crate::store::autosave::{AutosaveDir, Slot};
use crate::store::{Front, Role, SavedGame};
use crate::text::sanitize;

pub(super) struct Autosaver {
    pub(super) folder: Option<AutosaveDir>,
    /// A script can resume games, but never changes the folder.
    pub(super) writes: bool,
    slot: Option<Slot>,
    /// What the slot's file is known to hold.
    kept: Option<SavedGame>,
    has_warned: bool,
    /// Whether the last attempt failed to keep something that is worth keeping.
    pub(super) is_failing: bool,
}

impl Autosaver {
    pub(super) fn new(options: &LaunchOptions) -> Self {
        let data_folder = options.data_folder.as_deref();
        Self {
            folder: data_folder.map(AutosaveDir::in_data_folder),
            writes: options.on_terminal,
            slot: None,
            kept: None,
            has_warned: false,
            is_failing: false,
        }
    }

    /// What `resume` would find of the open game.
    pub(super) fn kept(&self) -> Option<&SavedGame> {
        self.kept.as_ref()
    }

    /// Switches to another game, and leaves the previous game's file as it is. `file` is the new
    /// game's autosave, if it has one. If another copy of the program has that file locked, the
    /// game is saved to a new file.
    pub(super) fn move_on(&mut self, file: Option<PathBuf>) {
        (self.slot, self.kept) = (None, None);
        let file = file.filter(|_| self.writes);
        self.slot = file.and_then(|path| Slot::claim(path).ok()?);
    }

    /// Autosaves the game if it has changed. Returns a warning after the first failure only, but
    /// tries again on every call.
    pub(super) fn keep(&mut self, state: SavedGame) -> Option<String> {
        if !self.writes || self.kept.as_ref() == Some(&state) {
            return None;
        }
        (self.kept, self.is_failing) = (None, false);
        let cause = match &self.folder {
            None => "there is no home folder, and CONNECT4_HOME is not set".to_owned(),
            Some(folder) => match write(folder, &mut self.slot, &state) {
                Ok(()) => {
                    self.kept = self.slot.is_some().then_some(state);
                    return None;
                }
                Err(cause) => format!(
                    "cannot write to {}: {cause}",
                    sanitize::path(folder.folder())
                ),
            },
        };
        self.is_failing = is_worth_resuming(&state);
        let warning = format!("Warning: The game goes on without autosave ({cause}).");
        (!std::mem::replace(&mut self.has_warned, true)).then_some(warning)
    }
}

fn write(folder: &AutosaveDir, slot: &mut Option<Slot>, state: &SavedGame) -> io::Result<()> {
    if !is_worth_resuming(state) {
        return slot.take().map_or(Ok(()), |slot| slot.clear(state));
    }
    let own = slot.take().map_or_else(|| folder.new_slot(state), Ok)?;
    slot.insert(own).write(state)
}

/// Whether a game holds anything that would be lost without an autosave: moves or a set-up board in
/// an unfinished game, an undecided match, an unfinished replay, or notes.
fn is_worth_resuming(state: &SavedGame) -> bool {
    let game = &state.game;
    let has_own_board = game.is_set_up() && state.handicap.steps == 0;
    let is_begun = has_own_board || !game.moves().is_empty() || !game.undone_moves().is_empty();
    let is_open = !game.is_over() || state.role == Role::Study;
    let is_in_match = series::undecided(state).is_some_and(|series| series.results.games() > 0);
    // A friend on another computer who has not agreed to a match is owed no further game.
    let is_endless = state.series.is_some_and(|series| series.best_of.is_none());
    let is_in_match = is_in_match && !(state.remote.is_some() && is_endless && game.is_over());
    let is_replaying = matches!(&state.front, Some(Front::Replay(replay, _)) if !replay.is_over());
    is_begun && is_open || is_in_match || is_replaying || state.has_notes()
}
