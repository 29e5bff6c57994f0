//! The full-screen view: the session's games, drawn with ratatui.
//!
//! One thread draws and owns all state. It sleeps on a queue of [`Wakeup`]s, which other threads
//! feed with keys, signals and the results of searches, and wakes by the clock only while
//! something moves. The [`App`] hands each input to the topmost [`view::View`].

mod aim;
mod animation;
mod app;
mod board_layout;
mod canvas;
mod dialog;
mod editor;
mod event;
mod keys;
mod layout;
mod line_view;
mod move_list;
mod panel;
mod play;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod toss;
mod view;
mod worker;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::{Context as _, bail};

use crate::app::paint::Theme;
use crate::app::session::Session;
use crate::app::term::{Abilities, check_full_screen};
use crate::app::wording::phrases;
use app::App;
use event::Wakeup;
use terminal::Terminal;
use worker::Workers;

/// Plays until the player leaves. The program must then end: a thread is still reading the keys.
pub(crate) fn run(session: Session) -> anyhow::Result<()> {
    if let Err(cause) = check_full_screen() {
        bail!("{cause}: run \"connect4\" for the line console, which also works in a pipe");
    }
    let (sender, events) = mpsc::channel();
    let options = session.options();
    let theme = Theme::new(Abilities::detect().ascii(options.ascii), options.color);
    let workers = Workers::new(sender.clone());
    let mut app = App::new(session, theme, workers);

    let mut terminal = Terminal::open().context("cannot set up the terminal")?;
    event::forward_input(sender)?;
    show(&mut app, &mut terminal, &events).context("cannot draw on the terminal")?;
    drop(terminal);
    let mut session = app.into_session();
    session.close();
    if let Some(sitting) = session.autosaved() {
        // The terminal may be what has gone.
        let _ = writeln!(io::stdout(), "{}", phrases::kept(sitting));
    }
    Ok(())
}

fn show(app: &mut App, terminal: &mut Terminal, events: &Receiver<Wakeup>) -> io::Result<()> {
    loop {
        app.advance(Instant::now());
        terminal.draw(|frame| app.draw(frame))?;
        let first = match app.next_wake() {
            Some(wake) => events
                .recv_timeout(wake.saturating_duration_since(Instant::now()))
                .ok(),
            None => events.recv().ok(),
        };
        // Keys that are already waiting go before the computer's answer: they were pressed
        // during its turn, and must not be taken for the player's next move.
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                Wakeup::Input(input) => app.handle_input(input, Instant::now()),
                Wakeup::Progress => {}
                Wakeup::Repaint => terminal.repaint(),
                Wakeup::Interrupt | Wakeup::Closed => return Ok(()),
            }
            if app.has_quit() {
                return Ok(());
            }
        }
    }
}
