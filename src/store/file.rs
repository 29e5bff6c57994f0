//! Reads and writes saved games by their paths.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::format::with_remarks_of;
use super::import::read_game;
use super::replace::{Form, Loss};
use super::{Consent, LoadError, SavedGame, atomic, is_pgn};
use crate::game::{Counting, Game};
use crate::text::lines::{Lines, MAX_BYTES};
use crate::text::sanitize;

/// Why a game was not saved. Whatever was at the path is still there.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The path holds something other than a saved game that this version can read.
    #[error("the file exists and is not a saved game")]
    NotOurs,
    /// The file holds comments, side lines or moves that would be lost. The text says which.
    #[error("the file {0}")]
    WouldLose(&'static str),
    /// The file could not be written.
    #[error("{}", sanitize::io_cause(.0))]
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl SaveError {
    /// If the write could go ahead with the person's consent, the words that say what would be
    /// lost. They complete a sentence that starts "the file".
    pub(crate) fn loss(&self) -> Option<&'static str> {
        match self {
            Self::NotOurs => Some(Loss::OtherFile.words()),
            Self::WouldLose(words) => Some(words),
            Self::Io(_) => None,
        }
    }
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

    /// Writes a new file, or replaces an earlier save whose comments and side lines this game
    /// has too. Any other file is left alone.
    ///
    /// # Errors
    ///
    /// The path holds notes that would be lost or something other than a save, or cannot be
    /// written.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        self.write_in(Form::Save, path.as_ref(), Consent::Script)
    }

    /// Writes the file, whatever it held before. The `#` remarks in an earlier save are kept.
    ///
    /// # Errors
    ///
    /// The path cannot be written, or is not an ordinary file.
    pub fn overwrite(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        self.write_in(Form::Save, path.as_ref(), Consent::Given)
    }

    /// Writes annotated text if the name ends in `.pgn`, and otherwise a save. If the error has a
    /// [`loss`](SaveError::loss), ask the person, and call this again with `Consent::Given` if they
    /// agree.
    pub(crate) fn save_as(&self, path: &Path, consent: Consent) -> Result<(), SaveError> {
        let form = if is_pgn(path) {
            Form::Annotated
        } else {
            Form::Save
        };
        self.write_in(form, path, consent)
    }

    fn write_in(&self, form: Form, path: &Path, consent: Consent) -> Result<(), SaveError> {
        match self.loss_at(path, form, consent) {
            Some(Loss::OtherFile) => return Err(SaveError::NotOurs),
            Some(loss) => return Err(SaveError::WouldLose(loss.words())),
            None => {}
        }
        let text = match form {
            Form::Annotated => self.annotated().to_string(),
            Form::Save => {
                let old = path.is_file().then(|| read_file(path).ok()).flatten();
                let old = old.filter(|old| old.parse::<Self>().is_ok());
                with_remarks_of(&old.unwrap_or_default(), self)
            }
        };
        // A file that could not be read again must not take the place of one that can.
        if text.len() > MAX_BYTES {
            return Err(io::Error::other("it would be larger than the limit of 1 MB").into());
        } else if let Err(cause) = read_game(&text, self.game.rules(), Counting::FromOne) {
            return Err(io::Error::other(format!("it could not be read again: {cause}")).into());
        }
        Ok(atomic::write(path, text)?)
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

/// The text of a file, which is refused if any letter in it would be lost in decoding. A pipe, as
/// in `--load <(...)`, is waited for.
pub(crate) fn read_file(path: &Path) -> Result<String, LoadError> {
    match decode(&mut File::open(path)?)? {
        (_, true) => Err(LoadError::NotText),
        (text, false) => Ok(text),
    }
}

/// Reads a text in which invalid bytes are tolerated, and replaced by U+FFFD. It is for input whose
/// words will not be saved again, such as a picture of a board.
pub(crate) fn read_text(mut source: impl Read) -> Result<String, LoadError> {
    Ok(decode(&mut source)?.0)
}

/// Reads a whole small file, with its line endings changed to LF, and says whether any of its bytes
/// were invalid. Markdown code fences, as copied from a chat, become blank lines.
pub(super) fn decode(source: &mut dyn Read) -> Result<(String, bool), LoadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    let is_fence = |line: &str| {
        let language = line.trim_end().strip_prefix("```");
        language.is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    let unfenced = |text: String| if is_fence(&text) { String::new() } else { text };
    let mut lines = Lines::new(bytes.as_slice());
    let text = lines
        .by_ref()
        .flatten()
        .map(|line| unfenced(line.text) + "\n")
        .collect();
    Ok((text, lines.has_bad_bytes))
}
