//! Everything that can wake the screen, gathered into one queue.

use std::sync::mpsc::Sender;
use std::{io, thread};

pub(super) use crate::app::term::Input;
use crate::app::term::{self, Keyboard};

#[derive(Debug, PartialEq)]
pub(super) enum Wakeup {
    Input(Input),
    /// A worker has something to show.
    Progress,
    /// The window has changed its size, or Ctrl-L says that it is garbled.
    Repaint,
    /// Ctrl-C.
    Interrupt,
    /// The terminal has gone.
    Closed,
}

/// Forwards the keyboard and the mouse from a thread that sleeps until there is something to read.
pub(super) fn forward_input(events: Sender<Wakeup>) -> io::Result<()> {
    let mut keyboard = Keyboard::new()?;
    thread::Builder::new().name("input".into()).spawn(move || {
        loop {
            let event = match keyboard.next() {
                #[cfg(unix)]
                term::Keystroke::Input(Input::Control('z')) => {
                    term::suspend();
                    continue;
                }
                term::Keystroke::Alt(_) => continue,
                term::Keystroke::Input(Input::Control('c')) => Wakeup::Interrupt,
                term::Keystroke::Input(Input::Control('l')) | term::Keystroke::Repaint => {
                    Wakeup::Repaint
                }
                term::Keystroke::Input(input) => Wakeup::Input(input),
                term::Keystroke::End => Wakeup::Closed,
            };
            let is_last = event == Wakeup::Closed;
            if events.send(event).is_err() || is_last {
                return;
            }
        }
    })?;
    Ok(())
}
