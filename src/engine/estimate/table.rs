//! The estimating search's transposition table: what it has found about positions that it has met.

use super::spot::Spot;

/// The result of one search of one position.
#[derive(Clone, Copy, Default)]
pub(super) struct EstimateEntry {
    pub(super) hash: u64,
    pub(super) points: i32,
    pub(super) best: Spot,
    /// Zero in an unused entry.
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

/// Whether an entry's points are the true value, or a bound on it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

impl EstimateEntry {
    /// Whether the entry answers a search to `depth` with the window from `alpha` to `beta`.
    pub(super) fn settles(&self, depth: u8, alpha: i32, beta: i32) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::Lower => self.points >= beta,
                Bound::Upper => self.points <= alpha,
            }
    }
}

/// Entries by hash. It starts small and grows with the search, so a quick look stays quick.
pub(super) struct EstimateTable {
    entries: Vec<EstimateEntry>,
    stores: usize,
}

impl EstimateTable {
    const SMALLEST: usize = 1 << 6;
    /// The most entries in the table, which take eight megabytes.
    const LARGEST: usize = 1 << 19;

    pub(super) fn new() -> Self {
        Self {
            entries: vec![EstimateEntry::default(); Self::SMALLEST],
            stores: 0,
        }
    }

    pub(super) fn get(&self, hash: u64) -> Option<EstimateEntry> {
        Some(self.entries[self.index(hash)]).filter(|entry| entry.hash == hash && entry.depth > 0)
    }

    pub(super) fn store(&mut self, entry: EstimateEntry) {
        self.stores += 1;
        if 2 * self.stores > self.entries.len() && self.entries.len() < Self::LARGEST {
            // Doubling adds one bit to the index, so one of each entry's two copies is in the right
            // slot.
            self.entries.extend_from_within(..);
        }
        let index = self.index(entry.hash);
        self.entries[index] = entry;
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.entries.len() - 1)
    }
}
