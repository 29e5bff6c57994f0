//! A book as the bytes of its file.
//!
//! ```text
//!   connect4 book 2      a line of text
//!   plus 7x6 4 6 11      a line: variant, board, line length, full depth, and deepest entry
//!   blocks               the entries in rising order of key: see `blocks`
//!   checksum             64-bit FNV-1a of all that comes before, low byte first
//! ```

use super::blocks;
use super::entry::{DEEPEST, Entry};
use super::first_format;
use crate::engine::exact::node::Bitboard;
use crate::engine::exact::shape::Shape;
use crate::game::{Rules, Size, Variant};
use std::borrow::Cow;
use std::ops::Range;

const HEADING: &[u8] = b"connect4 book 2\n";
/// The most that a book may take.
pub(crate) const MOST_BYTES: usize = 64_000_000;

/// The scores of some positions under one set of rules.
#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub(super) rules: Rules,
    full_depth: u32,
    deepest: u32,
    pub(super) bytes: Cow<'static, [u8]>,
    /// Where the blocks lie in `bytes`.
    body: Range<usize>,
}

/// Why some bytes are not the book that is wanted.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("it is not an opening book that this version can read")]
    Heading,
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged")]
    Damaged,
    #[error("it is a book for {0}")]
    OtherRules(Rules),
}

impl Book {
    /// The book in `bytes`, with every part of it checked.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BookError> {
        let book = Self::open(upgraded(bytes.to_vec())?.into())?;
        let (shape, mut previous_key) = (Shape::new(book.rules), 0);
        let entries_are_sound = book.entries().all(|entry| {
            std::mem::replace(&mut previous_key, entry.key) < entry.key
                && entry.is_plausible(&shape)
        });
        let (covered, sum) = book.bytes.split_at(book.body.end);
        let is_sound = entries_are_sound && checksum(covered) == sum;
        is_sound.then_some(book).ok_or(BookError::Damaged)
    }

    /// The same book, if its scores hold under `rules`.
    pub(crate) fn for_rules(self, rules: Rules) -> Result<Self, BookError> {
        if self.rules == plainest(rules) {
            Ok(self)
        } else {
            Err(BookError::OtherRules(self.rules))
        }
    }

    /// What the book for `rules` is called, such as `classic-8x6-4.book`.
    pub(crate) fn file_name(rules: Rules) -> String {
        let variant = plainest(rules).variant();
        format!("{variant}-{}-{}.book", rules.size(), rules.connect())
    }

    /// The bytes of a book of `entries`, which come in rising order of key.
    pub(crate) fn write(rules: Rules, full_depth: u32, entries: &[Entry]) -> Vec<u8> {
        let (shape, variant) = (Shape::new(rules), plainest(rules).variant());
        let deepest = entries
            .iter()
            .map(|entry| entry.depth(&shape))
            .max()
            .unwrap_or(0);
        let facts = format!(
            "{variant} {} {} {full_depth} {deepest}\n",
            rules.size(),
            rules.connect()
        );
        let mut bytes = [HEADING, facts.as_bytes(), &blocks::pack(entries)].concat();
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads the two lines of text, and takes the rest on trust.
    pub(super) fn open(bytes: Cow<'static, [u8]>) -> Result<Self, BookError> {
        let rest = bytes.strip_prefix(HEADING).ok_or(BookError::Heading)?;
        let line_length = rest
            .iter()
            .position(|&byte| byte == b'\n')
            .ok_or(BookError::CutOff)?;
        let (rules, full_depth, deepest) =
            read_facts(&rest[..line_length]).ok_or(BookError::Damaged)?;
        let body = HEADING.len() + line_length + 1..bytes.len() - size_of::<u64>();
        if body.start > body.end || !body.len().is_multiple_of(blocks::BYTES) {
            return Err(BookError::CutOff);
        }
        Ok(Self {
            rules,
            full_depth,
            deepest,
            bytes,
            body,
        })
    }

    pub(crate) fn full_depth(&self) -> u32 {
        self.full_depth
    }

    /// The most pieces that any of its positions has.
    pub(crate) fn deepest(&self) -> u32 {
        self.deepest
    }

    /// The score of the position with this key, which it shares with its mirror image.
    pub(crate) fn score(&self, key: u128) -> Option<i32> {
        blocks::find(&self.bytes[self.body.clone()], key).map(|entry| entry.score)
    }

    /// It is the last score to be found, so a book that has it is complete to its full depth.
    pub(crate) fn empty_board_score(&self) -> Option<i32> {
        self.score(Bitboard::default().shared_key(&Shape::new(self.rules)))
    }

    /// Every key, with its score.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn scores(&self) -> impl Iterator<Item = (u128, i32)> {
        self.entries().map(|entry| (entry.key, entry.score))
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        blocks::entries(&self.bytes[self.body.clone()])
    }
}

/// The same bytes, or for a book in the first format those of the same book in this one.
fn upgraded(bytes: Vec<u8>) -> Result<Vec<u8>, BookError> {
    let Some(body) = bytes.strip_prefix(first_format::HEADING) else {
        return Ok(bytes);
    };
    let (words, []) = body.as_chunks() else {
        return Err(BookError::CutOff);
    };
    let entries = first_format::entries(words).ok_or(BookError::Damaged)?;
    let classic = Rules::standard(Variant::Classic);
    Ok(Book::write(classic, first_format::FULL_DEPTH, &entries))
}

fn read_facts(line: &[u8]) -> Option<(Rules, u32, u32)> {
    let mut words = str::from_utf8(line).ok()?.split(' ');
    let variant = words.next()?.parse().ok()?;
    let Size { width, height } = words.next()?.parse().ok()?;
    let rules = Rules::new(variant, width, height, words.next()?.parse().ok()?).ok()?;
    let mut depth = || words.next()?.parse().ok().filter(|&depth| depth <= DEEPEST);
    Shape::supports(rules).then_some((rules, depth()?, depth()?))
}

/// The same rules under the first variant that plays like theirs, so that Plus with undo shares
/// the book of Plus.
fn plainest(rules: Rules) -> Rules {
    let like = |&variant: &Variant| {
        Rules::new(variant, rules.width(), rules.height(), rules.connect()).ok()
    };
    let mut candidates = Variant::ALL.iter().filter_map(like);
    let plays_alike = |it: &Rules| {
        (it.directions(), it.has_gravity()) == (rules.directions(), rules.has_gravity())
    };
    candidates.find(plays_alike).unwrap_or(rules)
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()
}
