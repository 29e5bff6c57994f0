//! The flag that limits another program, on every command in which one can play.

use crate::game::Counting;
use crate::player::ProgramOptions;
use clap::Args;
use std::time::Duration;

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
