//! The exact search for small boards without gravity, such as tic-tac-toe.
//!
//! A set of cells is a `u32` with one bit a cell. Every pruning rule rests on one fact: without
//! gravity, an extra piece never harms its owner.

mod cells;
mod symmetry;
mod table;

use super::limit::{Limit, Meter};
use super::score::Score;
use crate::game::{Position, Rules, Span};
use cells::cell_of;
use std::cmp::Reverse;
use std::io;
use std::ops::RangeInclusive;
use symmetry::{Images, Symmetries};
pub(super) use table::MAX_CELLS;
use table::NoGravityTable;

/// The weight of a line that lacks no piece. Each missing piece halves it.
const WHOLE_LINE: u32 = 1 << MAX_CELLS;

pub(super) struct NoGravity {
    rules: Rules,
    lines: Vec<u32>,
    symmetries: Symmetries,
    table: NoGravityTable,
}

#[derive(Clone, Copy)]
struct NoGravityBoard {
    /// The pieces of the side to move.
    mine: u32,
    theirs: u32,
    images: Images,
}

/// What the lines still open to one side add up to.
struct Chances {
    /// The fewest pieces that any of them lacks.
    fewest_missing: usize,
    /// The cells that would complete one.
    threats: u32,
    /// The sum of their weights.
    potential: u64,
    /// For each empty cell, the weights of those that pass through it.
    by_cell: [u32; MAX_CELLS],
}

impl NoGravity {
    pub(super) fn supports(rules: Rules) -> bool {
        !rules.has_gravity() && rules.cells() <= MAX_CELLS
    }

    pub(super) fn new(rules: Rules, table_bytes: usize) -> io::Result<Self> {
        let as_set = |line: Span| {
            line.cells()
                .map(|square| 1u32 << cell_of(rules, square))
                .sum()
        };
        Ok(Self {
            rules,
            lines: rules.spans().map(as_set).collect(),
            symmetries: Symmetries::new(rules),
            table: NoGravityTable::new(rules.cells(), table_bytes)?,
        })
    }

    /// The score of an unfinished position clamped to `window`, unless `limit` stops the search.
    pub(super) fn solve(
        &self,
        position: &Position,
        window: RangeInclusive<i32>,
        limit: &Limit,
    ) -> Option<i32> {
        let position = self.bitboard(position);
        let mut meter = Meter::new(limit);
        let (mut low, mut high) = window.into_inner();
        while low < high {
            // Questions about early wins and losses need shallow searches, so they go first.
            let target = if high > -low { high } else { low + 1 };
            if self.reaches(&position, target, &mut meter)? {
                low = target;
            } else {
                high = target - 1;
            }
        }
        Some(low)
    }

    /// Whether the side to move scores at least `target`.
    fn reaches(&self, position: &NoGravityBoard, target: i32, meter: &mut Meter) -> Option<bool> {
        meter.count()?;
        let mine = self.chances(position.mine, position.theirs);
        let theirs = self.chances(position.theirs, position.mine);
        let verdict = |bounds: RangeInclusive<i32>| {
            (target <= *bounds.start() || target > *bounds.end()).then(|| target <= *bounds.start())
        };
        if let Some(reached) = verdict(self.bounds(position.pieces(), &mine, &theirs)) {
            return Some(reached);
        }
        let key = position.images.key();
        let (low, high) = self.table.bounds(key).into_inner();
        if let Some(reached) = verdict(low..=high) {
            return Some(reached);
        }
        for cell in moves_worth_trying(&mine, &theirs) {
            if !self.reaches(&self.after(position, cell), 1 - target, meter)? {
                self.table.store(key, target..=high);
                return Some(true);
            }
        }
        self.table.store(key, low..=target - 1);
        Some(false)
    }

    /// What the score must lie within, without any search.
    fn bounds(&self, pieces: usize, mine: &Chances, theirs: &Chances) -> RangeInclusive<i32> {
        // Nobody wins sooner than by filling their fullest line with every move.
        let soonest_win = |first_turn: usize, chances: &Chances| {
            let before_the_win = first_turn + 2 * (chances.fewest_missing - 1);
            Score::win_after(before_the_win, self.rules.cells()).value()
        };
        let (mut worst, mut best) = (-soonest_win(pieces + 1, theirs), soonest_win(pieces, mine));
        if mine.threats != 0 {
            return best..=best;
        }
        if theirs.threats.count_ones() > 1 {
            return worst..=worst;
        }
        // The Erdős-Selfridge theorem: a defender who always takes the heaviest cell keeps the
        // attacker's potential from growing, so one that starts below a whole line never makes
        // one. An attacker who moves first can at most double it before the defence begins.
        if theirs.potential < u64::from(WHOLE_LINE) {
            worst = 0;
        }
        if 2 * mine.potential < u64::from(WHOLE_LINE) {
            best = 0;
        }
        worst..=best
    }

    fn chances(&self, own: u32, others: u32) -> Chances {
        let mut chances = Chances {
            fewest_missing: MAX_CELLS + 1,
            threats: 0,
            potential: 0,
            by_cell: [0; MAX_CELLS],
        };
        for line in self.lines.iter().filter(|&line| line & others == 0) {
            let gaps = line & !own;
            let missing = gaps.count_ones() as usize;
            chances.fewest_missing = chances.fewest_missing.min(missing);
            if missing == 1 {
                chances.threats |= gaps;
            }
            let weight = WHOLE_LINE >> missing;
            chances.potential += u64::from(weight);
            for cell in cells_in(gaps) {
                chances.by_cell[cell] += weight;
            }
        }
        chances
    }

    fn bitboard(&self, position: &Position) -> NoGravityBoard {
        let (mut sets, mut images) = ([0; 2], Images::default());
        for (square, side) in position.pieces() {
            let cell = cell_of(self.rules, square);
            sets[side.index()] |= 1 << cell;
            images = self.symmetries.with_piece(images, side.index(), cell);
        }
        let mover = position.side_to_move();
        NoGravityBoard {
            mine: sets[mover.index()],
            theirs: sets[mover.other().index()],
            images,
        }
    }

    fn after(&self, position: &NoGravityBoard, cell: usize) -> NoGravityBoard {
        let side = position.pieces() % 2;
        NoGravityBoard {
            mine: position.theirs,
            theirs: position.mine | 1 << cell,
            images: self.symmetries.with_piece(position.images, side, cell),
        }
    }
}

impl NoGravityBoard {
    fn pieces(&self) -> usize {
        (self.mine | self.theirs).count_ones() as usize
    }
}

/// A forced block, or else every cell of an open line, heaviest first. A piece anywhere else is
/// as good as a pass, and passing is never better than moving.
fn moves_worth_trying(mine: &Chances, theirs: &Chances) -> Vec<usize> {
    if theirs.threats != 0 {
        return cells_in(theirs.threats).collect();
    }
    let weight = |cell: usize| mine.by_cell[cell] + theirs.by_cell[cell];
    let mut cells: Vec<_> = (0..MAX_CELLS).filter(|&cell| weight(cell) > 0).collect();
    cells.sort_by_key(|&cell| Reverse(weight(cell)));
    cells
}

fn cells_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minimax::Minimax;
    use crate::engine::samples;
    use crate::game::Variant;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    fn rules(width: usize, height: usize, connect: usize) -> Rules {
        Rules::new(Variant::TicTacToe, width, height, connect).unwrap()
    }

    #[test]
    fn empty_boards_have_their_published_results() {
        for (rules, result) in [
            (rules(3, 3, 3), 0),
            (rules(4, 3, 3), 1),
            (rules(4, 4, 3), 1),
            (rules(4, 4, 4), 0),
        ] {
            let found = NoGravity::new(rules, 1 << 20).unwrap().solve(
                &Position::new(rules),
                -1..=1,
                &Limit::none(),
            );
            assert_eq!(found, Some(result), "{rules:?}");
        }
    }

    #[test]
    fn agrees_with_minimax_even_with_a_tiny_table() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for (rules, shortest) in [
            (rules(3, 3, 3), 0),
            (rules(2, 4, 2), 0),
            (rules(7, 1, 3), 0),
            (rules(4, 3, 3), 3),
            (rules(4, 4, 4), 8),
            (rules(5, 5, 4), 17),
        ] {
            let (search, mut minimax) = (NoGravity::new(rules, 128).unwrap(), Minimax::default());
            for length in (shortest..shortest + 4).cycle().take(24) {
                let game = samples::game(&mut rng, rules, length);
                let found = search.solve(game.current(), -13..=13, &Limit::none());
                assert_eq!(found, Some(minimax.score(&game).value()), "{game:?}");
            }
        }
    }
}
