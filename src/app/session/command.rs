//! What a front end may ask of a session, and what it hears back.

use std::path::PathBuf;

use super::Thought;
use crate::engine::Score;
use crate::game::{Game, MoveError, Outcome, Players, Side, Square};
use crate::player::Level;
use crate::store::{LoadError, SaveError};
use crate::text::sanitize;

#[derive(Debug)]
pub(crate) enum Command {
    /// Leaves the current game for this one, which brings its rules, players and any first moves.
    Start(Game),
    /// An empty board under the same rules, level and undo policy, with these players.
    Rematch(Players),
    /// A person's move.
    Play(Square),
    /// The computer's move. One that the game has moved on from is dropped, without any event.
    Answer(Thought),
    /// One move back; against the computer, back to the person's last turn.
    Undo,
    /// One move on; against the computer, on to the person's next turn.
    Redo,
    /// The person gives up; of two people, the one whose turn it is.
    Resign,
    /// The level of this game and of those to come.
    SetLevel(Level),
    /// Without `overwrite`, a file that is not a save gives [`SaveError::NotOurs`].
    Save {
        path: PathBuf,
        overwrite: bool,
    },
    Load(PathBuf),
    /// Goes on with the last unfinished game.
    Resume,
    /// Sets the game aside, and plays on from a copy of its first so many moves.
    Replay {
        moves: usize,
    },
    /// Ends a replay, and brings back the game that was set aside.
    Return,
}

/// Something that happened. The session already shows the state after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Started,
    /// A game came from a file or was resumed.
    Loaded,
    ReplayStarted,
    Returned,
    /// `proof` is the mover's score before the move, if the computer proved it.
    Moved {
        square: Square,
        proof: Option<Score>,
    },
    /// The moves taken back, latest first.
    Undone(Vec<Square>),
    /// The moves put back, in order.
    Redone(Vec<Square>),
    ResignationWithdrawn(Side),
    /// Follows whichever event left a finished game on the board.
    Ended(Outcome),
    LevelChanged(Level),
    Saved(PathBuf),
    /// A whole sentence, sent once in a session.
    AutosaveFailed(String),
}

/// Why a command changed nothing.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("no game has started yet")]
    NoGame,
    #[error("undo is turned off in this game")]
    UndoIsOff,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the computer plays both sides, so there is nobody to resign")]
    NobodyToResign,
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("this is not a replay, so there is no game to go back to")]
    NotAReplay,
    #[error("cannot save to {}: {cause}", sanitize::path(path))]
    Save { path: PathBuf, cause: SaveError },
    #[error("cannot load {}: {cause}", sanitize::path(path))]
    Load { path: PathBuf, cause: LoadError },
}
