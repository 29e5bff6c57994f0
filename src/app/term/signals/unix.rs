//! Unix signals. Each has its usual effect, once the terminal is given back.

use std::{io, process};

use rustix::process::{Signal, kill_current_process_group};
use rustix::termios::tcdrain;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::app::term::job_control::{has_a_shell, in_foreground};
use crate::app::term::modes;
use crate::engine::{Limit, start_thread};

/// Starts the thread that handles the signals which end or stop the program.
pub(super) fn handle_signals() -> io::Result<()> {
    // A job that was started in the background stops here, where signals still need no thread.
    if !in_foreground() {
        tcdrain(io::stdin())?;
    }
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    start_thread(move || signals.forever().for_each(handle_signal)).map(drop)
}

fn handle_signal(signal: i32) {
    if signal != SIGTSTP || has_a_shell() {
        let _ = modes::without_terminal(|| emulate_default_handler(signal));
    }
}

/// Stops the whole job, as the terminal itself would on Ctrl-Z if it were not raw.
pub(crate) fn suspend() {
    if has_a_shell() {
        // The terminal goes first, because the shell takes it once a wrapper around us has stopped.
        let _ = modes::without_terminal(|| kill_current_process_group(Signal::TSTP));
    }
}

/// Has the first Ctrl-C cancel `limit`, in a command that leaves the terminal's modes alone. The
/// second ends the program.
pub(crate) fn cancel_on_interrupt(limit: Limit) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT])?;
    let handle = move || {
        for _ in signals.forever() {
            if limit.is_cancelled() {
                exit_as_interrupted();
            }
            limit.cancel();
        }
    };
    start_thread(handle).map(drop)
}

/// Ends as Ctrl-C would have ended us, so that a shell's loop stops too.
pub(crate) fn exit_as_interrupted() -> ! {
    let _ = emulate_default_handler(SIGINT);
    process::exit(128 + SIGINT)
}
