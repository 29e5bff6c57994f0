//! The transposition tables: each thread's [`ProofTable`], and a shared [`SharedTable`] of bounds on
//! the scores of positions that the search has met.
//!
//! Threads never wait for each other at the shared table. An entry can be lost, but a reader never
//! sees half of a write, and never gets the entry of another position.

mod bounds;
mod buckets;
mod hash;
mod narrow;
mod pool;
mod proofs;
mod shared;
#[cfg(test)]
mod tests;
mod wide;

pub(crate) use bounds::Bounds;
pub(crate) use narrow::NarrowTable;
pub(crate) use pool::{Pool, TableSizes, ThreadTables};
pub(crate) use proofs::{ProofFor, ProofTable, Slots};
pub(crate) use shared::SharedTable;
pub(crate) use wide::WideTable;
