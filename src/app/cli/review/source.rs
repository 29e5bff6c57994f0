//! Finds the game that the arguments name: moves, a file, or moves from a pictured board.

use super::ReviewArgs;
use crate::app::cli::file_argument;
use crate::game::Game;
use crate::store::{SavedGame, import_argument, import_stream};
use anyhow::{Context, ensure};
use std::io;
use std::path::{Path, PathBuf};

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

pub(super) fn cannot_review(path: &Path) -> String {
    format!("cannot review {}", file_argument::name(path))
}

fn from_picture(args: &ReviewArgs, picture: &Path) -> anyhow::Result<Game> {
    let mut game = file_argument::board(picture, args.rules.rules()?)?;
    game.play_moves(&path(args).to_string_lossy(), args.counting())?;
    Ok(game)
}

fn from_words(args: &ReviewArgs) -> anyhow::Result<SavedGame> {
    let (rules, path, counting) = (args.rules.rules()?, path(args), args.counting());
    let imported = match file_argument::is_standard_input(&path) {
        true => import_stream(&mut io::stdin(), rules, counting)
            .with_context(|| cannot_review(&path))?,
        false => import_argument(&path, rules, counting).map_err(anyhow::Error::msg)?,
    };
    Ok(imported.saved)
}
