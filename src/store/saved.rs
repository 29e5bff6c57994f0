//! A game with everything that is kept beside it.

use std::collections::BTreeMap;

use siphasher::sip::SipHasher13;

use super::profile::Profile;
use crate::game::{Comments, Game, Side, Square};
use crate::player::{Handicap, Level, Results};
use crate::text::lines::MAX_BYTES;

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
    /// The players' names in turn order, each of which has passed `check_name`.
    pub(crate) names: Option<[String; 2]>,
    pub(crate) series: Option<Series>,
    /// The head start of the player who moves first. Its discs are on the game's starting board.
    pub(crate) handicap: Handicap,
    /// A number that identifies this game across saves and in the player's record.
    pub(crate) id: Option<u64>,
    /// Whether hints, warnings or undo were used.
    pub(crate) assisted: bool,
    /// Whether the level was chosen by `auto`.
    pub(crate) auto: bool,
    /// Whether the opponent was another program. Its command is never saved.
    pub(crate) against_bot: bool,
    /// Other ways that the game could go, each a whole list of legal moves from its start.
    pub(crate) side_lines: Vec<Vec<Square>>,
    pub(crate) comments: Comments,
    /// The other tags, such as `Event`, of the annotated text that the game came from.
    pub(crate) tags: BTreeMap<String, String>,
    /// The profile whose record the game goes into, or `None` for the default profile.
    pub(crate) profile: Option<Profile>,
    /// Whether the computer played part of the game at another level.
    pub(crate) mixed_levels: bool,
    pub(crate) role: Role,
    /// For each side, whether its player is warned before a bad move.
    pub(crate) warned: [bool; 2],
    pub(crate) front: Option<Front>,
    pub(crate) remote: Option<Remote>,
}

/// How to get back to a friend on another computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remote {
    pub(crate) is_host: bool,
    /// Where the host listens, or what the guest calls.
    pub(crate) address: String,
    pub(crate) code: String,
}

/// Why a game was opened. Only one that is played for its result goes into the record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Game,
    /// Another try at a part of a game.
    Replay,
    /// The game was opened for analysis, so moves played at its end extend its main line.
    Study,
}

/// What the player had opened on top of the game, which `resume` opens again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Front {
    /// The analysis board, after these moves.
    Analysis(Vec<Square>),
    Replay(Game, Level),
}

/// The match that a game is part of, as it stood before that game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    /// The most games that the match can have, or `None` for an open-ended series.
    pub(crate) best_of: Option<u32>,
    /// The results so far of the player who moves first in this game.
    pub(crate) results: Results,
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
            handicap: Handicap::default(),
            id: None,
            assisted: false,
            auto: false,
            against_bot: false,
            side_lines: Vec::new(),
            comments: Comments::default(),
            tags: BTreeMap::new(),
            profile: None,
            mixed_levels: false,
            role: Role::Game,
            warned: [false; 2],
            front: None,
            remote: None,
        }
    }

    /// The side of a friend on another computer. The host moves first in every other game of a match.
    pub(crate) fn friend_side(&self) -> Option<Side> {
        let earlier_games = self.series.map_or(0, |series| series.results.games());
        let is_host = self.remote.as_ref()?.is_host;
        Some(Side::after(earlier_games as usize + usize::from(is_host)))
    }

    pub(crate) fn is_hosted_here(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.is_host)
    }

    /// Makes a game with such a friend a separate one for two people, which gives no code away.
    pub(crate) fn leave_the_link_out(&mut self) {
        if self.remote.take().is_some() {
            self.id = self.id.map(|id| !id);
        }
    }

    /// An id for a save that has none, which is the same whenever its file is loaded. Records hold
    /// such ids, so the hash must never change: it is SipHash-1-3 of the text and the byte 255.
    pub(crate) fn id_from_text(&self) -> u64 {
        SipHasher13::new().hash(&[self.to_string().as_bytes(), &[255]].concat())
    }

    /// The moves of the game, of each side line, and of each comment, which keeps its move in the
    /// game's tree even after an undo. One line may be the start of another.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Square]> {
        let commented = self.comments.iter().rev().map(|(moves, _)| moves);
        let side_lines = self.side_lines.iter().map(Vec::as_slice);
        std::iter::once(self.game.moves())
            .chain(side_lines)
            .chain(commented)
    }

    /// Whether the game has comments or side lines.
    pub(crate) fn has_notes(&self) -> bool {
        !self.side_lines.is_empty() || !self.comments.is_empty()
    }

    /// Whether the game's file would be within the size limit for loading.
    pub(crate) fn fits_a_file(&self) -> bool {
        self.to_string().len() <= MAX_BYTES
    }
}

#[cfg(feature = "serde")]
crate::text::as_text!(SavedGame);
#[cfg(feature = "serde")]
crate::text::as_text!(Level);
