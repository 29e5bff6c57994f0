//! Unix job control: whose the terminal is, and waiting for it.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{getpgrp, getsid};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::SIGTTOU;
use signal_hook::low_level::raise;

/// How long a job runs in the background before it stops for want of the terminal. `kill %1` sends
/// SIGTERM and then SIGCONT, and the thread that handles the first must be given time to run.
const GRACE: Duration = Duration::from_millis(250);

/// A program that a window runs without a shell has nobody to bring it back once it has stopped.
pub(super) fn has_a_shell() -> bool {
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
