//! The entries of a batch, one at a time.

use super::output::OrderedOutput;
use crate::game::{Game, Rules, is_heading, rest_of_game, split_label};
use crate::text::lines::{Line, LineError, Lines};
use crate::text::words::words;
use std::io::{self, BufReader, Read};
use std::iter;
use std::sync::Arc;

/// Where the positions come from.
pub(in crate::app::cli) enum BatchInput {
    List(Vec<String>),
    /// One position on each line of standard input.
    StandardInput,
    /// The text of a file with one board, and what a message calls that file.
    Picture {
        name: String,
        text: String,
    },
}

/// One position that has yet to be read.
pub(super) enum BatchItem {
    /// A line or an argument, with the noun that an error message puts before its number: `line` or
    /// `position`.
    Text(&'static str, Line),
    /// A line of a table, under its heading.
    Row(Arc<str>, Line),
    Picture {
        name: String,
        text: String,
    },
    Unreadable(LineError),
}

/// The entries in order. Unless `every_line` is wanted, blank lines, comments and the heading of a
/// table are left out, and the lines of an annotated game are one entry.
pub(super) fn entries<'a>(
    source: BatchInput,
    rules: Rules,
    every_line: bool,
    labelled: bool,
    output: &'a OrderedOutput,
) -> Box<dyn Iterator<Item = BatchItem> + Send + 'a> {
    match source {
        BatchInput::List(texts) => {
            let entry = |(number, text)| BatchItem::Text("position", Line { number, text });
            Box::new((1..).zip(texts).map(entry))
        }
        BatchInput::StandardInput => {
            let mut lines = Lines::new(BufReader::new(WatchedInput(output)));
            let (mut heading, mut is_first) = (None::<Arc<str>>, true);
            Box::new(iter::from_fn(move || {
                loop {
                    let next = if every_line {
                        lines.next()
                    } else {
                        next_position(&mut lines)
                    };
                    let line = match next? {
                        Ok(line) => line,
                        Err(fault) => return Some(BatchItem::Unreadable(fault)),
                    };
                    let may_be_heading = std::mem::take(&mut is_first) && !every_line;
                    match &heading {
                        Some(heading) => return Some(BatchItem::Row(heading.clone(), line)),
                        None if may_be_heading && is_heading(rules, &line.text) => {
                            heading = Some(line.text.into());
                        }
                        None if may_be_heading && labelled && names_columns(rules, &line) => {}
                        None => return Some(BatchItem::Text("line", line)),
                    }
                }
            }))
        }
        BatchInput::Picture { name, text } => {
            Box::new(iter::once(BatchItem::Picture { name, text }))
        }
    }
}

/// Whether the first line of a labelled batch is a heading such as `position,score`. A line that
/// holds a position or a label is treated as data, even if it is invalid.
fn names_columns(rules: Rules, line: &Line) -> bool {
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && !word.contains(char::is_numeric)
            && Game::from_position(rules, word).is_err()
    };
    let text = line.content();
    words(text).count() > 1 && words(text).all(is_name) && split_label(rules, text).is_none()
}

/// The next line that holds something, along with any others of the same annotated game.
pub(in crate::app::cli) fn next_position<R: Read>(
    lines: &mut Lines<BufReader<R>>,
) -> Option<Result<Line, LineError>> {
    let line = lines.find(|line| {
        line.as_ref()
            .map_or(true, |line| !line.content().is_empty())
    })?;
    Some(line.map(|mut line| {
        if let Some(count) = rest_of_game(&line.text, lines) {
            line.text = lines.joined(&line.text, count).trim_end().to_owned();
            lines.skip_peeked(count);
        }
        line
    }))
}

/// Standard input, wrapped so that the output is flushed before each read. The program that feeds
/// us may be waiting for an answer before it writes more.
struct WatchedInput<'a, 'w>(&'a OrderedOutput<'w>);

impl Read for WatchedInput<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.while_awaiting_input(|| io::stdin().read(buffer))
    }
}
