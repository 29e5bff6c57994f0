//! The file of `solve --checkpoint`: a title that names the rules, and then a line for each costly
//! proof.
//!
//! ```text
//!   key (hexadecimal)   pieces   lower bound   upper bound   checksum of the title and those four
//! ```
//!
//! Lines are only added, so the program may be killed at any time. A torn or damaged line is
//! skipped, and its position is searched again.

use crate::engine::exact::{Bounds, JournalEntry, book::checksum};
use crate::game::Rules;
use crate::text::lines::Lines;
use crate::text::sanitize;
use anyhow::{Context, bail};
use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

const FORMAT: &str = "connect4 checkpoint 1";

pub(super) struct Checkpoint {
    path: PathBuf,
    title: String,
    file: File,
}

impl Checkpoint {
    /// Opens the file or starts it, and hands `restore` each proof that it holds.
    pub(super) fn open(
        path: &Path,
        rules: Rules,
        restore: &dyn Fn(JournalEntry),
    ) -> anyhow::Result<Self> {
        let open = || {
            let mut options = File::options();
            let checkpoint = Self {
                path: path.to_owned(),
                title: format!("{FORMAT}: {rules}"),
                file: options.read(true).append(true).create(true).open(path)?,
            };
            checkpoint.read(restore).map(|()| checkpoint)
        };
        open().with_context(|| format!("cannot use {}", sanitize::path(path)))
    }

    fn read(&self, restore: &dyn Fn(JournalEntry)) -> anyhow::Result<()> {
        let metadata = self.file.metadata()?;
        if !metadata.is_file() {
            bail!("it is not an ordinary file");
        } else if metadata.len() == 0 {
            return Ok(write!(&self.file, "{}", self.title)?);
        }
        let mut lines = Lines::new(BufReader::new(&self.file)).flatten();
        let title = lines.next().map(|line| line.text).unwrap_or_default();
        match title.split_once(": ") {
            _ if title == self.title => {}
            Some((FORMAT, rules)) => bail!("it is for {}", sanitize::printable(rules)),
            _ => bail!("it is not a checkpoint"),
        }
        (lines.filter_map(|line| self.entry(&line.text))).for_each(restore);
        Ok(())
    }

    pub(super) fn add(&self, entry: JournalEntry) -> anyhow::Result<()> {
        // The line break comes first, so that a torn line cannot spoil the next.
        let written = (&self.file).write_all(format!("\n{}", self.line(entry)).as_bytes());
        written.with_context(|| format!("cannot write {}", sanitize::path(&self.path)))
    }

    fn line(&self, entry: JournalEntry) -> String {
        let Bounds { lower, upper } = entry.bounds;
        let fields = format!("{:x} {} {lower} {upper}", entry.key, entry.pieces);
        let sum = u64::from_le_bytes(checksum(self.title.as_bytes(), fields.as_bytes()));
        format!("{fields} {sum:016x}")
    }

    fn entry(&self, line: &str) -> Option<JournalEntry> {
        let mut words = line.split(' ');
        let entry = JournalEntry {
            key: u128::from_str_radix(words.next()?, 16).ok()?,
            pieces: words.next()?.parse().ok()?,
            bounds: Bounds {
                lower: words.next()?.parse().ok()?,
                upper: words.next()?.parse().ok()?,
            },
        };
        (self.line(entry) == line).then_some(entry)
    }
}
