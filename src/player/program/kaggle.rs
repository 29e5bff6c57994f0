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

/// What Kaggle gives an agent for each move.
const ACT_TIMEOUT: Duration = Duration::from_secs(2);

/// However short the time for a move, Python has this long to start and to run the file.
const LEAST_LOAD_TIME: Duration = Duration::from_secs(10);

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
    let seconds = match options.search_time() {
        time if time < ACT_TIMEOUT => json!(time.as_secs_f64()),
        _ => json!(ACT_TIMEOUT.as_secs()),
    };
    let configuration = json!({
        "columns": rules.width(),
        "rows": rules.height(),
        "inarow": rules.connect(),
        "actTimeout": seconds,
        "timeout": seconds,
    });
    let time = options.move_time.max(LEAST_LOAD_TIME);
    request(process, json!({"load": configuration}), time, limit).map(drop)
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
    let column = request(process, act, options.move_time, limit)?;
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
    limit: &Limit,
) -> Result<String, Fault> {
    process.send(format!("{request}\n"))?;
    let answer = process.wait_for(
        "answer",
        time,
        limit,
        &mut |line| match line.split_once(' ')? {
            ("ok", value) => Some(Ok(value.to_owned())),
            ("error", cause) => Some(Err(Fault::Agent(cause.to_owned()))),
            _ => None,
        },
    );
    answer.map_err(|fault| match fault {
        Fault::Silent { .. } => Fault::Agent(format!(
            "took more than {} s: --bot-time gives it longer",
            time.as_secs_f64()
        )),
        fault => fault,
    })?
}
