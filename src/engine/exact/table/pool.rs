//! How the memory is divided between the shared table and each thread's table of proofs.

use super::proofs::ProofTable;
use crate::engine::exact::bits::Word;
use crate::engine::exact::order::History;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The bytes for each table.
#[derive(Clone, Copy)]
pub(crate) struct TableSizes {
    pub(crate) shared: usize,
    each_thread: usize,
}

impl TableSizes {
    pub(crate) fn new(bytes: usize, threads: usize) -> Self {
        let each_thread = 1 << (bytes / 2 / threads).max(1).ilog2();
        Self {
            shared: bytes.saturating_sub(each_thread * threads),
            each_thread,
        }
    }
}

/// What a thread keeps to itself from one search to the next.
pub(crate) struct ThreadTables<W> {
    pub(crate) proofs: ProofTable<W>,
    pub(crate) history: History,
}

impl<W: Word> ThreadTables<W> {
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        Ok(Self {
            proofs: ProofTable::new(bytes)?,
            history: History::new(),
        })
    }
}

/// The tables that no thread is using at the moment.
pub(crate) struct Pool<W> {
    idle: Mutex<Vec<ThreadTables<W>>>,
    bytes: usize,
}

impl<W: Word> Pool<W> {
    pub(crate) fn new(sizes: TableSizes) -> io::Result<Self> {
        Ok(Self {
            idle: Mutex::new(vec![ThreadTables::new(sizes.each_thread)?]),
            bytes: sizes.each_thread,
        })
    }

    /// Lends `work` its tables. If the system refuses new ones, it waits for another thread's.
    pub(crate) fn lend<R>(&self, work: impl FnOnce(&mut ThreadTables<W>) -> R) -> R {
        let mut table = loop {
            let idle = self.idle().pop();
            match idle.or_else(|| ThreadTables::new(self.bytes).ok()) {
                Some(table) => break table,
                None => std::thread::yield_now(),
            }
        };
        let result = work(&mut table);
        self.idle().push(table);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<ThreadTables<W>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_tables_together_take_what_was_allowed() {
        for (bytes, threads) in [
            (256 << 20, 1),
            (256 << 20, 3),
            (100 << 20, 2),
            (1 << 30, 256),
        ] {
            let TableSizes {
                shared,
                each_thread,
            } = TableSizes::new(bytes, threads);
            assert_eq!(shared + threads * each_thread, bytes);
            assert!(shared >= bytes / 2 && 4 * threads * each_thread > bytes);
        }
    }
}
