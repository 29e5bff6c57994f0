//! The protocol of `bot:COMMAND`: a position in, and a line that ends in a move out.

use super::fault::{Fault, legal_move};
use super::options::ProgramOptions;
use super::process::Process;
use crate::engine::Limit;
use crate::game::{Game, Square};
use crate::text::words::words;

pub(super) fn ask(
    process: &mut Process,
    game: &Game,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<Square, Fault> {
    if let Some(line) = process.unread_line() {
        return Err(Fault::Unasked(line));
    }
    process.send(game.position_counting(options.counting) + "\n")?;
    process.wait_for("answer", options.time_limit(), limit, &mut |line| {
        let word = words(line).last()?;
        Some(legal_move(game, options.counting, line, word))
    })?
}

/// What the author of a bot that is run by `command` has most likely overlooked.
pub(super) fn advice(fault: &Fault, command: &[String]) -> Option<&'static str> {
    let is_python = command.iter().any(|word| word.ends_with(".py"));
    match fault {
        Fault::Illegal { .. } => {
            Some("the last word of a line is its move, and notes belong on standard error")
        }
        Fault::Exited(status) if status.success() && is_python => {
            Some("if it is a Kaggle agent, name it as kaggle:FILE.py")
        }
        _ => None,
    }
}
