//! What the coach asks of a board on which either side may move at any time.
//!
//! "What if the opponent could move now?" is no legal position, but it is how people see threats.

use crate::game::{Setup, Side, Span, Square};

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

    /// A copy after some moves, of which `first` makes the first.
    pub(super) fn after_line(&self, first: Side, line: &[Square]) -> Self {
        let mut copy = self.clone();
        for (index, &square) in line.iter().enumerate() {
            copy.put([first, first.other()][index % 2], square);
        }
        copy
    }

    pub(super) fn landing(&self, column: usize) -> Option<Square> {
        let mut cells = (0..self.rules().height()).map(|row| Square { column, row });
        cells.find(|&cell| self.is_empty(cell))
    }

    pub(super) fn is_playable(&self, square: Square) -> bool {
        let floats = || {
            square
                .step((0, -1))
                .is_some_and(|below| self.is_empty(below))
        };
        self.is_empty(square) && !(self.rules().has_gravity() && floats())
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Square> {
        self.rules()
            .squares()
            .filter(|&cell| self.is_playable(cell))
    }

    /// Whether the square is empty, and a piece of `side` there would complete a line.
    pub(super) fn is_threat(&self, side: Side, square: Square) -> bool {
        self.is_empty(square) && self.line_through(side, square).is_some()
    }

    /// A line that `side` has, or would have, with a piece on `square`.
    pub(super) fn line_through(&self, side: Side, square: Square) -> Option<Span> {
        (self
            .rules()
            .lines_through(square, |cell| self.holds(side, cell)))
        .next()
    }

    /// The threats of `side`, whether they can be played yet or not.
    pub(super) fn threats(&self, side: Side) -> impl Iterator<Item = Square> {
        (self.rules().squares()).filter(move |&cell| self.is_threat(side, cell))
    }

    /// The moves with which `side` would win, if it were its turn.
    pub(super) fn wins(&self, side: Side) -> Vec<Square> {
        self.moves()
            .filter(|&cell| self.is_threat(side, cell))
            .collect()
    }

    /// Whether the opponent has no win at once after `side` plays `square`.
    pub(super) fn is_safe(&self, side: Side, square: Square) -> bool {
        self.with(side, square).wins(side.other()).is_empty()
    }

    /// Whether a threat has to be reckoned with later. One that can be played is simply blocked,
    /// and one just above a threat of the opponent's is never reached.
    pub(super) fn is_lasting_threat(&self, side: Side, cell: Square) -> bool {
        let is_undercut = |below| self.is_threat(side.other(), below);
        self.is_threat(side, cell)
            && !self.is_playable(cell)
            && !cell.step((0, -1)).is_some_and(is_undercut)
    }

    /// The lasting threats that `side` would add with a piece on `square`.
    pub(super) fn threats_made(&self, side: Side, square: Square) -> Vec<Square> {
        let after = self.with(side, square);
        let is_new =
            |&cell: &Square| after.is_lasting_threat(side, cell) && !self.is_threat(side, cell);
        self.rules().squares().filter(is_new).collect()
    }

    pub(super) fn has_threat_below(&self, side: Side, Square { column, row }: Square) -> bool {
        (0..row).any(|row| self.is_threat(side, Square { column, row }))
    }

    /// Whether `side` has a threat just above or below this cell.
    pub(super) fn is_stacked(&self, side: Side, cell: Square) -> bool {
        let mut neighbours = cell.step((0, -1)).into_iter().chain([above(cell)]);
        neighbours.any(|neighbour| self.is_threat(side, neighbour))
    }

    /// How many pieces `side` has on a span, unless the opponent has one there.
    pub(super) fn pieces_on(&self, side: Side, span: Span) -> Option<usize> {
        span.cells().try_fold(0, |pieces, cell| {
            (!self.holds(side.other(), cell)).then(|| pieces + usize::from(self.holds(side, cell)))
        })
    }

    /// The places where `side` could still make a line.
    pub(super) fn open_lines(&self, side: Side) -> impl Iterator<Item = Span> {
        (self.rules().spans()).filter(move |&span| self.pieces_on(side, span).is_some())
    }

    /// Whether a cell is on an open line on which `side` has two pieces or more.
    pub(super) fn has_two(&self, side: Side, cell: Square) -> bool {
        (self.rules().spans_through(cell)).any(|span| self.pieces_on(side, span) >= Some(2))
    }

    /// The game played on until `winner` wins, with moves that `answer` chooses from the board and
    /// the last move. The loser takes safe moves while there are any.
    pub(super) fn play_out(
        &self,
        mut mover: Side,
        winner: Side,
        mut answer: impl FnMut(&Self, Option<Square>) -> Option<Square>,
    ) -> Vec<Square> {
        let (mut board, mut line) = (self.clone(), Vec::new());
        loop {
            let urgent = board.wins(winner).first().copied();
            let square = if mover == winner {
                urgent.or_else(|| answer(&board, line.last().copied()))
            } else {
                let safe = board.moves().filter(|&square| board.is_safe(mover, square));
                let spare = safe.min_by_key(|&square| board.is_threat(mover, above(square)));
                spare.or(urgent).or(board.moves().next())
            };
            line.extend(square);
            match square {
                Some(square) if !board.is_threat(mover, square) => board.put(mover, square),
                _ => return line,
            }
            mover = mover.other();
        }
    }
}

/// Of some cells in the order of [`Rules::squares`](crate::game::Rules::squares), the lowest in
/// each column.
pub(super) fn lowest(cells: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut cells: Vec<_> = cells.collect();
    cells.dedup_by_key(|cell| cell.column);
    cells
}
