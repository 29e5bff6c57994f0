//! A line on the terminal that shows that slow work is going on.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

/// Work that is over sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const FRAME_TIME: Duration = Duration::from_millis(120);

/// A spinner and a message on standard error, if that is a terminal. Dropping it wipes the line.
pub(crate) struct Progress {
    /// When the work began. There is no such time without a terminal.
    started: Option<Instant>,
    line: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Self {
            started: io::stderr().is_terminal().then(Instant::now),
            line: None,
        }
    }

    /// Shows a message, once the work has gone on for long enough.
    pub(crate) fn show(&mut self, message: impl FnOnce() -> String) {
        if let Some(elapsed) = self.started.map(|started| started.elapsed())
            && elapsed >= PATIENCE
        {
            let line = self.line.get_or_insert_with(|| spinner(elapsed));
            line.set_message(message());
        }
    }

    /// Wipes the line, so that something else can be printed.
    pub(crate) fn hide(&mut self) {
        if let Some(line) = self.line.take() {
            line.finish_and_clear();
        }
    }

    /// Wipes the line and starts the clock again.
    pub(crate) fn restart(&mut self) {
        self.hide();
        self.started = self.started.map(|_| Instant::now());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.hide();
    }
}

/// A spinner that shows at once, for work that cannot look in on a [`Progress`].
pub(crate) fn spinner(elapsed: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner())
        .tick_chars(r"-\|/ ");
    let line = ProgressBar::new_spinner()
        .with_style(style)
        .with_elapsed(elapsed);
    line.enable_steady_tick(FRAME_TIME);
    line
}
