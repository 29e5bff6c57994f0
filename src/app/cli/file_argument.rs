//! Reads a file that an argument names. The name `-` stands for standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::app::term::window;
use crate::app::wording::fill;
use crate::game::{Game, Rules};
use crate::store::read_text;
use crate::text::sanitize;

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call the file in a message.
pub(super) fn name(path: &Path) -> String {
    match is_standard_input(path) {
        true => "the input".to_owned(),
        false => sanitize::path(path),
    }
}

pub(super) fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "it is a folder");
    Ok(Box::new(File::open(path)?))
}

pub(super) fn text(path: &Path) -> anyhow::Result<String> {
    let text = open(path).and_then(|file| Ok(read_text(file)?));
    text.with_context(|| format!("cannot read {}", name(path)))
}

/// The board of which the file is a picture.
pub(super) fn board(path: &Path, rules: Rules) -> anyhow::Result<Game> {
    let text = text(path)?;
    let game = Game::from_picture(rules, &text).with_context(|| name(path))?;
    tell_assumption(Game::assumption(rules, &text));
    Ok(game)
}

/// Prints what had to be assumed about a position, but only on a terminal, so that a script's
/// standard error stays clean.
pub(super) fn tell_assumption(sentence: Option<String>) {
    if let Some(sentence) = sentence.filter(|_| io::stdout().is_terminal()) {
        // A failure to print this note must not prevent the answer.
        let _ = writeln!(io::stderr(), "{}", fill(&sentence, window().0.into()));
    }
}
