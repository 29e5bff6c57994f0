//! The rule for every file that the program writes: what a person wrote is never replaced or
//! deleted without their consent. Where nobody can be asked, the write is refused with the reason.
//!
//! Books and checkpoints need no check here. Each is read before it is added to, and a file of
//! any other kind is refused then.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use super::format::remarks;
use super::{SavedGame, import_position, read_file};
use crate::game::{Counting, Game, Rules, Square, Variant, has_remarks};
use crate::text::lines::Lines;

/// Whether overwriting a file has been agreed to, or can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consent {
    /// The person has been asked, and said yes.
    Given,
    /// A person can be asked, and so is asked before any move is lost.
    CanAsk,
    /// A script or a user of the library, which may replace a save that holds only moves.
    Script,
}

/// The two forms in which a game is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Save,
    Annotated,
}

/// What would be lost by replacing a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    /// The file is not a game in the form that would be written.
    OtherFile,
    Notes,
    OtherGame,
    Moves,
}

impl Loss {
    /// The end of a sentence that starts "the file".
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::OtherFile => "is not a saved game",
            Self::Notes => "holds moves or notes that this game lacks",
            Self::OtherGame => "holds another game",
            Self::Moves => "holds moves that this game lacks",
        }
    }
}

impl SavedGame {
    /// What would be lost by writing this game to `path`, unless `consent` allows that loss.
    pub(super) fn loss_at(&self, path: &Path, form: Form, consent: Consent) -> Option<Loss> {
        if consent == Consent::Given || !holds_something(path) {
            return None;
        }
        let Ok(text) = read_file(path) else {
            return Some(Loss::OtherFile);
        };
        let loss = match (text.parse::<Self>(), form) {
            // A new save keeps the `#` remarks of the old one. Annotated text cannot.
            (Ok(_), Form::Annotated) if !remarks(&text).is_empty() => Some(Loss::Notes),
            (Ok(old), _) => self.loss_of(&old, form),
            (Err(_), Form::Annotated) => self.loss_of_annotated(&text),
            (Err(_), Form::Save) => Some(Loss::OtherFile),
        };
        let is_only_moves = |loss: &Loss| matches!(loss, Loss::OtherGame | Loss::Moves);
        loss.filter(|loss| consent == Consent::CanAsk || !is_only_moves(loss))
    }

    /// What an old save holds that this game, written in the given form, does not.
    pub(super) fn loss_of(&self, old: &Self, form: Form) -> Option<Loss> {
        let game = &self.game;
        let undone = match form {
            Form::Save => game.undone_moves(),
            Form::Annotated => &[],
        };
        let main_line = [game.moves(), undone].concat();
        // The starting positions are compared as text, which ignores who plays which side.
        let has_same_start = game.rules() == old.game.rules()
            && game.start().to_string() == old.game.start().to_string();
        let has_line = |line: &[Square]| {
            let mut lines = self.lines().chain([&main_line[..]]);
            has_same_start && lines.any(|own| own.starts_with(line))
        };
        let has_notes = (has_same_start || !old.has_notes())
            && old.side_lines.iter().all(|line| has_line(line))
            && self.comments.includes(&old.comments)
            && (old.tags.iter()).all(|(name, value)| self.tags.get(name) == Some(value));
        let has_moves = has_line(old.game.moves())
            && (old.game.resigned()).is_none_or(|side| game.resigned() == Some(side));
        let has_other_id = self.id.zip(old.id).is_some_and(|(id, old)| id != old);
        if !has_notes || !has_moves && old.has_notes() {
            Some(Loss::Notes)
        } else if has_other_id {
            Some(Loss::OtherGame)
        } else {
            (!has_moves).then_some(Loss::Moves)
        }
    }

    /// What would be lost by replacing a file of annotated text. People type such files by hand, so
    /// even their moves and players' names are protected as notes.
    fn loss_of_annotated(&self, text: &str) -> Option<Loss> {
        let Ok(old) = import_position(text, self.game.rules(), Counting::Unsaid) else {
            return Some(Loss::OtherFile);
        };
        let own_tags = self.annotated().tags;
        let is_kept = !has_remarks(text)
            && self.loss_of(&old.saved, Form::Annotated).is_none()
            && (old.saved.annotated().tags.iter()).all(|tag| own_tags.contains(tag));
        (!is_kept).then_some(Loss::Notes)
    }
}

/// The game in an autosave, if the file holds nothing that a person wrote and so may be deleted.
pub(super) fn disposable_game(text: &str) -> Option<SavedGame> {
    let saved: SavedGame = text.parse().ok()?;
    (!saved.has_notes() && saved.tags.is_empty() && remarks(text).is_empty()).then_some(saved)
}

/// Fails unless the path is unused or empty, or `is_ours` recognises the file's lines as this
/// program's own output. `kind` names that output in the error.
pub(crate) fn check_replaceable(
    path: &Path,
    kind: &str,
    is_ours: &dyn Fn(&mut dyn Iterator<Item = String>) -> bool,
) -> io::Result<()> {
    if !holds_something(path) {
        return Ok(());
    }
    let mut is_readable = true;
    let mut lines = Lines::new(BufReader::new(File::open(path)?)).map_while(|line| {
        is_readable = line.is_ok();
        Some(line.ok()?.text)
    });
    match is_ours(&mut lines) && is_readable {
        true => Ok(()),
        false => Err(io::Error::other(format!(
            "the file exists and is not {kind}: choose another name, or remove it first"
        ))),
    }
}

/// Opens an empty file for a match's games. It replaces only a list as a match writes it, under
/// these rules or those of a variant's usual board.
pub(crate) fn create_game_list(path: &Path, rules: Rules) -> io::Result<File> {
    let is_game_under = |rules, line: &str| {
        [Counting::FromOne, Counting::FromZero]
            .into_iter()
            .any(|counting| {
                Game::from_position_counting(rules, line, counting)
                    .is_ok_and(|game| game.position_counting(counting) == line)
            })
    };
    let is_game = |line: &str| {
        let usual = Variant::ALL.iter().map(|&variant| Rules::standard(variant));
        line.is_empty()
            || [rules]
                .into_iter()
                .chain(usual)
                .any(|rules| is_game_under(rules, line))
    };
    check_replaceable(path, "a list of games", &|mut lines| {
        Iterator::all(&mut lines, |line| is_game(line.trim()))
    })?;
    File::create(path)
}

/// Whether the path is an ordinary file that is not empty. A pipe or a device holds nothing that a
/// write could destroy, and must not be read.
fn holds_something(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0)
}
