//! Unix signals and job control. A signal has its usual effect, once the terminal is given back.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::Event;
use super::terminal::{self, Terminal};

/// Forwards the signals that end, stop or continue the program, and the loss of its terminal.
pub(super) fn forward(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_hang_up = events.clone();
    thread::Builder::new()
        .name("signals".into())
        .spawn(move || {
            (signals.forever()).try_for_each(|signal| events.send(Event::Signal(signal)))
        })?;
    thread::Builder::new()
        .name("hang-up".into())
        .spawn(move || {
            if wait_for_hang_up() == Ok(true) {
                let _ = on_hang_up.send(Event::Closed);
            }
        })?;
    Ok(())
}

/// SIGHUP does not reach every process that loses its terminal, and crossterm then reads the end
/// of input again and again without telling us.
fn wait_for_hang_up() -> Result<bool, Errno> {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::HUP)];
    retry_on_intr(|| poll(&mut watched, None))?;
    Ok(watched[0].revents().contains(PollFlags::HUP))
}

/// Does what a signal asks. This returns only if the program is to go on.
pub(super) fn obey(signal: i32, terminal: &mut Terminal) -> io::Result<()> {
    if signal == SIGCONT {
        return terminal.take();
    }
    terminal::give_back();
    emulate_default_handler(signal)
}

/// Stops the whole job, as the terminal itself would on Ctrl-Z if it were not raw.
pub(super) fn suspend() -> io::Result<()> {
    // A program that a window runs without a shell has nobody to bring it back.
    if getsid(None)? == getpgrp() {
        return Ok(());
    }
    // First, because the shell takes the terminal as soon as a wrapper around us has stopped.
    terminal::give_back();
    Ok(kill_current_process_group(Signal::TSTP)?)
}
