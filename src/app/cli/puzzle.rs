//! `connect4 puzzle`: wins and defences to find, or a list of such positions.

use super::exit::bad_flags;
use super::learn::PracticeFlags;
use super::play;
use super::rule_flags::RuleFlags;
use crate::app::session::{Action, LaunchOptions, Refusal, Session};
use crate::app::term::progress::spinner;
use crate::coach::{Coach, Puzzle, PuzzleChoice, PuzzleError, Puzzles, Topic};
use crate::engine::{Books, Limit};
use crate::player::Computer;
use clap::{Args, value_parser};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

const MAX_LISTED: i64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  connect4 puzzle                       puzzles that follow how you do
  connect4 puzzle --idea defence        find the only move that holds
  connect4 puzzle --depth 4 --seed 7    the same wins in 4 every time
  connect4 puzzle --depth 3 --list 10   positions, each with its solution";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct PuzzleArgs {
    /// How many moves the win takes, from 2 to 12 [default: 2, and more as you solve them]
    #[arg(long, value_name = "N", value_parser = depth)]
    depth: Option<usize>,

    #[arg(long, value_name = "NAME", help = format!("Only puzzles on this: {}", Topic::names()))]
    idea: Option<Topic>,

    /// Print so many positions, each with its solution, and stop
    #[arg(long, value_name = "K", conflicts_with = "tui", value_parser = value_parser!(u32).range(1..=MAX_LISTED))]
    list: Option<u32>,

    #[command(flatten)]
    practice: PracticeFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &PuzzleArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let options = LaunchOptions {
        rules: args.rules.rules()?,
        ..args.practice.options(books)
    };
    let choice = PuzzleChoice {
        depth: args.depth,
        topic: args.idea,
    };
    let Some(count) = args.list else {
        return play::show(first_puzzle(options, choice)?);
    };
    let coach = Coach::new(Computer::DEFAULT_THINK_TIME).with_books(books);
    list(
        Puzzles::new(coach, options.rules, options.seed),
        choice,
        count,
    )?;
    Ok(ExitCode::SUCCESS)
}

/// A session with its first puzzle ready. The puzzle is found before a front end opens, so that the
/// command can fail with an error if there is none.
fn first_puzzle(options: LaunchOptions, choice: PuzzleChoice) -> anyhow::Result<Session> {
    let mut session = Session::new(options);
    session.prepare(&Action::Puzzles(choice))?;
    let spinner = spinner(Duration::ZERO).with_message("Looking for a puzzle");
    let reports = session.job().map(|job| job.finish(&|_, _| {}));
    drop(spinner);
    for report in reports.unwrap_or_default() {
        match session.take_report(report) {
            Err(
                cause @ Refusal::NoPuzzle {
                    is_too_big: true, ..
                },
            ) => return Err(bad_flags(cause)),
            result => result?,
        }
    }
    Ok(session)
}

fn list(mut puzzles: Puzzles, choice: PuzzleChoice, count: u32) -> anyhow::Result<()> {
    let wanted = choice.wanted(*Puzzle::DEPTHS.start());
    let spinner = spinner(Duration::ZERO);
    for number in 1..=count {
        spinner.set_message(format!("Looking for puzzle {number} of {count}"));
        let Puzzle { game, solution, .. } = puzzles.find(wanted, &Limit::none()).map_err(blame)?;
        let solution = game.rules().move_name(solution);
        spinner.suspend(|| writeln!(io::stdout(), "{} {solution}", game.position()))?;
    }
    Ok(())
}

/// Marks an error as a usage error if other flags would avoid it.
fn blame(error: PuzzleError) -> anyhow::Error {
    match error {
        PuzzleError::TooBig(_) => bad_flags(error),
        _ => error.into(),
    }
}

fn depth(text: &str) -> Result<usize, String> {
    let depth = text
        .parse()
        .ok()
        .filter(|depth| Puzzle::DEPTHS.contains(depth));
    let (fewest, most) = Puzzle::DEPTHS.into_inner();
    depth.ok_or(format!("give a number of moves from {fewest} to {most}"))
}
