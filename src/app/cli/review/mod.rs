//! `connect4 review`: the story of a game, and its mistakes.

mod each_line;
mod json;
mod mistakes;
mod source;

use super::computer_flags::milliseconds;
use super::play_flags::on_this_machine;
use super::rule_flags::RuleFlags;
use crate::app::console;
use crate::app::session::{LaunchOptions, add_verdicts};
use crate::app::term::progress::Progress;
use crate::app::wording::Voice;
use crate::coach::Coach;
use crate::engine::{Books, Limit};
use crate::game::Counting;
use crate::player::Computer;
use anstream::AutoStream;
use anyhow::Context;
use clap::Args;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  connect4 review 4455337               a list of moves
  connect4 review --full game.toml      a save, a file of moves or a Kaggle episode
  connect4 review --pgn game.toml > game.pgn
  connect4 review --json --size 6x5 3344
  connect4 review --each-line games.txt --player first";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewArgs {
    /// The moves, a file that holds a game, or - for standard input
    #[arg(value_name = "POSITION-OR-FILE", required_unless_present = "board")]
    game: Vec<OsString>,

    /// Show the table of every move on a terminal too
    #[arg(long)]
    full: bool,

    /// Tell the board in words and draw nothing, for a screen reader
    #[arg(long)]
    describe: bool,

    /// One JSON object for each move
    #[arg(long)]
    json: bool,

    /// The game as annotated text, with its verdicts, side lines and comments
    #[arg(long, conflicts_with_all = ["full", "json", "each_line"])]
    pgn: bool,

    /// Review each line of the file as a game, and sum up the mistakes by idea
    #[arg(long, conflicts_with_all = ["full", "board"])]
    each_line: bool,

    #[command(flatten)]
    many: each_line::EachLineFlags,

    /// A picture of the board on which the moves were played, or - for standard input
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// The number of the first bin, in moves that are read and written [default: 1]
    #[arg(long, value_name = "0|1")]
    count_from: Option<Counting>,

    /// The time for each position on a board too big to solve [default: a second for the whole game]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    think: Option<Duration>,

    #[command(flatten)]
    rules: RuleFlags,
}

impl ReviewArgs {
    fn voice(&self) -> Voice<'static> {
        Voice::default().counting(self.counting())
    }

    fn counting(&self) -> Counting {
        self.count_from.unwrap_or_default()
    }
}

pub(super) fn run(args: &ReviewArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let coach = match args.think {
        Some(time) => Coach::new(time),
        None => Coach::answering_within(Computer::DEFAULT_THINK_TIME),
    };
    let coach = coach.with_books(books);
    if args.each_line {
        return each_line::run(args, &coach);
    }
    let mut saved = source::game(args)?;
    let mut progress = Progress::new();
    let review = coach.review(&saved.game, &Limit::none(), |done, total| {
        progress.show(|| format!("{done} of {total} moves reviewed"));
    });
    drop(progress);
    let review = review.context("the review was stopped")?;

    let (mut output, voice) = (io::stdout().lock(), args.voice());
    if args.pgn {
        add_verdicts(&mut saved, &review);
        write!(output, "{}", saved.annotated())?;
    } else if args.json {
        json::objects(voice, &review).try_for_each(|object| writeln!(output, "{object}"))?;
    } else {
        let options = LaunchOptions {
            describe: args.describe,
            ..on_this_machine(books, false)
        };
        let text = console::review_text(voice, &review, &options, args.full);
        writeln!(AutoStream::always(output), "{text}")?;
    }
    Ok(ExitCode::SUCCESS)
}
