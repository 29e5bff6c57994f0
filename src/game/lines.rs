//! Straight runs of squares: those where a game can be won, and those that a side's pieces form.

use std::iter;

use super::rules::Rules;
use super::square::Square;

/// A straight run of squares, from left to right or else upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Span {
    /// `square` and the unbroken run of `is_own` squares on both sides of it along `direction`.
    pub(crate) fn around(
        square: Square,
        (across, up): (isize, isize),
        is_own: impl Fn(Square) -> bool,
    ) -> Self {
        let end = |step| {
            let mut end = square;
            while let Some(next) = end.step(step).filter(|&next| is_own(next)) {
                end = next;
            }
            end
        };
        Self {
            from: end((-across, -up)),
            to: end((across, up)),
        }
    }

    pub(crate) fn length(self) -> usize {
        let Self { from, to } = self;
        from.column
            .abs_diff(to.column)
            .max(from.row.abs_diff(to.row))
            + 1
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Square> {
        let Self { from, to } = self;
        let step = (
            to.column.cmp(&from.column) as isize,
            to.row.cmp(&from.row) as isize,
        );
        iter::successors(Some(from), move |&at| at.step(step).filter(|_| at != to))
    }
}

impl Rules {
    /// Each winning line that the `is_own` squares make, or would make, with `square`.
    pub(crate) fn lines_through(
        self,
        square: Square,
        is_own: impl Fn(Square) -> bool,
    ) -> impl Iterator<Item = Span> {
        (self.directions().iter())
            .map(move |&direction| Span::around(square, direction, &is_own))
            .filter(move |run| run.length() >= self.connect())
    }

    /// Every place on the board for a winning line.
    pub(crate) fn spans(self) -> impl Iterator<Item = Span> {
        self.directions().iter().flat_map(move |&direction| {
            (self.squares()).filter_map(move |from| self.span_from(from, direction))
        })
    }

    /// The places for a winning line, as in [`spans`](Self::spans), that pass through `square`.
    pub(crate) fn spans_through(self, square: Square) -> impl Iterator<Item = Span> {
        self.directions().iter().flat_map(move |&(across, up)| {
            (0..self.connect() as isize).filter_map(move |back| {
                self.span_from(square.step((-across * back, -up * back))?, (across, up))
            })
        })
    }

    fn span_from(self, from: Square, (across, up): (isize, isize)) -> Option<Span> {
        let last = self.connect() as isize - 1;
        let to = from.step((across * last, up * last))?;
        (self.contains(from) && self.contains(to)).then_some(Span { from, to })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    #[test]
    fn the_classic_board_has_69_lines() {
        let count = |variant| Rules::standard(variant).spans().count();
        let counts = [Variant::Classic, Variant::Plus, Variant::Diag].map(count);
        assert_eq!(counts, [69, 45, 24]);
    }

    #[test]
    fn a_span_is_found_from_each_of_its_squares_and_no_other() {
        let rules = Rules::new(Variant::Classic, 6, 4, 3).unwrap();
        for span in rules.spans() {
            let is_in_span = |square| span.cells().any(|cell| cell == square);
            for square in rules.squares() {
                let found = rules.spans_through(square).any(|other| other == span);
                assert_eq!(found, is_in_span(square));
            }
            for square in span.cells() {
                assert!(rules.lines_through(square, is_in_span).eq([span]));
            }
        }
    }
}
