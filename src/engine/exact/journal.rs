//! The journal of a long search, which shows its progress and lets a later run resume it.

use super::table::Bounds;
use std::panic::RefUnwindSafe;

/// A proof of this many nodes, a fraction of a second's work, goes into the journal.
pub(super) const COSTLY_NODES: u64 = 1 << 16;

/// What is proven about the score of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JournalEntry {
    /// The position's key in the shared table.
    pub(crate) key: u128,
    pub(crate) pieces: usize,
    pub(crate) bounds: Bounds,
}

/// Records costly proofs. Any thread may call it.
pub(crate) trait Journal: Send + Sync + RefUnwindSafe {
    /// Records `proven`. `root` is the position being solved, with its bounds so far.
    fn add(&self, proven: JournalEntry, root: JournalEntry);
}
