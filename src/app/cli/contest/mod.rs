//! `connect4 match`: one player against another.

mod lineup;
mod results;

use super::bot_flags::BotFlags;
use super::computer_flags::ComputerFlags;
use super::exit::bad_flags;
use super::rule_flags::RuleFlags;
use crate::app::term::progress::Progress;
use crate::app::wording;
use crate::engine::Books;
use crate::game::{Counting, Game, Side};
use crate::player::{Level, PlayerSpec, random_opening};
use crate::text::sanitize;
use anyhow::{Context, anyhow};
use clap::{Args, value_parser};
use lineup::Lineup;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use results::MatchResults;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const MAX_GAMES: i64 = 1_000_000;
const LONGEST_OPENING: i64 = 20;

const EXAMPLES: &str = "\
A player is a level (random, easy, medium, hard, perfect, or a step from 1 to 20), or:
  auto          the step that matches the other player, whose strength is then reported
  bot:COMMAND   a program that reads the moves so far (start, 4453) and prints its move
  ugi:COMMAND   an engine that speaks UGI

The last line is the wins, draws and losses of the first player named.

Examples:
  connect4 match hard medium --games 200
  connect4 match perfect hard --size 9x7 --connect 5 --think 100 --seed 1
  connect4 match 'bot:python3 mybot.py' auto --record games.txt
  connect4 match bot:./new bot:./old --opening 4";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct MatchArgs {
    /// A level, auto, bot:COMMAND or ugi:COMMAND; it starts the first game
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
    let record = args.record.as_deref().map(GameLog::create).transpose()?;

    let mut output = io::stdout();
    if !args.json {
        let [player, opponent] = specs;
        let count = wording::count(args.games as usize, "game");
        writeln!(output, "{player} against {opponent}: {count} of {rules}")?;
    }
    let results = play(args, &mut lineup, Game::new(rules), record)?;
    // What the bots write as they end comes before the result.
    drop(lineup);
    match args.json {
        true => writeln!(output, "{}", results.json(specs, rules))?,
        false => writeln!(output, "{}", results.lines(specs).join("\n"))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn play(
    args: &MatchArgs,
    lineup: &mut Lineup,
    mut opening: Game,
    mut record: Option<GameLog>,
) -> anyhow::Result<MatchResults> {
    let (player, games) = (&args.player, args.games);
    // A stream of its own keeps the openings apart from the computer's choices.
    let mut rng = ChaCha8Rng::seed_from_u64(args.computer.seed());
    rng.set_stream(1);
    let mut results = MatchResults::new([player, &args.opponent]);
    let mut progress = Progress::new();
    for (number, side) in (1..=games).zip(Side::BOTH.into_iter().cycle()) {
        if side == Side::First {
            opening = random_opening(opening.rules(), args.opening.into(), &mut rng);
        }
        let (so_far, auto) = (results.total(), results.auto_level());
        let (game, forfeit) = lineup.play(opening.clone(), side, auto, &mut |game| {
            let next = game.current().piece_count() + 1;
            progress
                .show(|| format!("game {number} of {games}, move {next}; {player} has {so_far}"));
        })?;
        if let Some(failure) = forfeit {
            show_on_stderr(&format!("game {number} is forfeited: {failure}"));
        }
        results.add_game(&game, side);
        if let Some(record) = &mut record {
            let counting = args.count_from.unwrap_or_default();
            record.add(&game.position_counting(counting))?;
        }
    }
    Ok(results)
}

/// Writes a line, on a terminal over the spinner, which then draws itself again below.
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
    fn create(path: &'a Path) -> anyhow::Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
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
