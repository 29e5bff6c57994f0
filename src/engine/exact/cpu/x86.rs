//! AVX2 and AVX-512.
//!
//! Safety: an instruction may run only on a processor that has it. [`Avx2`] and [`Avx512`] come
//! from `detect` alone, and their vectors from them alone, so any value here is proof of that.
#![allow(unsafe_code)]

use super::doubled::{Doubled, Paired};
use super::instructions::Cpu;
use crate::engine::exact::bits::Bits;
use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

#[inline(always)]
pub(super) fn prefetch_line(address: *const u8) {
    // SAFETY: every x86-64 processor has the instruction. It is only a hint, and cannot fault.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

/// Defines a processor, its vector of `u64`s, and the vector's operators, singly and in pairs.
macro_rules! instruction_set {
    (
        $cpu:ident needs [$($feature:tt),*],
        $vector:ident($register:ty) holds $lanes:literal,
        splat $splat:ident, load $load:ident, store $store:ident,
        raise $raise:ident, lower $lower:ident, interleave $interleave:ident,
        operators [$($operator:ident $method:ident $instruction:ident),*],
        shifts [$($shift:ident $shift_method:ident $shift_instruction:ident),*]
    ) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $cpu(());

        #[derive(Clone, Copy)]
        pub(crate) struct $vector($register);

        impl $cpu {
            pub(super) fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        impl Cpu<u64> for $cpu {
            type Vector = $vector;
            const LANES: usize = $lanes;

            #[inline(always)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])*
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: `self` proves that the processor has these instructions.
                unsafe { with_features(work) }
            }

            #[inline(always)]
            fn splat(self, word: u64) -> $vector {
                // SAFETY: `self` proves that the processor has these instructions.
                $vector(unsafe { $splat(word as i64) })
            }

            #[inline(always)]
            fn load(self, words: &[u64]) -> $vector {
                // SAFETY: the slicing checks the length, and any alignment will do.
                $vector(unsafe { $load(words[..$lanes].as_ptr().cast()) })
            }

            #[inline(always)]
            fn store(self, vector: $vector, words: &mut [u64]) {
                // SAFETY: as for `load`.
                unsafe { $store(words[..$lanes].as_mut_ptr().cast(), vector.0) }
            }
        }

        impl Cpu<u128> for $cpu {
            type Vector = Doubled<$vector>;
            const LANES: usize = $lanes / 2;

            #[inline(always)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                Cpu::<u64>::run(self, work)
            }

            #[inline(always)]
            fn splat(self, word: u128) -> Self::Vector {
                Doubled(self.splat(0u64).each_pair(word))
            }

            #[inline(always)]
            fn load(self, words: &[u128]) -> Self::Vector {
                // SAFETY: as for words of 64 bits.
                Doubled($vector(unsafe { $load(words[..$lanes / 2].as_ptr().cast()) }))
            }

            #[inline(always)]
            fn store(self, Doubled(vector): Self::Vector, words: &mut [u128]) {
                // SAFETY: as for words of 64 bits.
                unsafe { $store(words[..$lanes / 2].as_mut_ptr().cast(), vector.0) }
            }
        }

        impl Paired for $vector {
            #[inline(always)]
            fn each_pair(self, cells: u128) -> Self {
                // SAFETY: `self` proves that the processor has these instructions.
                Self(unsafe { $interleave(self.each(cells).0, self.each(cells >> 64).0) })
            }

            #[inline(always)]
            fn raised(self) -> Self {
                // SAFETY: `self` proves that the processor has these instructions.
                Self(unsafe { $raise::<8>(self.0) })
            }

            #[inline(always)]
            fn lowered(self) -> Self {
                // SAFETY: `self` proves that the processor has these instructions.
                Self(unsafe { $lower::<8>(self.0) })
            }

            #[inline(always)]
            fn pairs_shl(self, bits: u32) -> Self {
                self << bits | self.raised() >> (64 - bits)
            }

            #[inline(always)]
            fn pairs_shr(self, bits: u32) -> Self {
                self >> bits | self.lowered() << (64 - bits)
            }

            #[inline(always)]
            fn occupied_pairs(self) -> u32 {
                // SAFETY: `self` proves that the processor has these instructions.
                unsafe { _pext_u32((self | self.lowered()).occupied(), 0b0101_0101) }
            }
        }

        $(impl $operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves that the processor has these instructions.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        })*

        $(impl $shift<u32> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                // SAFETY: `self` proves that the processor has these instructions.
                Self(unsafe { $shift_instruction(self.0, self.each(bits.into()).0) })
            }
        })*

        impl Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.each(!0)
            }
        }
    };
}

instruction_set! {
    Avx2 needs ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"],
    FourWords(__m256i) holds 4,
    splat _mm256_set1_epi64x, load _mm256_loadu_si256, store _mm256_storeu_si256,
    raise _mm256_bslli_epi128, lower _mm256_bsrli_epi128, interleave _mm256_unpacklo_epi64,
    operators [
        BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256,
        BitXor bitxor _mm256_xor_si256, Add add _mm256_add_epi64, Sub sub _mm256_sub_epi64
    ],
    shifts [Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64]
}

instruction_set! {
    Avx512 needs ["avx512f", "avx512bw", "avx512dq", "avx512vl", "bmi1", "bmi2", "lzcnt", "popcnt"],
    EightWords(__m512i) holds 8,
    splat _mm512_set1_epi64, load _mm512_loadu_si512, store _mm512_storeu_si512,
    raise _mm512_bslli_epi128, lower _mm512_bsrli_epi128, interleave _mm512_unpacklo_epi64,
    operators [
        BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512,
        BitXor bitxor _mm512_xor_si512, Add add _mm512_add_epi64, Sub sub _mm512_sub_epi64
    ],
    shifts [Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64]
}

impl Avx512 {
    /// Every processor with AVX-512 has AVX2 too.
    pub(crate) fn avx2(self) -> Avx2 {
        Avx2(())
    }
}

impl FourWords {
    /// All ones in place of each empty set, and zero in place of the others.
    #[inline(always)]
    fn empties(self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, self.each(0).0) })
    }
}

impl Bits for FourWords {
    #[inline(always)]
    fn each(self, cells: u128) -> Self {
        Avx2(()).splat(cells as u64)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - self.each(1))
    }

    #[inline(always)]
    fn unless(self, test: Self) -> Self {
        self & test.empties()
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.empties().0)) as u32 ^ 0b1111 }
    }
}

impl Bits for EightWords {
    #[inline(always)]
    fn each(self, cells: u128) -> Self {
        Avx512(()).splat(cells as u64)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - self.each(1))
    }

    #[inline(always)]
    fn unless(self, test: Self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { _mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(test.0, test.0), self.0) })
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) }.into()
    }
}
