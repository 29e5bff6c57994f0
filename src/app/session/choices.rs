//! What the next game will be, and the file that remembers it on a terminal.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Event, LaunchOptions, Mode, Session, Strength};
use crate::engine::is_always_proven;
use crate::game::{Rules, RulesError, Seat, Side, Size, Variant};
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
struct Fields {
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
        let folder = options.data_folder.as_deref();
        let remembered = folder.filter(|_| options.on_terminal).and_then(Self::read);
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
    pub(super) fn follow(&mut self, round: &Round) {
        let (rules, players) = (round.saved.game.rules(), round.players());
        (self.variant, self.size, self.connect) = (rules.variant(), rules.size(), rules.connect());
        self.mode = Mode::of(players);
        if self.mode == Mode::Computer {
            self.first = (!round.tosses).then_some(players.first);
        }
    }

    /// Takes over the names and the length of the match that a loaded game belongs to.
    pub(super) fn follow_match(&mut self, round: &Round) {
        let names = round.saved.names.iter();
        self.names = names.flatten().cloned().collect();
        if round.home == Side::Second {
            self.names.reverse();
        }
        if round.players().lone_person().is_some() {
            self.names.truncate(1);
        }
        self.best_of = round.saved.series.and_then(|series| series.best_of);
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
        let fields: Fields = toml::from_str(&text).ok()?;
        let Size { width, height } = fields.size.parse().ok()?;
        let rules = Rules::new(fields.variant.parse().ok()?, width, height, fields.connect);
        Some(Self {
            mode: named(&fields.mode, &MODES)?,
            level: fields.level.map(|name| name.parse()).transpose().ok()?,
            first: named(&fields.first, &STARTERS)?,
            ..Self::usual_for(rules.ok()?)
        })
    }

    fn write(&self, data_folder: &Path) -> io::Result<()> {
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

impl Session {
    pub(crate) fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The level of the game on the board.
    pub(crate) fn level(&self) -> Level {
        self.round.saved.level
    }

    /// The level as it was asked for: that of the game on the board, or else of the next one.
    pub(crate) fn strength(&self) -> Strength {
        match self.round.saved.auto {
            _ if !self.started => self.choices.strength(),
            true => Strength::Auto,
            false => Strength::Level(self.level()),
        }
    }

    pub(super) fn choose(&mut self, choices: Choices) {
        // What the flags asked for is for this run alone.
        let is_the_players_own = choices != self.choices || !self.options.describe_a_game();
        self.choices = choices;
        if is_the_players_own {
            self.remember(&self.choices);
        }
    }

    pub(super) fn choose_level(&mut self, strength: Strength) {
        self.choices.level = Some(strength);
        let earlier = self.options.data_folder.as_deref().and_then(Choices::read);
        self.remember(&Choices {
            level: Some(strength),
            ..earlier.unwrap_or_else(|| Choices::usual_for(Rules::default()))
        });
    }

    pub(super) fn set_level(&mut self, strength: Strength) {
        self.choose_level(strength);
        self.use_level(strength);
        self.events.push(Event::LevelChanged);
        self.admit_limits();
    }

    /// Changes the level of the game on the board, which takes the seat of any other program.
    pub(crate) fn use_level(&mut self, strength: Strength) {
        let level = match strength {
            Strength::Level(level) => level,
            Strength::Auto => self.auto_level(self.game().rules()),
        };
        if level != self.level() && self.game().moves().len() > 1 {
            self.mark_assisted();
        }
        if !self.game().is_over() {
            self.round.saved.against_bot &= self.game().moves().len() > 1;
        }
        (self.round.saved.level, self.round.saved.auto) = (level, strength == Strength::Auto);
        self.guests = [None, None];
        self.jobs.restart();
    }

    /// Says once that `perfect` is not always perfect under the rules in play.
    pub(super) fn admit_limits(&mut self) {
        let rules = self.game().rules();
        let plays = self.started && Mode::of(self.round.players()) != Mode::TwoPlayer;
        let is_perfect = plays && self.level() == Level::Perfect && self.guest_name().is_none();
        if is_perfect && !is_always_proven(rules) && !self.beyond_proof.contains(&rules) {
            self.beyond_proof.push(rules);
            self.events.push(Event::BeyondProof);
        }
    }

    fn remember(&self, choices: &Choices) {
        let folder = self.options.data_folder.as_deref();
        if let Some(folder) = folder.filter(|_| self.options.on_terminal) {
            // A folder that cannot be written costs one warning, and the autosave gives that.
            let _ = choices.write(folder);
        }
    }
}
