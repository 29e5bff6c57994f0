//! `connect4 learn`: the lessons, and the flags that they share with puzzles.

use super::batch::{Batch, BatchInput, Problem, Reply, Worker};
use super::exit::bad_flags;
use super::play;
use super::play_flags::on_this_machine;
use crate::app::session::{Action, LaunchOptions, Session, Verb};
use crate::app::wording;
use crate::coach::Lesson;
use crate::coach::strategy::{Follower, Item, Strategy};
use crate::engine::Books;
use crate::game::{Game, Rules};
use crate::store::Profile;
use crate::text::sanitize;
use anyhow::anyhow;
use clap::Args;
use serde_json::json;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  connect4 learn                  today's practice, or the list of lessons
  connect4 learn 3 --tui          the third lesson, full-screen
  connect4 learn --strategy       every card and plan of the first player's win
  connect4 learn --follow 4444    the strategy's move, and whether it is a tactic, a card or a plan";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct LearnArgs {
    /// The lesson's number, or today [default: ask]. With --follow, lists of moves
    /// [default: one a line on standard input]
    #[arg(value_name = "N")]
    words: Vec<String>,

    /// Print the first player's cards and plans in the order of teaching, and stop
    #[arg(long, group = "list", conflicts_with_all = ["words", "tui"])]
    strategy: bool,

    /// Print the cards alone, each a position and its move, and stop
    #[arg(long, group = "list", conflicts_with_all = ["words", "tui"])]
    repertoire: bool,

    /// With --strategy or --repertoire, one JSON object a line
    #[arg(long, requires = "list")]
    json: bool,

    /// Answer each position with the strategy's move and its source, or - - if it has none
    #[arg(long, conflicts_with_all = ["list", "tui"])]
    follow: bool,

    /// With --follow, use only the first K cards and plans [default: all]
    #[arg(long, value_name = "K", requires = "follow")]
    known: Option<usize>,

    #[command(flatten)]
    practice: PracticeFlags,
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
    if args.follow {
        return follow(&args.words, args.known.unwrap_or(usize::MAX));
    }
    if args.strategy || args.repertoire {
        list(args.strategy, args.json)?;
        return Ok(ExitCode::SUCCESS);
    }
    let subject = subject(&args.words)?;
    let mut session = Session::new(args.practice.options(books));
    session.prepare(&subject)?;
    play::show(session)
}

fn list(with_plans: bool, as_json: bool) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for item in Strategy::get().items() {
        let (object, line) = match item {
            Item::Card(game, square) => {
                let (position, bin) = (game.position(), square.column + 1);
                let lesson = Lesson::chapter_of(game).number();
                (
                    json!({"position": position, "move": bin, "lesson": lesson}),
                    format!("{position} {bin}"),
                )
            }
            Item::Plan(drawing, games) if with_plans => {
                let positions = Vec::from_iter(games.iter().map(Game::position));
                let text = wording::strategy::plan(Rules::default(), &drawing.marks());
                let line = format!("{}: {text}", positions.join(" "));
                (
                    json!({"positions": positions, "plan": drawing.rows(), "text": text}),
                    line,
                )
            }
            Item::Plan(..) => continue,
        };
        match as_json {
            true => writeln!(output, "{object}")?,
            false => writeln!(output, "{line}")?,
        }
    }
    Ok(())
}

fn follow(positions: &[String], known: usize) -> anyhow::Result<ExitCode> {
    let source = match positions {
        [] => BatchInput::StandardInput,
        _ => BatchInput::List(positions.to_vec()),
    };
    let answer = |problem: &Problem, _: &Worker| {
        let Some(follower) = Follower::knowing(problem.game, known) else {
            return problem.refusal(match problem.game.rules() == Rules::default() {
                true => {
                    anyhow!("the second player is to move, and the strategy is the first player's")
                }
                false => anyhow!("the strategy is for the classic board"),
            });
        };
        Reply::from(match follower.guidance() {
            Some(guidance) => format!(
                "{} {} {}",
                problem.text,
                guidance.moves[0].column + 1,
                guidance.basis.name()
            ),
            None => format!("{} - -", problem.text),
        })
    };
    Ok(Batch::new(Rules::default(), source)
        .run(io::stdout(), answer)?
        .status())
}

/// What to practise. The words are checked here, since with `--follow` they mean something else.
fn subject(words: &[String]) -> anyhow::Result<Action> {
    let lesson = words
        .first()
        .and_then(|word| Lesson::numbered(word.parse().ok()?));
    match (words, lesson) {
        ([], _) => Ok(Verb::Learn.action()),
        ([word], _) if word.eq_ignore_ascii_case("today") => Ok(Verb::Today.action()),
        ([_], Some(lesson)) => Ok(Verb::Learn.with(lesson.number())),
        _ => {
            let (given, count) = (sanitize::quoted(&words.join(" ")), Lesson::all().len());
            Err(bad_flags(anyhow!(
                "{given} is not a lesson: give a number from 1 to {count}, or today"
            )))
        }
    }
}
