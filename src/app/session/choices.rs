//! What the next game will be, and the file that remembers it on a terminal.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::options::{LaunchOptions, Mode, Strength};
use crate::game::{Game, Rules, RulesError, Seat, Size, Variant};
use crate::player::Level;
use crate::store::names::{name_of, named, rules_named};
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) variant: Variant,
    pub(crate) size: Size,
    pub(crate) connect: usize,
    pub(crate) mode: Mode,
    /// `None` is the variant's usual level.
    pub(crate) level: Option<Strength>,
    /// Who starts against the computer. `None` leaves it to a coin.
    pub(crate) first: Option<Seat>,
    /// The names and the length of a match last for one run.
    pub(crate) names: Vec<String>,
    pub(crate) best_of: Option<u32>,
}

/// The file's keys and values are those of the flags.
#[derive(Deserialize, Serialize)]
struct ChoicesFile {
    variant: String,
    size: String,
    connect: usize,
    mode: String,
    level: Option<String>,
    first: String,
}

impl Choices {
    /// Against the computer, with the person or the coin to start as is usual in the variant.
    fn usual_for(rules: Rules) -> Self {
        Self {
            variant: rules.variant(),
            size: rules.size(),
            connect: rules.connect(),
            mode: Mode::Computer,
            level: None,
            first: (!rules.variant().facts().coin_toss).then_some(Seat::Person),
            names: Vec::new(),
            best_of: None,
        }
    }

    /// What the flags ask for, or else what was chosen last time. A script remembers nothing.
    pub(super) fn at_launch(options: &LaunchOptions) -> Self {
        let remembered = options.own_folder().and_then(Self::read);
        let level = options
            .level
            .or(remembered.as_ref().and_then(|it| it.level));
        let usual = remembered.filter(|_| !options.describe_a_game());
        let usual = usual.unwrap_or_else(|| Self::usual_for(options.rules));
        Self {
            mode: options.mode.unwrap_or(usual.mode),
            first: options.first.or(usual.first),
            level,
            names: options.names.clone(),
            best_of: options.best_of,
            ..usual
        }
    }

    /// Becomes the choices that would give another game like this one.
    pub(super) fn follow(&mut self, game: &Game, tosses: bool) {
        let (rules, players) = (game.rules(), game.players());
        (self.variant, self.size, self.connect) = (rules.variant(), rules.size(), rules.connect());
        self.mode = Mode::of(players);
        if self.mode == Mode::Computer {
            self.first = (!tosses).then_some(players.first);
        }
    }

    /// Keeps them for the next run on a terminal.
    pub(super) fn remember(&self, options: &LaunchOptions) {
        if let Some(folder) = options.own_folder() {
            // A folder that cannot be written costs one warning, and the autosave gives that.
            let _ = self.write(folder);
        }
    }

    /// Sets the level, and keeps it for the next run without what the flags asked for.
    pub(super) fn choose_level(&mut self, strength: Strength, options: &LaunchOptions) {
        self.level = Some(strength);
        let earlier = options.own_folder().and_then(Self::read);
        let mut kept = earlier.unwrap_or_else(|| Self::usual_for(Rules::default()));
        kept.level = self.level;
        kept.remember(options);
    }

    /// A variant with another usual board brings that board and its way of starting.
    pub(crate) fn set_variant(&mut self, variant: Variant) {
        if variant.facts().usual_size != self.variant.facts().usual_size {
            let usual = Self::usual_for(Rules::standard(variant));
            (self.size, self.connect, self.first) = (usual.size, usual.connect, usual.first);
        }
        self.variant = variant;
    }

    pub(crate) fn rules(&self) -> Result<Rules, RulesError> {
        let Size { width, height } = self.size;
        Rules::new(self.variant, width, height, self.connect)
    }

    pub(crate) fn strength(&self) -> Strength {
        let usual = Strength::Level(Level::default_for(self.variant));
        self.level.unwrap_or(usual)
    }

    /// A file that is missing or makes no sense is as good as none: it holds only a convenience.
    fn read(data_folder: &Path) -> Option<Self> {
        let text = read_text(File::open(data_folder.join(FILE_NAME)).ok()?).ok()?;
        let fields: ChoicesFile = toml::from_str(&text).ok()?;
        let rules = rules_named(&fields.variant, &fields.size, fields.connect);
        Some(Self {
            mode: named(&fields.mode, &MODES)?,
            level: fields.level.map(|name| name.parse()).transpose().ok()?,
            first: named(&fields.first, &STARTERS)?,
            ..Self::usual_for(rules.ok()?)
        })
    }

    fn write(&self, data_folder: &Path) -> io::Result<()> {
        let fields = ChoicesFile {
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
