//! Games in files: readable text that is written atomically, and replayed and checked on loading.
//!
//! ```
//! use connect4::game::{Game, Rules};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("game.toml");
//! let game = Game::from_position(Rules::default(), "4453")?;
//! game.save(&path)?;
//! assert_eq!(Game::load(&path)?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod atomic;
pub(crate) mod autosave;
mod fields;
mod file;
mod format;
mod import;
pub(crate) mod keys;
pub(crate) mod names;
mod pgn;
#[cfg(test)]
mod pgn_tests;
mod profile;
pub(crate) mod record;
mod replace;
mod saved;
#[cfg(test)]
mod tests;

pub use file::SaveError;
pub(crate) use file::{read_file, read_text};
pub use format::LoadError;
pub(crate) use import::{
    Imported, import, import_argument, import_position, import_stream, import_text,
};
pub(crate) use pgn::is_pgn;
pub(crate) use profile::{Profile, check_name};
pub(crate) use replace::{Consent, check_replaceable, create_game_list};
pub use saved::SavedGame;
pub(crate) use saved::{Front, Remote, Role, Series};
