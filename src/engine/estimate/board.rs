//! A board of any size that keeps count of its open lines as pieces come and go.

use super::line_weights::{LineWeights, parity_rows};
use super::spot::{Rows, Spot, spots};
use crate::game::{Position, Rules, Side, Square};

/// One of the places where the game can be won.
#[derive(Clone, Copy)]
struct LineState {
    pieces: [u8; 2],
    /// For each side, how many of the line's cells on that side's parity rows it has yet to fill.
    /// An upright line has none, since it is blocked long before the board is full.
    parity_gaps: [u8; 2],
    upright: bool,
    /// The line's empty spots, combined by exclusive or. Once only one is left, this is that spot.
    gaps: u16,
}

impl LineState {
    fn empty(rules: Rules, squares: &[Square]) -> Self {
        let upright = squares[0].column == squares[1].column;
        let parity_gaps = |side| {
            let on_parity_row =
                |at: &&Square| !upright && parity_rows(rules, side) >> at.row & 1 == 1;
            squares.iter().filter(on_parity_row).count() as u8
        };
        Self {
            pieces: [0; 2],
            parity_gaps: Side::BOTH.map(parity_gaps),
            upright,
            gaps: squares.iter().fold(0, |gaps, &at| gaps ^ Spot::from(at).0),
        }
    }
}

/// An unfinished position. The searches stop short of a winning move, so none is ever played here.
pub(super) struct SearchBoard {
    pub(super) rules: Rules,
    /// Whether the rows of threats and gaps are taken into account.
    pub(super) parity: bool,
    lines: Vec<LineState>,
    /// For each spot, the numbers of the lines that pass through it.
    lines_through: Vec<Vec<u16>>,
    line_weights: LineWeights,
    taken: [Rows; Rules::MAX_SIDE],
    /// For each side, the cells that complete a line, or did until they were taken.
    threats: [[Rows; Rules::MAX_SIDE]; 2],
    /// For each spot and side, how many lines it completes.
    threat_lines: Vec<[u8; 2]>,
    weight: [i32; 2],
    pieces: usize,
    hash: u64,
}

impl SearchBoard {
    pub(super) fn new(position: &Position, parity: bool) -> Self {
        let rules = position.rules();
        let mut lines_through = vec![Vec::new(); Spot::COUNT];
        let mut lines = Vec::new();
        for span in rules.spans() {
            let squares: Vec<_> = span.cells().collect();
            for &square in &squares {
                lines_through[Spot::from(square).index()].push(lines.len() as u16);
            }
            lines.push(LineState::empty(rules, &squares));
        }
        let mut board = Self {
            rules,
            parity,
            lines,
            lines_through,
            line_weights: LineWeights::new(rules, parity),
            taken: Default::default(),
            threats: Default::default(),
            threat_lines: vec![[0; 2]; Spot::COUNT],
            weight: [0; 2],
            pieces: position.piece_count(),
            hash: 0,
        };
        for (square, side) in position.pieces() {
            board.shift::<1>(square.into(), side);
        }
        board
    }

    pub(super) fn pieces(&self) -> usize {
        self.pieces
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.rules.cells() - self.pieces
    }

    pub(super) fn mover(&self) -> Side {
        Side::after(self.pieces)
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    /// The sum of the weights of every line that is still open to `side`.
    pub(super) fn weight(&self, side: Side) -> i32 {
        self.weight[side.index()]
    }

    pub(super) fn taken(&self, column: usize) -> Rows {
        self.taken[column]
    }

    /// The rows of a column in which a piece can be put now.
    pub(super) fn playable(&self, column: usize) -> Rows {
        let taken = self.taken[column];
        let open = if self.rules.has_gravity() {
            taken + 1
        } else {
            !taken
        };
        open & ((1 << self.rules.height()) - 1)
    }

    /// The empty rows of a column that would complete a line for `side`.
    pub(super) fn threats(&self, side: Side, column: usize) -> Rows {
        self.threats[side.index()][column] & !self.taken[column]
    }

    /// Where `side` would win if it were to move now.
    pub(super) fn winning_spots(&self, side: Side) -> impl Iterator<Item = Spot> {
        (0..self.rules.width()).flat_map(move |column| {
            spots(
                column,
                self.threats[side.index()][column] & self.playable(column),
            )
        })
    }

    /// The weight that the mover would gain by playing `spot`, plus what the opponent would gain
    /// there.
    #[inline]
    pub(super) fn gain(&self, spot: Spot) -> i32 {
        let step = |own: u8, others: u8| match others {
            0 => self.line_weights.of(own + 1, 0) - self.line_weights.of(own, 0),
            _ => 0,
        };
        let gains = self
            .crossing(spot)
            .map(|[mine, theirs]| step(mine, theirs) + step(theirs, mine));
        gains.sum()
    }

    /// Whether a move to `spot` leaves one of the mover's lines a single piece short.
    #[inline]
    pub(super) fn makes_threat(&self, spot: Spot) -> bool {
        let two_short = [(self.rules.connect() - 2) as u8, 0];
        self.crossing(spot).any(|pieces| pieces == two_short)
    }

    /// The mover's and the opponent's pieces in each line through `spot`.
    fn crossing(&self, spot: Spot) -> impl Iterator<Item = [u8; 2]> {
        let mover = self.mover();
        self.lines_through[spot.index()].iter().map(move |&number| {
            let pieces = self.lines[usize::from(number)].pieces;
            [pieces[mover.index()], pieces[mover.other().index()]]
        })
    }

    pub(super) fn play(&mut self, spot: Spot) {
        self.shift::<1>(spot, self.mover());
        self.pieces += 1;
    }

    pub(super) fn take_back(&mut self, spot: Spot) {
        self.pieces -= 1;
        self.shift::<-1>(spot, self.mover());
    }

    /// Puts a piece of `side` on `spot` if `SIGN` is 1, and takes it off if `SIGN` is -1.
    fn shift<const SIGN: i8>(&mut self, spot: Spot, side: Side) {
        let (me, opponent) = (side.index(), side.other().index());
        let Square { column, row } = spot.square();
        self.taken[column] ^= 1 << row;
        self.hash ^= spot.hash(side);
        let on_parity_row = parity_rows(self.rules, side) >> row & 1 == 1;
        let weight = |line: LineState, side: usize| {
            self.line_weights
                .of(line.pieces[side], line.parity_gaps[side])
        };
        let (mut gained, mut spoiled) = (0, 0);
        for &number in &self.lines_through[spot.index()] {
            let line = &mut self.lines[usize::from(number)];
            let before = *line;
            line.pieces[me] = line.pieces[me].wrapping_add_signed(SIGN);
            let filled = SIGN * i8::from(on_parity_row && !line.upright);
            line.parity_gaps[me] = line.parity_gaps[me].wrapping_add_signed(-filled);
            line.gaps ^= spot.0;
            let (without_piece, with_piece) = if SIGN > 0 {
                (before, *line)
            } else {
                (*line, before)
            };
            let mine = usize::from(with_piece.pieces[me]);
            let theirs = usize::from(with_piece.pieces[opponent]);
            if theirs == 0 {
                gained += weight(with_piece, me) - weight(without_piece, me);
                if mine + 1 == self.rules.connect() {
                    let gap = Spot(with_piece.gaps);
                    let count = &mut self.threat_lines[gap.index()][me];
                    *count = count.wrapping_add_signed(SIGN);
                    let Square { column, row } = gap.square();
                    let rows = &mut self.threats[me][column];
                    *rows = *rows & !(1 << row) | Rows::from(*count > 0) << row;
                }
            } else if mine == 1 {
                spoiled += weight(with_piece, opponent);
            }
        }
        self.weight[me] += i32::from(SIGN) * gained;
        self.weight[opponent] -= i32::from(SIGN) * spoiled;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::samples;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    #[test]
    fn taking_moves_back_leaves_the_threats_that_the_board_sees() {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        for _ in 0..100 {
            let rules = samples::rules(&mut rng, 9);
            let mut game = samples::game(&mut rng, rules, rules.cells() / 2);
            let mut board = SearchBoard::new(&game.start(), true);
            for &square in game.moves() {
                board.play(square.into());
            }
            for _ in 0..rng.random_range(0..=game.moves().len()) {
                board.take_back(game.undo().unwrap().into());
            }
            let fresh = SearchBoard::new(game.current(), true);
            assert_eq!((board.weight, board.hash), (fresh.weight, fresh.hash));
            for (side, square) in rules
                .squares()
                .flat_map(|at| Side::BOTH.map(|side| (side, at)))
            {
                let is_threat = board.threats(side, square.column) >> square.row & 1 == 1;
                assert_eq!(is_threat, game.completes_line(side, square), "{game:?}");
            }
        }
    }
}
