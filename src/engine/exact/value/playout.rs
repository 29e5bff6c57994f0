//! Games played to their end almost at random. They go wrong in other ways than the network does,
//! so the two together judge better than either.

use crate::engine::exact::bits::Bits;
use crate::engine::exact::node::{Node, safe_moves};
use crate::engine::exact::shape::Shape;
use crate::game::Rules;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// The chance, in sixteenths, that a move follows up in the same column: on the opponent's rows,
/// and on the mover's own.
const FOLLOW_UPS: [u32; 2] = [8, 15];

pub(super) struct Playouts<'a> {
    shape: &'a Shape,
    /// For each cell, by its bit, the lines that pass through it.
    lines_through: Vec<Vec<u128>>,
    rng: SmallRng,
}

impl<'a> Playouts<'a> {
    pub(super) fn new(rules: Rules, shape: &'a Shape) -> Self {
        let mut lines_through = vec![Vec::new(); u128::BITS as usize];
        for span in rules.spans() {
            let line = span.cells().map(|square| shape.cell(square)).sum();
            for square in span.cells() {
                lines_through[shape.cell(square).ilog2() as usize].push(line);
            }
        }
        Self {
            shape,
            lines_through,
            rng: SmallRng::seed_from_u64(0),
        }
    }

    /// Plays safe moves to the end, and gives 1, 0 or -1 for the side to move at `node`.
    pub(super) fn result(&mut self, node: &Node<u128>) -> i32 {
        let (mut node, mut last, mut sign) = (*node, 0, 1);
        loop {
            let cell = self.plausible_move(&node, last);
            let (taken, pieces) = (node.taken | cell, node.mine | cell);
            let threats = (node.my_threats | self.last_gaps(cell, pieces)) & !taken;
            let playable = self.shape.playable(taken);
            node = Node {
                last_move: 0,
                mine: node.theirs(),
                taken,
                my_threats: node.their_threats & !cell,
                their_threats: threats,
                moves: safe_moves(playable, threats),
                empty_cells: node.empty_cells - 1,
            };
            if node.moves == 0 {
                return if playable == 0 { 0 } else { sign };
            }
            (last, sign) = (cell, -sign);
        }
    }

    /// A good player spares their own threats, and often follows up in the same column, above all on
    /// their own rows. Playouts that do likewise say far more than wholly random ones.
    fn plausible_move(&mut self, node: &Node<u128>, last: u128) -> u128 {
        let moves = match node.moves & !(node.my_threats >> 1) {
            0 => node.moves,
            sparing => sparing,
        };
        let follow_up = last << 1 & moves;
        let is_own_row = (follow_up & self.shape.upper_rows != 0) == (node.empty_cells % 2 == 1);
        let sixteenths = FOLLOW_UPS[usize::from(is_own_row)];
        if follow_up != 0 && self.rng.random_ratio(sixteenths, 16) {
            return follow_up;
        }
        let skipped = self.rng.random_range(0..moves.count_ones());
        let rest = (0..skipped).fold(moves, |moves, _| moves.without_lowest());
        rest ^ rest.without_lowest()
    }

    /// The cells that would complete a line of `pieces` through `cell`.
    fn last_gaps(&self, cell: u128, pieces: u128) -> u128 {
        let lines = self.lines_through[cell.trailing_zeros() as usize].iter();
        let if_single = |gaps: u128| gaps.unless(gaps.without_lowest());
        lines.fold(0, |threats, line| threats | if_single(line & !pieces))
    }
}
