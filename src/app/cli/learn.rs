//! `connect4 learn`: the lessons, and the flags that they share with puzzles.

use super::play;
use super::play_flags::on_this_machine;
use crate::app::session::{Command, LaunchOptions, Session};
use crate::coach::Lesson;
use crate::engine::Books;
use crate::store::Profile;
use clap::Args;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  connect4 learn                  choose from the list of lessons
  connect4 learn 3 --tui          the third, full-screen
  connect4 learn 11               the drill of the first player's win";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct LearnArgs {
    /// The lesson's number [default: choose from the list]
    #[arg(value_name = "N", value_parser = lesson_number)]
    number: Option<usize>,

    #[command(flatten)]
    practice: PracticeFlags,
}

#[derive(Args, Debug)]
pub(super) struct PracticeFlags {
    /// Practise full-screen
    #[arg(long)]
    pub(super) tui: bool,

    /// Whose record to follow and add to. A pipe keeps a record only with this flag
    #[arg(long, value_name = "NAME")]
    profile: Option<Profile>,

    /// Give the same puzzles and defences on every run with the same number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl PracticeFlags {
    pub(super) fn options(&self, books: &Books) -> LaunchOptions {
        LaunchOptions {
            seed: self.seed.unwrap_or_else(rand::random),
            profile: self.profile.clone(),
            ascii: self.ascii,
            ..on_this_machine(books)
        }
    }
}

pub(super) fn run(args: &LearnArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let mut session = Session::new(args.practice.options(books));
    session.prepare(Command::Learn(args.number))?;
    play::show(session, args.practice.tui)
}

fn lesson_number(text: &str) -> Result<usize, String> {
    let lesson = text.parse().ok().and_then(Lesson::numbered);
    let count = Lesson::all().len();
    (lesson.map(Lesson::number)).ok_or(format!("give a lesson's number from 1 to {count}"))
}
