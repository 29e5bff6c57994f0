//! The answers on the start screen, and the file that remembers them.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::app::session::{Launch, Mode, Session};
use crate::game::{Players, Rules, RulesError, Seat, Size, Variant};
use crate::player::Level;
use crate::store::names::{name_of, named};
use crate::store::{atomic, read_text};

const FILE_NAME: &str = "choices.toml";

const MODES: [(Mode, &str); 3] = [
    (Mode::Computer, "computer"),
    (Mode::TwoPlayer, "two-player"),
    (Mode::Demo, "demo"),
];
const STARTERS: [(Option<Seat>, &str); 3] = [
    (Some(Seat::Person), "human"),
    (Some(Seat::Computer), "computer"),
    (None, "toss"),
];

/// These need not make legal rules, so that a player can change them in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choices {
    pub(super) variant: Variant,
    pub(super) size: Size,
    pub(super) connect: usize,
    pub(super) mode: Mode,
    /// `None` is the variant's usual level.
    pub(super) level: Option<Level>,
    /// Who starts against the computer. `None` leaves it to a coin.
    pub(super) first: Option<Seat>,
}

/// The file's keys and values are those of the flags.
#[derive(Deserialize, Serialize)]
struct Fields {
    variant: String,
    size: String,
    connect: usize,
    mode: String,
    level: Option<String>,
    first: String,
}

impl Default for Choices {
    fn default() -> Self {
        Self::usual_for(Rules::default())
    }
}

impl Choices {
    /// Against the computer. The person starts, except that tic-tac-toe opens with a toss.
    pub(super) fn usual_for(rules: Rules) -> Self {
        Self {
            variant: rules.variant(),
            size: rules.size(),
            connect: rules.connect(),
            mode: Mode::Computer,
            level: None,
            first: rules.has_gravity().then_some(Seat::Person),
        }
    }

    /// The game that the flags ask for, if they say anything about one.
    pub(super) fn from_flags(launch: &Launch, session: &Session) -> Option<Self> {
        let usual = Self::usual_for(launch.rules);
        let level = session.chosen_level();
        let names_rules =
            launch.variant.is_some() || launch.size.is_some() || launch.connect.is_some();
        (names_rules || launch.mode.is_some() || launch.moves.is_some() || level.is_some()).then(
            || Self {
                mode: launch.mode.unwrap_or(usual.mode),
                first: launch.first.or(usual.first),
                level,
                ..usual
            },
        )
    }

    /// The choices that would give another game like the one being played.
    pub(super) fn of_game_in(session: &Session) -> Self {
        let (game, level) = (session.game(), session.level());
        let usual = Self::usual_for(game.rules());
        Self {
            mode: Mode::of(game.players()),
            level: (level != usual.level()).then_some(level),
            first: usual.first.and(Some(game.players().first)),
            ..usual
        }
    }

    pub(super) fn rules(self) -> Result<Rules, RulesError> {
        Rules::new(
            self.variant,
            self.size.width,
            self.size.height,
            self.connect,
        )
    }

    pub(super) fn level(self) -> Level {
        self.level.unwrap_or(Level::default_for(self.variant))
    }

    /// The seats, unless a coin has yet to decide them.
    pub(super) fn players(self) -> Option<Players> {
        self.mode.players(self.first)
    }

    /// A file that is missing or makes no sense is as good as none: it holds only a convenience.
    pub(super) fn remembered(data_folder: &Path) -> Option<Self> {
        let text = read_text(File::open(data_folder.join(FILE_NAME)).ok()?).ok()?;
        let fields: Fields = toml::from_str(&text).ok()?;
        let choices = Self {
            variant: fields.variant.parse().ok()?,
            size: fields.size.parse().ok()?,
            connect: fields.connect,
            mode: named(&fields.mode, &MODES)?,
            level: fields.level.map(|name| name.parse()).transpose().ok()?,
            first: named(&fields.first, &STARTERS)?,
        };
        choices.rules().is_ok().then_some(choices)
    }

    pub(super) fn remember(self, data_folder: &Path) -> io::Result<()> {
        let fields = Fields {
            variant: self.variant.to_string(),
            size: self.size.to_string(),
            connect: self.connect,
            mode: name_of(self.mode, &MODES).to_owned(),
            level: self.level.map(|level| level.to_string()),
            first: name_of(self.first, &STARTERS).to_owned(),
        };
        let text = toml::to_string(&fields).map_err(io::Error::other)?;
        fs::create_dir_all(data_folder)?;
        atomic::write(&data_folder.join(FILE_NAME), &text)
    }
}
