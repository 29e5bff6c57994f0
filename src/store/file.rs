//! Reads and writes saved games by their paths.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::{LoadError, SavedGame, atomic};
use crate::game::Game;
use crate::text::lines::{Lines, MAX_BYTES};
use crate::text::sanitize;

/// How long a pipe or a device may take to deliver a game.
const STREAM_PATIENCE: Duration = Duration::from_secs(1);

/// Why a game was not saved. Whatever was at the path is still there.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The path holds something other than a saved game that this version can read.
    #[error("the file exists and is not a saved game")]
    NotOurs,
    /// The file could not be written.
    #[error("{}", sanitize::io_cause(.0))]
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// What saving to a path would replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Nothing,
    SameGame,
    OtherGame,
    NotASave,
}

impl SavedGame {
    /// Reads a file of at most 1 MB, and replays every move in it.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is not a whole save, or holds an illegal game.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        read_file(path.as_ref())?.parse()
    }

    /// Writes a new file, or replaces an earlier save. Any other file is left alone.
    ///
    /// # Errors
    ///
    /// The path holds something other than a save, or cannot be written.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        match self.occupant(path.as_ref()) {
            Occupant::NotASave => Err(SaveError::NotOurs),
            _ => self.overwrite(path),
        }
    }

    /// Writes the file, whatever it held before.
    ///
    /// # Errors
    ///
    /// The path cannot be written, or is not an ordinary file.
    pub fn overwrite(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        Ok(atomic::write(path.as_ref(), self.to_string())?)
    }

    /// What this game would replace if it were saved to a path.
    pub(crate) fn occupant(&self, path: &Path) -> Occupant {
        if !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Occupant::Nothing;
        }
        match Self::read(path) {
            Ok(old) if self.is_same_game(&old) => Occupant::SameGame,
            Ok(_) => Occupant::OtherGame,
            Err(_) => Occupant::NotASave,
        }
    }
}

impl Game {
    /// Writes the game to a file.
    ///
    /// # Errors
    ///
    /// As for [`SavedGame::write`].
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        SavedGame::new(self.clone()).write(path)
    }

    /// The game in a file. [`SavedGame::read`] also gives its level and undo policy.
    ///
    /// # Errors
    ///
    /// As for [`SavedGame::read`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Ok(SavedGame::read(path)?.game)
    }
}

/// The text of a file. It may be a pipe, as in `--load <(...)`, but not a silent one.
pub(super) fn read_file(path: &Path) -> Result<String, LoadError> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    let file = options.read(true).open(path)?;
    if file.metadata()?.is_file() {
        return read_text(file);
    }
    read_text(Stream {
        file,
        deadline: Instant::now() + STREAM_PATIENCE,
        has_spoken: false,
    })
}

/// A pipe or a device that was opened not to block, read until a deadline.
struct Stream {
    file: File,
    deadline: Instant,
    has_spoken: bool,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while Instant::now() < self.deadline {
            match self.file.read(buffer) {
                // A named pipe seems to be at its end until its writer has opened it.
                Ok(0) if !self.has_spoken => {}
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => {
                    self.has_spoken = true;
                    return read;
                }
            }
            thread::sleep(Duration::from_millis(5));
        }
        Err(io::Error::other(
            "it is not an ordinary file, and no game came through it",
        ))
    }
}

/// All of a small file as text with plain line endings, whichever editor saved it.
pub(crate) fn read_text(source: impl Read) -> Result<String, LoadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    let lines = Lines::new(bytes.as_slice()).flatten();
    Ok(lines.map(|line| line.text + "\n").collect())
}
