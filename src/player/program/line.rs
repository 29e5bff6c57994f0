//! The protocol of `bot:COMMAND`: a position in, and a line that ends in a move out.

use super::failure::Fault;
use super::options::ProgramOptions;
use super::process::Process;
use crate::engine::Limit;
use crate::game::Game;
use crate::text::words::words;

/// The word that the bot gives as its move.
pub(super) fn ask(
    process: &mut Process,
    game: &Game,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<String, Fault> {
    if let Some(line) = process.unread_line() {
        return Err(Fault::Unasked(line));
    }
    process.send(game.position_counting(options.counting) + "\n")?;
    process.wait_for("answer", options.move_time, limit, &mut |line| {
        words(line).last().map(str::to_owned)
    })
}
