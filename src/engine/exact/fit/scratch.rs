//! A one-thread table that is emptied in no time, since every move is costed on an empty one.

use crate::engine::exact::table::{Bounds, Table, scatter};
use std::cell::Cell;

const INDEX_BITS: u32 = 18;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The entry counts only while this is the table's.
    era: u32,
    lower: i8,
    upper: i8,
}

pub(super) struct ScratchTable {
    entries: Vec<Cell<Entry>>,
    era: Cell<u32>,
}

impl ScratchTable {
    pub(super) fn new() -> Self {
        Self {
            entries: vec![Cell::default(); 1 << INDEX_BITS],
            era: Cell::new(1),
        }
    }

    pub(super) fn clear(&self) {
        self.era.update(|era| era + 1);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &Cell<Entry> {
        &self.entries[scatter(key) as usize % (1 << INDEX_BITS)]
    }
}

impl Table<u64> for ScratchTable {
    #[inline(always)]
    fn get(&self, key: u64) -> Bounds {
        let entry = self.slot(key).get();
        if (entry.key, entry.era) != (key, self.era.get()) {
            return Bounds::UNKNOWN;
        }
        Bounds {
            lower: entry.lower.into(),
            upper: entry.upper.into(),
        }
    }

    #[inline(always)]
    fn put(&self, key: u64, bounds: Bounds, _nodes: u64) {
        let Bounds { lower, upper } = bounds.and(self.get(key));
        self.slot(key).set(Entry {
            key,
            era: self.era.get(),
            lower: lower as i8,
            upper: upper as i8,
        });
    }

    fn grow(&self, _nodes: u64) {}
}
