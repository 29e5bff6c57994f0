//! The flags that say where positions come from and how they are written.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;

use super::{Batch, BatchInput};
use crate::app::cli::file_argument;
use crate::app::cli::rule_flags::RuleFlags;
use crate::app::cli::style::Style;
use crate::game::{Counting, Game, Rules};

/// The flags of every command that answers a batch of positions.
#[derive(Args, Debug)]
pub(in crate::app::cli) struct PositionFlags {
    /// Moves (4453, ddec, "4 4 5 3", start), a board (7/7/7/7/3oo2/3xx2), a web solver's address,
    /// or a line of a Kaggle or UCI data set [default: one a line on standard input]
    #[arg(value_name = "POSITION")]
    positions: Vec<OsString>,

    /// A file with a picture of one board, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "positions")]
    board: Option<PathBuf>,

    /// The number of the bin on the left, in what is read and written [default: 1]
    #[arg(long, value_name = "0|1")]
    count_from: Option<Counting>,

    /// Answer every line on standard output, a bad or finished position with its cause
    #[arg(long)]
    answer_all: bool,
}

impl PositionFlags {
    /// A batch of the given positions. It answers them one at a time, so that each search can use
    /// every core.
    pub(in crate::app::cli) fn batch(
        &self,
        flags: RuleFlags,
        style: Style,
    ) -> anyhow::Result<Batch> {
        let (rules, counting) = (flags.rules()?, self.count_from.unwrap_or_default());
        Ok(Batch {
            rule_flags: Some(flags),
            counting,
            refusal_style: self.answer_all.then_some(style),
            ..Batch::new(rules, self.source()?)
        })
    }

    fn source(&self) -> anyhow::Result<BatchInput> {
        let text = |word: &OsString| word.to_string_lossy().into_owned();
        match &self.board {
            Some(path) => Ok(BatchInput::Picture {
                name: file_argument::name(path),
                text: file_argument::text(path)?,
            }),
            None if self.positions.is_empty() => Ok(BatchInput::StandardInput),
            None => Ok(BatchInput::List(self.positions.iter().map(text).collect())),
        }
    }
}

/// The flags of every command that opens one board.
#[derive(Args, Debug)]
pub(in crate::app::cli) struct StartFlags {
    /// Start from the picture of a board in this file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// The number of the bin on the left, in a position that is read and for a bot [default: 1]
    #[arg(long, value_name = "0|1")]
    count_from: Option<Counting>,
}

impl StartFlags {
    pub(in crate::app::cli) fn counting(&self) -> Counting {
        self.count_from.unwrap_or_default()
    }

    pub(in crate::app::cli) fn board(&self, rules: Rules) -> anyhow::Result<Option<Game>> {
        let read = |path| file_argument::board(path, rules);
        self.board.as_deref().map(read).transpose()
    }
}
