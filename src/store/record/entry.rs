//! One line of the record, as it stands in the file.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Skipped;
use super::past_game::{Contestant, GameEntry};
use crate::game::{Game, Position, Rules};
use crate::store::names::{Id, RulesName};

/// Each line has its own version, so that releases old and new can share a file.
const LATEST_VERSION: u32 = 3;

#[derive(Deserialize, Serialize)]
pub(super) struct RecordLine {
    version: u32,
    pub(super) time: u64,
    pub(super) entry: Entry,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Entry {
    Game(GameEntry),
    /// What the coach made of the player's moves in a game. If a game has several, the first counts.
    Review {
        game: Id,
        /// How many of the `moves` were best.
        best: u16,
        moves: u16,
        mistake: Option<MistakeEntry>,
    },
    /// The first try at a puzzle.
    Puzzle {
        position: Diagram,
        idea: String,
        depth: u16,
        solved: bool,
        /// Whether the position is from one of the player's games.
        own_mistake: bool,
    },
    /// The lesson with this name is done.
    Lesson(String),
    /// The player has reached the step with this number, from 1.
    Step {
        lesson: String,
        number: u16,
    },
    /// This unfinished game is no longer rated, which its earlier saves cannot know.
    Unrated(Id),
    /// The first try at a position of the drill.
    Drill {
        position: Diagram,
        passed: bool,
    },
    /// A try at a card or a plan.
    Card {
        position: Diagram,
        /// The move or plan that had to be recalled. Old records do not have this field.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        answer: Option<String>,
        passed: bool,
    },
    /// A puzzle that had help, and so is never rated.
    Seen(Diagram),
    /// The player beat the drill's defence of this name without a mistake.
    Beaten(String),
}

/// The key mistake of a game.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct MistakeEntry {
    /// The move's number, from 1.
    pub(crate) number: u16,
    /// The coach's word for what was missed.
    pub(crate) idea: String,
    /// The position before the move.
    pub(crate) position: Diagram,
}

/// A position as text. Few are ever practised again, so the board is checked only when it is used.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Diagram {
    rules: RulesName,
    board: String,
}

impl RecordLine {
    pub(super) fn new(time: u64, entry: Entry) -> Self {
        Self {
            version: entry.version(),
            time,
            entry,
        }
    }

    /// The line with its newline. JSON escapes any newline inside it.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("an entry is only words and numbers");
        bytes.push(b'\n');
        bytes
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Skipped> {
        let is_known = |line: &Self| (1..=LATEST_VERSION).contains(&line.version);
        match serde_json::from_slice::<Self>(bytes) {
            Ok(line) if is_known(&line) && line.entry.is_possible() => Ok(line),
            _ => {
                let any: Value = String::from_utf8_lossy(bytes).parse().unwrap_or_default();
                match any["version"].as_u64() > Some(LATEST_VERSION.into()) {
                    true => Err(Skipped::Newer),
                    false => Err(Skipped::Damaged),
                }
            }
        }
    }
}

impl Entry {
    pub(crate) fn card(position: &Position, answer: String, passed: bool) -> Self {
        Self::Card {
            position: Diagram::of(position),
            answer: Some(answer),
            passed,
        }
    }

    /// The earliest version of the record's format that has this kind of entry.
    fn version(&self) -> u32 {
        match self {
            Self::Step { .. } => 3,
            Self::Game(game) if game.has(Contestant::Friend) => 3,
            Self::Unrated(_) | Self::Card { .. } | Self::Seen(_) | Self::Beaten(_) => 2,
            Self::Game(game) if game.has(Contestant::Mixed) => 2,
            _ => 1,
        }
    }

    fn is_possible(&self) -> bool {
        match self {
            Self::Game(game) => game.is_possible(),
            Self::Review { best, moves, .. } => best <= moves,
            _ => true,
        }
    }
}

impl Diagram {
    pub(crate) fn of(position: &Position) -> Self {
        Self {
            rules: RulesName(position.rules()),
            board: position.to_string(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules.0
    }

    /// The position, if it is one in which there is a move to find.
    pub(super) fn position(&self) -> Option<Position> {
        let game = Game::from_position(self.rules.0, &self.board).ok()?;
        (!game.is_over()).then(|| game.current().clone())
    }
}
