//! A board editor: pieces are placed freely, and then checked to be a valid position.

use super::{Outcome, Position, Rules, Side, Square};

/// A board on which pieces are placed and removed in any order.
///
/// ```
/// use connect4::game::{Rules, Setup, Side, Square};
///
/// let mut setup = Setup::new(Rules::default());
/// setup.set(Square { column: 3, row: 1 }, Some(Side::Second));
/// assert!(setup.position().is_err());
/// setup.set(Square { column: 3, row: 0 }, Some(Side::First));
/// assert_eq!(setup.position()?.to_string(), "7/7/7/7/3o3/3x3");
/// # Ok::<(), connect4::game::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    rules: Rules,
    /// In the order of [`Rules::squares`].
    cells: Vec<Option<Side>>,
}

/// Why some pieces are not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The disc in the cell with this name has nothing under it.
    #[error("the disc on {0} is floating: the cell below it is empty")]
    Floating(String),
    /// The sides cannot have taken turns.
    #[error(
        "{} has {} and {} has {}: the side that moves first has as many pieces as the other, or one more",
        symbols[0], counts[0], symbols[1], counts[1]
    )]
    #[non_exhaustive]
    Uneven {
        /// The letters on the pieces, in turn order.
        symbols: [char; 2],
        /// How many pieces each side has.
        counts: [usize; 2],
    },
    /// Each side has a line, through the cells with these names.
    #[error("both sides have a line, through {0} and {1}: a game ends with the first")]
    TwoWinners(String, String),
    /// The last move cannot have made the line through the cell with this name.
    #[error("a piece was played after the line through {0} had ended the game")]
    PlayedOn(String),
    /// The variant starts with a disc in the cell with this name, and the board has another or
    /// none.
    #[error("{0} is not as this game starts, with its outer bins full of alternating discs")]
    StartChanged(String),
}

impl Setup {
    /// The board before the first move, as in [`Position::new`].
    pub fn new(rules: Rules) -> Self {
        Self::from(&Position::new(rules))
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side that has a piece on a square.
    pub fn side_at(&self, square: Square) -> Option<Side> {
        self.cells[self.index(square)?]
    }

    /// Puts a side's piece on a square, or empties it. A square off the board is ignored.
    pub fn set(&mut self, square: Square, side: Option<Side>) {
        if let Some(index) = self.index(square) {
            self.cells[index] = side;
        }
    }

    /// The position that the pieces make. Their number says whose turn it is.
    ///
    /// No order of moves is looked for, so a board that play could not reach may pass.
    ///
    /// # Errors
    ///
    /// A disc floats, a side has too many pieces, or play has gone on after a line.
    pub fn position(&self) -> Result<Position, BoardError> {
        self.position_naming(self.rules.variant().facts().symbols)
    }

    /// As [`position`](Self::position), with the sides called `symbols` in an error.
    pub(super) fn position_naming(&self, symbols: [char; 2]) -> Result<Position, BoardError> {
        if let Some((square, _)) = self.pieces().find(|&(square, _)| self.floats(square)) {
            return Err(BoardError::Floating(self.rules.cell_name(square)));
        }
        let mut start = self.rules.starting_pieces();
        if let Some((square, _)) = start.find(|&(square, side)| self.side_at(square) != Some(side))
        {
            return Err(BoardError::StartChanged(self.rules.cell_name(square)));
        }
        let counts =
            Side::BOTH.map(|side| self.pieces().filter(|&(_, owner)| owner == side).count());
        if !(counts[1]..=counts[1] + 1).contains(&counts[0]) {
            return Err(BoardError::Uneven { symbols, counts });
        }
        let position = Position::with_pieces(self.rules, &mut self.pieces());
        let outcome = self.outcome(&position)?;
        Ok(position.with_outcome(outcome))
    }

    fn outcome(&self, position: &Position) -> Result<Option<Outcome>, BoardError> {
        let name = |square| self.rules.cell_name(square);
        let lines = Side::BOTH.map(|side| position.squares_in_lines(side));
        let (winner, line) = match &lines {
            [first, second] if !first.is_empty() && !second.is_empty() => {
                return Err(BoardError::TwoWinners(name(first[0]), name(second[0])));
            }
            [first, _] if !first.is_empty() => (Side::First, first),
            [_, second] if !second.is_empty() => (Side::Second, second),
            _ => return Ok(position.board().is_full().then_some(Outcome::Draw)),
        };
        let could_be_last = |&square: &Square| {
            let is_covered = self.rules.variant().facts().gravity
                && (square.step((0, 1))).is_some_and(|above| self.side_at(above).is_some());
            let mut before = position.clone();
            before.take_back(square);
            !is_covered && line.iter().all(|&other| !before.is_in_line(other))
        };
        if winner != position.side_to_move() && line.iter().any(could_be_last) {
            Ok(Some(Outcome::Win(winner)))
        } else {
            Err(BoardError::PlayedOn(name(line[0])))
        }
    }

    fn pieces(&self) -> impl Iterator<Item = (Square, Side)> {
        let cells = self.rules.squares().zip(&self.cells);
        cells.filter_map(|(square, &side)| Some((square, side?)))
    }

    fn floats(&self, square: Square) -> bool {
        self.rules.variant().facts().gravity
            && (square.step((0, -1))).is_some_and(|below| self.side_at(below).is_none())
    }

    fn index(&self, square: Square) -> Option<usize> {
        let index = || square.column * self.rules.height() + square.row;
        self.rules.contains(square).then(index)
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let rules = position.rules();
        let cells = rules
            .squares()
            .map(|square| position.side_at(square))
            .collect();
        Self { rules, cells }
    }
}
