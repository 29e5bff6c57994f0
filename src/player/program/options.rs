//! What holds for every program in a run, and what each is told.

use crate::game::{Counting, Rules};
use std::time::Duration;

/// How programs are run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProgramOptions {
    /// How long a program may take over a move, if the user has said.
    pub(crate) move_time: Option<Duration>,
    /// How it numbers the bins.
    pub(crate) counting: Counting,
    /// Is handed each line of its standard error, safe to print. Without this, only the last line
    /// is seen, and only if the program fails.
    pub(crate) show_stderr: Option<fn(&str)>,
}

impl ProgramOptions {
    /// How long a bot or a UGI engine may take over a move. Kaggle's agents have another default.
    pub(super) fn time_limit(self) -> Duration {
        self.move_time.unwrap_or(Duration::from_secs(10))
    }

    /// Engines take all the time that they are given and a little more, so they are given less.
    pub(super) fn search_time(self) -> Duration {
        self.time_limit() - (self.time_limit() / 4).min(Duration::from_secs(1))
    }
}

/// What a program has to know about the game, by the names of our flags.
pub(super) fn settings(rules: Rules, options: ProgramOptions) -> [(&'static str, String); 4] {
    [
        ("variant", rules.variant().to_string()),
        ("size", rules.size().to_string()),
        ("connect", rules.connect().to_string()),
        ("count-from", options.counting.first_bin().to_string()),
    ]
}
