//! What this search has learnt about each move: how it has fared lately, both in general and as
//! the reply to the opponent's last move (the history and countermove heuristics).

use crate::engine::exact::bits::Word;
use crate::engine::exact::node::Node;

const CELLS: usize = 128;
/// What a move that always succeeds comes to be worth in general, and as a reply.
const WORTH: [i16; 2] = [320, 480];
/// Each result moves a worth towards its limit by one part in two to this power.
const MEMORY_BITS: [u32; 2] = [4, 3];

/// For each side, a row of worths for each last move, and then one for any last move.
pub(crate) struct History(Box<[[[i16; CELLS]; CELLS + 1]; 2]>);

impl History {
    pub(crate) fn new() -> Self {
        Self(Box::new([[[0; CELLS]; CELLS + 1]; 2]))
    }

    /// The worth of the move in `cell`, which is below zero if it has mostly failed.
    #[inline(always)]
    pub(super) fn worth<W: Word>(&self, node: &Node<W>, cell: W) -> i32 {
        let (rows, cell) = (&self.0[side(node)], cell.lowest_bit() as usize % CELLS);
        i32::from(rows[CELLS][cell] + rows[node.last_move as usize % CELLS][cell])
    }

    /// Notes whether the move in `cell` has reached its target.
    #[inline(always)]
    pub(crate) fn learn<W: Word>(&mut self, node: &Node<W>, cell: W, has_succeeded: bool) {
        let sign = 2 * i16::from(has_succeeded) - 1;
        let rows = [CELLS, node.last_move as usize % CELLS];
        for kind in 0..rows.len() {
            let worth = &mut self.0[side(node)][rows[kind]][cell.lowest_bit() as usize % CELLS];
            *worth += (sign * WORTH[kind] - *worth) >> MEMORY_BITS[kind];
        }
    }
}

#[inline(always)]
fn side<W>(node: &Node<W>) -> usize {
    node.empty_cells as usize % 2
}
