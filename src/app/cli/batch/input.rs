//! The positions of a batch, one at a time.

use super::Question;
use super::desk::{Desk, Reply};
use crate::game::{Game, Outcome, Rules};
use crate::text::lines::{Line, LineError, Lines};
use anyhow::{Context, anyhow, bail, ensure};
use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};

/// Where the positions come from.
pub(in crate::app::cli) enum Source {
    List(Vec<String>),
    /// One a line, with blank lines and comments skipped.
    StandardInput,
}

impl Source {
    /// The arguments, or standard input if there are none.
    pub(in crate::app::cli) fn arguments_or_input(arguments: &[OsString]) -> Self {
        if arguments.is_empty() {
            return Self::StandardInput;
        }
        let texts = arguments
            .iter()
            .map(|text| text.to_string_lossy().into_owned());
        Self::List(texts.collect())
    }
}

/// The entries of a [`Source`], numbered in order.
pub(super) struct Input<'a> {
    lines: Box<dyn Iterator<Item = Result<Line, LineError>> + Send + 'a>,
    noun: &'static str,
    handed_out: u64,
}

/// One position that has yet to be read.
pub(super) struct Entry {
    /// Its place among the entries, from 0.
    pub(super) place: u64,
    /// What a message calls it, before its number.
    noun: &'static str,
    line: Result<Line, LineError>,
}

impl<'a> Input<'a> {
    pub(super) fn new(source: Source, desk: &'a Desk<impl Write + Send>) -> Self {
        let (lines, noun): (Box<dyn Iterator<Item = _> + Send>, _) = match source {
            Source::List(texts) => {
                let lines = (1..)
                    .zip(texts)
                    .map(|(number, text)| Ok(Line { number, text }));
                (Box::new(lines), "position")
            }
            Source::StandardInput => {
                let lines = Lines::new(BufReader::new(WatchedInput(desk)));
                let is_blank = |line: &Line| line.content().is_empty();
                let lines = lines.filter(move |line| !line.as_ref().is_ok_and(is_blank));
                (Box::new(lines), "line")
            }
        };
        Self {
            lines,
            noun,
            handed_out: 0,
        }
    }
}

impl Iterator for Input<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let line = self.lines.next()?;
        self.handed_out += 1;
        Some(Entry {
            place: self.handed_out - 1,
            noun: self.noun,
            line,
        })
    }
}

impl Entry {
    /// The answer to the position, or the reason that it has none.
    pub(super) fn read(self, rules: Rules, answer: impl FnOnce(&Question) -> String) -> Reply {
        let line = self.line.map_err(|error| anyhow!(error))?;
        let text = line.content();
        let game = unfinished_game(rules, text);
        let game = &game.with_context(|| format!("{} {}", self.noun, line.number))?;
        // Some white space is a control code. A tab is the only one that is safe to echo.
        let is_unsafe = |character: char| character.is_control() && character != '\t';
        Ok(if text.contains(is_unsafe) {
            let text = &text.replace(is_unsafe, " ");
            answer(&Question { text, game })
        } else {
            answer(&Question { text, game })
        })
    }
}

fn unfinished_game(rules: Rules, position: &str) -> anyhow::Result<Game> {
    ensure!(
        !position.is_empty(),
        "there are no moves: the empty board is called start"
    );
    let game = Game::from_position(rules, position)?;
    match game.outcome() {
        None => Ok(game),
        Some(Outcome::Draw) => bail!("the game is already over: it is a draw"),
        Some(Outcome::Win(side)) => {
            bail!("the game is already over: {} has won", game.symbol(side))
        }
    }
}

/// Standard input, with the desk told of each read: whoever writes to us may be waiting for an
/// answer before they write more.
struct WatchedInput<'a, W: Write>(&'a Desk<W>);

impl<W: Write> Read for WatchedInput<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.while_awaiting_input(|| io::stdin().read(buffer))
    }
}
