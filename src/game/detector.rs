//! Decides whether a move has won or drawn the game.

use std::fmt;

use super::{Board, Rules, Side, Square};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// This side made a line, or its opponent resigned.
    Win(Side),
    /// The board is full and nobody has a line.
    Draw,
}

impl fmt::Display for Outcome {
    /// Writes `the first side wins`, `the second side wins` or `a draw`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(side) => write!(f, "the {side} side wins"),
            Self::Draw => f.write_str("a draw"),
        }
    }
}

/// The result, if `mover`'s piece on `last` has ended the game. Only lines through `last` are
/// checked, since any new line has to include that piece.
pub(super) fn outcome(board: &Board, rules: Rules, last: Square, mover: Side) -> Option<Outcome> {
    let symbol = board.get(last)?;
    if has_line_through(board, rules, last, symbol) {
        Some(Outcome::Win(mover))
    } else {
        board.is_full().then_some(Outcome::Draw)
    }
}

/// Whether `symbol` has a winning line, or would have, with a piece on `square`.
pub(super) fn has_line_through(board: &Board, rules: Rules, square: Square, symbol: char) -> bool {
    let is_own = |at| board.get(at) == Some(symbol);
    rules.lines_through(square, is_own).next().is_some()
}
