//! The table for keys of up to 65 bits: an entry is one word, so it cannot tear.
//!
//! ```text
//!   | the hash's top 47 bits | the key's 65th bit | bounds and cost: 16 |
//! ```
//!
//! The hash of the key's other 64 bits is one to one, and there are at least 2^17 buckets, so the
//! bucket's number gives its low 17 bits. Together they name the position exactly.

use super::bounds::Bounds;
use super::buckets::Buckets;
use super::hash::scatter;
use super::shared::{self, SharedTable, cost};
use crate::engine::exact::cpu;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

type PackedEntry = shared::PackedEntry<6>;

/// Each bucket holds the costliest proof that it has seen, and the latest of the others.
pub(crate) struct NarrowTable(Buckets<2>);

/// The bits of a hash that the bucket's number stands for.
const IMPLIED: u64 = (2 << PackedEntry::BITS) - 1;

impl NarrowTable {
    /// The bucket for `key`, and the tag that its entry has above the bounds and cost.
    #[inline(always)]
    fn find(&self, key: u128) -> (&[AtomicU64; 2], u64) {
        let (hash, highest) = (scatter(key as u64), (key >> 64) as u64);
        let tag = hash & !IMPLIED | highest << PackedEntry::BITS;
        (self.0.at(hash), tag)
    }
}

impl SharedTable for NarrowTable {
    fn new(bytes: usize) -> io::Result<Self> {
        Buckets::new(bytes, IMPLIED as usize + 1).map(Self)
    }

    #[inline(always)]
    fn prefetch(&self, key: u128) {
        cpu::prefetch(self.find(key).0);
    }

    #[inline(always)]
    fn get(&self, key: u128) -> Bounds {
        let ([first, second], tag) = self.find(key);
        contents(first.load(Relaxed), second.load(Relaxed), tag).bounds()
    }

    #[inline(always)]
    fn put(&self, key: u128, bounds: Bounds, nodes: u64) {
        let (bucket, tag) = self.find(key);
        insert(bucket, tag, PackedEntry::new(bounds, cost(nodes)));
    }

    fn grow(&self, nodes: u64) {
        for number in 0..self.0.grow(nodes).unwrap_or(0) as u64 {
            let entries = self
                .0
                .at(number)
                .each_ref()
                .map(|slot| slot.swap(0, Relaxed));
            for entry in entries.into_iter().filter(|&entry| entry != 0) {
                let bucket = self.0.at(entry & !IMPLIED | number & IMPLIED);
                insert(bucket, entry & !PackedEntry::MASK, PackedEntry::of(entry));
            }
        }
    }
}

#[inline(always)]
fn insert([costliest, latest]: &[AtomicU64; 2], tag: u64, new: PackedEntry) {
    let (first, second) = (costliest.load(Relaxed), latest.load(Relaxed));
    let new = new.merge(contents(first, second, tag));
    let entry = tag | new.0;
    let takes_first = new.cost() >= PackedEntry::of(first).cost();
    let displaced = if matches(first, tag) { second } else { first };
    costliest.store(if takes_first { entry } else { first }, Relaxed);
    latest.store(if takes_first { displaced } else { entry }, Relaxed);
}

#[inline(always)]
fn matches(entry: u64, tag: u64) -> bool {
    entry ^ tag <= PackedEntry::MASK
}

/// What a bucket's two entries hold for `tag`.
#[inline(always)]
fn contents(first: u64, second: u64, tag: u64) -> PackedEntry {
    // Whether an entry matches cannot be predicted, so there must be no branch on it.
    let second = std::hint::select_unpredictable(matches(second, tag), second, 0);
    PackedEntry::of(std::hint::select_unpredictable(
        matches(first, tag),
        first,
        second,
    ))
}
