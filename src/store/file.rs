//! Reads and writes saved games by their paths.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{LoadError, SavedGame, atomic, import_position, remarks};
use crate::game::{Counting, Game};
use crate::text::lines::{Lines, MAX_BYTES};
use crate::text::sanitize;
use crate::text::words::without_comment;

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
    /// Annotated text with moves or notes that this game lacks.
    OtherNotes,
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

    /// Writes the file, whatever it held before. The `#` remarks in an earlier save are kept.
    ///
    /// # Errors
    ///
    /// The path cannot be written, or is not an ordinary file.
    pub fn overwrite(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        let (path, mut text) = (path.as_ref(), self.to_string());
        if let Some(Ok(old)) = old_text(path)
            && old.parse::<Self>().is_ok()
        {
            text = remarks::carry_over(&old, &text);
        }
        write_readable(path, &text)
    }

    /// Writes the game as annotated text, whatever the file held before.
    pub(crate) fn overwrite_annotated(&self, path: &Path) -> Result<(), SaveError> {
        write_readable(path, &self.annotated().to_string())
    }

    /// What this game would replace if it were saved to a path.
    pub(crate) fn occupant(&self, path: &Path) -> Occupant {
        match old_text(path).map(|text| text?.parse::<Self>()) {
            None => Occupant::Nothing,
            Some(Ok(old)) if self.is_same_game(&old) => Occupant::SameGame,
            Some(Ok(_)) => Occupant::OtherGame,
            Some(Err(_)) => Occupant::NotASave,
        }
    }

    /// What this game would replace as annotated text. People write in such files, so only an
    /// earlier state of this game is free to be replaced.
    pub(crate) fn occupant_annotated(&self, path: &Path) -> Occupant {
        let Some(Ok(text)) = old_text(path) else {
            return self.occupant(path);
        };
        let Ok(old) = import_position(&text, self.game.rules(), Counting::Unsaid) else {
            return self.occupant(path);
        };
        let (old, own) = (old.saved, self.annotated());
        let lines = || {
            self.side_lines
                .iter()
                .map(Vec::as_slice)
                .chain([self.game.moves()])
        };
        let is_kept = |line: &[_]| lines().any(|it| it.starts_with(line));
        let has_remarks = text.lines().any(|line| without_comment(line) != line);
        let is_whole = !has_remarks
            && old.game.start().to_string() == self.game.start().to_string()
            && is_kept(old.game.moves())
            && old.side_lines.iter().all(|line| is_kept(line))
            && old
                .annotated()
                .tags
                .iter()
                .all(|tag| own.tags.contains(tag))
            && self.comments.lacking(&old.comments).is_empty();
        if is_whole {
            Occupant::SameGame
        } else {
            Occupant::OtherNotes
        }
    }
}

/// A file that could not be read again must not take the place of one that can.
fn write_readable(path: &Path, text: &str) -> Result<(), SaveError> {
    match text.len() <= MAX_BYTES {
        true => Ok(atomic::write(path, text)?),
        false => Err(io::Error::other("it would be larger than the limit of 1 MB").into()),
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

/// The text of a file. A pipe, as in `--load <(...)`, is waited for.
pub(crate) fn read_file(path: &Path) -> Result<String, LoadError> {
    read_text(File::open(path)?)
}

/// The text of an ordinary file, unless it is empty. A pipe or a device is left alone.
fn old_text(path: &Path) -> Option<Result<String, LoadError>> {
    let holds_something = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    holds_something.then(|| read_file(path))
}

/// All of a small file as text with plain line endings, whichever editor saved it. The fence
/// that a chat puts around code is left out.
pub(crate) fn read_text(source: impl Read) -> Result<String, LoadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    let lines = Lines::new(bytes.as_slice()).flatten();
    let is_fence = |line: &str| {
        (line.strip_prefix("```")).is_some_and(|it| it.trim_end().chars().all(char::is_alphabetic))
    };
    let unfenced = |text: String| if is_fence(&text) { String::new() } else { text };
    Ok(lines.map(|line| unfenced(line.text) + "\n").collect())
}
