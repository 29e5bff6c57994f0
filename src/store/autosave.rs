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

use super::{LoadError, SavedGame, atomic};

/// Beyond so many unfinished games, the oldest are forgotten.
const GAMES_KEPT: usize = 100;

/// A draft of this age was left by a program that was killed.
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
}

impl AutosaveDir {
    /// Nothing is created until a game is saved.
    pub(crate) fn in_data_folder(data_folder: &Path) -> Self {
        Self {
            folder: data_folder.join("unfinished"),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// A place for a game that has none yet.
    pub(crate) fn new_slot(&self) -> io::Result<Slot> {
        fs::create_dir_all(&self.folder)?;
        self.tidy();
        let name = format!("game-{:016x}.toml", rand::random::<u64>());
        let slot = Slot::claim(self.folder.join(name))?;
        slot.ok_or_else(|| io::ErrorKind::ResourceBusy.into())
    }

    /// The latest wanted game that nobody is playing, or failing that the latest of those in play.
    /// If there are only unreadable files, the error is that of the latest.
    pub(crate) fn latest(
        &self,
        is_wanted: impl Fn(&SavedGame) -> bool,
    ) -> Option<(PathBuf, Result<SavedGame, LoadError>)> {
        let mut paths = self.games();
        paths.sort_by_cached_key(|path| is_in_play(path));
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

    /// Newest first.
    pub(crate) fn games(&self) -> Vec<PathBuf> {
        let mut games: Vec<_> = self.files_named("game-").collect();
        games.retain(|(path, _)| path.extension().is_some_and(|ending| ending == "toml"));
        games.sort_by_key(|&(_, written)| Reverse(written));
        games.into_iter().map(|(path, _)| path).collect()
    }

    fn files_named(&self, prefix: &str) -> impl Iterator<Item = (PathBuf, SystemTime)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
    }

    /// Whatever cannot be removed now can wait for the next time.
    fn tidy(&self) {
        for path in self.games().into_iter().skip(GAMES_KEPT - 1) {
            if let Ok(Some(slot)) = Slot::claim(path) {
                let _ = slot.clear();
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
    /// Takes charge of a game's file, unless it is in play.
    pub(crate) fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(lock_path(&path))?;
        // A file system without locks costs the protection, not the autosave.
        let in_play = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!in_play).then(|| Self { path, _lock: lock }))
    }

    /// Does not wait for the disk: that guards only against a power cut, and would slow each move.
    pub(crate) fn write(&self, game: &SavedGame) -> io::Result<()> {
        atomic::replace(&self.path, game.to_string(), |_| Ok(()))
    }

    /// Deletes the game.
    pub(crate) fn clear(self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // One that is left behind is harmless: it is the lock that counts, not the file.
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

/// The game's own file cannot carry the lock, since every save replaces it.
fn lock_path(game: &Path) -> PathBuf {
    game.with_extension("lock")
}

fn is_in_play(game: &Path) -> bool {
    File::open(lock_path(game))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
