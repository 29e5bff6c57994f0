//! A table's memory: reserved at once, but used a little at a time.
//!
//! A huge page is cleared when first touched, and scattered keys soon touch them all. So only the
//! start of the memory is in use at first, and an easy position costs a millisecond.
#![allow(unsafe_code)]

use memmap2::{MmapMut, MmapRaw};
use std::io;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

const FIRST_BYTES: usize = 1 << 20;
const GROWTH: usize = 4;

/// A power of two of buckets, each of `WORDS` words that start as zero.
pub(super) struct Buckets<const WORDS: usize> {
    memory: MmapRaw,
    capacity: usize,
    /// A power of two, never above `capacity`.
    in_use: AtomicUsize,
    nodes: AtomicU64,
}

impl<const WORDS: usize> Buckets<WORDS> {
    const BUCKET_BYTES: usize = size_of::<[AtomicU64; WORDS]>();

    /// As many buckets as fit in `bytes`, but at least `fewest`, a power of two.
    pub(super) fn new(bytes: usize, fewest: usize) -> io::Result<Self> {
        let capacity = 1 << (bytes / Self::BUCKET_BYTES).max(fewest).ilog2();
        let memory = MmapMut::map_anon(capacity * Self::BUCKET_BYTES)?;
        // Only a matter of speed, so a refusal is no error.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let in_use = (FIRST_BYTES / Self::BUCKET_BYTES).clamp(fewest, capacity);
        Ok(Self {
            memory: memory.into(),
            capacity,
            in_use: AtomicUsize::new(in_use),
            nodes: AtomicU64::new(0),
        })
    }

    /// The bucket that the low bits of `hash` choose.
    #[inline(always)]
    pub(super) fn at(&self, hash: u64) -> &[AtomicU64; WORDS] {
        let index = hash as usize & (self.in_use.load(Relaxed) - 1);
        // SAFETY: `index` is below `capacity`, the memory is page-aligned and lives as long as
        // `self`, any bits are valid, and it is only ever reached through these atomics.
        unsafe {
            &*self
                .memory
                .as_mut_ptr()
                .cast::<[AtomicU64; WORDS]>()
                .add(index)
        }
    }

    /// Counts `nodes`, and takes more buckets into use when those so far may be getting full.
    /// Returns the number in use before, if so: entries in those may now belong elsewhere.
    pub(super) fn grow(&self, nodes: u64) -> Option<usize> {
        let in_use = self.in_use.load(Relaxed);
        if in_use == self.capacity || self.nodes.fetch_add(nodes, Relaxed) < in_use as u64 * 2 {
            return None;
        }
        let more = (in_use * GROWTH).min(self.capacity);
        self.in_use
            .compare_exchange(in_use, more, Relaxed, Relaxed)
            .ok()
    }
}
