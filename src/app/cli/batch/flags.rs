//! The flags that say where positions come from and how they are written.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;

use super::{Batch, BatchInput};
use crate::app::cli::rule_flags::RuleFlags;
use crate::app::cli::style::Style;
use crate::app::term::window;
use crate::app::wording::fill;
use crate::game::{Counting, Game, Rules};
use crate::store::read_text;
use crate::text::sanitize;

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
            Some(path) => picture(path).map(|(name, text)| BatchInput::Picture { name, text }),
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
        let Some((name, text)) = self.board.as_deref().map(picture).transpose()? else {
            return Ok(None);
        };
        let game = Game::from_picture(rules, &text).context(name)?;
        tell_assumption(Game::assumption(rules, &text));
        Ok(Some(game))
    }
}

/// Prints what had to be assumed about a position, but only on a terminal, so that a script's
/// standard error stays clean.
pub(in crate::app::cli) fn tell_assumption(sentence: Option<String>) {
    if let Some(sentence) = sentence.filter(|_| io::stdout().is_terminal()) {
        // A failure to print this note must not prevent the answer.
        let _ = writeln!(io::stderr(), "{}", fill(&sentence, window().0.into()));
    }
}

/// What to call a file in a message, and its text.
fn picture(path: &Path) -> anyhow::Result<(String, String)> {
    let (name, text) = if path == Path::new("-") {
        ("the input".to_owned(), read_text(io::stdin()))
    } else {
        (
            sanitize::path(path),
            File::open(path).map_err(Into::into).and_then(read_text),
        )
    };
    let text = text.with_context(|| format!("cannot read {name}"))?;
    Ok((name, text))
}
