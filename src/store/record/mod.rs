//! A player's record: every finished game, puzzle and lesson, one JSON line each.
//!
//! Lines are only ever appended, so nothing that goes wrong can harm an earlier one. Ratings and
//! statistics are worked out by [`History`], and never stored. `docs/record.md` has the format.

mod as_text;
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

use super::names::Id;
use super::{Profile, SavedGame};
use crate::game::Position;
use crate::text::sanitize;
use as_text::AsText;
use entry::{Diagram, Entry, RecordLine};
pub(crate) use history::{History, Skipped};
pub(crate) use past_game::{Contestant, PastGame};
pub(crate) use practice::{CardRecord, IdeaScore};
pub(crate) use schedule::{DueKind, local_day};

/// Where a player's entries are stored. Creating a `Record` touches no file.
#[derive(Clone, Debug)]
pub(crate) struct Record(Storage);

#[derive(Clone, Debug)]
enum Storage {
    File(PathBuf),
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

/// What the coach made of the player's moves in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Findings {
    /// How many of the `moves` were best.
    pub(crate) best: usize,
    pub(crate) moves: usize,
    pub(crate) mistake: Option<Mistake>,
}

/// The key mistake of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The move's number, from 1.
    pub(crate) number: usize,
    /// The coach's word for what was missed.
    pub(crate) idea: String,
    /// The position before the move.
    pub(crate) position: Position,
}

/// The first try at a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PuzzleResult<'a> {
    pub(crate) position: &'a Position,
    pub(crate) idea: &'a str,
    pub(crate) depth: usize,
    pub(crate) solved: bool,
    /// Whether the position is from one of the player's games.
    pub(crate) own_mistake: bool,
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
        Self(Storage::File(folder.join(profile.file_name())))
    }

    /// A record that lasts only as long as the run.
    pub(crate) fn in_memory() -> Self {
        Self(Storage::Memory(Vec::new()))
    }

    /// Adds a game, unless it is unfinished. If one id has several endings, the first counts.
    pub(crate) fn add_game(&mut self, saved: &SavedGame) -> Result<(), RecordError> {
        Entry::game(saved).map_or(Ok(()), |entry| self.add(entry))
    }

    /// Notes that the unfinished game with this id is no longer rated, which its earlier saves
    /// cannot know.
    pub(crate) fn add_unrated(&mut self, id: u64) -> Result<(), RecordError> {
        self.add(Entry::Unrated(AsText(Id(id))))
    }

    /// Keeps the coach's findings on the game with this id. If a game has several, the first count.
    pub(crate) fn add_findings(&mut self, id: u64, findings: Findings) -> Result<(), RecordError> {
        self.add(Entry::review(id, findings))
    }

    pub(crate) fn add_puzzle(&mut self, attempt: PuzzleResult) -> Result<(), RecordError> {
        self.add(Entry::puzzle(attempt))
    }

    /// Notes that the lesson with this name is done.
    pub(crate) fn add_lesson(&mut self, name: &str) -> Result<(), RecordError> {
        self.add(Entry::Lesson(name.to_owned()))
    }

    /// Notes that the player has reached a lesson's step with this index, from 0.
    pub(crate) fn add_step(&mut self, lesson: &str, index: usize) -> Result<(), RecordError> {
        let (lesson, number) = (lesson.to_owned(), index as u16 + 1);
        self.add(Entry::Step { lesson, number })
    }

    /// Keeps the first try at a position of the drill.
    pub(crate) fn add_drill(
        &mut self,
        position: &Position,
        passed: bool,
    ) -> Result<(), RecordError> {
        let position = Diagram::of(position);
        self.add(Entry::Drill { position, passed })
    }

    /// Keeps a try at a card or a plan of the strategy.
    pub(crate) fn add_card(
        &mut self,
        position: &Position,
        answer: &str,
        passed: bool,
    ) -> Result<(), RecordError> {
        let (position, answer) = (Diagram::of(position), Some(answer.to_owned()));
        self.add(Entry::Card {
            position,
            answer,
            passed,
        })
    }

    /// Notes that a puzzle has had help, so that it is never rated.
    pub(crate) fn add_seen(&mut self, position: &Position) -> Result<(), RecordError> {
        self.add(Entry::Seen(Diagram::of(position)))
    }

    /// Notes that the player beat the drill's defence of this name without a mistake.
    pub(crate) fn add_beaten(&mut self, name: &str) -> Result<(), RecordError> {
        self.add(Entry::Beaten(name.to_owned()))
    }

    /// Reads the whole record, including what other copies of the program have added.
    pub(crate) fn read(&self) -> Result<History, RecordError> {
        match &self.0 {
            Storage::Memory(bytes) => Ok(History::of(bytes)),
            Storage::File(path) => match read_whole(path) {
                Ok(bytes) => Ok(History::of(&bytes)),
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(History::of(&[])),
                Err(cause) => Err(RecordError::new("read", path, cause)),
            },
        }
    }

    /// The record's file, which need not exist yet.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.0 {
            Storage::File(path) => Some(path),
            Storage::Memory(_) => None,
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

    fn add(&mut self, entry: Entry) -> Result<(), RecordError> {
        let line = RecordLine::new(now(), entry).to_bytes();
        match &mut self.0 {
            Storage::Memory(bytes) => {
                bytes.extend(line);
                Ok(())
            }
            Storage::File(path) => {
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
