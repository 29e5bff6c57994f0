//! `connect4 match`: one level against another.

use super::computer_flags::ComputerFlags;
use super::rule_flags::RuleFlags;
use crate::app::term::progress::Progress;
use crate::app::wording;
use crate::game::Side;
use crate::player::{Level, Record, play_game};
use clap::{Args, value_parser};
use std::io::{self, Write};
use std::process::ExitCode;

const MAX_GAMES: i64 = 1_000_000;

const EXAMPLES: &str = "\
The last line is the wins, draws and losses of the first level named.

Examples:
  connect4 match hard medium --games 200
  connect4 match perfect hard --size 9x7 --connect 5 --think 100 --seed 1";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct MatchArgs {
    /// random, easy, medium, hard or perfect; it starts the first game
    #[arg(value_name = "LEVEL")]
    level: Level,

    /// Its opponent, who starts the second
    #[arg(value_name = "LEVEL")]
    opponent: Level,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,

    #[command(flatten)]
    computer: ComputerFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &MatchArgs) -> anyhow::Result<ExitCode> {
    let &MatchArgs {
        level,
        opponent,
        games,
        ..
    } = args;
    let rules = args.rules.rules()?;
    let mut computer = args.computer.computer(level);
    let mut output = io::stdout();
    let count = wording::count(games as usize, "game");
    writeln!(output, "{level} against {opponent}: {count} of {rules}")?;

    let mut progress = Progress::new();
    let mut by_side = [Record::default(); 2];
    for (number, side) in (1..=games).zip(Side::BOTH.into_iter().cycle()) {
        let mut levels = [opponent; 2];
        levels[side.index()] = level;
        let so_far = by_side[0] + by_side[1];
        let outcome = play_game(rules, levels, &mut computer, |game| {
            let next = game.moves().len() + 1;
            progress
                .show(|| format!("game {number} of {games}, move {next}; {level} has {so_far}"));
        });
        by_side[side.index()].add_game(outcome, side);
    }
    drop(progress);

    let [first, second] = by_side;
    let all = first + second;
    let (low, high) = all.margin();
    writeln!(output, "{level} moving first: {first}")?;
    writeln!(output, "{level} moving second: {second}")?;
    writeln!(
        output,
        "{level} scores {:.1}% (error margin at 95% confidence: {:.1}% to {:.1}%)",
        100.0 * all.score(),
        100.0 * low,
        100.0 * high
    )?;
    writeln!(output, "{} {} {}", all.wins, all.draws, all.losses)?;
    Ok(ExitCode::SUCCESS)
}
