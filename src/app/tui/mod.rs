//! The full-screen view: the session's view, drawn with ratatui.
//!
//! One thread draws and owns all state. It sleeps on a queue of [`Wakeup`]s, which other threads
//! feed with keys, signals and the results of searches, and wakes by the clock only while
//! something moves.

mod animation;
mod app;
mod board_layout;
mod board_screen;
mod canvas;
mod dialog;
mod editor;
mod gesture;
mod keys;
mod layout;
mod logo;
mod menu;
mod move_list;
mod panel;
mod terminal;
#[cfg(test)]
mod tests;
mod toss;
mod tree;
mod wakeup;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::{Context as _, bail};

use crate::app::paint::Theme;
use crate::app::session::Session;
use crate::app::term::{Input, check_full_screen};
use app::App;
use terminal::Terminal;
use wakeup::Wakeup;

/// Plays until the player leaves. The program must then end: a thread is still reading the keys.
pub(crate) fn run(session: Session) -> anyhow::Result<()> {
    if let Err(cause) = check_full_screen() {
        bail!("{cause}: run \"connect4\" for the line console, which also works in a pipe");
    }
    let (sender, events) = mpsc::channel();
    let options = session.options();
    let theme = Theme::new(options.colours, options.charset);
    let mut app = App::new(session, theme, sender.clone());

    let mut terminal = Terminal::open().context("cannot set up the terminal")?;
    wakeup::forward_input(sender)?;
    show(&mut app, &mut terminal, &events).context("cannot draw on the terminal")?;
    drop(terminal);
    if let Some(farewell) = app.session.close() {
        // A failed write is ignored, since the program may be ending because the terminal was
        // closed.
        let _ = writeln!(io::stdout(), "{farewell}");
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
                Wakeup::Input(Input::End) => return Ok(()),
                // Ctrl-L says that the screen is garbled.
                Wakeup::Input(Input::Repaint | Input::Control('l')) => terminal.repaint(),
                event => app.handle(event, Instant::now()),
            }
            if app.view.has_quit {
                return Ok(());
            }
        }
    }
}
