//! A board and the side to move, without the history of moves.

use super::{Board, MoveError, Outcome, Rules, Side, Square, detector};

/// A board under some rules, and the side to move.
///
/// A [`Game`](super::Game) is a starting position and its moves. The searches read positions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    /// The letters on the pieces, in turn order.
    symbols: [char; 2],
    /// The sides take turns, so this count also says whose turn it is.
    piece_count: usize,
    outcome: Option<Outcome>,
}

impl Default for Position {
    /// The empty board of classic Connect Four.
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl Position {
    /// The board before the first move, which is empty unless the variant fills part of it.
    pub fn new(rules: Rules) -> Self {
        Self::with_pieces(rules, &mut rules.starting_pieces())
    }

    /// A board with these pieces and no result. Nothing is checked.
    pub(super) fn with_pieces(
        rules: Rules,
        pieces: &mut dyn Iterator<Item = (Square, Side)>,
    ) -> Self {
        let mut position = Self {
            rules,
            board: Board::new(rules.size()),
            symbols: rules.variant().facts().symbols,
            piece_count: 0,
            outcome: None,
        };
        for (square, side) in pieces {
            position.board.put(square, position.symbol(side));
            position.piece_count += 1;
        }
        position
    }

    pub(super) fn with_outcome(self, outcome: Option<Outcome>) -> Self {
        Self { outcome, ..self }
    }

    /// A copy of the position with `symbols` as the letters on its pieces.
    pub(super) fn with_symbols(&self, symbols: [char; 2]) -> Self {
        let mut board = Board::new(self.rules.size());
        for (square, side) in self.pieces() {
            board.put(square, symbols[side.index()]);
        }
        Self {
            board,
            symbols,
            ..*self
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn side_to_move(&self) -> Side {
        Side::after(self.piece_count)
    }

    /// How many pieces are on the board.
    pub fn piece_count(&self) -> usize {
        self.piece_count
    }

    /// The result, if a side has a line or the board is full.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn symbol(&self, side: Side) -> char {
        self.symbols[side.index()]
    }

    /// The side that has a piece on a square.
    pub fn side_at(&self, square: Square) -> Option<Side> {
        let symbol = self.board.get(square)?;
        Some(Side::BOTH[usize::from(symbol != self.symbols[0])])
    }

    /// Every piece with its side, in the order of [`Rules::squares`].
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Square, Side)> {
        let squares = self.rules.squares();
        squares.filter_map(|square| Some((square, self.side_at(square)?)))
    }

    /// Where a disc dropped into a column (from 0) would land, if there is room.
    pub(crate) fn landing(&self, column: usize) -> Option<Square> {
        let row = self.board.bins().get(column)?.next_open()?;
        Some(Square { column, row })
    }

    /// Every move that can be played, from left to right.
    pub fn legal_moves(&self) -> Vec<Square> {
        if self.outcome.is_some() {
            Vec::new()
        } else if self.rules.has_gravity() {
            let columns = 0..self.rules.width();
            columns.filter_map(|column| self.landing(column)).collect()
        } else {
            let squares = self.rules.squares();
            squares
                .filter(|&square| self.board.get(square).is_none())
                .collect()
        }
    }

    /// Whether a piece of this side on an empty square would complete a line. The square need not
    /// be playable yet.
    pub fn completes_line(&self, side: Side, square: Square) -> bool {
        let empty = self.rules.contains(square) && self.board.get(square).is_none();
        empty && detector::has_line_through(&self.board, self.rules, square, self.symbol(side))
    }

    /// The position after a move by the side to move.
    ///
    /// # Errors
    ///
    /// The move is not one of the [`legal_moves`](Self::legal_moves).
    pub fn after(&self, square: Square) -> Result<Self, MoveError> {
        self.check(square)?;
        let mut after = self.clone();
        after.put(square);
        Ok(after)
    }

    /// Whether the piece on a square is part of a line.
    pub(super) fn is_in_line(&self, square: Square) -> bool {
        let has_line = |symbol| detector::has_line_through(&self.board, self.rules, square, symbol);
        self.board.get(square).is_some_and(has_line)
    }

    /// A side's pieces that are part of a line, in the order of [`Rules::squares`].
    pub(super) fn squares_in_lines(&self, side: Side) -> Vec<Square> {
        let own = self.pieces().filter(|&(_, owner)| owner == side);
        let squares = own.map(|(square, _)| square);
        squares.filter(|&square| self.is_in_line(square)).collect()
    }

    /// Makes a move that is known to be legal.
    pub(super) fn put(&mut self, square: Square) {
        let mover = self.side_to_move();
        self.board.put(square, self.symbol(mover));
        self.piece_count += 1;
        self.outcome = detector::outcome(&self.board, self.rules, square, mover);
    }

    /// Takes back the last move, which was made on `square`.
    pub(super) fn take_back(&mut self, square: Square) {
        self.board.clear(square);
        self.piece_count -= 1;
        self.outcome = None;
    }
}
