//! The text of a saved game, which `docs/saves.md` describes.

use std::fmt;
use std::io;
use std::str::FromStr;

use serde::Deserialize;

use super::names::{name_of, named};
use crate::game::{Game, Players, PositionError, Rules, Seat, Side, Size, Square};
use crate::player::Level;
use crate::text::sanitize;

const HEADING: &str = "# A saved game. To go on with it: connect4 --load FILE";
const FORMAT: &str = "connect4";
const VERSION: i64 = 1;

/// A game, with the settings that it is played under.
///
/// [`Display`](fmt::Display) gives the text of its file, and [`FromStr`] reads that text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// The rules, the players, the moves, and the moves that can be redone.
    pub game: Game,
    /// How well the computer plays.
    pub level: Level,
    /// Whether moves may be taken back.
    pub undo: bool,
}

/// Why a file gave no game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file is missing or cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is far larger than any save.
    #[error("the file is larger than the limit of 1 MB")]
    TooLarge,
    /// The file is something else altogether.
    #[error("the file is not a saved game")]
    NotASave,
    /// The file ends before the save does.
    #[error("the file is cut off")]
    CutOff,
    /// A later release wrote the file, in this version of the format.
    #[error("the save is version {0}, from a newer connect4: this one reads version {VERSION}")]
    NewerVersion(i64),
    /// A line or a value cannot be understood. The text says which.
    #[error("the save is damaged: {}", sanitize::printable(.0))]
    Damaged(String),
    /// The moves are not a legal game.
    #[error("the save is not a legal game: {0}")]
    Illegal(PositionError),
}

/// Version 1, as it stands in the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(rename = "format")]
    _format: String,
    #[serde(rename = "version")]
    _version: i64,
    variant: String,
    size: String,
    connect: usize,
    first: String,
    second: String,
    level: String,
    undo: bool,
    resigned: Option<String>,
    moves: String,
    undone: String,
}

const SEATS: [(Seat, &str); 2] = [(Seat::Person, "person"), (Seat::Computer, "computer")];
const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];

impl SavedGame {
    /// The game at its variant's usual level, with undo allowed.
    pub fn new(game: Game) -> Self {
        Self {
            level: Level::default_for(game.rules().variant()),
            undo: true,
            game,
        }
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, rules) = (&self.game, self.game.rules());
        let list = |moves: &[Square]| {
            let names: Vec<_> = moves.iter().map(|&at| rules.move_name(at)).collect();
            names.join(" ")
        };
        writeln!(f, "{HEADING}")?;
        writeln!(f, "format = \"{FORMAT}\"")?;
        writeln!(f, "version = {VERSION}\n")?;
        writeln!(f, "variant = \"{}\"", rules.variant())?;
        writeln!(f, "size = \"{}\"", rules.size())?;
        writeln!(f, "connect = {}\n", rules.connect())?;
        for (side, key) in SIDES {
            let seat = name_of(game.players().seat(side), &SEATS);
            writeln!(f, "{key} = \"{seat}\"")?;
        }
        writeln!(f, "level = \"{}\"", self.level)?;
        writeln!(f, "undo = {}\n", self.undo)?;
        if let Some(side) = game.resigned() {
            writeln!(f, "resigned = \"{}\"", name_of(side, &SIDES))?;
        }
        writeln!(f, "moves = \"{}\"", list(game.moves()))?;
        // Required and last, so that no shorter part of the file is a save.
        writeln!(f, "undone = \"{}\"", list(game.undone_moves()))
    }
}

impl FromStr for SavedGame {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain(text);
        check_heading(&text)?;
        let fields: Fields = toml::from_str(&text).map_err(|error| locate(&error, &text))?;
        Ok(Self {
            game: fields.replay()?,
            level: fields.level.trim().parse().map_err(damaged)?,
            undo: fields.undo,
        })
    }
}

impl Fields {
    fn replay(&self) -> Result<Game, LoadError> {
        let variant = self.variant.trim().parse().map_err(damaged)?;
        let Size { width, height } = self.size.parse().map_err(damaged)?;
        let rules = Rules::new(variant, width, height, self.connect).map_err(damaged)?;
        let players = Players {
            first: either(&self.first, SEATS)?,
            second: either(&self.second, SEATS)?,
        };
        let mut game = Game::new(rules).with_players(players);
        game.play_position(&self.moves)
            .map_err(LoadError::Illegal)?;
        let played = game.moves().len();
        game.play_position(&self.undone)
            .map_err(LoadError::Illegal)?;
        while game.moves().len() > played {
            game.undo();
        }
        if let Some(side) = &self.resigned {
            game.resign(either(side, SIDES)?)
                .map_err(|cause| damaged(format!("nobody can resign: {cause}")))?;
        }
        Ok(game)
    }
}

/// Undoes what editors and word processors do. Nothing in a save depends on letter case.
fn plain(text: &str) -> String {
    let plain = |character: char| match character {
        '“' | '”' => '"',
        '\n' => '\n',
        '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_lowercase(),
    };
    text.chars().map(plain).collect()
}

/// Looks at single lines, since a newer or a cut-off save may not be readable as a whole.
fn check_heading(text: &str) -> Result<(), LoadError> {
    let value_of = |key: &str| {
        text.lines().find_map(|line| {
            let (name, value) = line.split('#').next()?.split_once('=')?;
            (name.trim() == key).then(|| value.trim().trim_matches(['"', '\'']))
        })
    };
    if value_of("format") != Some(FORMAT) {
        let opening = plain(&format!("{HEADING}\nformat = \"{FORMAT}\""));
        let cut_off = opening.starts_with(text.trim());
        return Err(if cut_off {
            LoadError::CutOff
        } else {
            LoadError::NotASave
        });
    }
    match value_of("version").map(str::parse) {
        Some(Ok(newer)) if newer > VERSION => Err(LoadError::NewerVersion(newer)),
        Some(Ok(older)) if older < VERSION => Err(damaged(format!("there is no version {older}"))),
        _ if value_of("undone").is_none() => Err(LoadError::CutOff),
        _ => Ok(()),
    }
}

fn locate(error: &toml::de::Error, text: &str) -> LoadError {
    const MESSAGE_LENGTH: usize = 200;
    let message = (error.message()).replace("expected usize", "expected a whole number");
    let message: String = message.chars().take(MESSAGE_LENGTH).collect();
    match error.span() {
        Some(span) if span.start >= text.trim_end().len() => LoadError::CutOff,
        Some(span) if span.start > 0 => {
            let before = text.bytes().take(span.start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            damaged(format!("line {line}: {message}"))
        }
        _ => damaged(message),
    }
}

fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

fn either<T: Copy>(word: &str, names: [(T, &'static str); 2]) -> Result<T, LoadError> {
    let wanted = format!("{} or {}", names[0].1, names[1].1);
    named(word, &names).ok_or_else(|| damaged(sanitize::is_not(word, &wanted)))
}
