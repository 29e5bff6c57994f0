//! The text of a saved game, which `docs/saves.md` describes.

use std::fmt;
use std::io;
use std::str::FromStr;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::SavedGame;
use super::fields::{self, FORMAT, LATEST_VERSION};
use super::keys::{Keys, damaged};
use crate::game::PositionError;
use crate::text::sanitize;

const HEADING: &str = "# A saved game. To go on with it: connect4 --load FILE";

const CURLY_QUOTES: [char; 2] = ['“', '”'];

/// Why a file gave no game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file is missing or cannot be read.
    #[error("{}", sanitize::io_cause(.0))]
    Io(io::Error),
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
    #[error(
        "the save is version {0}, from a newer connect4: this one reads up to version {LATEST_VERSION}"
    )]
    NewerVersion(i64),
    /// A line or a value cannot be understood. The text says which.
    #[error("the save is damaged: {}", sanitize::printable(.0))]
    Damaged(String),
    /// The moves are not a legal game.
    #[error("the save is not a legal game: {0}")]
    Illegal(PositionError),
    /// The file holds nothing but space and comments.
    #[error("there are no moves in it")]
    Empty,
    /// The file is in an encoding that cannot be read.
    #[error("{}", sanitize::NOT_TEXT)]
    NotText,
    /// The file holds this number of games, and the name that was given does not select one of
    /// them, as `club.pgn:2` would.
    #[error("{}", which_game(*.0))]
    WhichGame(usize),
    /// The file could have held moves or a board in place of a save, but holds neither.
    #[error("the file is not a saved game, nor a position: {0}")]
    NotAPosition(PositionError),
}

fn which_game(count: usize) -> String {
    match count {
        1 => "it holds only one game".to_owned(),
        _ => {
            format!("it holds {count} games: to open one, end the file's name with :1 to :{count}")
        }
    }
}

impl From<io::Error> for LoadError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{HEADING}\n{}", fields::write(self))
    }
}

impl FromStr for SavedGame {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain(text);
        check_heading(&text)?;
        fields::read(Keys::parse(&text)?)
    }
}

/// The `#` remarks that a person has added to the text of a save.
pub(super) fn remarks(text: &str) -> Vec<String> {
    let text = plain(text);
    let tokens = Source::new(&text).lex();
    tokens
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(|token| {
            text[token.span().start()..token.span().end()]
                .trim_end()
                .to_owned()
        })
        .filter(|remark| !remark.eq_ignore_ascii_case(HEADING))
        .collect()
}

/// The text of a save, with the remarks of an old save under its first line.
pub(super) fn with_remarks_of(old: &str, saved: &SavedGame) -> String {
    let heading = [vec![HEADING.to_owned()], remarks(old)].concat().join("\n");
    saved.to_string().replacen(HEADING, &heading, 1)
}

/// Normalises a save that was edited by hand: curly quotes become straight, unusual spaces become
/// plain, and letters become lower case. Names, tags, comments and remarks keep their case.
fn plain(text: &str) -> String {
    let fold = |text: &str| {
        let fold = |character: char| match character {
            _ if CURLY_QUOTES.contains(&character) => '"',
            _ if character.is_whitespace() || character == '\u{feff}' => ' ',
            _ => character.to_ascii_lowercase(),
        };
        text.chars().map(fold).collect::<String>()
    };
    let line = |line: &str| {
        let (bare, remark) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (key, value) = line
            .split_once('=')
            .filter(|_| bare.contains('='))
            .unwrap_or_default();
        let (folded, value) = (fold(key), value.trim());
        let key = match folded.trim().split_once('.') {
            Some(("tags", _)) => format!("tags.{}", key.split_once('.').unwrap_or_default().1),
            Some(("comments", _)) => folded,
            _ if folded.trim_end().ends_with("_name") => folded,
            _ => return fold(bare) + remark.trim_end(),
        };
        match value.starts_with(CURLY_QUOTES) {
            true => format!("{key}= {}", value.replace(CURLY_QUOTES, "\"")),
            false => format!("{key}= {value}"),
        }
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// Checks the format, the version and that the file is complete. It looks at single lines, since a
/// newer or a truncated save may not parse as a whole.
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
        Some(Ok(newer)) if newer > LATEST_VERSION => Err(LoadError::NewerVersion(newer)),
        Some(Ok(older)) if older < 1 => Err(damaged(format!("there is no version {older}"))),
        _ if value_of("undone").is_none() => Err(LoadError::CutOff),
        _ => Ok(()),
    }
}
