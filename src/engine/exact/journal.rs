//! How a search of hours is followed from outside, and taken up again.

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

/// Hears of costly proofs, from any thread.
pub(crate) trait Journal: Send + Sync + RefUnwindSafe {
    /// `proven` has been found on the way to the score of `root`, of which this much is known.
    fn add(&self, proven: JournalEntry, root: JournalEntry);
}
