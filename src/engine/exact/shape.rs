//! Where each cell of a board lies in a word.
//!
//! A column takes `height + 1` bits, bottom row first. The spare bit on top, the guard, is never
//! a cell, so that no line runs from one column into the next. On 7x6:
//!
//! ```text
//!   6 13 20 27 34 41 48   guards
//!   5 12 19 26 33 40 47
//!   4 11 18 25 32 39 46
//!   3 10 17 24 31 38 45   A step up is 1 bit, a step right 7,
//!   2  9 16 23 30 37 44   and the two diagonal steps 6 and 8.
//!   1  8 15 22 29 36 43
//!   0  7 14 21 28 35 42
//! ```
//!
//! Nothing follows the last column, so a word may lack its guard. That lets 13x4 fit in 64 bits,
//! where it is searched twice as fast. Only a [key](Shape::key) needs every guard.

use super::bits::{Bits, Word};
use crate::game::{Rules, Square, Variant};

/// The masks and steps of one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) width: usize,
    pub(crate) height: u32,
    pub(crate) connect: u32,
    /// The distance in bits between neighbours, for each direction in which a line counts and
    /// fits. With fewer than four, one is repeated: a fixed count lets loops unroll.
    pub(crate) steps: [u32; 4],
    /// The cells of a line from bit 0, for each of those.
    pub(crate) first_lines: [u128; 4],
    pub(crate) board: u128,
    pub(crate) bottom_row: u128,
    pub(crate) top_row: u128,
    /// The top row and every second row below it.
    pub(crate) upper_rows: u128,
}

impl Shape {
    pub(crate) const CLASSIC: Self = Self::new(Rules::standard(Variant::Classic));

    /// Whether the board has gravity and fits the widest word.
    pub(crate) fn supports(rules: Rules) -> bool {
        rules.has_gravity() && Self::bits(rules) <= 128
    }

    /// The number of bits that a board takes, with all its guards.
    pub(crate) const fn bits(rules: Rules) -> usize {
        rules.width() * (rules.height() + 1)
    }

    pub(crate) const fn new(rules: Rules) -> Self {
        let height = rules.height() as u32;
        let bottom_row = (u128::MAX >> (128 - Self::bits(rules))) / (u128::MAX >> (127 - height));
        let every_second_bit_from_the_top = u128::MAX / 3 * 2;
        Self {
            width: rules.width(),
            height,
            connect: rules.connect() as u32,
            steps: steps(rules),
            first_lines: first_lines(rules),
            board: (bottom_row << height) - bottom_row,
            bottom_row,
            top_row: bottom_row << (height - 1),
            upper_rows: bottom_row * (every_second_bit_from_the_top >> (128 - height)),
        }
    }

    /// The bits from one column to the next.
    #[inline(always)]
    pub(crate) const fn stride(&self) -> u32 {
        self.height + 1
    }

    /// Whether lines run in two directions at most, so that the last two steps are repeats.
    #[inline(always)]
    pub(crate) fn has_two_directions(&self) -> bool {
        self.steps[2] == self.steps[0] && self.steps[3] == self.steps[0]
    }

    pub(crate) fn cell(&self, square: Square) -> u128 {
        1 << (square.column * self.stride() as usize + square.row)
    }

    /// The cells of a column; none beyond the last.
    #[inline(always)]
    pub(crate) const fn column(&self, column: usize) -> u128 {
        if column < self.width {
            ((1 << self.height) - 1) << (column as u32 * self.stride())
        } else {
            0
        }
    }

    /// Every cell of each column that has any of `cells`.
    #[inline(always)]
    pub(crate) fn columns_of<B: Bits>(&self, cells: B) -> B {
        self.columns_under(self.tops_of(cells))
    }

    /// The top cell of each column that has any of `cells`.
    #[inline(always)]
    pub(crate) fn tops_of<B: Bits>(&self, cells: B) -> B {
        cells.each(self.top_row) & !self.beneath(cells)
    }

    /// Every cell of the columns that have these `tops`.
    #[inline(always)]
    pub(crate) fn columns_under<B: Bits>(&self, tops: B) -> B {
        (tops << 1).wrapping_sub(tops >> (self.height - 1))
    }

    /// In each column, the cells under the lowest of `cells`; all of them if it has none.
    #[inline(always)]
    pub(crate) fn beneath<B: Bits>(&self, cells: B) -> B {
        let ceilings = cells | !cells.each(self.board);
        ceilings.wrapping_sub(cells.each(self.bottom_row)) & !ceilings
    }

    /// The first bit above each column's pieces: a cell, or the guard if the word has it.
    #[inline(always)]
    pub(crate) fn heights<B: Bits>(&self, taken: B) -> B {
        taken.wrapping_add(taken.each(self.bottom_row))
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub(crate) fn playable<B: Bits>(&self, taken: B) -> B {
        self.heights(taken) & taken.each(self.board)
    }

    /// A number that no other position has: in each column, the mover's pieces under a 1 that
    /// marks the first empty row.
    #[inline(always)]
    pub(crate) fn key<W: Word>(&self, mine: W, taken: W) -> u128 {
        mine.into() | self.heights::<u128>(taken.into())
    }

    /// Whether this is the usual game on a board of four rows. The networks have weights for those.
    #[inline(always)]
    pub(crate) fn is_low(&self) -> bool {
        (self.height, self.connect) == (4, 4) && !self.has_two_directions()
    }

    /// `bits` with the columns in reverse order, guard bits included.
    #[inline(always)]
    pub(crate) fn mirrored<W: Word>(&self, bits: W) -> W {
        let first_column = W::of(u128::MAX >> (128 - self.stride()));
        (1..self.width as u32).fold(bits & first_column, |mirror, column| {
            mirror << self.stride() | (bits >> (column * self.stride()) & first_column)
        })
    }
}

const fn first_lines(rules: Rules) -> [u128; 4] {
    let (steps, mut lines, mut cell) = (steps(rules), [0; 4], 0);
    while cell < 4 * rules.connect() {
        lines[cell % 4] |= 1 << (cell as u32 / 4 * steps[cell % 4]);
        cell += 1;
    }
    lines
}

const fn steps(rules: Rules) -> [u32; 4] {
    let mut steps = [0; 4];
    let (mut found, mut index) = (0, 0);
    while index < rules.directions().len() {
        let (across, up) = rules.directions()[index];
        let fits_across = across == 0 || rules.connect() <= rules.width();
        let fits_up = up == 0 || rules.connect() <= rules.height();
        if fits_across && fits_up {
            steps[found] = (across * (rules.height() as isize + 1) + up).unsigned_abs() as u32;
            found += 1;
        }
        index += 1;
    }
    while found < steps.len() {
        steps[found] = steps[0];
        found += 1;
    }
    steps
}
