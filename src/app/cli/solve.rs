//! `connect4 solve`: exact scores.

use super::batch::{Batch, PositionFlags, Problem, Reply, Totals, Worker};
use super::checkpoint::Checkpoint;
use super::exit::bad_flags;
use super::long_solve::LongSolve;
use super::rule_flags::RuleFlags;
use super::solution::{Asked, Solution};
use super::style::Style;
use crate::engine::{Books, SetupError, Solver, SolverOptions};
use crate::game::Rules;
use anyhow::anyhow;
use clap::Args;
use indicatif::HumanCount;
use std::borrow::Cow;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Piped, an answer is the position, a space and the score for the side to move: 0 for a draw,
above 0 for a win (the sooner, the higher), below 0 for a loss.

Examples:
  connect4 solve 4455                   one position
  connect4 solve --all 4455             the score of each bin
  connect4 solve --line 4455            best play to the end
  connect4 solve --board picture.txt    a drawing of a board
  connect4 solve --size 6x5 start       another board
  connect4 solve --json < positions.txt one position a line";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct SolveArgs {
    #[command(flatten)]
    positions: PositionFlags,

    /// Only who wins (1, 0 or -1), not how soon
    #[arg(long)]
    weak: bool,

    /// The score of playing each bin, from the left; without gravity each cell, row by row
    #[arg(long)]
    all: bool,

    /// After the score, the moves of best play to the end of the game
    #[arg(long)]
    line: bool,

    /// Each position ends in a label (a score, or win, draw or loss): report those that are wrong
    #[arg(long, conflicts_with = "board")]
    check: bool,

    /// One JSON object a line
    #[arg(long)]
    json: bool,

    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    /// The memory for the solver's tables, for all threads together
    #[arg(long, value_name = "MB", default_value_t = SolverOptions::DEFAULT_MEMORY_MB)]
    memory: u64,

    /// Search everything, without the opening book
    #[arg(long)]
    no_book: bool,

    /// Give up on a position after this long, and answer ?
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Keep the costly proofs in this file, so that the same command carries on after a stop
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// At the end, write the positions searched and the time taken to standard error
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &SolveArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let rules = args.rules.rules()?;
    let (usual, other) = (solver(args, rules, books)?, Mutex::new(None::<Solver>));
    // A position may state rules of its own. The solver for the most recent such rules is cached.
    let solver_for = |own: Rules| {
        if own == rules {
            return anyhow::Ok(Cow::Borrowed(&usual));
        }
        let mut other = other.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = other.take().filter(|solver| solver.rules() == own);
        let solver = kept.map_or_else(|| solver(args, own, books), Ok)?;
        Ok(Cow::Owned(other.insert(solver).clone()))
    };
    let style = Style::new(args.json);
    let asked = Asked {
        weak: args.weak,
        every_move: args.all,
        best_moves: style != Style::Plain,
        line: args.line,
    };
    let answer = |question: &Problem, worker: &Worker| {
        let solver = match solver_for(question.game.rules()) {
            Ok(solver) => solver,
            Err(cause) => return question.refusal(cause),
        };
        // The score stands even if time runs out in the search for the best moves.
        let mut solution = None;
        let _ = worker.search(args.time_limit, |threads, limit| {
            let (solver, game) = (&solver.on_threads(threads), question.game);
            let found = match &mut solution {
                Some(found) => found,
                none => none.insert(Solution::find(solver, game, asked, limit)?),
            };
            match asked.best_moves {
                true => found.find_best_moves(solver, game, limit),
                false => Ok(()),
            }
        });
        let line = Solution::answer(solution.as_ref(), question, asked, style);
        Reply::new(
            line,
            solution.and_then(|solution| solution.disagreement(question, asked)),
        )
    };
    let batch = Batch {
        threads: args.threads,
        labelled: args.check,
        ..args.positions.batch(args.rules, style)?
    };
    let long_solve = follow(args, &usual)?;
    let totals = batch.run_showing(&mut io::stdout(), &answer, &|| long_solve.progress())?;
    if args.stats {
        writeln!(io::stderr(), "{}", stats(totals, started.elapsed()))?;
    }
    match long_solve.has_failed() {
        true => Ok(ExitCode::FAILURE),
        false => Ok(totals.status()),
    }
}

/// Loads the checkpoint's proofs into `solver`, and registers a journal that is told of each new
/// costly proof.
fn follow(args: &SolveArgs, solver: &Solver) -> anyhow::Result<Arc<LongSolve>> {
    let open = |path| match solver.exact() {
        Some(exact) => Checkpoint::open(path, solver.rules(), &|entry| exact.restore(entry)),
        None => Err(bad_flags(anyhow!(
            "only games with gravity have checkpoints"
        ))),
    };
    let checkpoint = args.checkpoint.as_deref().map(open).transpose()?;
    let long_solve = Arc::new(LongSolve::new(checkpoint));
    if let Some(exact) = solver.exact() {
        exact.keep_journal(long_solve.clone());
    }
    Ok(long_solve)
}

fn solver(args: &SolveArgs, rules: Rules, books: &Books) -> anyhow::Result<Solver> {
    // The batch hands out the threads, but the memory is divided among them here.
    let options = SolverOptions::default()
        .threads(args.threads.unwrap_or_else(SolverOptions::every_core))
        .memory_mb(args.memory)
        .book(!args.no_book);
    Solver::with_books(rules, options, books).map_err(|error| match error {
        SetupError::Allocation(_) => error.into(),
        _ => bad_flags(error),
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn stats(totals: Totals, time: Duration) -> String {
    let seconds = time.as_secs_f64();
    format!(
        "{} answered, {} nodes, {seconds:.3} s, {:.1} million nodes a second",
        HumanCount(totals.answered),
        HumanCount(totals.nodes),
        totals.nodes as f64 / seconds / 1e6
    )
}
