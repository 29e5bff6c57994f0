//! What the next game will be, and the file that remembers it on a terminal.

use std::fs::{self, File};
use std::io;
use std::ops::Not;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::options::{LaunchOptions, Mode, Strength, read_names};
use crate::game::{Game, Rules, RulesError, Seat, Size, Variant};
use crate::player::{Handicap, Level};
use crate::store::names::{name_of, named, rules_named};
use crate::store::{atomic, read_text};

const FILE_NAME: &str = "choices.toml";

/// The names of two people in a match who gave none. Letters would not do, since they change
/// hands with every game.
pub(super) const STAND_INS: [&str; 2] = ["P1", "P2"];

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

/// Who is warned before a move that anybody could see is bad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Warn {
    #[default]
    Nobody,
    Everybody,
    /// One of two people, whichever side they come to play: the one who leads the tally's rows.
    Home,
    Away,
}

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
    /// The names that two people last played under, to be offered again.
    pub(crate) last_names: Vec<String>,
    /// Whether the console tells the board in words, for a screen reader.
    pub(crate) describes: bool,
    // The rest last for one run.
    pub(crate) tells_threats: bool,
    pub(crate) names: Vec<String>,
    pub(crate) best_of: Option<u32>,
    /// That of the home player.
    pub(crate) handicap: Handicap,
    pub(crate) warn: Warn,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    describe: bool,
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
            last_names: Vec::new(),
            describes: false,
            tells_threats: false,
            names: Vec::new(),
            best_of: None,
            handicap: Handicap::default(),
            warn: Warn::Nobody,
        }
    }

    /// What the flags ask for, or else what was chosen last time. A script remembers nothing.
    pub(crate) fn at_launch(options: &LaunchOptions) -> Self {
        let remembered = options.own_folder().and_then(Self::read);
        let remembered = remembered.unwrap_or_else(|| Self::usual_for(options.rules));
        let usual = match options.choose_a_game() {
            true => Self::usual_for(options.rules),
            false => remembered.clone(),
        };
        Self {
            mode: options.mode.unwrap_or(usual.mode),
            first: options.first.or(usual.first),
            level: options.level.or(remembered.level),
            last_names: remembered.last_names,
            describes: options.describe || remembered.describes,
            names: options.names.clone(),
            best_of: options.best_of,
            ..usual
        }
    }

    /// Whether nothing has been chosen on this terminal, by a flag or in an earlier run.
    pub(crate) fn is_first_visit(options: &LaunchOptions) -> bool {
        let is_new = |folder| Self::read(folder).is_none();
        options.own_folder().is_some_and(is_new) && !options.choose_a_game()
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

    /// Makes one change, and keeps it for the next run without what the flags asked for.
    pub(super) fn choose(&mut self, options: &LaunchOptions, change: &dyn Fn(&mut Self)) {
        let earlier = options.own_folder().and_then(Self::read);
        let mut kept = earlier.unwrap_or_else(|| Self::usual_for(Rules::default()));
        change(self);
        change(&mut kept);
        kept.remember(options);
    }

    pub(super) fn choose_level(&mut self, strength: Strength, options: &LaunchOptions) {
        self.choose(options, &|it| it.level = Some(strength));
    }

    /// Keeps the names of two people, to offer them next time.
    pub(super) fn note_names(&mut self, options: &LaunchOptions) {
        let names = self.names.clone();
        let are_given = names.len() == 2 && names != STAND_INS;
        if are_given && options.on_terminal && names != self.last_names {
            self.choose(options, &|it| it.last_names.clone_from(&names));
        }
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
            last_names: read_names(&fields.names.join(",")).unwrap_or_default(),
            describes: fields.describe,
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
            names: self.last_names.clone(),
            describe: self.describes,
        };
        let text = toml::to_string(&fields).map_err(io::Error::other)?;
        fs::create_dir_all(data_folder)?;
        atomic::write(&data_folder.join(FILE_NAME), &text)
    }
}
