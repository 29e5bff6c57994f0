//! Sets of cells as bits: one set in a word, or several side by side in a vector register.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// One or more sets of cells. Every operation treats each set on its own.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// A copy of `cells` in every lane.
    fn each(self, cells: u128) -> Self;

    /// The sum, without a carry out of the word. A vector's `+` is like that already.
    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        self - other
    }

    /// Each set without its lowest cell.
    fn without_lowest(self) -> Self;

    /// Keeps each set whose counterpart in `test` is empty, and empties the others.
    fn unless(self, test: Self) -> Self;

    /// One bit for each set, the first set lowest: 1 if it has any cell.
    fn occupied(self) -> u32;
}

/// A single set of cells.
pub(crate) trait Word: Bits + Ord + Default + Debug + Into<u128> + Send + Sync {
    type HighHalf: HighHalf;

    /// The part of `cells` that fits in this word.
    fn of(cells: u128) -> Self;

    fn count(self) -> i32;

    fn rotate_left(self, bits: u32) -> Self;

    fn rotate_right(self, bits: u32) -> Self;

    /// The number of the lowest cell's bit.
    fn lowest_bit(self) -> u32;

    /// The number of the highest cell's bit. With no cell, it is 0.
    fn highest_bit(self) -> u32;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// What a word has beyond its low 64 bits, which may be nothing.
pub(crate) trait HighHalf: Copy + Default + Debug + Send + Sync {
    fn keep(bits: u64) -> Self;

    fn bits(self) -> u64;
}

impl HighHalf for () {
    #[inline(always)]
    fn keep(_bits: u64) {}

    #[inline(always)]
    fn bits(self) -> u64 {
        0
    }
}

impl HighHalf for u64 {
    #[inline(always)]
    fn keep(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        self
    }
}

macro_rules! word {
    ($word:ty, $high_half:ty) => {
        impl Bits for $word {
            #[inline(always)]
            fn each(self, cells: u128) -> Self {
                Self::of(cells)
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn unless(self, test: Self) -> Self {
                if test == 0 { self } else { 0 }
            }

            #[inline(always)]
            fn occupied(self) -> u32 {
                u32::from(self != 0)
            }
        }

        impl Word for $word {
            type HighHalf = $high_half;

            #[inline(always)]
            fn of(cells: u128) -> Self {
                cells as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn rotate_left(self, bits: u32) -> Self {
                self.rotate_left(bits)
            }

            #[inline(always)]
            fn rotate_right(self, bits: u32) -> Self {
                self.rotate_right(bits)
            }

            #[inline(always)]
            fn lowest_bit(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn highest_bit(self) -> u32 {
                (self | 1).ilog2()
            }
        }
    };
}

word!(u64, ());
word!(u128, u64);

/// Each cell of `set`, as a set of its own.
#[inline(always)]
pub(crate) fn cells<W: Word>(mut set: W) -> impl Iterator<Item = W> {
    std::iter::from_fn(move || {
        let cell = set ^ set.without_lowest();
        set = set.without_lowest();
        (!cell.is_empty()).then_some(cell)
    })
}

/// A set of columns, the leftmost in the lowest bit. As an iterator it empties from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ColumnSet(pub(crate) u32);

impl ColumnSet {
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then_some(self.0.trailing_zeros() as usize)
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, column: usize) {
        self.0 &= !(1 << column);
    }
}

impl Iterator for ColumnSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let column = self.first()?;
        self.0 &= self.0 - 1;
        Some(column)
    }
}
