//! The ways in which a program misbehaves.

use crate::game::{Counting, Game, Square};
use crate::text::sanitize;
use std::process::ExitStatus;
use std::time::Duration;

/// Why a question got no move. Each message follows the program's name, and is safe to print.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("was called off")]
    Cancelled,
    #[error("ended without answering ({0})")]
    Exited(ExitStatus),
    #[error("closed its output without answering")]
    ClosedOutput,
    #[error(
        "gave no {wanted} within {} s: it must flush its output after each line, \
         and --bot-time gives it longer",
        time.as_secs_f64()
    )]
    Silent {
        wanted: &'static str,
        time: Duration,
    },
    #[error("took more than {} s: --bot-time gives it longer", .0.as_secs_f64())]
    TooSlow(Duration),
    #[error("does not read its input")]
    NotReading,
    #[error("flooded its output with a line of over 1 MB")]
    EndlessLine,
    #[error(
        "wrote {} unasked: it must answer with one line, and notes belong on standard error",
        quoted_line(.0)
    )]
    Unasked(String),
    #[error("wrote {} and so gave no legal move: {cause}", quoted_line(line))]
    Illegal { line: String, cause: String },
    /// A Kaggle agent's fault, in the words of the script that runs it.
    #[error("{}", sanitize::printable(.0))]
    Agent(String),
}

/// The move that a program gave as `word`, which is part of `line`.
pub(super) fn legal_move(
    game: &Game,
    counting: Counting,
    line: &str,
    word: &str,
) -> Result<Square, Fault> {
    (counting.parse_move(game, word)).map_err(|cause| Fault::Illegal {
        line: line.to_owned(),
        cause: counting.explain(&cause),
    })
}

/// Enough of a line for its author to find where it was printed.
pub(super) fn quoted_line(line: &str) -> String {
    const LONGEST: usize = 120;
    let line = line.trim();
    match line.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}...\"", sanitize::printable(&line[..cut])),
        None => format!("\"{}\"", sanitize::printable(line)),
    }
}
