//! A set of lines: a word for each direction, which holds the first cell of each line along it.
//!
//! Four words of 64 bits fill one vector register, and the compiler works on them together. It
//! does not do that for words of 128 bits, so those are kept as low halves and high halves.

use super::bits::{HighHalf, Word};
use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

/// An array of four values. Unlike `array::from_fn`, it leaves no call behind in the dev profile.
macro_rules! four {
    (|$lane:ident| $value:expr) => {
        four!(|$lane| $value, 0 1 2 3)
    };
    (|$lane:ident| $value:expr, $($number:literal)*) => {
        [$({
            let $lane: usize = $number;
            $value
        }),*]
    };
}

/// A distance in bits for each direction, from 1 to 63.
#[derive(Clone, Copy)]
pub(crate) struct Steps(pub(crate) [u32; 4]);

impl Add for Steps {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(four!(|lane| self.0[lane] + other.0[lane]))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LineSet<W: Word> {
    low: [u64; 4],
    high: [W::HighHalf; 4],
}

impl<W: Word> LineSet<W> {
    #[inline(always)]
    pub(crate) fn new(words: [W; 4]) -> Self {
        let words: [u128; 4] = four!(|lane| words[lane].into());
        Self::of_halves(
            four!(|lane| words[lane] as u64),
            four!(|lane| (words[lane] >> 64) as u64),
        )
    }

    /// The same `cells` in every direction.
    #[inline(always)]
    pub(crate) fn each(cells: W) -> Self {
        Self::new([cells; 4])
    }

    #[inline(always)]
    pub(crate) fn words(self) -> [W; 4] {
        four!(|lane| joined(self.low[lane], self.high(lane)))
    }

    /// The cells that are in any of the words.
    #[inline(always)]
    pub(crate) fn merged(self) -> W {
        let ([a, b, c, d], [e, f, g, h]) = (self.low, four!(|lane| self.high(lane)));
        joined(a | b | c | d, e | f | g | h)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        let [a, b, c, d] = four!(|lane| self.low[lane] | self.high(lane));
        a | b | c | d == 0
    }

    #[inline(always)]
    pub(crate) fn is_apart_from(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    /// The number of lines.
    #[inline(always)]
    pub(crate) fn count(self) -> i32 {
        let [a, b, c, d] = self.words();
        a.count() + b.count() + c.count() + d.count()
    }

    #[inline(always)]
    fn of_halves(low: [u64; 4], high: [u64; 4]) -> Self {
        let high = four!(|lane| HighHalf::keep(high[lane]));
        Self { low, high }
    }

    #[inline(always)]
    fn high(&self, lane: usize) -> u64 {
        self.high[lane].bits()
    }
}

#[inline(always)]
fn joined<W: Word>(low: u64, high: u64) -> W {
    W::of(u128::from(high) << 64 | u128::from(low))
}

macro_rules! operator {
    ($operator:ident $method:ident) => {
        impl<W: Word> $operator for LineSet<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::of_halves(
                    four!(|lane| self.low[lane].$method(other.low[lane])),
                    four!(|lane| self.high(lane).$method(other.high(lane))),
                )
            }
        }
    };
}

operator!(BitAnd bitand);
operator!(BitOr bitor);

impl<W: Word> Not for LineSet<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::of_halves(
            four!(|lane| !self.low[lane]),
            four!(|lane| !self.high(lane)),
        )
    }
}

impl<W: Word> Shl<Steps> for LineSet<W> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, Steps(bits): Steps) -> Self {
        let carried = four!(|lane| self.low[lane].wrapping_shr(64 - bits[lane]));
        Self::of_halves(
            four!(|lane| self.low[lane].wrapping_shl(bits[lane])),
            four!(|lane| self.high(lane).wrapping_shl(bits[lane]) | carried[lane]),
        )
    }
}

impl<W: Word> Shr<Steps> for LineSet<W> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, Steps(bits): Steps) -> Self {
        let carried = four!(|lane| self.high(lane).wrapping_shl(64 - bits[lane]));
        Self::of_halves(
            four!(|lane| self.low[lane].wrapping_shr(bits[lane]) | carried[lane]),
            four!(|lane| self.high(lane).wrapping_shr(bits[lane])),
        )
    }
}
