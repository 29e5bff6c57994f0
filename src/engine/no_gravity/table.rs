//! Proven bounds, shared between threads.
//!
//! An entry is one atomic word that holds its whole key, so it can neither tear nor be taken for
//! another position's:
//!
//! ```text
//!  63                        14 13           7 6            0
//! [ key: two bits for each cell | FAR + lower  | FAR - upper  ]
//! ```
//!
//! An unused entry is zero, which reads as the empty board with the widest bounds, and so is harmless.

use crate::engine::memory::Memory;
use std::io;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Two bits a cell and a pair of bounds must fit one word.
pub(crate) const MAX_CELLS: usize = 25;
const BOUND_BITS: u32 = 7;
const KEY_SHIFT: u32 = 2 * BOUND_BITS;
/// Beyond every score.
const FAR: i32 = 63;
/// The largest table has 2^22 entries (32 MB); clearing more would cost more than it saves.
const MAX_INDEX_BITS: usize = 22;

pub(super) struct NoGravityTable(Memory);

impl NoGravityTable {
    /// A table of at most `bytes`, and no larger than a board with `cells` cells can use.
    pub(super) fn new(cells: usize, bytes: usize) -> io::Result<Self> {
        let entry = size_of::<AtomicU64>();
        Memory::reserve(bytes.min(entry << cells.min(MAX_INDEX_BITS)), entry).map(Self)
    }

    pub(super) fn bounds(&self, key: u64) -> RangeInclusive<i32> {
        let entry = self.slot(key).load(Relaxed);
        if entry >> KEY_SHIFT != key {
            return -FAR..=FAR;
        }
        let field = |shift: u32| (entry >> shift) as i32 & ((1 << BOUND_BITS) - 1);
        field(BOUND_BITS) - FAR..=FAR - field(0)
    }

    pub(super) fn store(&self, key: u64, bounds: RangeInclusive<i32>) {
        let (lower, upper) = ((FAR + bounds.start()) as u64, (FAR - bounds.end()) as u64);
        let entry = key << KEY_SHIFT | lower << BOUND_BITS | upper;
        self.slot(key).store(entry, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        // Multiplying by 2^64 over the golden ratio spreads every bit of the key into the top half.
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let entries = self.0.words();
        &entries[((hash * entries.len() as u64) >> 32) as usize]
    }
}
