//! Why a session turns a command down.

use std::path::PathBuf;

use crate::game::{MoveError, PositionError, RulesError};
use crate::store::{LoadError, SaveError};
use crate::text::sanitize;

/// Why a command changed nothing.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("that does not answer the question")]
    NoSuchQuestion,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("no game has started yet")]
    NoGame,
    #[error("that is not for puzzles or lessons")]
    NotInExercise,
    #[error("that is for the game: go back to it first")]
    NotInGame,
    #[error("there is no puzzle to solve")]
    NoExercise,
    #[error("the lessons are numbered from 1 to {0}")]
    NoSuchLesson(usize),
    #[error("that is for the analysis board")]
    NotInAnalysis,
    #[error("undo is turned off in this game")]
    UndoIsOff,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the computer plays both sides, so there is nobody to resign")]
    NobodyToResign,
    #[error("there is no hint or move to explain yet")]
    NothingToExplain,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("there is no mistake to replay: name a move, as in replay 1")]
    NoMistake,
    #[error("there is no move {wanted} to replay: the game has {played} move{}", if *played == 1 { "" } else { "s" })]
    NoSuchMove { wanted: usize, played: usize },
    #[error("this is not a replay, so there is no game to go back to")]
    NotAReplay,
    #[error("there is no such line")]
    NoSuchLine,
    #[error("the main line cannot be cut")]
    MainLine,
    #[error("a game holds at most {0} side lines: cut one first")]
    TooManyLines(usize),
    #[error("the game has no room for more comments")]
    TooManyComments,
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("a game is in play")]
    WouldLeave(String),
    #[error("the file {} {holds}", sanitize::path(path))]
    WouldReplace { path: PathBuf, holds: &'static str },
    #[error("cannot save to {}: {cause}", sanitize::path(path))]
    Save { path: PathBuf, cause: SaveError },
    #[error("cannot open that game: {0}")]
    Damaged(LoadError),
    #[error("cannot load {}: {cause}", sanitize::path(path))]
    Load { path: PathBuf, cause: LoadError },
}
