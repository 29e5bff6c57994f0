//! `kaggle:FILE.py`: a ConnectX agent, run by `kaggle.py` under the user's own Python.

use super::fault::Fault;
use super::options::ProgramOptions;
use super::process::Process;
use crate::engine::Limit;
use crate::game::{Counting, Game, Rules, Square, Variant};
use crate::text::sanitize;
use serde_json::{Value, json};
use std::io;
use std::time::Duration;

const SCRIPT: &str = include_str!("kaggle.py");

/// The first that exists is used. On Windows a virtual environment has only `python`.
const PYTHONS: [&str; 2] = match cfg!(windows) {
    true => ["python", "py"],
    false => ["python3", "python"],
};

/// The most that one move can take on Kaggle: 2 s and the whole bank of 60 s. The script keeps
/// count of the bank, so this limit only stops an agent that does not come back.
const LONGEST_KAGGLE_MOVE: Duration = Duration::from_secs(62);

/// Extra time for the pipes, and for an agent that stops just after the time that it was told.
const MOVE_GRACE: Duration = Duration::from_millis(100);

/// Extra time for Python itself to start.
const START_GRACE: Duration = Duration::from_secs(5);

/// Has `start` run the command that hosts the agent in `file`.
pub(super) fn start(
    file: &str,
    rules: Rules,
    start: &dyn Fn(&[String]) -> io::Result<Process>,
) -> io::Result<Process> {
    let classic_lines = Rules::standard(Variant::Classic).directions();
    if !rules.has_gravity() || rules.directions() != classic_lines {
        let variant = rules.variant();
        let cause = format!("a Kaggle agent cannot be told the rules of {variant}");
        return Err(io::Error::other(cause));
    }
    for python in PYTHONS {
        match start(&[python, "-X", "utf8", "-u", "-c", SCRIPT, file].map(String::from)) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            started => return started,
        }
    }
    let [one, other] = PYTHONS;
    Err(io::Error::other(format!(
        "it needs Python 3, and neither {one} nor {other} is on the PATH"
    )))
}

/// Runs the agent's file afresh, as Kaggle does for each game.
pub(super) fn load(
    process: &mut Process,
    rules: Rules,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<(), Fault> {
    let rules =
        json!({"columns": rules.width(), "rows": rules.height(), "inarow": rules.connect()});
    let load = json!({"load": rules, "seconds": options.move_time.map(|time| time.as_secs_f64())});
    let time = LONGEST_KAGGLE_MOVE.max(options.move_time.unwrap_or_default());
    request(process, load, time, START_GRACE, limit).map(drop)
}

/// Asks an agent that has just been loaded for its move. If it fails only because the game is
/// already under way, which never happens on Kaggle, the fault says so.
pub(super) fn ask_first(
    process: &mut Process,
    game: &Game,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<Square, Fault> {
    let step = game.current().piece_count();
    match ask(process, game, options, limit) {
        Err(Fault::Agent(fault))
            if step > 1 && plays_after_step_0_or_1(process, game, options, limit) =>
        {
            Err(Fault::Agent(format!(
                "{fault}; the cause is a first call at step {step}, as under --opening: \
                 it sets itself up on step 0 or 1, where Kaggle's games begin"
            )))
        }
        answer => answer,
    }
}

/// Whether the agent has a move in `game` once it has been called as at the start of a game.
fn plays_after_step_0_or_1(
    process: &mut Process,
    game: &Game,
    options: ProgramOptions,
    limit: &Limit,
) -> bool {
    let mut start = Game::new(game.rules());
    let is_same_side = start.side_to_move() == game.side_to_move() || start.play_bin(1).is_ok();
    is_same_side
        && load(process, game.rules(), options, limit).is_ok()
        && ask(process, &start, options, limit).is_ok()
        && ask(process, game, options, limit).is_ok()
}

pub(super) fn ask(
    process: &mut Process,
    game: &Game,
    options: ProgramOptions,
    limit: &Limit,
) -> Result<Square, Fault> {
    let rows = (0..game.height()).rev();
    let squares = rows.flat_map(|row| (0..game.width()).map(move |column| Square { column, row }));
    let marks = squares.map(|square| game.side_at(square).map_or(0, |side| side.index() + 1));
    let observation = json!({
        "board": marks.collect::<Vec<_>>(),
        "mark": game.side_to_move().index() + 1,
        "step": game.current().piece_count(),
    });
    let act = json!({"act": observation});
    let time = options.move_time.unwrap_or(LONGEST_KAGGLE_MOVE);
    let column = request(process, act, time, MOVE_GRACE, limit)?;
    (Counting::FromZero.parse_move(game, &column)).map_err(|cause| {
        let (column, cause) = (
            sanitize::shortened(&column),
            Counting::FromZero.explain(&cause),
        );
        Fault::Agent(format!(
            "returned {column}, which is no legal move: {cause}"
        ))
    })
}

/// The script answers each request with `ok` or `error`, and the rest of that line.
fn request(
    process: &mut Process,
    request: Value,
    time: Duration,
    grace: Duration,
    limit: &Limit,
) -> Result<String, Fault> {
    process.send(format!("{request}\n"))?;
    let answer = process.wait_for("answer", time + grace, limit, &mut |line| match line
        .split_once(' ')?
    {
        ("ok", value) => Some(Ok(value.to_owned())),
        ("error", cause) => Some(Err(Fault::Agent(cause.to_owned()))),
        _ => None,
    });
    answer.map_err(|fault| match fault {
        Fault::Silent { .. } => Fault::TooSlow(time),
        fault => fault,
    })?
}
