//! NEON, the vector instructions that every 64-bit ARM processor has.
#![allow(unsafe_code)]

use super::doubled::{Doubled, Paired};
use super::instructions::Cpu;
use crate::engine::exact::bits::Bits;
use std::arch::aarch64::*;
use std::arch::asm;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

#[inline(always)]
pub(super) fn prefetch_line(address: *const u8) {
    // SAFETY: it is only a hint, which changes nothing and cannot fault.
    unsafe {
        asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon;

/// Two registers, which share the shift counts and the masks. One or four take more instructions.
#[derive(Clone, Copy)]
pub(crate) struct FourWords([uint64x2_t; 2]);

/// The vector whose register number `$index` is `$value`.
macro_rules! registers {
    (|$index:pat_param| $value:expr) => {
        FourWords(std::array::from_fn(
            #[inline(always)]
            // SAFETY: every processor has these instructions.
            |$index| unsafe { $value },
        ))
    };
}

#[inline(always)]
fn register(low: u64, high: u64) -> uint64x2_t {
    // SAFETY: every processor has these instructions.
    unsafe { vcombine_u64(vcreate_u64(low), vcreate_u64(high)) }
}

#[inline(always)]
fn halves(word: u128) -> uint64x2_t {
    register(word as u64, (word >> 64) as u64)
}

#[inline(always)]
fn lanes(register: uint64x2_t) -> [u64; 2] {
    // SAFETY: every processor has these instructions.
    unsafe { [vgetq_lane_u64::<0>(register), vgetq_lane_u64::<1>(register)] }
}

impl Cpu<u64> for Neon {
    type Vector = FourWords;
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(self, word: u64) -> FourWords {
        registers!(|_| vdupq_n_u64(word))
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> FourWords {
        let words = &words[..4];
        FourWords([register(words[0], words[1]), register(words[2], words[3])])
    }

    #[inline(always)]
    fn store(self, FourWords([first, second]): FourWords, words: &mut [u64]) {
        words[..4].copy_from_slice([lanes(first), lanes(second)].as_flattened());
    }
}

impl Cpu<u128> for Neon {
    type Vector = Doubled<FourWords>;
    const LANES: usize = 2;

    #[inline(always)]
    fn splat(self, word: u128) -> Self::Vector {
        Doubled(FourWords([halves(word); 2]))
    }

    #[inline(always)]
    fn load(self, words: &[u128]) -> Self::Vector {
        Doubled(FourWords([halves(words[0]), halves(words[1])]))
    }

    #[inline(always)]
    fn store(self, Doubled(vector): Self::Vector, words: &mut [u128]) {
        for (word, register) in words[..2].iter_mut().zip(vector.0) {
            let [low, high] = lanes(register);
            *word = u128::from(high) << 64 | u128::from(low);
        }
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for FourWords {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                registers!(|at| $instruction(self.0[at], other.0[at]))
            }
        }
    )*};
}

operators! {
    BitAnd bitand vandq_u64, BitOr bitor vorrq_u64, BitXor bitxor veorq_u64,
    Add add vaddq_u64, Sub sub vsubq_u64
}

impl Not for FourWords {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.each(!0)
    }
}

impl Shl<u32> for FourWords {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.shifted(bits.into())
    }
}

impl Shr<u32> for FourWords {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.shifted(-i64::from(bits))
    }
}

impl FourWords {
    /// To the left, or for a negative count to the right. From 64 to 127 bits empty a word.
    #[inline(always)]
    fn shifted(self, bits: i64) -> Self {
        registers!(|at| vshlq_u64(self.0[at], vdupq_n_s64(bits)))
    }

    /// The union of the `marks` of the words that have any cell.
    #[inline(always)]
    fn marks_of_occupied(self, marks: [u64; 4]) -> u32 {
        let occupied = registers!(|at| vtstq_u64(self.0[at], self.0[at]));
        let Self([first, second]) = occupied & Neon.load(&marks);
        // SAFETY: every processor has these instructions.
        let [low, high] = lanes(unsafe { vorrq_u64(first, second) });
        (low | high) as u32
    }
}

impl Bits for FourWords {
    #[inline(always)]
    fn each(self, cells: u128) -> Self {
        registers!(|_| vdupq_n_u64(cells as u64))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - self.each(1))
    }

    #[inline(always)]
    fn unless(self, test: Self) -> Self {
        self & registers!(|at| vceqzq_u64(test.0[at]))
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        self.marks_of_occupied([1, 2, 4, 8])
    }
}

impl Paired for FourWords {
    #[inline(always)]
    fn each_pair(self, cells: u128) -> Self {
        Self([halves(cells); 2])
    }

    #[inline(always)]
    fn raised(self) -> Self {
        registers!(|at| vextq_u64::<1>(halves(0), self.0[at]))
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        registers!(|at| vextq_u64::<1>(self.0[at], halves(0)))
    }

    #[inline(always)]
    fn pairs_shl(self, bits: u32) -> Self {
        self << bits | self.raised().shifted(i64::from(bits) - 64)
    }

    #[inline(always)]
    fn pairs_shr(self, bits: u32) -> Self {
        self >> bits | self.lowered().shifted(64 - i64::from(bits))
    }

    #[inline(always)]
    fn occupied_pairs(self) -> u32 {
        self.marks_of_occupied([1, 1, 2, 2])
    }
}
