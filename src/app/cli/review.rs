//! `connect4 review`: a game's mistakes, move by move.

use super::computer_flags::milliseconds;
use super::rule_flags::RuleFlags;
use super::style::json_move;
use crate::app::term::Abilities;
use crate::app::term::progress::Progress;
use crate::app::wording;
use crate::coach::{Coach, Review, ReviewedMove, Value};
use crate::engine::Limit;
use crate::game::{Game, Square};
use crate::store::{LoadError, SavedGame, read_text};
use crate::text::lines::Lines;
use crate::text::sanitize;
use anyhow::{Context, anyhow, ensure};
use clap::Args;
use serde_json::json;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  connect4 review 4455337               a list of moves
  connect4 review game.toml             a saved game, or a file of moves
  connect4 review --json --size 6x5 3344";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewArgs {
    /// The moves, a file that holds them or a saved game, or - for standard input
    #[arg(value_name = "POSITION-OR-FILE", required = true)]
    game: Vec<OsString>,

    /// One JSON object for each move
    #[arg(long)]
    json: bool,

    /// The time for each position on a board too big to solve [default: 250]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    think: Option<Duration>,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &ReviewArgs) -> anyhow::Result<ExitCode> {
    let game = game(args)?;
    let coach = Coach::new(args.think.unwrap_or(Coach::DEFAULT_REVIEW_TIME));
    let mut progress = Progress::new();
    let review = coach.review(&game, &Limit::none(), |done, total| {
        progress.show(|| format!("{done} of {total} moves reviewed"));
    });
    drop(progress);
    let review = review.context("the review was stopped")?;

    let mut output = io::stdout().lock();
    if args.json {
        for reviewed in &review.moves {
            writeln!(output, "{}", json(&review, reviewed))?;
        }
    } else {
        let unicode = output.is_terminal() && Abilities::detect().unicode;
        writeln!(output, "{}", wording::report(&review, unicode))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A lone argument that names a file is that file, even if it could be read as moves.
fn game(args: &ReviewArgs) -> anyhow::Result<Game> {
    let rules = args.rules.rules()?;
    let words = args.game.join(" ".as_ref());
    let path = Path::new(&words);
    let cannot_read = || format!("cannot review {}", sanitize::path(path));
    if words == "-" {
        return game_in(io::stdin(), args.rules).context("cannot review the input");
    }
    match File::open(path) {
        Ok(file) if !path.is_dir() => game_in(file, args.rules).with_context(cannot_read),
        opened => Game::from_position(rules, &words.to_string_lossy()).or_else(|bad_move| {
            let is_a_name = path.exists() || looks_like_a_file_name(path);
            match opened {
                Ok(_) => Err(anyhow!("it is a folder")).with_context(cannot_read),
                Err(cause) if is_a_name => Err(cause).with_context(cannot_read),
                Err(_) => {
                    Err(bad_move).context("no file has that name, and as moves it is not a game")
                }
            }
        }),
    }
}

fn looks_like_a_file_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    path.components().count() > 1 || extension.starts_with(char::is_alphabetic)
}

/// The game in a save, or in a list of moves over any number of lines.
fn game_in(source: impl Read, flags: RuleFlags) -> anyhow::Result<Game> {
    let text = read_text(source)?;
    let lines: Vec<_> = Lines::new(text.as_bytes()).flatten().collect();
    let moves = lines
        .iter()
        .map(|line| line.content())
        .collect::<Vec<_>>()
        .join(" ");
    ensure!(!moves.trim().is_empty(), "there are no moves in it");
    match text.parse::<SavedGame>() {
        Ok(saved) => flags
            .check_against_save(saved.game.rules())
            .map(|()| saved.game),
        Err(LoadError::NotASave) => Ok(Game::from_position(flags.rules()?, &moves)?),
        Err(fault) => Err(fault.into()),
    }
}

fn json(review: &Review, reviewed: &ReviewedMove) -> serde_json::Value {
    let game = review.position_before(reviewed.number);
    let name = |&square: &Square| json_move(game.rules(), square);
    let names = |squares: &[Square]| squares.iter().map(name).collect::<Vec<_>>();
    let score = |value: Value| value.score(&game).map(|score| score.value());
    json!({
        "number": reviewed.number,
        "player": game.symbol(reviewed.side),
        "played": name(&reviewed.played),
        "best": names(&reviewed.best),
        "verdict": wording::verdict(reviewed.verdict),
        "score": score(reviewed.after),
        "best_score": score(reviewed.before),
        "punishment": names(&reviewed.punishment),
        "note": wording::move_note(review, reviewed),
    })
}
