//! The table for keys of 128 bits: a bucket is one cache line, with three whole keys.
//!
//! ```text
//!   | version | three entries' bounds and cost | key 0: 2 words | key 1 | key 2 |
//! ```
//!
//! The version is a seqlock: a writer makes it odd, and even again when it is done. A reader
//! trusts what it read only if the version was even and the same before and after. Neither waits.

use super::bounds::Bounds;
use super::buckets::Buckets;
use super::hash::wide_hash;
use super::shared::{self, SharedTable, cost};
use crate::engine::exact::cpu;
use std::hint::select_unpredictable;
use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

type PackedEntry = shared::PackedEntry<7>;

const SLOTS: usize = 3;

/// A new entry takes the place of the cheapest in its bucket.
pub(crate) struct WideTable(Buckets<8>);

struct WideBucket<'a> {
    version: &'a AtomicU64,
    contents: &'a AtomicU64,
    keys: &'a [AtomicU64; 2 * SLOTS],
}

impl WideTable {
    #[inline(always)]
    fn bucket(&self, hash: u64) -> WideBucket<'_> {
        let [version, contents, keys @ ..] = self.0.at(hash);
        WideBucket {
            version,
            contents,
            keys,
        }
    }
}

impl SharedTable for WideTable {
    fn new(bytes: usize) -> io::Result<Self> {
        Buckets::new(bytes, 1).map(Self)
    }

    #[inline(always)]
    fn prefetch(&self, key: u128) {
        cpu::prefetch(self.0.at(wide_hash(key)));
    }

    #[inline(always)]
    fn get(&self, key: u128) -> Bounds {
        let bucket = self.bucket(wide_hash(key));
        // Without branches, the look-ups of all children wait for memory at the same time.
        let entry = |slot| select_unpredictable(bucket.key(slot) == key, bucket.entry(slot).0, 0);
        let found = bucket.read(|| (0..SLOTS).map(entry).fold(0, u64::max));
        PackedEntry::of(found.unwrap_or(0)).bounds()
    }

    #[inline(always)]
    fn put(&self, key: u128, bounds: Bounds, nodes: u64) {
        let new = PackedEntry::new(bounds, cost(nodes));
        self.bucket(wide_hash(key)).insert(key, new);
    }

    fn grow(&self, nodes: u64) {
        for number in 0..self.0.grow(nodes).unwrap_or(0) as u64 {
            let bucket = self.bucket(number);
            let mut entries = [(0, PackedEntry::of(0)); SLOTS];
            bucket.write(|| {
                entries = std::array::from_fn(|slot| (bucket.key(slot), bucket.entry(slot)));
                bucket.contents.store(0, Relaxed);
            });
            for (key, entry) in entries.into_iter().filter(|(_, entry)| entry.0 != 0) {
                self.bucket(wide_hash(key)).insert(key, entry);
            }
        }
    }
}

impl WideBucket<'_> {
    /// The result of `look`, unless a writer was at work meanwhile.
    #[inline(always)]
    fn read<T>(&self, look: impl FnOnce() -> T) -> Option<T> {
        let version = self.version.load(Acquire);
        let seen = look();
        fence(Acquire);
        (version.is_multiple_of(2) && self.version.load(Relaxed) == version).then_some(seen)
    }

    /// Makes a `change`, unless another writer is at work.
    #[inline(always)]
    fn write(&self, change: impl FnOnce()) {
        let even = self.version.load(Relaxed) & !1;
        let claim = self
            .version
            .compare_exchange(even, even + 1, Acquire, Relaxed);
        if claim.is_ok() {
            fence(Release);
            change();
            self.version.store(even + 2, Release);
        }
    }

    #[inline(always)]
    fn insert(&self, key: u128, new: PackedEntry) {
        self.write(|| {
            let (slot, new) = match self.find(key) {
                Some(slot) => (slot, new.merge(self.entry(slot))),
                None => (self.cheapest(), new),
            };
            let shift = slot as u32 * PackedEntry::BITS;
            let others = self.contents.load(Relaxed) & !(PackedEntry::MASK << shift);
            self.contents.store(others | new.0 << shift, Relaxed);
            self.keys[2 * slot].store(key as u64, Relaxed);
            self.keys[2 * slot + 1].store((key >> 64) as u64, Relaxed);
        });
    }

    #[inline(always)]
    fn find(&self, key: u128) -> Option<usize> {
        (0..SLOTS).find(|&slot| self.key(slot) == key)
    }

    /// The cost is in an entry's top bits, and an empty entry is zero.
    #[inline(always)]
    fn cheapest(&self) -> usize {
        (0..SLOTS)
            .min_by_key(|&slot| self.entry(slot).0)
            .unwrap_or(0)
    }

    #[inline(always)]
    fn key(&self, slot: usize) -> u128 {
        let half = |index: usize| u128::from(self.keys[2 * slot + index].load(Relaxed));
        half(1) << 64 | half(0)
    }

    #[inline(always)]
    fn entry(&self, slot: usize) -> PackedEntry {
        PackedEntry::of(self.contents.load(Relaxed) >> (slot as u32 * PackedEntry::BITS))
    }
}
