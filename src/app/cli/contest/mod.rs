//! `connect4 match`: one player against another.

mod lineup;
mod report;

use super::computer_flags::{BotFlags, ComputerFlags};
use super::exit::bad_flags;
use super::rule_flags::RuleFlags;
use crate::app::term::progress::Progress;
use crate::app::term::{cancel_on_interrupt, exit_as_interrupted};
use crate::app::wording;
use crate::engine::{Books, Limit};
use crate::game::{Counting, Rules};
use crate::player::{Handicap, Level, Match, PlayerError, PlayerSpec};
use crate::text::sanitize;
use anyhow::{Context, anyhow};
use clap::{Args, value_parser};
use lineup::{Clock, Lineup};
use report::Report;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const MAX_GAMES: i64 = 1_000_000;
const LONGEST_OPENING: i64 = 20;

const EXAMPLES: &str = "\
A player is a level (random, easy, medium, hard, perfect, or a step from 1 to 20), or:
  auto            the step that matches the other player, whose strength is then reported
  kaggle:FILE.py  a Kaggle ConnectX agent, as it would be submitted
  bot:COMMAND     a program that reads the moves so far (start, 4453) and prints its move
  ugi:COMMAND     an engine that speaks UGI

The last line is the wins, draws and losses of the first player named.
Ctrl-C gives the score so far.

Examples:
  connect4 match hard medium --games 200
  connect4 match perfect hard --size 9x7 --connect 5 --think 100 --seed 1
  connect4 match kaggle:agent.py auto --record games.txt
  connect4 match bot:./new bot:./old --opening 4";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct MatchArgs {
    /// A level, auto, kaggle:FILE.py, bot:COMMAND or ugi:COMMAND; it starts the first game
    #[arg(value_name = "PLAYER")]
    player: PlayerSpec,

    /// Its opponent, who starts the second
    #[arg(value_name = "PLAYER")]
    opponent: PlayerSpec,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,

    /// Start each pair of games with the same N random moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u8).range(..=LONGEST_OPENING))]
    opening: u8,

    /// Give the first player a head start of 1 to 5 steps
    #[arg(long, value_name = "STEPS", conflicts_with = "opening")]
    #[arg(value_parser = value_parser!(i8).range(0..=Handicap::MOST_STEPS.into()))]
    handicap: Option<i8>,

    /// Write each game's moves to this file, one game a line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// The result as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    computer: ComputerFlags,

    #[command(flatten)]
    bot: BotFlags,

    /// Whether bots and the record number the bins from 0 or from 1 [default: 1]
    #[arg(long, value_name = "0|1")]
    count_from: Option<Counting>,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &MatchArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let rules = args.rules.rules()?;
    let specs = [&args.player, &args.opponent];
    if specs == [&PlayerSpec::Auto; 2] {
        let cause = anyhow!("auto needs an opponent to measure: name a level or a bot");
        return Err(bad_flags(cause));
    }
    let mut options = args.bot.options(args.count_from.unwrap_or_default());
    options.show_stderr = Some(show_on_stderr);
    let computer = args.computer.computer(Level::default(), books);
    // First, so that a bot that cannot start costs nobody their last record.
    let mut lineup = Lineup::start(specs, computer, rules, options)?;
    let record = args.record.as_deref();
    let record = record
        .map(|path| GameLog::create(path, rules))
        .transpose()?;

    let mut output = io::stdout();
    if !args.json {
        let [player, opponent] = specs;
        let count = wording::count(args.games as usize, "game");
        writeln!(output, "{player} against {opponent}: {count} of {rules}")?;
    }
    let limit = Limit::none();
    cancel_on_interrupt(limit.clone())?;
    let mut contest = Match::new(rules)
        .with_openings(args.opening.into(), args.computer.seed())
        .with_head_start(args.handicap.unwrap_or(0));
    let mut report = Report::new(specs, args.opening);
    play(args, &mut lineup, &mut contest, &mut report, record, &limit)?;
    let clocks = lineup.clocks;
    // What the bots write as they end comes before the result.
    drop(lineup);

    let played = contest.results().games();
    if played < args.games {
        show_on_stderr(&format!("stopped after {played} of {} games", args.games));
    }
    let written = match (played, args.json) {
        (0, _) => Ok(()),
        (_, true) => writeln!(output, "{}", report.json(&contest, rules, clocks)),
        (_, false) => writeln!(output, "{}", text(args, rules, &contest, &report, clocks)),
    };
    if limit.is_cancelled() {
        exit_as_interrupted();
    }
    written?;
    Ok(ExitCode::SUCCESS)
}

/// Plays until the last game has ended, or `limit` is cancelled.
fn play(
    args: &MatchArgs,
    lineup: &mut Lineup,
    contest: &mut Match,
    report: &mut Report,
    mut record: Option<GameLog>,
    limit: &Limit,
) -> anyhow::Result<()> {
    let (first, games) = (&args.player, args.games);
    let mut progress = Progress::new();
    for number in 1..=games {
        let (side, so_far, auto) = (contest.next_side(), contest.results(), report.auto_level());
        let game = contest.play_game_by(&mut |player, game| {
            let next = game.moves().len() + 1;
            progress
                .show(|| format!("game {number} of {games}, move {next}; {first} has {so_far}"));
            lineup
                .choose(player, game, auto, limit)
                .inspect_err(|error| {
                    if let PlayerError::Failed(cause) = error {
                        show_on_stderr(&format!("game {number} is forfeited: {cause}"));
                    }
                })
        });
        if game == Err(PlayerError::Cancelled) {
            break;
        }
        let game = game?;
        report.add_game(&game, side);
        if let Some(record) = &mut record {
            record.add(&game.position_counting(args.count_from.unwrap_or_default()))?;
        }
    }
    Ok(())
}

/// The result in words. Under a seed it has to repeat, so the times are shown apart from it.
fn text(
    args: &MatchArgs,
    rules: Rules,
    contest: &Match,
    report: &Report,
    clocks: [Clock; 2],
) -> String {
    let mut lines = Vec::new();
    match args.computer.is_seeded() {
        true => report.times(clocks).for_each(|line| show_on_stderr(&line)),
        false => lines.extend(report.times(clocks)),
    }
    lines.extend(report.lines(contest));
    lines.extend(
        review_command(args, rules).map(|command| format!("To see the mistakes: {command}")),
    );
    let all = contest.results();
    lines.push(format!("{} {} {}", all.wins, all.draws, all.losses));
    lines.join("\n")
}

/// The command that reviews the recorded games of the first program in the match.
fn review_command(args: &MatchArgs, rules: Rules) -> Option<String> {
    let players = [("first", &args.player), ("second", &args.opponent)];
    let (player, _) = (players.iter()).find(|(_, spec)| matches!(spec, PlayerSpec::Program(_)))?;
    let file = shell_argument(args.record.as_ref()?)?;
    let mut command = format!("connect4 review --each-line {file} --player {player}");
    if args.opening > 0 {
        command += &format!(" --opening {}", args.opening);
    }
    if args.count_from == Some(Counting::FromZero) {
        command += " --count-from 0";
    }
    if rules != Rules::default() {
        let (variant, size, connect) = (rules.variant(), rules.size(), rules.connect());
        command += &format!(" --variant {variant} --size {size} --connect {connect}");
    }
    Some(command)
}

/// A file's name as it has to be typed in a shell, unless the name cannot be printed as it is.
fn shell_argument(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|&name| sanitize::path(path) == name)?;
    // A name that starts with a hyphen would be taken for a flag.
    let folder = if name.starts_with('-') { "./" } else { "" };
    let name = format!("{folder}{name}");
    if !cfg!(windows) {
        return shlex::try_quote(&name).ok().map(String::from);
    }
    // No quotation marks stop both cmd and PowerShell from expanding these three.
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"._-:/\".contains(symbol);
    let quote = if name.chars().all(is_plain) { "" } else { "\"" };
    (!name.contains(['%', '$', '`'])).then(|| format!("{quote}{name}{quote}"))
}

/// Writes a line. On a terminal it replaces the spinner, which then draws itself again below.
fn show_on_stderr(line: &str) {
    let mut stderr = io::stderr();
    let wipe = if stderr.is_terminal() { "\r\x1b[K" } else { "" };
    let _ = stderr.write_all(format!("{wipe}{line}\n").as_bytes());
}

/// The file of `--record`. Each game is written as it ends, so an interrupted match keeps its games.
struct GameLog<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> GameLog<'a> {
    fn create(path: &'a Path, rules: Rules) -> anyhow::Result<Self> {
        let file =
            crate::store::create_game_list(path, rules).with_context(|| cannot_write(path))?;
        Ok(Self { path, file })
    }

    fn add(&mut self, moves: &str) -> anyhow::Result<()> {
        let written = self.file.write_all(format!("{moves}\n").as_bytes());
        written.with_context(|| cannot_write(self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", sanitize::path(path))
}
