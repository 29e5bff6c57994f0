//! Unfinished games in the data folder, which `resume` brings back.
//!
//! Each game has a file of its own, so neither a new game nor a second copy of the program can
//! overwrite one. While a game is being played, a lock on a file beside it says so. The
//! operating system lifts the lock however the program ends.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::format::{remarks, with_remarks_of};
use super::replace::{Form, disposable_game};
use super::{LoadError, SavedGame, atomic, read_file};
use crate::sort;

/// How many games without notes each profile keeps. A game with notes is never deleted.
const GAMES_KEPT: usize = 100;

/// A temporary file older than this was left by a program that was killed, and may be deleted.
const DRAFT_LIFETIME: Duration = Duration::from_secs(60);

/// `CONNECT4_HOME`, or else the platform's folder for this program's data.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("CONNECT4_HOME").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.data_dir().join("connect4"))
    })
}

/// The folder of unfinished games.
#[derive(Debug)]
pub(crate) struct AutosaveDir {
    folder: PathBuf,
}

/// One game's file in the folder, held against other copies of the program until it is dropped.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
    /// What this slot last wrote. A file that holds anything else was written by somebody else.
    written: String,
}

impl AutosaveDir {
    /// The autosave folder inside `data_folder`. It is not created until a game is saved.
    pub(crate) fn in_data_folder(data_folder: &Path) -> Self {
        Self {
            folder: data_folder.join("unfinished"),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// A slot for a game that has none yet. If the profile has too many games, its oldest ones
    /// without notes are deleted.
    pub(crate) fn new_slot(&self, game: &SavedGame) -> io::Result<Slot> {
        fs::create_dir_all(&self.folder)?;
        self.make_room_for(game);
        Slot::new_in(&self.folder)
    }

    /// The latest wanted game that nobody is playing, or failing that the latest of those in play.
    /// If there are only unreadable files, the error is that of the latest.
    pub(crate) fn latest(
        &self,
        is_wanted: impl Fn(&SavedGame) -> bool,
    ) -> Option<(PathBuf, Result<SavedGame, LoadError>)> {
        let mut paths = self.games();
        sort::by_key(&mut paths, |path| is_in_play(path));
        let games = paths.into_iter().map(|path| {
            let game = SavedGame::read(&path);
            (path, game)
        });
        let mut games = games.filter(|(_, game)| game.as_ref().map_or(true, &is_wanted));
        match games.next()? {
            unreadable @ (_, Err(_)) => games.find(|(_, game)| game.is_ok()).or(Some(unreadable)),
            readable => Some(readable),
        }
    }

    /// The paths of the unfinished games, newest first.
    pub(crate) fn games(&self) -> Vec<PathBuf> {
        let mut games: Vec<_> = self.files_named("game-").collect();
        games.retain(|(path, _)| path.extension().is_some_and(|ending| ending == "toml"));
        sort::by_key(&mut games, |&(_, written)| Reverse(written));
        games.into_iter().map(|(path, _)| path).collect()
    }

    fn files_named(&self, prefix: &str) -> impl Iterator<Item = (PathBuf, SystemTime)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
    }

    /// Deletes the profile's oldest games beyond the limit, and stale temporary files. Failures are
    /// ignored, since the next new game tries again.
    fn make_room_for(&self, game: &SavedGame) {
        let is_disposable = |path: &Path| {
            let old = read_file(path).ok().and_then(|text| disposable_game(&text));
            old.is_some_and(|old| old.profile == game.profile)
        };
        let games = self.games().into_iter().filter(|path| is_disposable(path));
        for path in games.skip(GAMES_KEPT - 1) {
            // Another copy of the program may have added a note before the lock was taken.
            if let Ok(Some(slot)) = Slot::claim(path)
                && is_disposable(&slot.path)
            {
                let _ = fs::remove_file(&slot.path);
            }
        }
        for (draft, written) in self.files_named(atomic::DRAFT_PREFIX) {
            if written.elapsed().is_ok_and(|age| age > DRAFT_LIFETIME) {
                let _ = fs::remove_file(draft);
            }
        }
    }
}

impl Slot {
    fn new_in(folder: &Path) -> io::Result<Self> {
        let name = format!("game-{:016x}.toml", rand::random::<u64>());
        Self::claim(folder.join(name))?.ok_or_else(|| io::ErrorKind::ResourceBusy.into())
    }

    /// Locks a game's file, or gives `None` if another copy of the program is playing that game.
    pub(crate) fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(lock_path(&path))?;
        // On a file system without locks the game is still saved, though without this protection.
        let in_play = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!in_play).then(|| Self {
            path,
            _lock: lock,
            written: String::new(),
        }))
    }

    /// Writes the game. If somebody else has put moves or notes in the file that the game lacks,
    /// the game is a stale copy: the file is left alone, and the slot moves to a new one.
    pub(crate) fn write(&mut self, game: &SavedGame) -> io::Result<()> {
        let old = self.replaceable_text(game);
        if old.is_none() {
            *self = Self::new_in(self.path.parent().unwrap_or(&self.path))?;
        }
        let text = with_remarks_of(&old.unwrap_or_default(), game);
        // Waiting for the disk would guard only against a power cut, and would slow each move.
        atomic::replace(&self.path, text.as_bytes(), |_| Ok(()))?;
        self.written = text;
        Ok(())
    }

    /// Deletes the file of a game that is no longer worth resuming. The file is kept if it holds a
    /// person's `#` remarks, or changes that somebody else made.
    pub(crate) fn clear(mut self, game: &SavedGame) -> io::Result<()> {
        match self.replaceable_text(game) {
            Some(old) if !remarks(&old).is_empty() => self.write(game),
            Some(_) if self.path.exists() => fs::remove_file(&self.path),
            _ => Ok(()),
        }
    }

    /// The file's text, unless somebody else wrote it and it holds something that the game lacks.
    fn replaceable_text(&self, game: &SavedGame) -> Option<String> {
        if !self.path.exists() {
            return Some(String::new());
        }
        let text = read_file(&self.path).ok()?;
        (text == self.written || game.loss_of(&text.parse().ok()?, Form::Save).is_none())
            .then_some(text)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // A lock file that is left behind does no harm, since nobody holds its lock.
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

/// The path of a game's lock file. The game's own file cannot carry the lock, since every save
/// replaces it.
fn lock_path(game: &Path) -> PathBuf {
    game.with_extension("lock")
}

fn is_in_play(game: &Path) -> bool {
    File::open(lock_path(game))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
