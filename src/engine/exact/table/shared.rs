//! What the narrow and the wide shared table have in common.

use super::bounds::Bounds;

/// Bounds by position key.
pub(crate) trait SharedTable<W>: Sized {
    /// An empty table of up to `bytes`.
    fn new(bytes: usize) -> std::io::Result<Self>;

    /// Starts to fetch what is known of a position from memory.
    fn prefetch(&self, key: W);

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
pub(super) struct Packed<const SCORE_BITS: u32>(pub(super) u64);

impl<const SCORE_BITS: u32> Packed<SCORE_BITS> {
    pub(super) const BITS: u32 = 2 * SCORE_BITS + 4;
    pub(super) const MASK: u64 = (1 << Self::BITS) - 1;
    const SCORE_MASK: u64 = (1 << SCORE_BITS) - 1;
    /// Beyond any score on a board whose table has scores this wide.
    const OFFSET: i32 = 1 << (SCORE_BITS - 1);

    #[inline(always)]
    pub(super) fn new(bounds: Bounds, work: u64) -> Self {
        let lower = (Self::OFFSET + bounds.lower).max(0) as u64;
        let upper = (Self::OFFSET - bounds.upper).max(0) as u64;
        Self(work << (2 * SCORE_BITS) | upper << SCORE_BITS | lower)
    }

    /// The contents in the low bits of `word`.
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
    pub(super) fn work(self) -> u64 {
        self.0 >> (2 * SCORE_BITS)
    }

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self::new(
            self.bounds().and(other.bounds()),
            self.work().max(other.work()),
        )
    }
}

/// The cost of a proof on a scale of 0 to 15, each step doubling it.
#[inline(always)]
pub(super) fn work(nodes: u64) -> u64 {
    (nodes | 1).ilog2().min(15).into()
}
