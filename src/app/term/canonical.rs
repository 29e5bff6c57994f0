//! A terminal that gathers each line itself, where our own editor cannot be used.

use std::time::Duration;

/// Waits for up to `time`, and says at once if a line has been typed, which stays waiting.
///
/// A terminal hands over one line for each read, so no buffer of ours can hide another.
#[cfg(unix)]
pub(crate) fn line_arrives_within(time: Duration) -> bool {
    use std::os::fd::AsFd;

    super::select::readable([std::io::stdin().as_fd()], Some(time)) == Ok([true])
}

/// Waits for up to `time` for a typed line, in Git Bash without ConPTY. That terminal is a pipe, on
/// which Windows cannot wait, so the pipe is polled.
#[cfg(windows)]
pub(crate) fn line_arrives_within(time: Duration) -> bool {
    const TICK: Duration = Duration::from_millis(20);
    let started = std::time::Instant::now();
    while !super::win32::pipe_has_input().unwrap_or(false) {
        let Some(left) = time
            .checked_sub(started.elapsed())
            .filter(|time| !time.is_zero())
        else {
            return false;
        };
        std::thread::sleep(left.min(TICK));
    }
    true
}
