//! `connect4 bench`: times the solver on fixed positions, alone or beside another solver.

mod external_solver;

use super::exit::bad_flags;
use crate::app::term::progress::Progress;
use crate::engine::{Limit, Solver, SolverOptions};
use crate::game::{Game, Rules};
use clap::Args;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

/// Random games of 6 to 20 moves, one a line. The move order was not fitted on them.
const POSITIONS: &str = include_str!("../../../../assets/bench.txt");

const EXAMPLES: &str = "\
The positions are solved one after another, without the book, on one table of 256 MB. On one
thread the count of nodes is the same on every machine, so it shows whether a change has altered
the search.

Another solver gets the positions on its standard input, one a line, as bins counted from 1. It
must answer each with a line: the score, or the position and then the score.

Examples:
  connect4 bench                          nodes and time
  connect4 bench --threads 2
  connect4 bench -- ./other-solver -q     beside another solver";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct BenchArgs {
    /// How many threads search each position
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,

    /// Another solver to time on the same positions, and its arguments
    #[arg(last = true, value_name = "COMMAND")]
    external_solver: Vec<OsString>,
}

pub(super) fn run(args: &BenchArgs) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let options = SolverOptions::default().threads(args.threads).book(false);
    options.checked_threads().map_err(bad_flags)?;
    let limit = Limit::none();
    let answers = solve_all(&Solver::with_options(Rules::default(), options)?, &limit)?;
    let seconds = started.elapsed().as_secs_f64();

    let mut out = io::stdout();
    writeln!(out, "positions {}\nnodes {}", answers.len(), limit.nodes())?;
    writeln!(out, "seconds {seconds:.3}")?;
    if let [program, arguments @ ..] = args.external_solver.as_slice() {
        let their_seconds = external_solver::time(program, arguments, &answers)?.as_secs_f64();
        writeln!(out, "other solver's seconds {their_seconds:.3}")?;
        let ratio = their_seconds / seconds;
        writeln!(
            out,
            "The scores agree, and it took {ratio:.2} times as long."
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Each position, with its score.
fn solve_all(solver: &Solver, limit: &Limit) -> anyhow::Result<Vec<(&'static str, i32)>> {
    let (mut progress, total) = (Progress::new(), POSITIONS.lines().count());
    let solve = |(done, position)| {
        progress.show(|| format!("{done} of {total} positions"));
        let game = Game::from_position(solver.rules(), position)?;
        Ok((position, solver.score(&game, limit)?.value()))
    };
    POSITIONS.lines().enumerate().map(solve).collect()
}
