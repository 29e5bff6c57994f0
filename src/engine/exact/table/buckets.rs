//! A table's buckets: reserved at once, but taken into use a few at a time.
//!
//! A huge page is cleared when first touched, and scattered keys soon touch them all. So only the
//! start of the memory is in use at first, and an easy position costs a millisecond.
#![allow(unsafe_code)]

use crate::engine::memory::Memory;
use std::io;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

const FIRST_BYTES: usize = 1 << 20;
const GROWTH: usize = 4;

/// Buckets of `WORDS` words that start as zero.
pub(super) struct Buckets<const WORDS: usize> {
    memory: Memory,
    capacity: usize,
    /// How many buckets the hashes are spread over: a power of two, less than twice `capacity`.
    /// Those beyond `capacity` wrap round to the start.
    span: AtomicUsize,
    nodes: AtomicU64,
}

impl<const WORDS: usize> Buckets<WORDS> {
    const BUCKET_BYTES: usize = size_of::<[AtomicU64; WORDS]>();

    /// The buckets that fit in `bytes`. Their number is a multiple of `fewest`, a power of two, so
    /// a bucket's number and its hashes are equal modulo `fewest`.
    pub(super) fn new(bytes: usize, fewest: usize) -> io::Result<Self> {
        let memory = Memory::reserve(bytes, fewest * Self::BUCKET_BYTES)?;
        let capacity = memory.words().len() / WORDS;
        let span = (FIRST_BYTES / Self::BUCKET_BYTES).clamp(fewest, capacity.next_power_of_two());
        Ok(Self {
            memory,
            capacity,
            span: AtomicUsize::new(span),
            nodes: AtomicU64::new(0),
        })
    }

    /// The bucket that the low bits of `hash` choose.
    #[inline(always)]
    pub(super) fn at(&self, hash: u64) -> &[AtomicU64; WORDS] {
        let index = hash as usize & (self.span.load(Relaxed) - 1);
        let index = index.min(index.wrapping_sub(self.capacity));
        // SAFETY: `span` is less than twice `capacity`, so the wrapped index is below `capacity`.
        unsafe { self.memory.words().as_chunks().0.get_unchecked(index) }
    }

    /// Counts `nodes`, and takes more buckets into use when those so far may be getting full.
    /// If it does, it returns the old number of buckets, whose entries the caller has to rehash.
    pub(super) fn grow(&self, nodes: u64) -> Option<usize> {
        let span = self.span.load(Relaxed);
        if span >= self.capacity || self.nodes.fetch_add(nodes, Relaxed) < span as u64 * 2 {
            return None;
        }
        let wider = (span * GROWTH).min(self.capacity.next_power_of_two());
        (self.span.compare_exchange(span, wider, Relaxed, Relaxed)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_size_that_is_no_power_of_two_is_used_in_full() {
        let buckets = Buckets::<8>::new(7 << 20, 1).unwrap();
        (0..5).for_each(|_| _ = buckets.grow(1 << 30));
        let used: HashSet<_> = (0..1 << 18).map(|hash| buckets.at(hash).as_ptr()).collect();
        assert_eq!(used.len() * 64, 7 << 20);
    }
}
