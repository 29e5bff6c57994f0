//! A game with everything that is kept beside it.

use crate::game::{Game, Square};
use crate::player::Level;
use crate::text::sanitize;

/// A game, with the settings that it is played under.
///
/// [`Display`](std::fmt::Display) gives the text of its file, and
/// [`FromStr`](std::str::FromStr) reads that text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// The rules, the players, the moves, and the moves that can be redone.
    pub game: Game,
    /// How well the computer plays.
    pub level: Level,
    /// Whether moves may be taken back.
    pub undo: bool,
    /// The players' names in turn order, each of which has passed [`check_name`].
    pub(crate) names: Option<[String; 2]>,
    pub(crate) series: Option<Series>,
    /// Tells this game from every other.
    pub(crate) id: Option<u64>,
    /// Whether hints, warnings or undo were used.
    pub(crate) assisted: bool,
    /// Whether the level was chosen by `auto`.
    pub(crate) auto: bool,
    /// Whether the opponent was another program. Its command is never saved.
    pub(crate) against_bot: bool,
    /// Other ways that the game could go, each a whole list of legal moves from its start.
    pub(crate) side_lines: Vec<Vec<Square>>,
}

/// The match that a game is part of, as it stood before that game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    /// The most games that it can have, if it has an end.
    pub(crate) best_of: Option<u32>,
    /// In this game's turn order.
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

impl SavedGame {
    /// The game at its variant's usual level, with undo allowed.
    pub fn new(game: Game) -> Self {
        Self {
            level: Level::default_for(game.rules().variant()),
            undo: true,
            game,
            names: None,
            series: None,
            id: None,
            assisted: false,
            auto: false,
            against_bot: false,
            side_lines: Vec::new(),
        }
    }

    /// Whether `earlier` is this same game, saved at another moment.
    pub(crate) fn is_same_game(&self, earlier: &Self) -> bool {
        let (game, old) = (&self.game, &earlier.game);
        let same_table = game.players() == old.players() && game.start() == old.start();
        let history = [game.moves(), game.undone_moves()].concat();
        let goes_on = history.starts_with(old.moves());
        match (self.id, earlier.id) {
            (Some(id), Some(old_id)) => id == old_id,
            (None, None) => same_table && (goes_on || old.moves().starts_with(game.moves())),
            // A game with no id gets one when it is loaded. So does a new one that opens alike.
            _ => same_table && goes_on,
        }
    }
}

/// The most characters in a player's name.
pub(crate) const LONGEST_NAME: usize = 24;

/// Why some text is not a player's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("{} is too long for a name: the limit is {LONGEST_NAME} characters", sanitize::quoted(.0))]
    TooLong(String),
    #[error("{}", sanitize::is_not(.0, "a name: it holds a control code"))]
    NotText(String),
}

/// A player's name, without the space around it and with its case and accents.
pub(crate) fn check_name(text: &str) -> Result<String, NameError> {
    let name = text.trim().to_owned();
    // Persian and some emoji are spelled with these joiners.
    let visible = name.replace(['\u{200c}', '\u{200d}'], "");
    if visible.is_empty() {
        Err(NameError::Empty)
    } else if sanitize::is_garbled(&name) || sanitize::printable(&visible) != visible {
        Err(NameError::NotText(name))
    } else if name.chars().count() > LONGEST_NAME {
        Err(NameError::TooLong(name))
    } else {
        Ok(name)
    }
}

#[cfg(feature = "serde")]
crate::game::as_text!(SavedGame);
#[cfg(feature = "serde")]
crate::game::as_text!(Level);
