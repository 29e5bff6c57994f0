//! A game from any text that holds one: a save, an annotated game, an episode, moves or a board.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::file::decode;
use super::{LoadError, SavedGame};
use crate::game::{AnnotatedGame, Counting, Game, PositionError, Rules, split_games};
use crate::text::sanitize;
use crate::text::words::{without_comment, words};

/// A game, under the rules that its text gives or else under those that were asked for.
#[derive(Debug)]
pub(crate) struct Imported {
    /// The game. Settings that the text does not give have the defaults for two people.
    pub(crate) saved: SavedGame,
    /// Whether the text held only a position, with no players or notes.
    pub(crate) is_position: bool,
    /// What had to be assumed, as a sentence.
    pub(crate) assumption: Option<String>,
}

/// The file that a name means, if there is one, and the number of the game in it that the name
/// asks for: `club.pgn:2` is the second game of `club.pgn`, unless a file has that whole name.
fn find_file(name: &Path) -> Option<(&Path, Option<usize>)> {
    let numbered = || {
        let (file, number) = name.to_str()?.rsplit_once(':')?;
        Some((Path::new(file), Some(number.parse().ok()?))).filter(|(file, _)| file.exists())
    };
    name.exists().then_some((name, None)).or_else(numbered)
}

/// Reads what a command was given as a position or a file. Text that is a position is that position
/// whatever files there are, so a file named `4453` has to be written `./4453`.
pub(crate) fn import_argument(
    name: &Path,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, String> {
    let (text, extension) = (name.to_string_lossy(), name.extension().unwrap_or_default());
    let looks_like_a_file = name.components().count() > 1
        || extension.to_string_lossy().starts_with(char::is_alphabetic);
    import_position(&text, rules, counting).or_else(|bad_move| {
        if find_file(name).is_none()
            && (!looks_like_a_file || Game::is_non_plain_position(rules, &text))
        {
            return Err(format!(
                "{} is neither a file nor a position: {bad_move}",
                sanitize::quoted(&text)
            ));
        }
        import(name, rules, counting)
            .map_err(|cause| format!("cannot load {}: {cause}", sanitize::path(name)))
    })
}

/// Opens the game in a file, or the one of several that the name asks for.
pub(crate) fn import(name: &Path, rules: Rules, counting: Counting) -> Result<Imported, LoadError> {
    let (path, number) = find_file(name).unwrap_or((name, None));
    let (text, has_bad_bytes) = decode(&mut File::open(path)?)?;
    let read = |text: &str| {
        let has_lost_letters = has_bad_bytes && sanitize::is_garbled(text);
        unless_letters_are_lost(read_game(text, rules, counting)?, has_lost_letters)
    };
    let whole = read(&text);
    let games = match whole {
        Err(LoadError::NotAPosition(_) | LoadError::NotText) => games_in(&text, rules, counting),
        _ => vec![text.as_str()],
    };
    match (number, games.len()) {
        (_, 1) if whole.is_err() => whole,
        (None | Some(1), 1) => whole,
        (Some(number), count) if (1..=count).contains(&number) => read(games[number - 1]),
        (_, count) => Err(LoadError::WhichGame(count)),
    }
}

/// The text of each game in a file: annotated games, or a list with one game on each line.
fn games_in(text: &str, rules: Rules, counting: Counting) -> Vec<&str> {
    let annotated = split_games(text);
    // A line of moves with spaces between them is more likely part of one long game, so it does not
    // count as a game of its own.
    let is_game = |line: &&str| {
        let is_run = words(line).count() == 1 && line.trim().len() > 2;
        (is_run || Game::is_non_plain_position(rules, line))
            && import_position(line, rules, counting).is_ok()
    };
    let lines = text.lines().map(without_comment);
    let lines = Vec::from_iter(lines.filter(|line| words(line).next().is_some()));
    let is_list = lines.len() > annotated.len()
        && !text.trim_start().starts_with('[')
        && lines.iter().all(is_game);
    if is_list { lines } else { annotated }
}

/// As [`import`], for standard input.
pub(crate) fn import_stream(
    source: &mut dyn Read,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, LoadError> {
    let (text, has_bad_bytes) = decode(source)?;
    unless_letters_are_lost(read_game(&text, rules, counting)?, has_bad_bytes)
}

/// As [`import`], for a paste.
pub(crate) fn import_text(
    text: &str,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, LoadError> {
    unless_letters_are_lost(
        read_game(text, rules, counting)?,
        sanitize::is_garbled(text),
    )
}

/// Refuses a game whose text had invalid bytes, since its names and comments would later be saved
/// with letters missing. A bare position is accepted, since none of its words are kept.
fn unless_letters_are_lost(imported: Imported, are_lost: bool) -> Result<Imported, LoadError> {
    match are_lost && !imported.is_position {
        true => Err(LoadError::NotText),
        false => Ok(imported),
    }
}

pub(super) fn read_game(
    text: &str,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, LoadError> {
    let is_blank = || (text.lines()).all(|line| words(without_comment(line)).next().is_none());
    let imported = match text.parse() {
        Ok(saved) => Imported {
            saved,
            is_position: false,
            assumption: None,
        },
        Err(LoadError::CutOff) if text.trim().is_empty() => return Err(LoadError::Empty),
        Err(LoadError::NotASave) if is_blank() => return Err(LoadError::Empty),
        Err(LoadError::NotASave) => match import_position(text, rules, counting) {
            Ok(imported) => imported,
            Err(_) if sanitize::is_garbled(text) => return Err(LoadError::NotText),
            Err(cause) => return Err(LoadError::NotAPosition(cause)),
        },
        Err(fault) => return Err(fault),
    };
    match imported.saved.fits_a_file() {
        true => Ok(imported),
        false => Err(LoadError::TooLarge),
    }
}

/// As [`import_text`], for a text that is not a save.
pub(crate) fn import_position(
    text: &str,
    rules: Rules,
    counting: Counting,
) -> Result<Imported, PositionError> {
    let own_rules = Game::own_rules(rules, text);
    let rules = own_rules.unwrap_or(rules);
    let game = Game::from_position_counting(rules, text, counting)?;
    let (saved, is_position) = match AnnotatedGame::read(rules, text, counting) {
        Some(Ok(read)) if read.game == game => {
            let is_bare = !read.has_tags && read.side_lines.is_empty() && read.comments.is_empty();
            (SavedGame::from_annotated(read)?, is_bare)
        }
        _ => {
            let is_episode = own_rules.is_some() && !game.moves().is_empty();
            (SavedGame::new(game), !is_episode)
        }
    };
    Ok(Imported {
        saved,
        is_position,
        assumption: Game::assumption(rules, text),
    })
}
