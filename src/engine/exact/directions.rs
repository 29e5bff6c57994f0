//! Finds sets of lines, in all directions at once.

use super::bits::Word;
use super::line_set::{LineSet, Steps};
use super::shape::Shape;

impl Shape {
    /// The lines that lie wholly in `cells`.
    #[inline(always)]
    pub(crate) fn lines_in<W: Word>(&self, cells: W) -> LineSet<W> {
        self.line_starts(LineSet::each(cells), Steps(self.steps))
    }

    /// Every vertical line, and runs that would leave the board.
    #[inline(always)]
    pub(crate) fn upright_lines<W: Word>(&self) -> LineSet<W> {
        let ([a, b, c, d], all) = (self.steps, !W::default());
        let upright = |step: u32| all.unless(W::of((step - 1).into()));
        LineSet::new([upright(a), upright(b), upright(c), upright(d)])
    }

    /// The lines through `cell`, and runs that would leave the board.
    #[inline(always)]
    pub(crate) fn lines_through<W: Word>(&self, cell: W) -> LineSet<W> {
        let (cell, steps) = (LineSet::each(cell), Steps(self.steps));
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
        let (cells, either) = (LineSet::each(cells), LineSet::each(cells | extra));
        let (mut none, mut one) = (cells, either);
        self.along_line(
            #[inline(always)]
            || {
                let steps = Steps(self.steps);
                (none, one) = (none >> steps, one >> steps);
                (none, one) = (cells & none, cells & one | either & none);
            },
        );
        one
    }

    /// The lines with at least two of `cells`, and runs that would leave the board.
    #[inline(always)]
    pub(crate) fn lines_with_two_of<W: Word>(&self, cells: W) -> LineSet<W> {
        let (cells, steps) = (LineSet::each(cells), Steps(self.steps));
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
        let ([a, b, c, d], none) = (lines.words(), |starts: W| usize::from(starts.is_empty()));
        let direction = none(a) + none(a | b) + none(a | b | c);
        let start = (none(a | b | c | d) == 0).then_some([a, b, c, d][direction].lowest_bit())?;
        Some(W::of(self.first_lines[direction]) << start)
    }

    /// Every cell of `lines`.
    #[inline(always)]
    pub(crate) fn cells_of<W: Word>(&self, lines: LineSet<W>) -> W {
        self.spread(lines, Steps(self.steps)).merged()
    }
}
