//! Sets of 128 bits in a vector of 64-bit words: each takes two neighbouring lanes, low half first.

use crate::engine::exact::bits::Bits;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A vector whose lanes can be taken in pairs.
pub(crate) trait Paired: Bits {
    /// The two halves of `cells` in every pair.
    fn each_pair(self, cells: u128) -> Self;

    /// Each pair's low half in place of its high half, and zero below.
    fn raised(self) -> Self;

    /// Each pair's high half in place of its low half, and zero above.
    fn lowered(self) -> Self;

    /// Each pair shifted as one word, by fewer than 64 `bits`. No step or column is that long.
    fn pairs_shl(self, bits: u32) -> Self;

    fn pairs_shr(self, bits: u32) -> Self;

    /// One bit for each pair: 1 if either half has any cell.
    fn occupied_pairs(self) -> u32;
}

/// Half as many sets as `V` holds, of twice the size.
#[derive(Clone, Copy)]
pub(crate) struct Doubled<V>(pub(super) V);

macro_rules! operator {
    ($operator:ident $method:ident |$left:ident, $right:ident: $operand:ty| $result:expr) => {
        impl<V: Paired> $operator<$operand> for Doubled<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $right: $operand) -> Self {
                let $left = self.0;
                Self($result)
            }
        }
    };
}

operator!(BitAnd bitand |a, b: Self| a & b.0);
operator!(BitOr bitor |a, b: Self| a | b.0);
operator!(BitXor bitxor |a, b: Self| a ^ b.0);
operator!(Add add |a, b: Self| {
    let sum = a + b.0;
    let carries = (a & b.0 | (a | b.0) & !sum) >> 63;
    sum + carries.raised()
});
operator!(Sub sub |a, b: Self| {
    let difference = a - b.0;
    let borrows = (!a & b.0 | (!a | b.0) & difference) >> 63;
    difference - borrows.raised()
});
operator!(Shl shl |a, bits: u32| a.pairs_shl(bits));
operator!(Shr shr |a, bits: u32| a.pairs_shr(bits));

impl<V: Paired> Not for Doubled<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<V: Paired> Bits for Doubled<V> {
    #[inline(always)]
    fn each(self, cells: u128) -> Self {
        Self(self.0.each_pair(cells))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        let lowest = self.0 ^ self.0.without_lowest();
        Self(self.0 ^ lowest.unless(self.0.raised()))
    }

    #[inline(always)]
    fn unless(self, Self(test): Self) -> Self {
        Self(self.0.unless(test | test.raised() | test.lowered()))
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        self.0.occupied_pairs()
    }
}
