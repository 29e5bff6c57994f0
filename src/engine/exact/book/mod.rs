//! The opening book of the classic game: exact scores, looked up where they lie.
//!
//! A book is [`HEADING`] and then its entries in rising order, each a little-endian word:
//!
//! ```text
//!   | key, shared with the mirror image: 49 | score + 32: 6 | expanded: 1 | cost: 8 |
//! ```
//!
//! The search reads only key and score. The rest lets [`grow`] carry on from any book.

pub(crate) mod grow;
#[cfg(test)]
mod tests;

use super::node::{Bitboard, Glance};
use super::shape::Shape;

const HEADING: &[u8; 16] = b"connect4 book 1\n";
/// The most that a book may grow to.
pub(crate) const MOST_BYTES: usize = 4_000_000;
const SHAPE: &Shape = &Shape::CLASSIC;
/// Every position of up to this many moves is in a finished book, unless a glance settles it.
const FULL_DEPTH: u32 = 8;

/// A checked view of a book's bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Book<'a>(&'a [[u8; 8]]);

/// Why some bytes are not a book.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("it is not an opening book that this version can read")]
    Heading,
    #[error("it is cut off in the middle of an entry")]
    CutOff,
    #[error("entry {0} is damaged")]
    Entry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    key: u64,
    score: i32,
    /// Whether the positions one move on have been considered for the book.
    expanded: bool,
    /// Eight times the base-2 logarithm of the nodes that the score took.
    cost: u8,
}

impl Book<'static> {
    /// The book that is built in. Tests check it, so that starting the program need not.
    pub(crate) fn embedded() -> Self {
        Self(EMBEDDED[HEADING.len()..].as_chunks().0)
    }
}

static EMBEDDED: &[u8] = include_bytes!("../../../../assets/book.bin");

impl<'a> Book<'a> {
    pub(crate) fn read(bytes: &'a [u8]) -> Result<Self, BookError> {
        let body = bytes.strip_prefix(HEADING).ok_or(BookError::Heading)?;
        let (entries, []) = body.as_chunks() else {
            return Err(BookError::CutOff);
        };
        let mut previous_key = 0;
        for (index, entry) in Self(entries).entries().enumerate() {
            if entry.key <= previous_key || !entry.is_plausible() {
                return Err(BookError::Entry(index + 1));
            }
            previous_key = entry.key;
        }
        Ok(Self(entries))
    }

    /// The score of the position with this key, which it shares with its mirror image.
    pub(crate) fn score(self, key: u64) -> Option<i32> {
        let found = (self.0).binary_search_by_key(&key, |bytes| Entry::from_bytes(*bytes).key);
        found
            .ok()
            .map(|index| Entry::from_bytes(self.0[index]).score)
    }

    /// Every key, with its score.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn scores(self) -> impl Iterator<Item = (u64, i32)> {
        self.entries().map(|entry| (entry.key, entry.score))
    }

    fn entries(self) -> impl Iterator<Item = Entry> {
        self.0.iter().copied().map(Entry::from_bytes)
    }
}

impl Entry {
    fn from_bytes(bytes: [u8; 8]) -> Self {
        let word = u64::from_le_bytes(bytes);
        Self {
            key: word >> 15,
            score: (word >> 9 & 63) as i32 - 32,
            expanded: word >> 8 & 1 == 1,
            cost: word as u8,
        }
    }

    fn to_bytes(self) -> [u8; 8] {
        let (score, expanded) = ((self.score + 32) as u64, u64::from(self.expanded));
        (self.key << 15 | score << 9 | expanded << 8 | u64::from(self.cost)).to_le_bytes()
    }

    /// How many moves have been played.
    fn depth(&self) -> u32 {
        position_of(self.key).taken.count_ones()
    }

    /// The claim of a position beyond the full depth to a place, on the scale of `cost`. Early
    /// positions are fewer, so each is met more often: it counts 2.8 times as much for each move
    /// short of eleven. After that only cost counts, to keep the slowest answers short.
    fn worth(&self) -> u8 {
        let moves_short = 11u32.saturating_sub(self.depth()) as u8;
        self.cost.saturating_add(12 * moves_short)
    }

    fn sequel_keys(&self) -> impl Iterator<Item = u64> + use<> {
        sequels(position_of(self.key)).map(key_of)
    }

    /// Whether this is an unfinished position, with a score that it could have.
    fn is_plausible(self) -> bool {
        let position = position_of(self.key);
        let (mine, theirs) = (position.mine, position.mine ^ position.taken);
        key_of(position) == self.key
            && mine.count_ones() == position.taken.count_ones() / 2
            && SHAPE.lines(mine) | SHAPE.lines(theirs) == 0
            && matches!(position.glance(SHAPE), Glance::Open(node)
                if (node.loss_in(2)..=node.win_in(2)).contains(&self.score))
    }
}

fn key_of(position: Bitboard<u64>) -> u64 {
    SHAPE.shared_key(SHAPE.key(position.mine, position.taken))
}

/// In a key, the highest 1 of each column lies just above its pieces.
fn position_of(key: u64) -> Bitboard<u64> {
    let taken = (0..SHAPE.width as u32).fold(0, |taken, column| {
        let bottom = column * SHAPE.stride();
        let pieces = (key >> bottom & 127 | 1).ilog2();
        taken | ((1 << pieces) - 1) << bottom
    });
    Bitboard {
        mine: key & taken,
        taken,
    }
}

/// The positions one move on in which the game is not over.
fn sequels(position: Bitboard<u64>) -> impl Iterator<Item = Bitboard<u64>> {
    let playable = SHAPE.playable(position.taken);
    let cells = (0..SHAPE.width).map(move |column| playable & SHAPE.column(column) as u64);
    let goes_on = move |&cell: &u64| cell != 0 && SHAPE.lines(position.mine | cell) == 0;
    cells.filter(goes_on).map(move |cell| position.after(cell))
}

/// The score of a position that cannot be won at once, if `lookup` has all that follow it.
fn backed_up(position: Bitboard<u64>, lookup: impl Fn(u64) -> Option<i32>) -> Option<i32> {
    sequels(position).try_fold(i32::MIN, |best, sequel| {
        let reply = match sequel.glance(SHAPE) {
            Glance::Score(score) => score,
            Glance::Open(_) => lookup(key_of(sequel))?,
        };
        Some(best.max(-reply))
    })
}

/// The keys of the unfinished positions after each number of moves up to `depth`, in order.
fn layers(depth: u32) -> Vec<Vec<u64>> {
    let next_layer = |layer: &Vec<u64>| {
        let positions = layer.iter().flat_map(|&key| sequels(position_of(key)));
        let mut keys: Vec<_> = positions.map(key_of).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    };
    let mut layers = vec![vec![key_of(Bitboard::default())]];
    for moves in 0..depth as usize {
        layers.push(next_layer(&layers[moves]));
    }
    layers
}

/// Whether only a search can score this position.
fn needs_search(key: u64) -> bool {
    matches!(position_of(key).glance(SHAPE), Glance::Open(_))
}
