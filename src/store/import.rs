//! A game from any text that holds one: a save, an annotated game, an episode, moves or a board.

use std::path::Path;

use super::file::read_file;
use super::{LoadError, SavedGame};
use crate::game::{AnnotatedGame, Counting, Game, PositionError, Rules};
use crate::text::sanitize;
use crate::text::words::{without_comment, words};

/// A game, under the rules that its text gives or else under those that were asked for.
#[derive(Debug)]
pub(crate) struct Imported {
    /// Whatever the text does not say is as usual in a game of two people.
    pub(crate) saved: SavedGame,
    /// Whether the text gave no more than a position, which anybody may play from.
    pub(crate) is_position: bool,
    /// What had to be assumed, as a sentence.
    pub(crate) assumption: Option<String>,
}

pub(crate) fn import(path: &Path, rules: Rules, counting: Counting) -> Result<Imported, LoadError> {
    import_text(&read_file(path)?, rules, counting)
}

/// As [`import`], for the text of a file or of a paste.
pub(crate) fn import_text(
    text: &str,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, LoadError> {
    let is_blank = || (text.lines()).all(|it| words(without_comment(it)).next().is_none());
    let imported = match text.parse() {
        Ok(saved) => Imported {
            saved,
            is_position: false,
            assumption: None,
        },
        Err(LoadError::CutOff) if text.trim().is_empty() => return Err(LoadError::Empty),
        Err(LoadError::NotASave) if is_blank() => return Err(LoadError::Empty),
        Err(LoadError::NotASave) => match import_position(text, rules, counting) {
            Ok(imported) => imported,
            Err(_) if sanitize::is_garbled(text) => return Err(LoadError::NotText),
            Err(cause) => return Err(LoadError::NotAPosition(cause)),
        },
        Err(fault) => return Err(fault),
    };
    match imported.saved.fits_a_file() {
        true => Ok(imported),
        false => Err(LoadError::TooLarge),
    }
}

/// As [`import_text`], for a text that is not a save.
pub(crate) fn import_position(
    text: &str,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, PositionError> {
    let own_rules = Game::own_rules(rules, text);
    let rules = own_rules.unwrap_or(rules);
    let game = Game::from_position_counting(rules, text, counting)?;
    let (saved, is_position) = match AnnotatedGame::read(rules, text, counting) {
        Some(Ok(read)) if read.game == game => {
            let is_bare = !read.has_tags && read.side_lines.is_empty() && read.comments.is_empty();
            (SavedGame::from_annotated(read)?, is_bare)
        }
        _ => {
            let is_episode = own_rules.is_some() && !game.moves().is_empty();
            (SavedGame::new(game), !is_episode)
        }
    };
    Ok(Imported {
        saved,
        is_position,
        assumption: Game::assumption(rules, text),
    })
}
