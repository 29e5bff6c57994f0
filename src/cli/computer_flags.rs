//! The flags that set up the computer, on every command in which it plays.

use super::play::milliseconds;
use crate::player::{Computer, Level};
use clap::Args;
use std::time::Duration;

#[derive(Args, Clone, Copy, Debug)]
pub(super) struct ComputerFlags {
    /// Makes the same choices on every run with the same number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The longest that a move may take on a board too big to solve [default: 1000]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    think: Option<Duration>,
}

impl ComputerFlags {
    pub(super) fn computer(self, level: Level) -> Computer {
        let think_time = self.think.unwrap_or(Computer::DEFAULT_THINK_TIME);
        Computer::new(level, self.seed.unwrap_or_else(rand::random)).with_think_time(think_time)
    }
}
