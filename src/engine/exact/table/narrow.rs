//! The table for keys of 64 bits: an entry is one word, so it cannot tear.
//!
//! ```text
//!   | the hash's top 48 bits | bounds and cost: 16 |
//! ```
//!
//! The hash is one to one, and there are at least 2^16 buckets, so the bucket's number gives the
//! low 16 bits: between them, they name the position exactly.

use super::bounds::Bounds;
use super::buckets::Buckets;
use super::hash::scatter;
use super::shared::{self, SharedTable, cost};
use crate::engine::exact::cpu;
use std::io;
use std::sync::atomic::Ordering::Relaxed;

type PackedEntry = shared::PackedEntry<6>;

/// Each bucket holds the costliest proof that it has seen, and the latest of the others.
pub(crate) struct NarrowTable(Buckets<2>);

impl NarrowTable {
    #[inline(always)]
    fn insert(&self, hash: u64, new: PackedEntry) {
        let [costliest, latest] = self.0.at(hash);
        let (first, second) = (costliest.load(Relaxed), latest.load(Relaxed));
        let new = new.merge(contents(first, second, hash));
        let entry = hash & !PackedEntry::MASK | new.0;
        let takes_first = new.cost() >= PackedEntry::of(first).cost();
        let displaced = if matches(first, hash) { second } else { first };
        costliest.store(if takes_first { entry } else { first }, Relaxed);
        latest.store(if takes_first { displaced } else { entry }, Relaxed);
    }
}

impl SharedTable<u64> for NarrowTable {
    fn new(bytes: usize) -> io::Result<Self> {
        Buckets::new(bytes, 1 << PackedEntry::BITS).map(Self)
    }

    #[inline(always)]
    fn prefetch(&self, key: u64) {
        cpu::prefetch(self.0.at(scatter(key)));
    }

    #[inline(always)]
    fn get(&self, key: u64) -> Bounds {
        let hash = scatter(key);
        let [first, second] = self.0.at(hash);
        contents(first.load(Relaxed), second.load(Relaxed), hash).bounds()
    }

    #[inline(always)]
    fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        self.insert(scatter(key), PackedEntry::new(bounds, cost(nodes)));
    }

    fn grow(&self, nodes: u64) {
        for number in 0..self.0.grow(nodes).unwrap_or(0) as u64 {
            let entries = self
                .0
                .at(number)
                .each_ref()
                .map(|slot| slot.swap(0, Relaxed));
            for entry in entries.into_iter().filter(|&entry| entry != 0) {
                let hash = entry & !PackedEntry::MASK | number & PackedEntry::MASK;
                self.insert(hash, PackedEntry::of(entry));
            }
        }
    }
}

#[inline(always)]
fn matches(entry: u64, hash: u64) -> bool {
    entry ^ hash <= PackedEntry::MASK
}

/// What a bucket's two entries hold for `hash`.
#[inline(always)]
fn contents(first: u64, second: u64, hash: u64) -> PackedEntry {
    // Whether an entry matches cannot be predicted, so there must be no branch on it.
    let second = std::hint::select_unpredictable(matches(second, hash), second, 0);
    PackedEntry::of(std::hint::select_unpredictable(
        matches(first, hash),
        first,
        second,
    ))
}
