//! What the next game will be, and the file that remembers it on a terminal.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::options::{LaunchOptions, Mode, Strength, read_names};
use crate::game::{Game, Rules, Seat};
use crate::player::{Handicap, Level};
use crate::store::keys::{Keys, NUMBER, TEXT, TEXTS, line, rules_lines};
use crate::store::names::{name_of, named};
use crate::store::{atomic, read_text};

const FILE_NAME: &str = "choices.toml";

/// The default names of two people in a match. The letters A and B would not do for a script, where
/// the players exchange letters with every game.
pub(super) const STAND_INS: [&str; 2] = ["P1", "P2"];

const MODES: [(Mode, &str); 4] = [
    (Mode::Computer, "computer"),
    (Mode::TwoPlayer, "two-player"),
    // It is not remembered, so that nothing listens unless this run has asked for it.
    (Mode::Network, "two-player"),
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
    /// Only the home player, who is listed first in the tally, whichever side they play. `Away` is
    /// the other player.
    Home,
    Away,
}

const WARNINGS: [(Warn, &str); 4] = [
    (Warn::Nobody, "off"),
    (Warn::Everybody, "both"),
    (Warn::Home, "first"),
    (Warn::Away, "second"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(super) rules: Rules,
    pub(super) mode: Mode,
    /// `None` is the variant's usual level.
    pub(super) level: Option<Strength>,
    /// Who starts against the computer. `None` leaves it to a coin.
    pub(super) first: Option<Seat>,
    /// The names that two people last played under, to be offered again.
    pub(super) last_names: Vec<String>,
    /// Whether the console tells the board in words, for a screen reader.
    pub(crate) describes: bool,
    /// Whether the last unfinished game was left in the full-screen view.
    pub(crate) was_full_screen: bool,
    /// The home player's head start.
    pub(super) handicap: Handicap,
    pub(super) warn: Warn,
    /// The kind of game that an earlier run chose that head start and those warnings for. They are
    /// dropped if this run starts with another kind.
    pub(super) help_is_for: Option<Mode>,
    // The remaining fields are not saved, and last for one run.
    pub(super) names: Vec<String>,
    pub(super) best_of: Option<u32>,
}

impl Choices {
    /// Against the computer, with the person or the coin to start as is usual in the variant.
    fn usual_for(rules: Rules) -> Self {
        Self {
            rules,
            mode: Mode::Computer,
            level: None,
            first: (!rules.variant().facts().coin_toss).then_some(Seat::Person),
            last_names: Vec::new(),
            describes: false,
            was_full_screen: false,
            handicap: Handicap::default(),
            warn: Warn::Nobody,
            help_is_for: None,
            names: Vec::new(),
            best_of: None,
        }
    }

    /// What the flags ask for, or else what was chosen last time. A script remembers nothing.
    pub(crate) fn at_launch(options: &LaunchOptions) -> Self {
        let remembered = options.own_folder().and_then(Self::read);
        let usual = Self::usual_for(options.rules);
        let remembered = remembered.unwrap_or(usual.clone());
        let game = if options.choose_a_game() {
            &usual
        } else {
            &remembered
        };
        Self {
            rules: game.rules,
            mode: options.mode.unwrap_or(game.mode),
            first: options.first.or(game.first),
            level: options.level.or(remembered.level),
            describes: options.describe || remembered.describes,
            names: options.names.clone(),
            best_of: options.best_of,
            ..remembered.clone()
        }
    }

    /// Updates the choices so that the next game is like this one: the same rules, opponent and
    /// starter.
    pub(super) fn follow(&mut self, game: &Game, tosses: bool) {
        (self.rules, self.mode) = (game.rules(), Mode::of(game.players()));
        if self.mode == Mode::Computer {
            self.first = (!tosses).then_some(game.players().first);
        }
    }

    /// Applies a change to these choices and to the file. The file is read afresh and changed
    /// separately, so that settings which came from flags are not saved.
    pub(super) fn choose(&mut self, options: &LaunchOptions, change: &dyn Fn(&mut Self)) {
        change(self);
        if let Some(folder) = options.own_folder() {
            let mut kept = Self::read(folder).unwrap_or_else(|| Self::usual_for(Rules::default()));
            change(&mut kept);
            // A failure is ignored, since the autosave already warns about a folder that cannot be
            // written.
            let _ = kept.write(folder);
        }
    }

    /// Keeps the names of two people, to offer them next time.
    pub(super) fn note_names(&mut self, options: &LaunchOptions) {
        let names = self.names.clone();
        let are_given = names.len() == 2 && names != STAND_INS;
        if are_given && options.on_terminal && names != self.last_names {
            self.choose(options, &|choices| choices.last_names.clone_from(&names));
        }
    }

    /// Changes the rules. If only one of the old and the new variant starts with a coin toss, who
    /// starts is reset to the new variant's default.
    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules.variant().facts().coin_toss != self.rules.variant().facts().coin_toss {
            self.first = Self::usual_for(rules).first;
        }
        self.rules = rules;
    }

    pub(super) fn strength(&self, rules: Rules) -> Strength {
        (self.level).unwrap_or(Strength::Level(Level::default_for(rules.variant())))
    }

    /// Reads the remembered choices. A missing or invalid file is ignored, since it holds only
    /// preferences.
    fn read(data_folder: &Path) -> Option<Self> {
        let text = read_text(File::open(data_folder.join(FILE_NAME)).ok()?).ok()?;
        let mut keys = Keys::parse(&text).ok()?;
        let [mode, level, first, warn, help_for] = ["mode", "level", "first", "warn", "help_for"]
            .map(|key| keys.optional(key, TEXT).ok()?);
        let names = keys.optional("names", TEXTS).ok()?.unwrap_or_default();
        let steps = keys.optional("handicap", NUMBER).ok()?.unwrap_or(0);
        let most = i64::from(Handicap::MOST_STEPS);
        Some(Self {
            mode: named(&mode?, &MODES)?,
            level: level.map(|name| name.parse()).transpose().ok()?,
            first: named(&first?, &STARTERS)?,
            last_names: read_names(&names.join(",")).unwrap_or_default(),
            describes: keys.flag("describe").ok()?,
            was_full_screen: keys.flag("tui").ok()?,
            handicap: Handicap {
                steps: steps.clamp(-most, most) as i8,
                slides: keys.flag("handicap_auto").ok()?,
            },
            warn: named(&warn.unwrap_or_default(), &WARNINGS).unwrap_or_default(),
            help_is_for: help_for.and_then(|mode| named(&mode, &MODES)),
            ..Self::usual_for(keys.rules().ok()?)
        })
    }

    /// The file's keys and values are spelled like the command-line flags.
    fn write(&self, data_folder: &Path) -> io::Result<()> {
        let lines = [
            rules_lines(self.rules),
            line("mode", Some(name_of(self.mode, &MODES))),
            line("level", self.level.map(|level| level.to_string())),
            line("first", Some(name_of(self.first, &STARTERS))),
            line("names", Some(&self.last_names)),
            line("describe", Some(self.describes)),
            line("tui", Some(self.was_full_screen)),
            line("handicap", Some(self.handicap.steps)),
            line("handicap_auto", Some(self.handicap.slides)),
            line("warn", Some(name_of(self.warn, &WARNINGS))),
            line(
                "help_for",
                self.help_is_for.map(|mode| name_of(mode, &MODES)),
            ),
        ];
        fs::create_dir_all(data_folder)?;
        atomic::write(&data_folder.join(FILE_NAME), lines.concat())
    }
}
