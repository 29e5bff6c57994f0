//! Hands a session to a front end, and from the console on to the full-screen view.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use clap::Args;

use super::play_flags::StyleFlags;
use crate::app::session::{Action, Choices, Session, Verb};
use crate::app::{console, term, tui};
use crate::engine::Books;

const RESUME_EXAMPLES: &str = "\
Examples:
  connect4 resume                 the last unfinished game, where you left it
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

    /// Go on with it in the line console, even if you left it full-screen
    #[arg(long, conflicts_with_all = ["list", "tui"])]
    console: bool,

    #[command(flatten)]
    style: StyleFlags,
}

/// Opens the session in the front end that its options name.
pub(super) fn show(mut session: Session) -> anyhow::Result<ExitCode> {
    session.begin();
    if !session.is_full_screen() {
        console::run(&mut session)?;
    }
    if let Some(cause) = session.failure() {
        bail!("{cause}");
    }
    if session.is_full_screen() {
        tui::run(session)?;
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn resume(args: &ResumeArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let options = args.style.options(books);
    let last_time = Choices::at_launch(&options);
    let was_full_screen =
        last_time.was_full_screen && !last_time.describes && term::can_fill_screen();
    let mut session =
        Session::new(options.full_screen(args.tui || was_full_screen && !args.console));
    let games = session.unfinished_games();
    if args.list {
        ensure!(!games.is_empty(), "there is no unfinished game to resume");
        for (number, (line, _)) in (1..).zip(&games) {
            writeln!(io::stdout(), "{number:>3}  {line}")?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    session.prepare(&match args.number {
        None => Verb::Resume.action(),
        Some(number) => {
            let listed = games.into_iter().nth(number.wrapping_sub(1));
            let missing = || format!("there is no unfinished game {number}: see resume --list");
            Action::Open(listed.with_context(missing)?.1)
        }
    })?;
    args.style.apply_to_game_in(&mut session)?;
    show(session)
}
