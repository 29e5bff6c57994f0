//! Hands a session to a front end, and from the console on to the full-screen view.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::Args;

use super::play_flags::StyleFlags;
use crate::app::console::{self, Exit};
use crate::app::session::{Command, Refusal, Session};
use crate::app::{tui, wording};
use crate::engine::Books;

const RESUME_EXAMPLES: &str = "\
Examples:
  connect4 resume                 the last unfinished game, in the console
  connect4 resume --tui           the same, full-screen
  connect4 resume --list          all of them, numbered
  connect4 resume 2               the second of those";

#[derive(Args, Debug)]
#[command(after_help = RESUME_EXAMPLES)]
pub(super) struct ResumeArgs {
    /// The game's number in the list [default: the latest]
    #[arg(value_name = "N")]
    number: Option<usize>,

    /// List the unfinished games, and stop
    #[arg(long, conflicts_with_all = ["number", "tui"])]
    list: bool,

    /// Go on with it full-screen
    #[arg(long)]
    tui: bool,

    #[command(flatten)]
    style: StyleFlags,
}

pub(super) fn show(mut session: Session, full_screen: bool) -> anyhow::Result<ExitCode> {
    let full_screen = full_screen && !session.options().describe;
    if full_screen || console::run(&mut session)? == Exit::FullScreen {
        tui::run(session)?;
    } else {
        session.close();
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn resume(args: &ResumeArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let mut session = Session::new(args.style.options(books));
    if args.list {
        let games = session.unfinished_games();
        games.first().context(Refusal::NothingToResume)?;
        for (number, game) in (1..).zip(&games) {
            writeln!(io::stdout(), "{number:>3}  {}", wording::listed_game(game))?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    session.prepare(match args.number {
        None => Command::Resume,
        Some(number) => {
            let game = session
                .unfinished_games()
                .into_iter()
                .nth(number.wrapping_sub(1));
            Command::Open(game.ok_or(anyhow!(
                "there is no unfinished game {number}: see resume --list"
            ))?)
        }
    })?;
    args.style.apply_to_game_in(&mut session)?;
    show(session, args.tui)
}
