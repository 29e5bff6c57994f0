//! The flags that set up the computer, on every command in which it plays.

use crate::engine::Books;
use crate::player::{Computer, Level};
use clap::Args;
use std::time::Duration;

/// An hour, which is more than anybody waits for a move.
const LONGEST_WAIT_MS: u64 = 3_600_000;

#[derive(Args, Clone, Copy, Debug)]
pub(super) struct ComputerFlags {
    /// Make the computer's choices repeat from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The longest that a move may take on a board too big to solve [default: 1000]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    think: Option<Duration>,
}

impl ComputerFlags {
    pub(super) fn seed(self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    pub(super) fn is_seeded(self) -> bool {
        self.seed.is_some()
    }

    pub(super) fn think_time(self) -> Duration {
        self.think.unwrap_or(Computer::DEFAULT_THINK_TIME)
    }

    pub(super) fn computer(self, level: Level, books: &Books) -> Computer {
        let computer = Computer::new(level, self.seed()).with_books(books);
        computer.with_think_time(self.think_time())
    }
}

pub(super) fn milliseconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(milliseconds @ ..=LONGEST_WAIT_MS) => Ok(Duration::from_millis(milliseconds)),
        _ => Err(format!("give milliseconds, from 0 to {LONGEST_WAIT_MS}")),
    }
}
