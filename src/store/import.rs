//! A game from any file that holds one: a save, a Kaggle episode, moves or a picture.

use std::path::Path;

use super::file::read_file;
use super::{LoadError, SavedGame};
use crate::game::{Counting, Game, Rules};
use crate::text::sanitize;
use crate::text::words::{without_comment, words};

/// What a file held, and so how much of the game it decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It gave everything.
    Save,
    /// It gave the rules and the moves.
    Episode,
    /// It gave moves or a board, under the rules that were asked for.
    Position,
}

/// The game in a file. One that is not a save is for two people, with the usual settings.
pub(crate) fn import(
    path: &Path,
    rules: Rules,
    counting: Counting,
) -> Result<(SavedGame, Origin), LoadError> {
    import_text(&read_file(path)?, rules, counting)
}

/// As [`import`], for the text of a file.
pub(crate) fn import_text(
    text: &str,
    rules: Rules,
    counting: Counting,
) -> Result<(SavedGame, Origin), LoadError> {
    let is_blank = || {
        text.lines()
            .flat_map(|it| words(without_comment(it)))
            .next()
            .is_none()
    };
    let (game, origin) = match text.parse() {
        Ok(saved) => return Ok((saved, Origin::Save)),
        Err(LoadError::CutOff) if text.trim().is_empty() => return Err(LoadError::Empty),
        Err(LoadError::NotASave) if is_blank() => return Err(LoadError::Empty),
        Err(LoadError::NotASave) => match Game::from_episode(text) {
            Some(game) => (game, Origin::Episode),
            None => (
                Game::from_position_counting(rules, text, counting),
                Origin::Position,
            ),
        },
        Err(fault) => return Err(fault),
    };
    match game {
        Ok(game) => Ok((SavedGame::new(game), origin)),
        Err(_) if sanitize::is_garbled(text) => Err(LoadError::NotText),
        Err(cause) => Err(LoadError::NotAPosition(cause)),
    }
}
