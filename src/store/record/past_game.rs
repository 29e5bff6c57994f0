//! A finished game in the record.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use crate::game::{Game, Outcome, Players, Rules, Seat, Side};
use crate::player::{Level, UnknownLevel};
use crate::store::names::{Id, RulesName};
use crate::store::{LoadError, SavedGame, check_name};
use crate::text::as_text;

/// A finished game. Its moves are replayed only by [`saved`](Self::saved), so that a long record
/// is quick to read.
#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    /// When the game ended, as [`now`](super::now) counts.
    pub(crate) time: u64,
    pub(super) entry: GameEntry,
}

/// Who played a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Contestant {
    Person,
    Computer(Level),
    /// The computer, at more than one level.
    Mixed,
    /// Another program.
    Bot,
    /// A friend on another computer.
    Friend,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct GameEntry {
    id: Id,
    rules: RulesName,
    players: [Contestant; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<[String; 2]>,
    /// The moves as [`Game::position`] writes them. If the game was set up, the starting board
    /// comes first.
    moves: String,
    winner: Winner,
    #[serde(default, skip_serializing_if = "Not::not")]
    resigned: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    First,
    Second,
    Nobody,
}

impl GameEntry {
    /// The entry for a game, or `None` if the game is unfinished.
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let game = &saved.game;
        let contestant = |side| match game.players().seat(side) {
            Seat::Person if saved.friend_side() == Some(side) => Contestant::Friend,
            Seat::Person => Contestant::Person,
            Seat::Computer if saved.against_bot => Contestant::Bot,
            Seat::Computer if saved.mixed_levels => Contestant::Mixed,
            Seat::Computer => Contestant::Computer(saved.level),
        };
        Some(Self {
            id: Id(saved.id.unwrap_or_else(rand::random)),
            rules: RulesName(game.rules()),
            players: Side::BOTH.map(contestant),
            names: saved.names.clone(),
            moves: game.position(),
            winner: match game.outcome()? {
                Outcome::Win(Side::First) => Winner::First,
                Outcome::Win(Side::Second) => Winner::Second,
                Outcome::Draw => Winner::Nobody,
            },
            resigned: game.resigned().is_some(),
            assisted: saved.assisted,
        })
    }

    pub(super) fn has(&self, contestant: Contestant) -> bool {
        self.players.contains(&contestant)
    }

    /// Whether the moves and names are text that the program could have written, and so are safe to
    /// print.
    pub(super) fn is_possible(&self) -> bool {
        let is_notation = |byte: u8| byte.is_ascii_alphanumeric() || b" ,/:".contains(&byte);
        let mut names = self.names.iter().flatten();
        self.moves.bytes().all(is_notation) && names.all(|name| check_name(name).is_ok())
    }
}

impl PastGame {
    pub(crate) fn id(&self) -> u64 {
        self.entry.id.0
    }

    pub(crate) fn rules(&self) -> Rules {
        self.entry.rules.0
    }

    pub(crate) fn contestant(&self, side: Side) -> Contestant {
        self.entry.players[side.index()]
    }

    pub(crate) fn name(&self, side: Side) -> Option<&str> {
        Some(&self.entry.names.as_ref()?[side.index()])
    }

    /// The game as a position, which any command takes.
    pub(crate) fn position(&self) -> &str {
        &self.entry.moves
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.entry.winner {
            Winner::First => Outcome::Win(Side::First),
            Winner::Second => Outcome::Win(Side::Second),
            Winner::Nobody => Outcome::Draw,
        }
    }

    /// The player's side and their opponent, unless both or neither were people at this computer.
    pub(crate) fn player_and_opponent(&self) -> Option<(Side, Contestant)> {
        let faces_a_friend = |side: &Side| self.contestant(side.other()) == Contestant::Friend;
        let side =
            (self.players().lone_person()).or(Side::BOTH.into_iter().find(faces_a_friend))?;
        Some((side, self.contestant(side.other())))
    }

    /// The level played and the player's score from 0 to 1, if the game counts for the rating.
    pub(crate) fn rated_result(&self) -> Option<(Level, f64)> {
        let (side, Contestant::Computer(level)) = self.player_and_opponent()? else {
            return None;
        };
        let score = match self.outcome() {
            Outcome::Win(winner) => f64::from(winner == side),
            Outcome::Draw => 0.5,
        };
        let is_set_up = self.entry.moves.contains('/');
        (!self.entry.assisted && !is_set_up).then_some((level, score))
    }

    /// The game itself, to review or replay.
    pub(crate) fn saved(&self) -> Result<SavedGame, LoadError> {
        let game = Game::from_position(self.rules(), self.position());
        let mut game = game
            .map_err(LoadError::Illegal)?
            .with_players(self.players());
        if let (true, Outcome::Win(winner)) = (self.entry.resigned, self.outcome()) {
            // If the moves have ended the game already, the check below judges the result.
            let _ = game.resign(winner.other());
        }
        if game.outcome() != Some(self.outcome()) {
            return Err(LoadError::Damaged(
                "its moves do not lead to its result".to_owned(),
            ));
        }
        let mut saved = SavedGame::new(game);
        for side in Side::BOTH {
            match self.contestant(side) {
                Contestant::Person | Contestant::Friend => {}
                Contestant::Computer(level) => saved.level = level,
                Contestant::Mixed => saved.mixed_levels = true,
                Contestant::Bot => saved.against_bot = true,
            }
        }
        saved.id = Some(self.id());
        saved.names = self.entry.names.clone();
        saved.assisted = self.entry.assisted;
        Ok(saved)
    }

    fn players(&self) -> Players {
        let [first, second] = self.entry.players.map(|contestant| match contestant {
            Contestant::Person | Contestant::Friend => Seat::Person,
            _ => Seat::Computer,
        });
        Players { first, second }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Person => "person",
            Self::Computer(level) => level.name(),
            Self::Mixed => "mixed",
            Self::Bot => "bot",
            Self::Friend => "friend",
        })
    }
}

impl FromStr for Contestant {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word {
            "person" => Ok(Self::Person),
            "mixed" => Ok(Self::Mixed),
            "bot" => Ok(Self::Bot),
            "friend" => Ok(Self::Friend),
            level => level.parse().map(Self::Computer),
        }
    }
}

as_text!(Contestant);
