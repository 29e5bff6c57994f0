//! A book as the bytes of its file.
//!
//! ```text
//!   connect4 book 3      a line of text
//!   plus 7x6 4 6 11      a line: variant, board, line length, full depth, and most pieces
//!   blocks               the entries in rising order of key: see `blocks`
//!   checksums            one for each page of blocks: see `pages`
//! ```
//!
//! `connect4 book 2` is the same with all its blocks in one page. For the one before it, see
//! `first_format`.

use super::blocks;
use super::entry::{BookEntry, DEEPEST};
use super::first_format;
use super::pages::{self, Pages};
use crate::engine::exact::node::Bitboard;
use crate::engine::exact::shape::Shape;
use crate::game::{Rules, Size, Variant};
use std::borrow::Cow;

const HEADING: &[u8] = b"connect4 book 3\n";
const ONE_PAGE_HEADING: &[u8] = b"connect4 book 2\n";
/// The most that a book may take.
pub(crate) const MOST_BYTES: usize = 64_000_000;

/// The scores of some positions under one set of rules.
#[derive(Debug)]
pub(crate) struct Book {
    pub(super) rules: Rules,
    full_depth: u32,
    deepest: u32,
    shape: Shape,
    bytes: Cow<'static, [u8]>,
    pages: Pages,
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
    /// The book in `bytes`, with its first page checked. Each other is checked when it is first read.
    pub(crate) fn open(bytes: Vec<u8>) -> Result<Self, BookError> {
        let book = Self::parse(upgraded(bytes)?.into())?;
        let is_sound = book.pages.verify(&book.bytes, 0);
        is_sound.then_some(book).ok_or(BookError::Damaged)
    }

    /// The book in `bytes`, with every part of it checked.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BookError> {
        let (book, mut previous_key) = (Self::open(bytes.to_vec())?, 0);
        let is_sound = book.pages.are_all_sound(&book.bytes)
            && book.entries().all(|entry| {
                std::mem::replace(&mut previous_key, entry.key) < entry.key
                    && entry.is_plausible(&book.shape)
            });
        is_sound.then_some(book).ok_or(BookError::Damaged)
    }

    /// A book that is part of the program, and is taken on trust.
    pub(super) fn embedded(bytes: &'static [u8]) -> Result<Self, BookError> {
        Self::parse(bytes.into())
    }

    /// Returns the book if its scores hold under `rules`, and an error otherwise.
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
    pub(crate) fn write(rules: Rules, full_depth: u32, entries: &[BookEntry]) -> Vec<u8> {
        let (shape, variant) = (Shape::new(rules), plainest(rules).variant());
        let deepest = entries
            .iter()
            .map(|entry| entry.pieces(&shape))
            .max()
            .unwrap_or(0);
        let facts = format!(
            "{variant} {} {} {full_depth} {deepest}\n",
            rules.size(),
            rules.connect()
        );
        let (text, body) = ([HEADING, facts.as_bytes()].concat(), blocks::pack(entries));
        let checksums = pages::checksums(&text, &body);
        [text, body, checksums].concat()
    }

    /// Reads the two lines of text, and finds the pages.
    fn parse(bytes: Cow<'static, [u8]>) -> Result<Self, BookError> {
        let (rest, page_bytes) = match bytes.split_at_checked(HEADING.len()) {
            Some((HEADING, rest)) => (rest, pages::BYTES),
            Some((ONE_PAGE_HEADING, rest)) => (rest, bytes.len()),
            _ => return Err(BookError::Heading),
        };
        let line_length = rest
            .iter()
            .position(|&byte| byte == b'\n')
            .ok_or(BookError::CutOff)?;
        let (rules, full_depth, deepest) =
            read_facts(&rest[..line_length]).ok_or(BookError::Damaged)?;
        let after_text = HEADING.len() + line_length + 1..bytes.len();
        Ok(Self {
            rules,
            full_depth,
            deepest,
            shape: Shape::new(rules),
            pages: Pages::new(after_text, page_bytes).ok_or(BookError::CutOff)?,
            bytes,
        })
    }

    pub(crate) fn full_depth(&self) -> u32 {
        self.full_depth
    }

    /// The most pieces that any of its positions has.
    pub(crate) fn deepest(&self) -> u32 {
        self.deepest
    }

    /// The score of the position with this key. A damaged page has none.
    pub(crate) fn score(&self, key: u128) -> Option<i32> {
        let (block, entry) = blocks::find(self.body(), key);
        let is_embedded = matches!(self.bytes, Cow::Borrowed(_));
        let is_sound = is_embedded
            || self.pages.verify(&self.bytes, block) && entry?.is_plausible(&self.shape);
        is_sound.then_some(entry?.score)
    }

    /// Whether any page that has been read was damaged.
    pub(crate) fn found_damage(&self) -> bool {
        self.pages.found_damage()
    }

    /// The score at the start of the game. It is found last, so a book that has it is complete to
    /// its full depth.
    pub(crate) fn starting_score(&self) -> Option<i32> {
        self.score(Bitboard::start(self.rules).key(&self.shape))
    }

    /// Every key, with its score.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn scores(&self) -> impl Iterator<Item = (u128, i32)> {
        self.entries().map(|entry| (entry.key, entry.score))
    }

    /// Every entry, unchecked unless the book has been [read](Self::read).
    pub(crate) fn entries(&self) -> impl Iterator<Item = BookEntry> {
        blocks::entries(self.body())
    }

    /// The blocks of entries.
    pub(super) fn body(&self) -> &[u8] {
        &self.bytes[self.pages.body.clone()]
    }
}

/// Converts a book in the first format to the current format. Other bytes are returned unchanged.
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
    let mut up_to = |most| words.next()?.parse().ok().filter(|&number| number <= most);
    let most_pieces = DEEPEST + rules.starting_pieces().count() as u32;
    Shape::supports(rules).then_some((rules, up_to(DEEPEST)?, up_to(most_pieces)?))
}

/// `rules` with the variant replaced by the first one that plays identically, so that Plus with
/// undo shares the book of Plus.
fn plainest(rules: Rules) -> Rules {
    let like = |&variant: &Variant| {
        Rules::new(variant, rules.width(), rules.height(), rules.connect()).ok()
    };
    let mut candidates = Variant::ALL.iter().filter_map(like);
    let plays_alike = |other: &Rules| {
        (other.directions(), other.has_gravity()) == (rules.directions(), rules.has_gravity())
            && other.starting_pieces().eq(rules.starting_pieces())
    };
    candidates.find(plays_alike).unwrap_or(rules)
}
