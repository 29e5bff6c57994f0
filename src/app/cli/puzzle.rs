//! `connect4 puzzle`: "win in N" training, or a list of such positions.

use super::exit::bad_flags;
use super::play;
use super::play_flags::on_this_machine;
use super::rule_flags::RuleFlags;
use crate::app::session::{Command, Event, LaunchOptions, Session};
use crate::app::term::progress::Progress;
use crate::coach::{Coach, Puzzle, PuzzleError, Puzzles};
use crate::engine::Limit;
use crate::game::Rules;
use crate::player::Computer;
use clap::{Args, value_parser};
use std::io::{self, Write};
use std::process::ExitCode;

const MAX_LISTED: i64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  connect4 puzzle                       puzzles that follow your streak
  connect4 puzzle --depth 4 --seed 7    the same wins in 4 every time
  connect4 puzzle --depth 3 --list 10   positions, each with its solution";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct PuzzleArgs {
    /// How many moves the win takes, from 2 to 12 [default: 2, and more as you solve them]
    #[arg(long, value_name = "N", value_parser = depth)]
    depth: Option<usize>,

    /// Print so many positions, each with its solution, and stop
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..=MAX_LISTED))]
    list: Option<u32>,

    /// Give the same puzzles on every run with the same number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &PuzzleArgs) -> anyhow::Result<ExitCode> {
    let rules = args.rules.rules()?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let Some(count) = args.list else {
        return train(rules, args.depth, seed);
    };
    let coach = Coach::new(Computer::DEFAULT_THINK_TIME);
    let depth = args.depth.unwrap_or(*Puzzle::DEPTHS.start());
    list(Puzzles::new(coach, rules, seed), depth, count)?;
    Ok(ExitCode::SUCCESS)
}

fn train(rules: Rules, depth: Option<usize>, seed: u64) -> anyhow::Result<ExitCode> {
    let mut session = Session::new(LaunchOptions {
        rules,
        seed,
        ..on_this_machine()
    });
    session.prepare(Command::Puzzles(None, depth))?;
    // Without a first puzzle the command fails, before a front end opens.
    session.finish_job();
    if let Some(Event::NoPuzzle(cause)) = session.take_event(|it| matches!(it, Event::NoPuzzle(_)))
    {
        return Err(blame(cause));
    }
    play::show(session, false)
}

fn list(mut puzzles: Puzzles, depth: usize, count: u32) -> anyhow::Result<()> {
    let mut progress = Progress::new();
    for number in 1..=count {
        progress.show(|| format!("looking for puzzle {number} of {count}"));
        let Puzzle { game, solution, .. } = puzzles.win_in(depth, &Limit::none()).map_err(blame)?;
        progress.hide();
        let solution = game.rules().move_name(solution);
        writeln!(io::stdout(), "{} {solution}", game.position())?;
    }
    Ok(())
}

/// Marks the errors that other flags would mend.
fn blame(error: PuzzleError) -> anyhow::Error {
    match error {
        PuzzleError::TooBig(_) => bad_flags(error),
        _ => error.into(),
    }
}

fn depth(text: &str) -> Result<usize, String> {
    let depth = text.parse().ok().filter(|it| Puzzle::DEPTHS.contains(it));
    let (fewest, most) = Puzzle::DEPTHS.into_inner();
    depth.ok_or(format!("give a number of moves from {fewest} to {most}"))
}
