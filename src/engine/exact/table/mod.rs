//! The transposition tables: each thread's [`ProofTable`], and a shared [`SharedTable`] of bounds on
//! the scores of positions that the search has met.
//!
//! Threads share that one without waiting for each other. An entry can be lost, but it is never
//! torn and never taken for another position's.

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
pub(crate) use pool::{Pool, Room};
pub(crate) use proofs::{ProofFor, ProofTable, Slots};
pub(crate) use shared::SharedTable;
pub(crate) use wide::WideTable;
