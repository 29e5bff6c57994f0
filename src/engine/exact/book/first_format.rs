//! The entries of `connect4 book 1`, which is for the classic game alone and has no checksum.
//!
//! They follow the heading in rising order, each a little-endian word:
//!
//! ```text
//!   | key: 49 | score + 32: 6 | expanded: 1 | cost: 8 |
//! ```

use super::entry::BookEntry;

pub(super) const HEADING: &[u8] = b"connect4 book 1\n";
pub(super) const FULL_DEPTH: u32 = 8;

/// The entries in `words`, unless they are out of order.
pub(super) fn entries(words: &[[u8; 8]]) -> Option<Vec<BookEntry>> {
    let mut previous_key = 0;
    let in_order = |entry: &BookEntry| std::mem::replace(&mut previous_key, entry.key) < entry.key;
    let entries: Vec<_> = words.iter().map(decode).collect();
    entries.iter().all(in_order).then_some(entries)
}

fn decode(&bytes: &[u8; 8]) -> BookEntry {
    let word = u64::from_le_bytes(bytes);
    BookEntry {
        key: (word >> 15).into(),
        score: (word >> 9 & 63) as i32 - 32,
        expanded: word >> 8 & 1 == 1,
        cost: word as u8,
    }
}
