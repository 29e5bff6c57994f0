//! The one way to be a player.

use super::computer::{Choice, Computer};
use crate::engine::Limit;
use crate::game::{Game, Square};

/// Whatever chooses moves. [`Match`](super::Match) has an example.
pub trait Player: Send {
    /// A legal move for the side to move. It should return promptly once `limit` is cancelled.
    ///
    /// Any game may be asked about, and also after an error.
    ///
    /// # Errors
    ///
    /// The player has no move to give.
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError>;
}

impl Player for Computer {
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError> {
        Computer::choose(self, game, limit).ok_or(PlayerError::Cancelled)
    }
}

impl From<Square> for Choice {
    /// A move that comes with no proof.
    fn from(square: Square) -> Self {
        Self {
            square,
            proof: None,
        }
    }
}

/// Why a player gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// No move is wanted any more: the limit was cancelled, or the game is over.
    #[error("the move was called off")]
    Cancelled,
    /// The player cannot play at all, for this reason. A match cannot go on.
    #[error("{0}")]
    CannotStart(String),
    /// The player failed at this move, for this reason. In a match it forfeits the game.
    #[error("{0}")]
    Failed(String),
}
