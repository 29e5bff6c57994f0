//! The options that the program was started with, gathered from the flags and the environment.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use crate::app::term::{Charset, Colours};
use crate::engine::Books;
use crate::game::{Counting, Players, Rules, Seat, Size, Variant};
use crate::player::{Computer, Level, UnknownLevel};
use crate::store::{Profile, check_name};

/// Who plays whom, leaving aside who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    TwoPlayer,
    Computer,
    Demo,
    /// A choice alone: the game that it starts is one of two people.
    Network,
}

impl Mode {
    pub(crate) fn of(players: Players) -> Self {
        match players {
            Players::TWO_PEOPLE => Self::TwoPlayer,
            Players::DEMO => Self::Demo,
            _ => Self::Computer,
        }
    }

    /// The seats, unless they depend on who is `first` and that is not known.
    pub(super) fn players(self, first: Option<Seat>) -> Option<Players> {
        match self {
            Self::TwoPlayer | Self::Network => Some(Players::TWO_PEOPLE),
            Self::Demo => Some(Players::DEMO),
            Self::Computer => first.map(Players::against_computer),
        }
    }
}

/// How well the computer is asked to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Level(Level),
    /// The level at which this player scores about half.
    Auto,
}

impl Strength {
    /// `auto`, and then every level from the weakest.
    pub(crate) fn all() -> Vec<Self> {
        let levels = Level::STEPS.iter().copied().map(Self::Level);
        std::iter::once(Self::Auto).chain(levels).collect()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Auto => f.pad("auto"),
        }
    }
}

impl FromStr for Strength {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        if word.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        word.parse().map(Self::Level)
    }
}

/// How the player talks to the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Interface {
    /// Words from a pipe or a file, answered in the fixed forms that programs read.
    #[default]
    Script,
    /// Words that a person types.
    Console,
    /// Keys and the mouse.
    FullScreen,
}

/// Where a host waits for a friend.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Listen {
    pub(crate) address: SocketAddr,
    /// Whether a flag asks for this address, so that no other will do.
    pub(crate) is_chosen: bool,
}

impl Listen {
    pub(crate) const ON_EVERY_NETWORK: Self = Self::usual(Ipv4Addr::UNSPECIFIED, 24444);

    const fn usual(address: Ipv4Addr, port: u16) -> Self {
        Self {
            address: SocketAddr::new(IpAddr::V4(address), port),
            is_chosen: false,
        }
    }
}

/// How the program was started. `None` is a question that the flags leave open.
#[derive(Clone, Debug)]
pub(crate) struct LaunchOptions {
    pub(crate) variant: Option<Variant>,
    pub(crate) size: Option<Size>,
    pub(crate) connect: Option<usize>,
    /// The rules from `variant`, `size` and `connect`, with defaults for those that were not given.
    pub(crate) rules: Rules,
    pub(crate) mode: Option<Mode>,
    pub(crate) first: Option<Seat>,
    /// The position that the first game starts from, which is legal under `rules`.
    pub(crate) moves: Option<String>,
    /// How the bins are numbered in a file or a paste.
    pub(crate) counting: Counting,
    pub(crate) level: Option<Strength>,
    /// One name or two.
    pub(crate) names: Vec<String>,
    pub(crate) best_of: Option<u32>,
    pub(crate) undo: bool,
    pub(crate) think_time: Duration,
    pub(crate) seed: u64,
    pub(crate) data_folder: Option<PathBuf>,
    pub(crate) books: Books,
    pub(crate) listen: Listen,
    /// The profile from `--profile`. Without it, a terminal uses the default profile and a script
    /// keeps no record.
    pub(crate) profile: Option<Profile>,
    /// Whether a person sits at a terminal. A script leaves nothing behind in the data folder.
    pub(crate) on_terminal: bool,
    /// The interface to begin in. The word `tui` may lead on to another.
    pub(crate) interface: Interface,
    /// How wide a page of text may be.
    pub(crate) columns: usize,
    /// How long a move of a demo takes. Zero turns all animation off.
    pub(crate) delay: Option<Duration>,
    /// The colours to use, as decided by `--color`, `NO_COLOR` and the kind of output.
    pub(crate) colours: Colours,
    pub(crate) charset: Charset,
    /// Whether a flag asks for words in place of pictures.
    pub(crate) describe: bool,
}

impl LaunchOptions {
    /// The pace of a demo on a terminal, unless `delay` gives another.
    pub(crate) const DEFAULT_DELAY: Duration = Duration::from_secs(1);

    /// Whether the terminal's font has symbols such as a tick, and emoji.
    pub(crate) fn has_symbols(&self) -> bool {
        self.charset == Charset::Full
    }

    /// The data folder, unless this is a script, which leaves nothing behind there.
    pub(super) fn own_folder(&self) -> Option<&Path> {
        self.data_folder.as_deref().filter(|_| self.on_terminal)
    }

    /// Switches to the full-screen view if `is_wanted`, unless the options are for a screen reader.
    pub(crate) fn full_screen(mut self, is_wanted: bool) -> Self {
        if is_wanted && !self.describe {
            self.interface = Interface::FullScreen;
        }
        self
    }

    /// Whether the flags say anything about the game to be played.
    pub(crate) fn choose_a_game(&self) -> bool {
        let rules = self.variant.is_some() || self.size.is_some() || self.connect.is_some();
        let players = self.mode.is_some() || self.level.is_some() || self.best_of.is_some();
        rules || players || self.moves.is_some()
    }
}

impl Default for LaunchOptions {
    fn default() -> Self {
        Self {
            variant: None,
            size: None,
            connect: None,
            rules: Rules::default(),
            mode: None,
            first: None,
            moves: None,
            counting: Counting::Unsaid,
            level: None,
            names: Vec::new(),
            best_of: None,
            undo: true,
            think_time: Computer::DEFAULT_THINK_TIME,
            seed: 0,
            data_folder: None,
            books: Books::default(),
            listen: Listen::usual(Ipv4Addr::LOCALHOST, 0),
            profile: None,
            on_terminal: false,
            interface: Interface::Script,
            columns: 80,
            delay: None,
            colours: Colours::None,
            charset: Charset::Ascii,
            describe: false,
        }
    }
}

/// One name or two, split by a comma or else by a space. Nothing at all is no names.
pub(crate) fn read_names(text: &str) -> Result<Vec<String>, String> {
    let names: Vec<&str> = if text.contains([',', ';']) {
        text.split([',', ';']).map(str::trim).collect()
    } else {
        text.split_whitespace().collect()
    };
    match names[..] {
        [_, _, _, ..] => Err("give one name or two, with a comma between them".to_owned()),
        [one, other] if one.to_lowercase() == other.to_lowercase() => {
            Err("the two names must differ".to_owned())
        }
        _ => names.into_iter().map(check_name).collect(),
    }
}

pub(crate) fn read_best_of(text: &str) -> Result<u32, String> {
    const LONGEST: u32 = 999;
    let games = text
        .parse()
        .ok()
        .filter(|games| (1..=LONGEST).contains(games));
    games.ok_or(format!("a match is the best of 1 to {LONGEST} games"))
}
