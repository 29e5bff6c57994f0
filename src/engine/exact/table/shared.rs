//! The interface of the transposition table that all threads share, and the layout of an entry.
//! `narrow` implements the table for keys of up to 65 bits, and `wide` for keys of 128.

use super::bounds::Bounds;

/// Maps a position's key to the bounds that have been proven on its score.
pub(crate) trait SharedTable: Sized {
    /// An empty table of up to `bytes`.
    fn new(bytes: usize) -> std::io::Result<Self>;

    /// Starts to bring the position's bucket into the cache, ahead of a `get`.
    fn prefetch(&self, key: u128);

    /// The bounds on a position's score. They are wider than any score if it has no entry.
    fn get(&self, key: u128) -> Bounds;

    /// Merges `bounds` into a position's entry. They took `nodes` nodes to prove, and an entry
    /// that took more is less likely to be replaced.
    fn put(&self, key: u128, bounds: Bounds, nodes: u64);

    /// Tells the table that `nodes` more nodes have been searched. If it may be getting full, it
    /// takes more of its reserved memory into use.
    fn grow(&self, nodes: u64);
}

/// An entry without its key: the two bounds, and the [`cost`] of proving them. The bounds are
/// stored with an offset, so that an entry of all zeros, as in fresh memory, says nothing.
///
/// ```text
///   | cost: 4 | offset - upper: SCORE_BITS | offset + lower: SCORE_BITS |
/// ```
#[derive(Clone, Copy)]
pub(super) struct PackedEntry<const SCORE_BITS: u32>(pub(super) u64);

impl<const SCORE_BITS: u32> PackedEntry<SCORE_BITS> {
    pub(super) const BITS: u32 = 2 * SCORE_BITS + 4;
    pub(super) const MASK: u64 = (1 << Self::BITS) - 1;
    const SCORE_MASK: u64 = (1 << SCORE_BITS) - 1;
    /// Larger than any score on the boards that use this table.
    const OFFSET: i32 = 1 << (SCORE_BITS - 1);

    #[inline(always)]
    pub(super) fn new(bounds: Bounds, cost: u64) -> Self {
        let lower = (Self::OFFSET + bounds.lower).max(0) as u64;
        let upper = (Self::OFFSET - bounds.upper).max(0) as u64;
        Self(cost << (2 * SCORE_BITS) | upper << SCORE_BITS | lower)
    }

    /// Reads an entry from the low bits of `word`.
    #[inline(always)]
    pub(super) fn of(word: u64) -> Self {
        Self(word & Self::MASK)
    }

    #[inline(always)]
    pub(super) fn bounds(self) -> Bounds {
        Bounds {
            lower: (self.0 & Self::SCORE_MASK) as i32 - Self::OFFSET,
            upper: Self::OFFSET - (self.0 >> SCORE_BITS & Self::SCORE_MASK) as i32,
        }
    }

    #[inline(always)]
    pub(super) fn cost(self) -> u64 {
        self.0 >> (2 * SCORE_BITS)
    }

    #[inline(always)]
    pub(super) fn merge(self, other: Self) -> Self {
        Self::new(
            self.bounds().merge(other.bounds()),
            self.cost().max(other.cost()),
        )
    }
}

/// The cost of a proof: the base-2 logarithm of its `nodes`, capped to fit four bits.
#[inline(always)]
pub(super) fn cost(nodes: u64) -> u64 {
    (nodes | 1).ilog2().min(15).into()
}
