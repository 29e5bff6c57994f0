//! What the search needs of a processor.

use crate::engine::exact::bits::Bits;

/// A way to work on several words at once. Holding one proves that this processor has it.
pub(crate) trait Cpu<W>: Copy + Send + Sync {
    type Vector: Bits;
    /// The words in a vector.
    const LANES: usize;

    /// Runs `work`, compiled for these instructions as far as it is inlined.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn apart<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        apart(work)
    }

    fn splat(self, word: W) -> Self::Vector;

    /// Reads a vector from the start of `words`.
    fn load(self, words: &[W]) -> Self::Vector;

    /// Writes a vector to the start of `words`.
    fn store(self, vector: Self::Vector, words: &mut [W]);
}
