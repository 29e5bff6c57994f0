//! The processor's vector instructions, chosen at run time, and a portable fallback.
//!
//! Every choice gives the same answers, and the same number of nodes.

#[cfg(target_arch = "x86_64")]
mod doubled;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::bits::{Bits, Word};
#[cfg(target_arch = "x86_64")]
pub(crate) use x86::{Avx2, Avx512};

/// A way to work on several words at once. Holding one proves that this processor has it.
pub(crate) trait Cpu<W>: Copy + Send + Sync {
    type Vector: Bits;
    /// The words in a vector.
    const LANES: usize;

    /// Runs `work`, compiled for these instructions as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, word: W) -> Self::Vector;

    /// Reads a vector from the start of `words`.
    fn load(self, words: &[W]) -> Self::Vector;

    /// Writes a vector to the start of `words`.
    fn store(self, vector: Self::Vector, words: &mut [W]);
}

/// Starts to bring `value` into the cache, on a processor that can be asked to.
#[inline(always)]
pub(crate) fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(_value);
}

/// One word at a time, on any processor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl<W: Word> Cpu<W> for Portable {
    type Vector = W;
    const LANES: usize = 1;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn apart<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        apart(work)
    }

    #[inline(always)]
    fn splat(self, word: W) -> W {
        word
    }

    #[inline(always)]
    fn load(self, words: &[W]) -> W {
        words[0]
    }

    #[inline(always)]
    fn store(self, vector: W, words: &mut [W]) {
        words[0] = vector;
    }
}

/// One of the ways that this processor offers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum AnyCpu {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable(Portable),
}

/// Evaluates `$work` with `$cpu` standing for whichever [`Cpu`] an [`AnyCpu`] holds.
macro_rules! on_cpu {
    ($any:expr, |$cpu:ident| $work:expr) => {
        match $any {
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx512($cpu) => $work,
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx2($cpu) => $work,
            AnyCpu::Portable($cpu) => $work,
        }
    };
}
pub(crate) use on_cpu;

impl AnyCpu {
    /// All that this processor offers, fastest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let ways = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            Some(Self::Portable(Portable)),
        ];
        ways.into_iter().flatten()
    }

    pub(crate) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable(Portable))
    }
}
