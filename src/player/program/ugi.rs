//! The protocol of `ugi:COMMAND`: the Universal Game Interface, from the referee's side.

use super::failure::Fault;
use super::options::{ProgramOptions, settings};
use super::process::Process;
use crate::engine::Limit;
use crate::game::{Counting, Game};
use std::time::Duration;

/// The word that the engine gives as its move.
pub(super) fn ask(
    process: &mut Process,
    game: &Game,
    last_asked: Option<&Game>,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<String, Fault> {
    let time = options.move_time;
    let mut commands = match last_asked {
        None => greet(process, game, options, limit)?,
        Some(last) if continues(game, last) => String::new(),
        Some(_) => "uginewgame\n".to_owned(),
    };
    // Whatever the engine has left over from its last search comes before `readyok`.
    commands += "isready\n";
    process.send(commands)?;
    process.wait_for("readyok", time, limit, &mut |line| {
        (line.trim() == "readyok").then(String::new)
    })?;

    let movetime = search_time(time).as_millis().max(1);
    let position = position(game, options.counting);
    process.send(format!("{position}\ngo movetime {movetime}\n"))?;
    process.wait_for("bestmove", time, limit, &mut |line| {
        let mut words = line.split_whitespace();
        (words.next()? == "bestmove").then(|| words.next().unwrap_or_default().to_owned())
    })
}

/// Waits for `ugiok`, and returns the commands that set those rules for which there are options.
fn greet(
    process: &mut Process,
    game: &Game,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<String, Fault> {
    let mut settings = settings(game.rules(), options).map(Some);
    let mut commands = String::new();
    process.send("ugi\n".to_owned())?;
    process.wait_for("ugiok", options.move_time, limit, &mut |line| {
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        if let ["option", "name", name, "type"] = words[..] {
            let offered = |it: &mut (&str, String)| it.0.eq_ignore_ascii_case(name);
            if let Some((_, value)) = settings.iter_mut().find_map(|it| it.take_if(offered)) {
                commands += &format!("setoption name {name} value {value}\n");
            }
        }
        (words == ["ugiok"]).then(String::new)
    })?;
    Ok(commands + "uginewgame\n")
}

fn continues(game: &Game, last: &Game) -> bool {
    game.moves().len() > last.moves().len()
        && game.moves().starts_with(last.moves())
        && game.start() == last.start()
}

/// Engines take all of `movetime` and a little more, so they are told less than they may have.
fn search_time(move_time: Duration) -> Duration {
    move_time - (move_time / 4).min(Duration::from_secs(1))
}

fn position(game: &Game, counting: Counting) -> String {
    let mut command = match game.is_set_up() {
        true => format!("position fen {}", game.start()),
        false => "position startpos".to_owned(),
    };
    if !game.moves().is_empty() {
        command += " moves";
    }
    for &square in game.moves() {
        command += &format!(" {}", counting.move_name(game.rules(), square));
    }
    command
}
