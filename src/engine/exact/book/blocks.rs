//! A book's entries, packed into blocks of one size so that they can be searched in place.
//!
//! ```text
//!   | key less the one before: LEB128 | score + 64: 7 bits, expanded: 1 | cost: 8 |
//! ```
//!
//! Sorted keys share their high bits, so most differences take a byte or two. A block's first key
//! is written whole, and zeros fill what is left after its last entry.

use super::entry::BookEntry;

pub(super) const BYTES: usize = 128;

pub(super) fn pack(entries: &[BookEntry]) -> Vec<u8> {
    let (mut bytes, mut previous_key) = (Vec::new(), 0);
    for entry in entries {
        let mut packed = encode(entry, previous_key);
        let block_end = bytes.len().next_multiple_of(BYTES);
        if bytes.len() + packed.len() > block_end {
            bytes.resize(block_end, 0);
            packed = encode(entry, 0);
        }
        bytes.extend(packed);
        previous_key = entry.key;
    }
    bytes.resize(bytes.len().next_multiple_of(BYTES), 0);
    bytes
}

pub(super) fn entries(blocks: &[u8]) -> impl Iterator<Item = BookEntry> {
    blocks.as_chunks().0.iter().flat_map(unpack)
}

/// The number of the one block that could hold `key`, and the entry if it does.
pub(super) fn find(blocks: &[u8], key: u128) -> (usize, Option<BookEntry>) {
    let blocks = blocks.as_chunks().0;
    let after =
        blocks.partition_point(|block| unpack(block).next().is_some_and(|first| first.key <= key));
    let number = after.saturating_sub(1);
    let found = (blocks.get(number)).and_then(|block| unpack(block).find(|entry| entry.key >= key));
    (number, found.filter(|entry| entry.key == key))
}

fn encode(entry: &BookEntry, previous_key: u128) -> Vec<u8> {
    let (mut bytes, mut difference) = (Vec::new(), entry.key - previous_key);
    while difference >= 0x80 {
        bytes.push(difference as u8 | 0x80);
        difference >>= 7;
    }
    let score = ((entry.score + 64) as u8) << 1;
    bytes.extend([
        difference as u8,
        score | u8::from(entry.expanded),
        entry.cost,
    ]);
    bytes
}

fn unpack(block: &[u8; BYTES]) -> impl Iterator<Item = BookEntry> {
    let (mut bytes, mut key) = (block.iter().copied(), 0u128);
    std::iter::from_fn(move || {
        let mut difference = 0;
        for shift in (0..u128::BITS).step_by(7) {
            let byte = bytes.next()?;
            difference |= u128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        key = key.checked_add(difference).filter(|_| difference != 0)?;
        let (score, cost) = (bytes.next()?, bytes.next()?);
        Some(BookEntry {
            key,
            score: i32::from(score >> 1) - 64,
            expanded: score & 1 == 1,
            cost,
        })
    })
}
