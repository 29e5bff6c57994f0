//! One line of the record, as it stands in the file.

use serde::{Deserialize, Serialize};

use super::as_text::{AsText, RulesName};
use super::past_game::{Contestant, GameEntry};
use super::{Findings, PuzzleResult, Skipped};
use crate::game::{Game, Position, Rules};
use crate::store::SavedGame;
use crate::store::names::Id;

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
pub(super) enum Entry {
    Game(GameEntry),
    Review {
        game: AsText<Id>,
        best: u16,
        moves: u16,
        mistake: Option<MistakeEntry>,
    },
    Puzzle {
        position: Diagram,
        idea: String,
        depth: u16,
        solved: bool,
        own_mistake: bool,
    },
    Lesson(String),
    /// The player has reached the step with this number, from 1.
    Step {
        lesson: String,
        number: u16,
    },
    Unrated(AsText<Id>),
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
    /// A puzzle that had help, and so no result.
    Seen(Diagram),
    Beaten(String),
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct MistakeEntry {
    pub(super) number: u16,
    pub(super) idea: String,
    pub(super) position: Diagram,
}

/// A position as text. Few are ever practised again, so the board is checked only when it is used.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(super) struct Diagram {
    rules: AsText<RulesName>,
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
                let any = serde_json::from_slice::<serde_json::Value>(bytes).unwrap_or_default();
                let is_newer = any["version"].as_u64() > Some(LATEST_VERSION.into());
                Err(if is_newer {
                    Skipped::Newer
                } else {
                    Skipped::Damaged
                })
            }
        }
    }
}

impl Entry {
    pub(super) fn game(saved: &SavedGame) -> Option<Self> {
        GameEntry::of(saved).map(Self::Game)
    }

    pub(super) fn review(id: u64, findings: Findings) -> Self {
        Self::Review {
            game: AsText(Id(id)),
            best: findings.best as u16,
            moves: findings.moves as u16,
            mistake: findings.mistake.map(|mistake| MistakeEntry {
                number: mistake.number as u16,
                idea: mistake.idea,
                position: Diagram::of(&mistake.position),
            }),
        }
    }

    pub(super) fn puzzle(attempt: PuzzleResult) -> Self {
        Self::Puzzle {
            position: Diagram::of(attempt.position),
            idea: attempt.idea.to_owned(),
            depth: attempt.depth as u16,
            solved: attempt.solved,
            own_mistake: attempt.own_mistake,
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
    pub(super) fn of(position: &Position) -> Self {
        Self {
            rules: AsText(RulesName(position.rules())),
            board: position.to_string(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules.0.0
    }

    /// The position, if it is one in which there is a move to find.
    pub(super) fn position(&self) -> Option<Position> {
        let game = Game::from_position(self.rules.0.0, &self.board).ok()?;
        (!game.is_over()).then(|| game.current().clone())
    }
}
