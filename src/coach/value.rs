//! What a position or a move is worth, in the terms that players use.

use crate::engine::{Prospect, Score};
use crate::game::Game;

/// The worth of a position, or of a move in it, to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Proven(Proof),
    Estimated(Lean),
}

/// How the game ends with best play. A number counts the winner's own moves, the last included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    Win(usize),
    Draw,
    Loss(usize),
}

/// How the game looks to a search that has not seen it to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lean {
    Losing = -2,
    Worse = -1,
    Even = 0,
    Better = 1,
    Winning = 2,
}

impl Value {
    /// The value behind the score of `game`, or of a move in it.
    pub(crate) fn proven(score: Score, game: &Game) -> Self {
        Self::Proven(match (score.prospect(), score.moves_to_win(game)) {
            (Prospect::Win, Some(moves)) => Proof::Win(moves),
            (Prospect::Loss, Some(moves)) => Proof::Loss(moves),
            _ => Proof::Draw,
        })
    }
}
