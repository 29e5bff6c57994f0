//! What the coach asks of a board on which either side may move at any time.
//!
//! "What if the opponent could move now?" is no legal position, but it is how people see threats.

use crate::game::{Setup, Side, Square};

pub(crate) fn above(square: Square) -> Square {
    let row = square.row + 1;
    Square { row, ..square }
}

impl Setup {
    pub(super) fn holds(&self, side: Side, square: Square) -> bool {
        self.side_at(square) == Some(side)
    }

    pub(super) fn is_empty(&self, square: Square) -> bool {
        self.rules().contains(square) && self.side_at(square).is_none()
    }

    pub(super) fn put(&mut self, side: Side, square: Square) {
        self.set(square, Some(side));
    }

    /// A copy with one more piece.
    pub(super) fn with(&self, side: Side, square: Square) -> Self {
        let mut copy = self.clone();
        copy.put(side, square);
        copy
    }

    pub(super) fn is_playable(&self, square: Square) -> bool {
        let floats = || square.step((0, -1)).is_some_and(|it| self.is_empty(it));
        self.is_empty(square) && !(self.rules().has_gravity() && floats())
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Square> {
        self.rules().squares().filter(|&it| self.is_playable(it))
    }

    /// Whether the square is empty, and a piece of `side` there would complete a line.
    pub(super) fn is_threat(&self, side: Side, square: Square) -> bool {
        self.is_empty(square) && self.line_through(side, square).is_some()
    }

    /// The ends of a line that `side` has, or would have, with a piece on `square`.
    pub(super) fn line_through(&self, side: Side, square: Square) -> Option<Span> {
        let reach = |step| {
            let (mut end, mut length) = (square, 0);
            while let Some(next) = end.step(step).filter(|&it| self.holds(side, it)) {
                (end, length) = (next, length + 1);
            }
            (end, length)
        };
        self.rules().directions().iter().find_map(|&(across, up)| {
            let ((from, back), (to, on)) = (reach((-across, -up)), reach((across, up)));
            (back + 1 + on >= self.rules().connect()).then_some(Span { from, to })
        })
    }

    /// The threats of `side`, whether they can be played yet or not.
    pub(super) fn threats(&self, side: Side) -> impl Iterator<Item = Square> {
        (self.rules().squares()).filter(move |&it| self.is_threat(side, it))
    }

    /// The moves with which `side` would win, if it were its turn.
    pub(super) fn wins(&self, side: Side) -> Vec<Square> {
        self.moves()
            .filter(|&it| self.is_threat(side, it))
            .collect()
    }

    /// Whether the opponent has no win at once after `side` plays `square`.
    pub(super) fn is_safe(&self, side: Side, square: Square) -> bool {
        self.with(side, square).wins(side.other()).is_empty()
    }

    /// Every run of cells through `square` that is as long as a winning line.
    pub(super) fn spans_through(&self, square: Square) -> impl Iterator<Item = Span> {
        let last = self.rules().connect() as isize - 1;
        let span = move |(across, up): (isize, isize), back: isize| {
            let from = square.step((-across * back, -up * back))?;
            let to = from.step((across * last, up * last))?;
            (self.rules().contains(from) && self.rules().contains(to)).then_some(Span { from, to })
        };
        let directions = self.rules().directions().iter();
        directions.flat_map(move |&step| (0..=last).filter_map(move |back| span(step, back)))
    }

    /// How many cells of a span `side` still needs, unless the opponent has one of them.
    pub(super) fn missing(&self, side: Side, span: Span) -> Option<usize> {
        span.cells().try_fold(0, |missing, cell| {
            (!self.holds(side.other(), cell)).then(|| missing + usize::from(self.is_empty(cell)))
        })
    }
}

/// A straight run of cells, from left to right or else upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Span {
    pub(crate) fn cells(self) -> impl Iterator<Item = Square> {
        let Self { from, to } = self;
        let step = (
            to.column.cmp(&from.column) as isize,
            to.row.cmp(&from.row) as isize,
        );
        std::iter::successors(Some(from), move |&at| at.step(step).filter(|_| at != to))
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        self.cells().any(|cell| cell == square)
    }
}
