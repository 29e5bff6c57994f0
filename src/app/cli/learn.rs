//! `connect4 learn`: the lessons, and the flags that they share with puzzles.

use super::play;
use super::play_flags::on_this_machine;
use crate::app::session::{LaunchOptions, Session, Verb};
use crate::coach::{Card, Lesson};
use crate::engine::Books;
use crate::store::Profile;
use clap::Args;
use serde_json::json;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  connect4 learn                  today's practice, or the list of lessons
  connect4 learn 3 --tui          the third lesson, full-screen
  connect4 learn 11               the drill of the first player's win
  connect4 learn --repertoire     the opening cards";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct LearnArgs {
    /// The lesson's number, or today [default: ask]
    #[arg(value_name = "N", value_parser = subject)]
    subject: Option<Subject>,

    /// Print the first player's opening cards, each a position and its move, and stop
    #[arg(long, conflicts_with_all = ["subject", "tui"])]
    repertoire: bool,

    /// With --repertoire, one JSON object a line
    #[arg(long, requires = "repertoire")]
    json: bool,

    #[command(flatten)]
    practice: PracticeFlags,
}

#[derive(Clone, Copy, Debug)]
enum Subject {
    Lesson(usize),
    Today,
}

#[derive(Args, Debug)]
pub(super) struct PracticeFlags {
    /// Practise full-screen
    #[arg(long)]
    tui: bool,

    /// Whose record to follow and add to. A pipe keeps a record only with this flag
    #[arg(long, value_name = "NAME")]
    profile: Option<Profile>,

    /// Give the same puzzles and defences on every run with the same number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,

    /// Tell the board in words and draw nothing, for a screen reader. A terminal remembers it
    #[arg(long)]
    describe: bool,
}

impl PracticeFlags {
    pub(super) fn options(&self, books: &Books) -> LaunchOptions {
        LaunchOptions {
            seed: self.seed.unwrap_or_else(rand::random),
            profile: self.profile.clone(),
            describe: self.describe,
            ..on_this_machine(books, self.ascii)
        }
        .full_screen(self.tui)
    }
}

pub(super) fn run(args: &LearnArgs, books: &Books) -> anyhow::Result<ExitCode> {
    if args.repertoire {
        list_cards(args.json)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut session = Session::new(args.practice.options(books));
    session.prepare(&match args.subject {
        None => Verb::Learn.action(),
        Some(Subject::Lesson(number)) => Verb::Learn.with(number),
        Some(Subject::Today) => Verb::Today.action(),
    })?;
    play::show(session)
}

fn list_cards(as_json: bool) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for card in Card::all() {
        let (position, bin) = (card.game.position(), card.square.column + 1);
        let object = json!({"position": position, "move": bin, "lesson": card.chapter().number()});
        match as_json {
            true => writeln!(output, "{object}")?,
            false => writeln!(output, "{card}")?,
        }
    }
    Ok(())
}

fn subject(text: &str) -> Result<Subject, String> {
    if text.eq_ignore_ascii_case("today") {
        return Ok(Subject::Today);
    }
    let lesson = text.parse().ok().and_then(Lesson::numbered);
    let count = Lesson::all().len();
    let subject = lesson.map(|it| Subject::Lesson(it.number()));
    subject.ok_or(format!(
        "give a lesson's number from 1 to {count}, or today"
    ))
}
