//! Sets of lines: a word for each direction, which holds the first cell of each line along it.
//!
//! The four words fill one vector register, and the compiler works on them together.

use super::bits::Word;
use super::shape::Shape;
use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

/// A value for each of [`Shape::steps`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByDirection<T>(pub(crate) [T; 4]);

/// A set of lines.
pub(crate) type LineSet<W> = ByDirection<W>;

macro_rules! operator {
    ($operator:ident $method:ident) => {
        impl<T: $operator<U, Output = T>, U> $operator<ByDirection<U>> for ByDirection<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: ByDirection<U>) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

operator!(Add add);
operator!(BitAnd bitand);
operator!(BitOr bitor);

/// No shift is by more than two steps, so all are under 64. Saying so spares a 128-bit word a test
/// at each, which makes the search quicker to compile and to run.
macro_rules! shift {
    ($operator:ident $method:ident) => {
        impl<W: Word> $operator<ByDirection<u32>> for LineSet<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: ByDirection<u32>) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, bits.0);
                let [e, f, g, h] = [e % 64, f % 64, g % 64, h % 64];
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

shift!(Shl shl);
shift!(Shr shr);

impl<W: Word> Not for LineSet<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }
}

impl<W: Word> ByDirection<W> {
    #[inline(always)]
    pub(crate) fn is_apart_from(self, other: Self) -> bool {
        (self & other).merged().is_empty()
    }

    /// The number of lines.
    #[inline(always)]
    pub(crate) fn count(self) -> i32 {
        let [a, b, c, d] = self.0;
        a.count() + b.count() + c.count() + d.count()
    }

    /// The cells that are in any of the words.
    #[inline(always)]
    pub(crate) fn merged(self) -> W {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }
}

impl Shape {
    /// The lines that lie wholly in `cells`.
    #[inline(always)]
    pub(crate) fn lines_in<W: Word>(&self, cells: W) -> LineSet<W> {
        self.line_starts(ByDirection([cells; 4]), ByDirection(self.steps))
    }

    /// Every vertical line, and runs that would leave the board.
    #[inline(always)]
    pub(crate) fn upright_lines<W: Word>(&self) -> LineSet<W> {
        let ([a, b, c, d], all) = (self.steps, !W::default());
        let upright = |step: u32| all.unless(W::of((step - 1).into()));
        ByDirection([upright(a), upright(b), upright(c), upright(d)])
    }

    /// The lines through `cell`, and runs that would leave the board.
    #[inline(always)]
    pub(crate) fn lines_through<W: Word>(&self, cell: W) -> LineSet<W> {
        let (cell, steps) = (ByDirection([cell; 4]), ByDirection(self.steps));
        let mut starts = cell;
        self.along_line(
            #[inline(always)]
            || starts = cell | starts >> steps,
        );
        starts
    }

    /// The lines that lie in `cells`, but for one cell at most, which is among `extra`.
    #[inline(always)]
    pub(crate) fn lines_with_one_of<W: Word>(&self, cells: W, extra: W) -> LineSet<W> {
        let (cells, either) = (ByDirection([cells; 4]), ByDirection([cells | extra; 4]));
        let (mut none, mut one) = (cells, either);
        self.along_line(
            #[inline(always)]
            || {
                let steps = ByDirection(self.steps);
                (none, one) = (none >> steps, one >> steps);
                (none, one) = (cells & none, cells & one | either & none);
            },
        );
        one
    }

    /// The lines with at least two of `cells`, and runs that would leave the board.
    #[inline(always)]
    pub(crate) fn lines_with_two_of<W: Word>(&self, cells: W) -> LineSet<W> {
        let (cells, steps) = (ByDirection([cells; 4]), ByDirection(self.steps));
        let (mut one, mut two) = (cells, LineSet::default());
        self.along_line(
            #[inline(always)]
            || (one, two) = (cells | one >> steps, two >> steps | cells & one >> steps),
        );
        two
    }

    /// The first cell of each vertical line that has any of `cells` and the cell under it.
    #[inline(always)]
    pub(crate) fn with_both<W: Word>(&self, cells: W) -> W {
        let mut starts = W::default();
        self.along_line(
            #[inline(always)]
            || starts = (starts | cells) >> 1,
        );
        starts
    }

    /// The cells of one of `lines`.
    #[inline(always)]
    pub(crate) fn first_line<W: Word>(&self, lines: LineSet<W>) -> Option<W> {
        let ([a, b, c, d], none) = (lines.0, |starts: W| usize::from(starts.is_empty()));
        let direction = none(a) + none(a | b) + none(a | b | c);
        let start = (none(a | b | c | d) == 0).then_some(lines.0[direction].lowest_bit())?;
        Some(W::of(self.first_lines[direction]) << start)
    }

    /// Every cell of `lines`.
    #[inline(always)]
    pub(crate) fn cells_of<W: Word>(&self, lines: LineSet<W>) -> W {
        self.spread(lines, ByDirection(self.steps)).merged()
    }
}
