//! The processor's vector instructions, chosen at run time, and a portable fallback.
//!
//! Every choice gives the same answers, and the same number of nodes.

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod doubled;
mod instructions;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "aarch64")]
use arm::{Neon, prefetch_line};
pub(crate) use instructions::Cpu;
pub(crate) use portable::Portable;
#[cfg(target_arch = "x86_64")]
use x86::{Avx2, Avx512, prefetch_line};

/// Whether nearly every processor of this architecture has vector instructions that we use.
pub(crate) const HAS_VECTORS: bool = cfg!(any(target_arch = "aarch64", target_arch = "x86_64"));

/// Starts to bring `value` into the cache, on a processor that can be asked to.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    const CACHE_LINE: usize = 64;
    let start = std::ptr::from_ref(value).cast::<u8>();
    for offset in (0..size_of::<T>()).step_by(CACHE_LINE) {
        prefetch_line(start.wrapping_add(offset));
    }
}

#[cfg(not(any(target_arch = "aarch64", target_arch = "x86_64")))]
fn prefetch_line(_: *const u8) {}

/// One of the instruction sets that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum AnyCpu {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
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
            #[cfg(target_arch = "aarch64")]
            AnyCpu::Neon($cpu) => $work,
            // This keeps a copy of the work that could never run out of the build.
            #[cfg(all(target_arch = "aarch64", not(test)))]
            AnyCpu::Portable(_) => unreachable!("every such processor has NEON"),
            #[cfg(any(not(target_arch = "aarch64"), test))]
            AnyCpu::Portable($cpu) => $work,
        }
    };
}
pub(crate) use on_cpu;

impl AnyCpu {
    /// Every instruction set that this processor has, the fastest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let ways = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(Self::Neon(Neon)),
            Some(Self::Portable(Portable)),
        ];
        // With this variable set, tests that take the fastest set run the portable code instead.
        let portable_only = cfg!(test) && std::env::var_os("CONNECT4_TEST_PORTABLE").is_some();
        let passed_over = if portable_only { ways.len() - 1 } else { 0 };
        ways.into_iter().skip(passed_over).flatten()
    }

    pub(crate) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable(Portable))
    }
}
