//! A player's record: every finished game, puzzle and lesson, one JSON line each.
//!
//! Lines are only ever appended, so nothing that goes wrong can harm an earlier one. Ratings and
//! statistics are worked out by [`History`], and never stored. `docs/record.md` has the format.

mod entry;
mod history;
mod past_game;
mod practice;
mod schedule;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Profile, SavedGame};
use crate::text::sanitize;
use entry::RecordLine;
pub(crate) use entry::{Diagram, Entry, MistakeEntry};
pub(crate) use history::{History, Skipped};
use past_game::GameEntry;
pub(crate) use past_game::{Contestant, PastGame};
pub(crate) use practice::{CardRecord, IdeaScore};
pub(crate) use schedule::{DueKind, local_day};

/// Where a player's entries are stored. Creating a `Record` touches no file.
#[derive(Clone, Debug)]
pub(crate) enum Record {
    File(PathBuf),
    /// A record that lasts only as long as the run.
    Memory(Vec<u8>),
}

/// Why the record's file could not be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} the record in {}: {}", sanitize::path(.path), sanitize::io_cause(.cause))]
pub(crate) struct RecordError {
    verb: &'static str,
    path: PathBuf,
    cause: io::Error,
}

/// The time as the record gives it: seconds since the start of 1970.
pub(crate) fn now() -> u64 {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed();
    since_1970.map_or(0, |time| time.as_secs())
}

impl Record {
    /// A profile's record in the data folder.
    pub(crate) fn open(data_folder: &Path, profile: &Profile) -> Self {
        let folder = data_folder.join("records");
        Self::File(folder.join(profile.file_name()))
    }

    pub(crate) fn in_memory() -> Self {
        Self::Memory(Vec::new())
    }

    /// Adds a game, unless it is unfinished. If one id has several endings, the first counts.
    pub(crate) fn add_game(&mut self, saved: &SavedGame) -> Result<(), RecordError> {
        GameEntry::of(saved).map_or(Ok(()), |game| self.add(Entry::Game(game)))
    }

    /// Reads the whole record, including what other copies of the program have added.
    pub(crate) fn read(&self) -> Result<History, RecordError> {
        match self {
            Self::Memory(bytes) => Ok(History::of(bytes)),
            Self::File(path) => match read_whole(path) {
                Ok(bytes) => Ok(History::of(&bytes)),
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(History::of(&[])),
                Err(cause) => Err(RecordError::new("read", path, cause)),
            },
        }
    }

    /// The record's file, which need not exist yet.
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Memory(_) => None,
        }
    }

    /// Removes the record's file, and says whether there was one.
    pub(crate) fn delete(self) -> Result<bool, RecordError> {
        let Some(path) = self.path() else {
            return Ok(false);
        };
        match fs::remove_file(path) {
            Ok(()) => Ok(true),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(cause) => Err(RecordError::new("delete", path, cause)),
        }
    }

    pub(crate) fn add(&mut self, entry: Entry) -> Result<(), RecordError> {
        let line = RecordLine::new(now(), entry).to_bytes();
        match self {
            Self::Memory(bytes) => {
                bytes.extend(line);
                Ok(())
            }
            Self::File(path) => {
                append(path, line).map_err(|cause| RecordError::new("add to", path, cause))
            }
        }
    }
}

impl RecordError {
    fn new(verb: &'static str, path: &Path, cause: io::Error) -> Self {
        let path = path.to_owned();
        Self { verb, path, cause }
    }
}

fn append(path: &Path, mut line: Vec<u8>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut options = File::options();
    let mut file = options.read(true).append(true).create(true).open(path)?;
    // On a file system without locks, one appending write still keeps two writers apart.
    let _ = file.lock();
    if ends_in_mid_line(&mut file)? {
        line.insert(0, b'\n');
    }
    file.write_all(&line)
}

/// Whether the file lacks a final newline. A killed process or a full disk can leave half a line,
/// and the next line must not be joined to it.
fn ends_in_mid_line(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != [b'\n'])
}

fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    // Without the lock, a line that another process is writing would look damaged.
    let _ = file.lock_shared();
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
