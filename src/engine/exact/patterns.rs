//! Lines, and lines in the making, found for the whole board at once by shifting.

use super::bits::Bits;
use super::shape::Shape;
use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

impl Shape {
    /// Not empty exactly if `cells` hold a whole line.
    #[inline(always)]
    pub(crate) fn lines<B: Bits>(&self, cells: B) -> B {
        let mut found = cells.each(0);
        self.each_step(
            #[inline(always)]
            |step| found = found | self.line_starts(cells, step),
        );
        found
    }

    /// The cells of `open` that would complete a line of `pieces`.
    #[inline(always)]
    pub(crate) fn threats<B: Bits>(&self, pieces: B, open: B) -> B {
        let mut found = pieces.each(0);
        self.each_step(
            #[inline(always)]
            |step| found = found | self.completions(pieces, step),
        );
        found & open
    }

    /// The first cell of each line along `step` that lies wholly in `cells`.
    #[inline(always)]
    pub(crate) fn line_starts<B, S>(&self, cells: B, step: S) -> B
    where
        B: Copy + BitAnd<Output = B> + Shr<S, Output = B>,
        S: Copy + Add<Output = S>,
    {
        if self.connect == 4 {
            let pairs = cells & cells >> step;
            return pairs & pairs >> (step + step);
        }
        let mut starts = cells;
        for _ in 1..self.connect {
            starts = cells & starts >> step;
        }
        starts
    }

    /// The bits that complete a line along `step`, whether or not they are open cells.
    #[inline(always)]
    fn completions<B: Bits>(&self, pieces: B, step: u32) -> B {
        if self.connect != 4 {
            let [_, one_short, ..] = self.nearly_filled(pieces, step);
            return self.spread(one_short, step);
        }
        // Each shift is by one step, so that a vector needs that count alone.
        let (one_before, one_after) = (pieces << step, pieces >> step);
        let two_before = (pieces & one_before) << step;
        if step == 1 {
            // Nothing lies above an open cell.
            return (pieces & two_before) << step;
        }
        let two_after = (pieces & one_after) >> step;
        (pieces & two_before) << step
            | two_before & one_after
            | two_after & one_before
            | (pieces & two_after) >> step
    }

    /// The first bit of each run of a line's length in which at most 0, 1, 2 and 3 are not `pieces`.
    #[inline(always)]
    pub(crate) fn nearly_filled<B, S: Copy>(&self, pieces: B, step: S) -> [B; 4]
    where
        B: Copy + Not<Output = B> + BitAnd<Output = B> + BitOr<Output = B> + Shr<S, Output = B>,
    {
        let (mut none, mut next) = (pieces, pieces);
        let [mut one, mut two, mut three] = [pieces | !pieces; 3];
        self.along_line(
            #[inline(always)]
            || {
                next = next >> step;
                three = three & next | two;
                [none, one, two] = [none & next, one & next | none, two & next | one];
            },
        );
        [none, one, two, three]
    }

    /// Every bit of the lines along `step` that begin at `starts`.
    #[inline(always)]
    pub(crate) fn spread<B, S: Copy>(&self, starts: B, step: S) -> B
    where
        B: Copy + BitOr<Output = B> + Shl<S, Output = B>,
    {
        let mut cells = starts;
        self.along_line(
            #[inline(always)]
            || cells = starts | cells << step,
        );
        cells
    }

    /// Calls `visit` for the step of each direction, and perhaps twice for one.
    #[inline(always)]
    fn each_step(&self, mut visit: impl FnMut(u32)) {
        for pair in self.steps.as_chunks::<2>().0 {
            visit(pair[0]);
            visit(pair[1]);
            if self.has_two_directions() {
                break;
            }
        }
    }

    /// Repeats `advance` for each cell of a line but the first, with no loop for the usual length.
    #[inline(always)]
    pub(crate) fn along_line(&self, mut advance: impl FnMut()) {
        if self.connect == 4 {
            advance();
            advance();
            advance();
        } else {
            for _ in 1..self.connect {
                advance();
            }
        }
    }
}
