//! Hands a session to a front end, and from the console on to the full-screen view.

use std::process::ExitCode;

use crate::app::console::{self, Exit};
use crate::app::session::{Launch, Session};
use crate::app::tui;

type Opened = anyhow::Result<(Session, Launch)>;

pub(super) fn in_console(opened: Opened) -> anyhow::Result<ExitCode> {
    let (mut session, launch) = opened?;
    let exit = console::run(&mut session, &launch)?;
    after_console(exit, session, launch)
}

pub(super) fn full_screen(opened: Opened) -> anyhow::Result<ExitCode> {
    let (session, launch) = opened?;
    tui::run(session, &launch)?;
    Ok(ExitCode::SUCCESS)
}

pub(super) fn after_console(
    exit: Exit,
    session: Session,
    launch: Launch,
) -> anyhow::Result<ExitCode> {
    match exit {
        Exit::Done => Ok(ExitCode::SUCCESS),
        Exit::FullScreen => full_screen(Ok((session, launch))),
    }
}
