//! Finds the game that the arguments name: moves, a file, or moves from a pictured board.

use super::ReviewArgs;
use crate::app::cli::batch::tell_assumption;
use crate::game::Game;
use crate::store::{SavedGame, import_argument, import_stream, read_text};
use crate::text::sanitize;
use anyhow::{Context, anyhow, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const STANDARD_INPUT: &str = "-";

pub(super) fn game(args: &ReviewArgs) -> anyhow::Result<SavedGame> {
    let saved = match &args.board {
        Some(picture) => SavedGame::new(from_picture(args, picture)?),
        None => from_words(args)?,
    };
    let game = &saved.game;
    args.rules.check_against_save(game.rules())?;
    ensure!(
        !game.is_set_up() || !game.moves().is_empty(),
        "a board does not show the order of its moves: give the moves that were played from it, \
         or ask connect4 hint about it"
    );
    Ok(saved)
}

/// The arguments as one file name.
pub(super) fn path(args: &ReviewArgs) -> PathBuf {
    args.game.join(" ".as_ref()).into()
}

/// A file, or standard input.
pub(super) fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    if path == Path::new(STANDARD_INPUT) {
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "it is a folder");
    let file = File::open(path).map_err(|cause| anyhow!(sanitize::io_cause(&cause)))?;
    Ok(Box::new(file))
}

pub(super) fn cannot_review(path: &Path) -> String {
    match path == Path::new(STANDARD_INPUT) {
        true => "cannot review the input".to_owned(),
        false => format!("cannot review {}", sanitize::path(path)),
    }
}

fn from_picture(args: &ReviewArgs, picture: &Path) -> anyhow::Result<Game> {
    let rules = args.rules.rules()?;
    let read = || {
        let text = read_text(open(picture)?)?;
        tell_assumption(Game::assumption(rules, &text));
        anyhow::Ok(Game::from_picture(rules, &text)?)
    };
    let mut game = read().with_context(|| cannot_review(picture))?;
    game.play_moves(&path(args).to_string_lossy(), args.counting())?;
    Ok(game)
}

fn from_words(args: &ReviewArgs) -> anyhow::Result<SavedGame> {
    let (rules, path, counting) = (args.rules.rules()?, path(args), args.counting());
    let imported = match path == Path::new(STANDARD_INPUT) {
        true => import_stream(&mut io::stdin(), rules, counting)
            .with_context(|| cannot_review(&path))?,
        false => import_argument(&path, rules, counting).map_err(anyhow::Error::msg)?,
    };
    Ok(imported.saved)
}
