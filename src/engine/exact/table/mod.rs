//! The transposition tables: each thread's [`ProofTable`], and a shared [`Table`] of bounds on
//! the scores of positions that the search has met.
//!
//! Threads share that one without waiting for each other. An entry can be lost, but it is never
//! torn and never taken for another position's.

mod buckets;
mod narrow;
mod pool;
mod proofs;
mod wide;

pub(crate) use narrow::NarrowTable;
pub(crate) use pool::{Pool, Room};
pub(crate) use proofs::{ProofTable, Prover, Slots};
pub(crate) use wide::WideTable;

/// What is proven about a score: it lies between these, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

impl Bounds {
    /// Wider than any score.
    pub(crate) const UNKNOWN: Self = Self {
        lower: -64,
        upper: 64,
    };

    /// What a search for `target` has proven by returning `value`.
    #[inline(always)]
    pub(crate) fn proven(value: i32, target: i32) -> Self {
        let Self { lower, upper } = Self::UNKNOWN;
        if value >= target {
            Self {
                lower: value,
                upper,
            }
        } else {
            Self {
                lower,
                upper: value,
            }
        }
    }

    #[inline(always)]
    pub(crate) fn exactly(score: i32) -> Self {
        Self {
            lower: score,
            upper: score,
        }
    }

    /// What follows from both.
    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    /// What a search for `target` would return, if these bounds settle it.
    #[inline(always)]
    pub(crate) fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }
}

/// Bounds by position key.
pub(crate) trait Table<W>: Sized {
    /// An empty table of up to `bytes`.
    fn new(bytes: usize) -> std::io::Result<Self>;

    fn get(&self, key: W) -> Bounds;

    /// Adds to what is known of a position. Proofs that took more `nodes` are kept longer.
    fn put(&self, key: W, bounds: Bounds, nodes: u64);

    /// Makes room, while there is any, for the entries of `nodes` more nodes.
    fn grow(&self, nodes: u64);
}

/// An entry's contents in `2 * SCORE_BITS + 4` bits, where all zeros mean that nothing is known.
///
/// ```text
///   | work: 4 | offset - upper: SCORE_BITS | offset + lower: SCORE_BITS |
/// ```
#[derive(Clone, Copy)]
struct Packed<const SCORE_BITS: u32>(u64);

impl<const SCORE_BITS: u32> Packed<SCORE_BITS> {
    const BITS: u32 = 2 * SCORE_BITS + 4;
    const MASK: u64 = (1 << Self::BITS) - 1;
    const SCORE_MASK: u64 = (1 << SCORE_BITS) - 1;
    /// Beyond any score on a board whose table has scores this wide.
    const OFFSET: i32 = 1 << (SCORE_BITS - 1);

    #[inline(always)]
    fn new(bounds: Bounds, work: u64) -> Self {
        let lower = (Self::OFFSET + bounds.lower).max(0) as u64;
        let upper = (Self::OFFSET - bounds.upper).max(0) as u64;
        Self(work << (2 * SCORE_BITS) | upper << SCORE_BITS | lower)
    }

    /// The contents in the low bits of `word`.
    #[inline(always)]
    fn of(word: u64) -> Self {
        Self(word & Self::MASK)
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds {
            lower: (self.0 & Self::SCORE_MASK) as i32 - Self::OFFSET,
            upper: Self::OFFSET - (self.0 >> SCORE_BITS & Self::SCORE_MASK) as i32,
        }
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> (2 * SCORE_BITS)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::new(
            self.bounds().and(other.bounds()),
            self.work().max(other.work()),
        )
    }
}

/// The cost of a proof on a scale of 0 to 15, each step doubling it.
#[inline(always)]
fn work(nodes: u64) -> u64 {
    (nodes | 1).ilog2().min(15).into()
}

/// Scatters keys, one to one. A product's top bytes are the best mixed, so they become the lowest.
#[inline(always)]
fn scatter(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes()
}

#[inline(always)]
fn wide_hash(key: u128) -> u64 {
    scatter(scatter((key >> 64) as u64) ^ key as u64)
}

#[cfg(test)]
mod tests;
