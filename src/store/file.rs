//! Reads and writes saved games by their paths.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{LoadError, SavedGame, atomic};
use crate::game::Game;
use crate::text::lines::{Lines, MAX_BYTES};

/// Why a game was not saved. Whatever was at the path is still there.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The path holds something other than a saved game that this version can read.
    #[error("the file exists and is not a saved game")]
    NotOurs,
    /// The file could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl SavedGame {
    /// Reads a file of at most 1 MB, and replays every move in it.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        read_text(File::open(path)?)?.parse()
    }

    /// Writes a new file, or replaces an earlier save. Any other file is left alone.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        let holds_something = fs::metadata(&path).is_ok_and(|old| old.is_file() && old.len() > 0);
        if holds_something && Self::read(&path).is_err() {
            return Err(SaveError::NotOurs);
        }
        self.overwrite(path)
    }

    /// Writes the file, whatever it held before.
    pub fn overwrite(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        Ok(atomic::write(path.as_ref(), self.to_string())?)
    }
}

impl Game {
    /// Writes the game to a file, as [`SavedGame::write`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        SavedGame::new(self.clone()).write(path)
    }

    /// The game in a file. [`SavedGame::read`] also gives its level and undo policy.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Ok(SavedGame::read(path)?.game)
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
