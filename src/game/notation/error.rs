//! Why some text is not a position.

use super::Counting;
use crate::game::{BoardError, MoveError, Rules, Size};
use crate::text::sanitize;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// One of the moves cannot be read or cannot be played.
    #[error("move {number} ({}): {}", sanitize::quoted(word), counting.explain(cause))]
    #[non_exhaustive]
    BadMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move as it was written.
        word: String,
        /// What is wrong with it.
        cause: MoveError,
        /// How the list numbers its bins.
        counting: Counting,
    },
    /// Moves that are run together stand beside moves of another form.
    #[error(
        "{} mixes forms: run all the moves together (4453 or ddec), or split them all (4 4 5 3)",
        sanitize::quoted(.0)
    )]
    MixedForms(String),
    /// Digits were run together on a board of ten or more columns.
    #[error(
        "{} is not a bin, and digits run together only up to nine columns: \
         use letters (ddec) or split the moves (4 4 5 3)",
        sanitize::quoted(.0)
    )]
    DigitsOnWideBoard(String),
    /// A list in brackets came with no word on how it numbers its bins.
    #[error("a list in brackets may count its bins from 0 or from 1: add --count-from 0 or 1")]
    CountingUnsaid,
    /// The board in the text is not the board of the rules.
    #[error("the board is {found}, not {}{advice}", rules.size())]
    #[non_exhaustive]
    WrongSize {
        /// The board in the text.
        found: Size,
        /// The rules that it was read under.
        rules: Rules,
        /// The end of the message, which names any flag under which the board can be read.
        advice: String,
    },
    /// The pieces are not a position.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The text is of a known form, but breaks one of its rules. The message says which.
    #[error("{}", sanitize::printable(.0))]
    Malformed(String),
}

pub(super) fn malformed(cause: impl ToString) -> PositionError {
    PositionError::Malformed(cause.to_string())
}
