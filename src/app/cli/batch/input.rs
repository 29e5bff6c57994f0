//! The entries of a batch, one at a time.

use super::output::OrderedOutput;
use crate::text::lines::{Line, LineError, Lines};
use std::io::{self, BufReader, Read};
use std::iter;

/// Where the positions come from.
pub(in crate::app::cli) enum Source {
    List(Vec<String>),
    /// One a line.
    StandardInput,
    /// The text of a file with one board, and what a message calls that file.
    Picture {
        name: String,
        text: String,
    },
}

/// One position that has yet to be read.
pub(super) enum Entry {
    /// A line or an argument, and what a message calls it before its number.
    Text(&'static str, Line),
    Picture {
        name: String,
        text: String,
    },
    Unreadable(LineError),
}

/// The entries in order. Blank lines and comments are left out, unless `every_line` is wanted.
pub(super) fn entries<'a>(
    source: Source,
    every_line: bool,
    output: &'a OrderedOutput,
) -> Box<dyn Iterator<Item = Entry> + Send + 'a> {
    match source {
        Source::List(texts) => {
            let entry = |(number, text)| Entry::Text("position", Line { number, text });
            Box::new((1..).zip(texts).map(entry))
        }
        Source::StandardInput => {
            let lines = Lines::new(BufReader::new(WatchedInput(output)));
            Box::new(lines.filter_map(move |line| match line {
                Ok(line) if !every_line && line.content().is_empty() => None,
                Ok(line) => Some(Entry::Text("line", line)),
                Err(fault) => Some(Entry::Unreadable(fault)),
            }))
        }
        Source::Picture { name, text } => Box::new(iter::once(Entry::Picture { name, text })),
    }
}

/// Standard input, with the output told of each read: whoever writes to us may be waiting for an
/// answer before they write more.
struct WatchedInput<'a, 'w>(&'a OrderedOutput<'w>);

impl Read for WatchedInput<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.while_awaiting_input(|| io::stdin().read(buffer))
    }
}
