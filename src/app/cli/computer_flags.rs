//! The flags that set up the computer or another program, on every command in which one plays.

use crate::engine::Books;
use crate::game::Counting;
use crate::player::{Computer, Level, ProgramOptions};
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

/// A day, so that a bot can be stepped through in a debugger.
const LONGEST_SECONDS: f64 = 86_400.0;

#[derive(Args, Clone, Copy, Debug)]
pub(super) struct BotFlags {
    /// How long another program may take over a move [default: 10, or for kaggle:FILE.py what
    /// Kaggle allows]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    bot_time: Option<Duration>,
}

impl BotFlags {
    /// Options that keep a program's standard error off the screen.
    pub(super) fn options(self, counting: Counting) -> ProgramOptions {
        ProgramOptions {
            move_time: self.bot_time,
            counting,
            show_stderr: None,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=LONGEST_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("give seconds, from 0.001 to {LONGEST_SECONDS}")),
    }
}
