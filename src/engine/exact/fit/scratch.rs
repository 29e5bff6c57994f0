//! A one-thread table that is emptied in no time, since every move is costed on an empty one.

use crate::engine::exact::table::{Bounds, Table, scatter};
use std::cell::Cell;

const INDEX_BITS: u32 = 18;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The entry is valid only while the table is in the same generation.
    generation: u32,
    lower: i8,
    upper: i8,
}

pub(super) struct ScratchTable {
    entries: Vec<Cell<Entry>>,
    generation: Cell<u32>,
}

impl ScratchTable {
    pub(super) fn new() -> Self {
        Self {
            entries: vec![Cell::default(); 1 << INDEX_BITS],
            generation: Cell::new(1),
        }
    }

    pub(super) fn clear(&self) {
        self.generation.update(|generation| generation + 1);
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
        if (entry.key, entry.generation) != (key, self.generation.get()) {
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
            generation: self.generation.get(),
            lower: lower as i8,
            upper: upper as i8,
        });
    }

    fn grow(&self, _nodes: u64) {}
}
