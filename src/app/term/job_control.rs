//! Unix signals and job control. A signal has its usual effect, once the terminal is given back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

/// How long a job runs in the background before it stops for want of the terminal. `kill %1` sends
/// SIGTERM and then SIGCONT, and the thread that handles the first must be given time to run.
const GRACE: Duration = Duration::from_millis(250);

/// Starts the thread that handles the signals which end or stop the program, unless it is running.
pub(super) fn handle_signals() -> io::Result<()> {
    static STARTED: AtomicBool = AtomicBool::new(false);
    if STARTED.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    // A job that was started in the background stops here, where signals still need no thread.
    if !in_foreground() {
        tcdrain(io::stdin())?;
    }
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let handle = move || signals.forever().for_each(handle_signal);
    thread::Builder::new()
        .name("signals".into())
        .spawn(handle)?;
    Ok(())
}

fn handle_signal(signal: i32) {
    if signal != SIGTSTP || has_a_shell() {
        let _ = modes::without_terminal(|| emulate_default_handler(signal));
    }
}

/// A program that a window runs without a shell has nobody to bring it back once it has stopped.
fn has_a_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Whether the terminal is ours to read and to set. One that does no job control always is.
pub(super) fn in_foreground() -> bool {
    tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

/// Stops the program until `fg`, as the system would if it touched the terminal.
pub(super) fn wait_for_foreground() {
    while !in_foreground() {
        thread::sleep(GRACE);
        if !in_foreground() {
            let _ = raise(SIGTTOU);
        }
    }
}

/// Stops the whole job, as the terminal itself would on Ctrl-Z if it were not raw.
pub(crate) fn suspend() {
    if has_a_shell() {
        // The terminal goes first, because the shell takes it once a wrapper around us has stopped.
        let _ = modes::without_terminal(|| kill_current_process_group(Signal::TSTP));
    }
}
