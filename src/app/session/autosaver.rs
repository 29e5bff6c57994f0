//! Keeps the game in play among the unfinished games, so that nothing is lost however a run ends.

use std::io;

use super::round::Round;
use super::{Event, LaunchOptions, Session};
use crate::store::autosave::{AutosaveDir, Slot};
use crate::text::sanitize;

pub(super) struct Autosaver {
    pub(super) folder: Option<AutosaveDir>,
    /// A script can resume games, but never changes the folder.
    pub(super) writes: bool,
    has_failed: bool,
}

impl Autosaver {
    pub(super) fn new(options: &LaunchOptions) -> Self {
        let data_folder = options.data_folder.as_deref();
        Self {
            folder: data_folder.map(AutosaveDir::in_data_folder),
            writes: options.on_terminal,
            has_failed: false,
        }
    }
}

impl Session {
    /// Whether `resume` would find the game as it stands.
    pub(crate) fn is_autosaved(&self) -> bool {
        self.round.slot.is_some() && !self.autosaver.has_failed
    }

    /// Brings the folder up to date with the game. Only the first failure is told of.
    pub(super) fn autosave(&mut self) {
        if !self.autosaver.writes || !self.started {
            return;
        }
        let cause = match &self.autosaver.folder {
            Some(folder) => match write(folder, &mut self.round) {
                Ok(()) => return,
                Err(cause) => format!(
                    "cannot write to {}: {cause}",
                    sanitize::path(folder.folder())
                ),
            },
            None => "there is no home folder, and CONNECT4_HOME is not set".to_owned(),
        };
        if !std::mem::replace(&mut self.autosaver.has_failed, true) {
            let warning = format!("The game goes on without autosave ({cause}).");
            self.events.push(Event::Trouble(warning));
        }
    }
}

fn write(folder: &AutosaveDir, round: &mut Round) -> io::Result<()> {
    if !round.is_under_way() {
        return round.slot.take().map_or(Ok(()), Slot::clear);
    }
    let slot = round.slot.take().map_or_else(|| folder.new_slot(), Ok)?;
    round.slot.insert(slot).write(&round.saved)
}
