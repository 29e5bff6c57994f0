//! A board of any size that keeps count of its open lines as pieces come and go.

use super::worth::{LineWorth, timely_rows};
use crate::engine::lines::{square_of, winning_lines};
use crate::game::{Game, Rules, Side, Square};

/// A set of rows of one column, with the bottom row in the lowest bit.
pub(super) type Rows = u32;

/// A square as a small number, 32 to a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot(u16);

impl Spot {
    const COUNT: usize = 32 * Rules::MAX_SIDE;

    pub(super) fn new(column: usize, row: usize) -> Self {
        Self((column * 32 + row) as u16)
    }

    pub(super) fn square(self) -> Square {
        Square {
            column: self.index() / 32,
            row: self.index() % 32,
        }
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }

    /// What a piece here adds to the hash of a position: a number scrambled as in SplitMix64.
    fn hash(self, side: Side) -> u64 {
        let number = (2 * self.index() + side.index() + 1) as u64;
        let mut bits = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ bits >> 31
    }
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self::new(square.column, square.row)
    }
}

/// One of the places where the game can be won.
#[derive(Clone, Copy)]
struct Line {
    pieces: [u8; 2],
    /// For each side, its cells on that side's timely rows that the side has yet to fill. An
    /// upright line has none, since it is blocked long before the board is full.
    timely_gaps: [u8; 2],
    upright: bool,
    /// Its empty spots, combined by exclusive or: once only one is left, this names it.
    gaps: u16,
}

impl Line {
    fn empty(rules: Rules, squares: &[Square]) -> Self {
        let upright = squares[0].column == squares[1].column;
        let timely_gaps = |side| {
            let is_timely = |at: &&Square| !upright && timely_rows(rules, side) >> at.row & 1 == 1;
            squares.iter().filter(is_timely).count() as u8
        };
        Self {
            pieces: [0; 2],
            timely_gaps: Side::BOTH.map(timely_gaps),
            upright,
            gaps: squares.iter().fold(0, |gaps, &at| gaps ^ Spot::from(at).0),
        }
    }
}

/// An unfinished position. The searches stop short of a winning move, so none is ever played here.
pub(super) struct Position {
    pub(super) rules: Rules,
    /// Whether the rows of threats and gaps are taken into account.
    pub(super) timing: bool,
    lines: Vec<Line>,
    /// For each spot, the numbers of the lines that pass through it.
    lines_through: Vec<Vec<u16>>,
    line_worth: LineWorth,
    taken: [Rows; Rules::MAX_SIDE],
    /// For each side, the cells that complete a line, or did until they were taken.
    threats: [[Rows; Rules::MAX_SIDE]; 2],
    /// For each spot and side, how many lines it completes.
    threat_lines: Vec<[u8; 2]>,
    worth: [i32; 2],
    pieces: usize,
    hash: u64,
}

impl Position {
    pub(super) fn new(game: &Game, timing: bool) -> Self {
        let rules = game.rules();
        let mut lines_through = vec![Vec::new(); Spot::COUNT];
        let mut lines = Vec::new();
        for cells in winning_lines(rules) {
            let squares: Vec<_> = cells.iter().map(|&cell| square_of(rules, cell)).collect();
            for &square in &squares {
                lines_through[Spot::from(square).index()].push(lines.len() as u16);
            }
            lines.push(Line::empty(rules, &squares));
        }
        let mut position = Self {
            rules,
            timing,
            lines,
            lines_through,
            line_worth: LineWorth::new(rules, timing),
            taken: Default::default(),
            threats: Default::default(),
            threat_lines: vec![[0; 2]; Spot::COUNT],
            worth: [0; 2],
            pieces: 0,
            hash: 0,
        };
        for &square in game.moves() {
            position.play(square.into());
        }
        position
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

    /// The sum of the worth of every line that is still open to `side`.
    pub(super) fn worth(&self, side: Side) -> i32 {
        self.worth[side.index()]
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

    /// What a piece on `spot` would add to the mover's lines, and one of the opponent's to theirs.
    pub(super) fn gain(&self, spot: Spot) -> i32 {
        let step = |own: u8, others: u8| match others {
            0 => self.line_worth.of(own + 1, 0) - self.line_worth.of(own, 0),
            _ => 0,
        };
        let gains = self
            .crossing(spot)
            .map(|[mine, theirs]| step(mine, theirs) + step(theirs, mine));
        gains.sum()
    }

    /// Whether a move to `spot` leaves one of the mover's lines a single piece short.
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
        let is_timely = timely_rows(self.rules, side) >> row & 1 == 1;
        let worth = |line: Line, side: usize| {
            self.line_worth
                .of(line.pieces[side], line.timely_gaps[side])
        };
        let (mut gained, mut spoiled) = (0, 0);
        for &number in &self.lines_through[spot.index()] {
            let line = &mut self.lines[usize::from(number)];
            let before = *line;
            line.pieces[me] = line.pieces[me].wrapping_add_signed(SIGN);
            let filled = SIGN * i8::from(is_timely && !line.upright);
            line.timely_gaps[me] = line.timely_gaps[me].wrapping_add_signed(-filled);
            line.gaps ^= spot.0;
            let (without_piece, with_piece) = if SIGN > 0 {
                (before, *line)
            } else {
                (*line, before)
            };
            let mine = usize::from(with_piece.pieces[me]);
            let theirs = usize::from(with_piece.pieces[opponent]);
            if theirs == 0 {
                gained += worth(with_piece, me) - worth(without_piece, me);
                if mine + 1 == self.rules.connect() {
                    let gap = Spot(with_piece.gaps);
                    let count = &mut self.threat_lines[gap.index()][me];
                    *count = count.wrapping_add_signed(SIGN);
                    let Square { column, row } = gap.square();
                    let rows = &mut self.threats[me][column];
                    *rows = *rows & !(1 << row) | Rows::from(*count > 0) << row;
                }
            } else if mine == 1 {
                spoiled += worth(with_piece, opponent);
            }
        }
        self.worth[me] += i32::from(SIGN) * gained;
        self.worth[opponent] -= i32::from(SIGN) * spoiled;
    }
}

/// The spots of some rows of a column, from the bottom.
pub(super) fn spots(column: usize, mut rows: Rows) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let row = (rows != 0).then(|| rows.trailing_zeros() as usize)?;
        rows &= rows - 1;
        Some(Spot::new(column, row))
    })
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
            let mut position = Position::new(&game, true);
            for _ in 0..rng.random_range(0..=game.moves().len()) {
                position.take_back(game.undo().unwrap().into());
            }
            let fresh = Position::new(&game, true);
            assert_eq!((position.worth, position.hash), (fresh.worth, fresh.hash));
            for (side, square) in rules
                .squares()
                .flat_map(|at| Side::BOTH.map(|side| (side, at)))
            {
                let is_threat = position.threats(side, square.column) >> square.row & 1 == 1;
                assert_eq!(is_threat, game.completes_line(side, square), "{game:?}");
            }
        }
    }
}
