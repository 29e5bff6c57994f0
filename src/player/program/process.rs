//! A child process that is spoken to in lines, and cannot make us wait or fill our memory.
//!
//! Each of its three pipes has a thread, because any of them may block for ever.

use super::fault::Fault;
use super::watchdog::Watchdog;
use crate::engine::{Limit, start_thread};
use crate::text::lines::{LineError, Lines};
use crate::text::sanitize;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

/// How many lines may wait in either direction.
const QUEUE_LENGTH: usize = 4;

/// How often a wait looks for a cancelled limit, or a program that has ended.
const TICK: Duration = Duration::from_millis(10);

/// How long a program that is ending is waited for.
const GRACE: Duration = Duration::from_millis(500);

/// Dropping it kills the program.
pub(super) struct Process {
    child: Child,
    watchdog: Watchdog,
    input: Option<SyncSender<String>>,
    /// Its lines, except blank ones, each with whether another had arrived along with it.
    output: Receiver<(Result<String, LineError>, bool)>,
    /// Whether such a line is still to be taken. Its thread may not have queued it yet.
    has_more: bool,
    /// Gets the last line of its standard error, when that ends.
    last_words: Receiver<String>,
}

impl Process {
    /// Runs `words`, without a shell.
    pub(super) fn start(
        words: &[String],
        environment: &[(String, String)],
        show_stderr: Option<fn(&str)>,
    ) -> io::Result<Self> {
        let (its_input, mut stdin) = io::pipe()?;
        let (stdout, its_output) = io::pipe()?;
        let (stderr, its_errors) = io::pipe()?;
        let (input, to_write) = mpsc::sync_channel::<String>(QUEUE_LENGTH);
        let (lines_read, output) = mpsc::sync_channel(QUEUE_LENGTH);
        let (ended, last_words) = mpsc::sync_channel(1);
        start_thread(move || {
            let _ = (to_write.iter()).try_for_each(|text| stdin.write_all(text.as_bytes()));
        })?;
        start_thread(move || {
            forward_lines(stdout, &lines_read);
        })?;
        start_thread(move || {
            let _ = drain(stderr, show_stderr).map(|line| ended.send(line));
        })?;

        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(environment.iter().cloned());
        command
            .stdin(its_input)
            .stdout(its_output)
            .stderr(its_errors);
        let (child, watchdog) = Watchdog::spawn(&mut command)?;
        Ok(Self {
            child,
            watchdog,
            input: Some(input),
            output,
            has_more: false,
            last_words,
        })
    }

    /// Queues whole lines for its input. If it has ended, the wait for its answer will say so.
    pub(super) fn send(&self, lines: String) -> Result<(), Fault> {
        match self.input.as_ref().map(|input| input.try_send(lines)) {
            Some(Err(TrySendError::Full(_))) => Err(Fault::NotReading),
            _ => Ok(()),
        }
    }

    /// A line that has arrived while nobody was waiting for one.
    pub(super) fn unread_line(&mut self) -> Option<String> {
        let patience = if self.has_more { GRACE } else { Duration::ZERO };
        self.receive(patience).ok().map(Result::unwrap_or_default)
    }

    fn receive(&mut self, time: Duration) -> Result<Result<String, LineError>, RecvTimeoutError> {
        self.has_more = false;
        let (line, has_more) = self.output.recv_timeout(time)?;
        self.has_more = has_more;
        Ok(line)
    }

    /// Reads lines until `find` finds what is `wanted` in one.
    pub(super) fn wait_for<T>(
        &mut self,
        wanted: &'static str,
        time: Duration,
        limit: &Limit,
        find: &mut dyn FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let (mut time_left, mut closed) = (time, false);
        while !time_left.is_zero() {
            if limit.is_cancelled() {
                return Err(Fault::Cancelled);
            }
            let since = Instant::now();
            match self.receive(TICK.min(time_left)) {
                Ok(Ok(line)) => {
                    if let Some(found) = find(&line) {
                        return Ok(found);
                    }
                }
                Ok(Err(LineError::TooLong(_))) => return Err(Fault::EndlessLine),
                Err(RecvTimeoutError::Timeout) => {}
                _ => {
                    if let Some(status) = self.status() {
                        return Err(Fault::Exited(status));
                    }
                    closed = true;
                    thread::sleep(TICK / 10);
                }
            }
            // A child of the program's may hold its output open after it has ended.
            if closed || self.status().is_some() {
                time_left = time_left.min(GRACE);
            }
            // Time for which we were suspended does not count against the program.
            time_left = time_left.saturating_sub(since.elapsed().min(10 * TICK));
        }
        Err(match self.status() {
            Some(status) => Fault::Exited(status),
            None if closed => Fault::ClosedOutput,
            None => Fault::Silent { wanted, time },
        })
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Ends its input, and gives it a moment to exit before it is killed.
    pub(super) fn close(mut self) {
        self.input = None;
        let since = Instant::now();
        while self.status().is_none() && since.elapsed() < GRACE {
            self.unread_line();
            thread::sleep(TICK / 10);
        }
        self.kill();
    }

    /// Kills it, and returns the last line of its standard error unless that was shown.
    pub(super) fn kill(mut self) -> Option<String> {
        self.stop();
        self.last_words.recv_timeout(GRACE).ok()
    }

    fn stop(&mut self) {
        self.watchdog.kill_group();
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn forward_lines(stdout: io::PipeReader, queue: &SyncSender<(Result<String, LineError>, bool)>) {
    let mut lines = Lines::new(BufReader::new(stdout));
    while let Some(line) = lines.next() {
        let line = line.map(|line| line.text);
        let has_more = lines.source().buffer().trim_ascii_start().contains(&b'\n');
        let is_blank = line.as_ref().is_ok_and(|text| text.trim().is_empty());
        if !is_blank && queue.send((line, has_more)).is_err() {
            return;
        }
    }
}

/// Reads standard error to its end. Without `show`, it returns the start of the last line.
fn drain(stderr: io::PipeReader, show: Option<fn(&str)>) -> Option<String> {
    const LONGEST_LINE: u64 = 4096;
    let mut stderr = BufReader::new(stderr);
    let (mut bytes, mut last) = (Vec::new(), None);
    while let Ok(1..) = (&mut stderr)
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
    {
        let line = String::from_utf8_lossy(&bytes).replace('\t', "    ");
        match (show, line.trim_end()) {
            (Some(show), line) => show(&sanitize::printable(line)),
            (None, "") => {}
            (None, line) => last = Some(line.to_owned()),
        }
        bytes.clear();
    }
    last
}
