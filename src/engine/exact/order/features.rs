//! What the network is told about a classic position and its moves.
//!
//! Each fact has a few possible values, and each value has a row of weights. A change here needs
//! a new fit.

use crate::engine::exact::bits::Bits;
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::geometry::Geometry;
use crate::engine::exact::node::Node;
use crate::engine::exact::shape::Shape;

const SHAPE: &Shape = &Shape::CLASSIC;
/// A guard's bit, to stand for "no cell".
const NO_CELL: u32 = 48;

const MOVE_FACTS: usize = 8;
/// No fact has more values than this, but for a column's pieces, which have twice as many.
const VALUES: usize = 64;
const COLUMNS_END: usize = 7 * 2 * VALUES;
const POSITION_END: usize = COLUMNS_END + 4 * VALUES;
const MOVES_END: usize = POSITION_END + MOVE_FACTS * VALUES;
/// The rows of one player: those of the facts, and then two of output weights.
pub(crate) const ROWS: usize = MOVES_END + 2;

/// Whose rows rate this node: the two players' plans differ too much to share any.
#[inline(always)]
pub(crate) fn player(node: &Node<u64>) -> usize {
    node.empty_cells as usize % 2
}

/// The output weights: one row for playing to win, and one for avoiding a loss.
#[inline(always)]
pub(crate) fn output_row(target: i32) -> usize {
    MOVES_END + usize::from(target > 0)
}

/// The rows for a position: each column's pieces, three threats of each side, and the question.
#[inline(always)]
pub(crate) fn position_rows(node: &Node<u64>, target: i32) -> [usize; 15] {
    let row = |fact: usize, value: usize| COLUMNS_END + fact * VALUES + value;
    let mut rows = [0; 15];
    let key = SHAPE.key(node.mine, node.taken);
    for (column, row) in rows[..7].iter_mut().enumerate() {
        *row = column * 2 * VALUES + (key >> (7 * column) & 127) as usize;
    }
    let (mut mine, mut theirs) = (node.my_threats, node.their_threats);
    for nth in 0..3 {
        rows[7 + nth] = row(0, (mine | 1 << NO_CELL).trailing_zeros() as usize);
        rows[10 + nth] = row(1, (theirs | 1 << NO_CELL).trailing_zeros() as usize);
        (mine, theirs) = (mine.without_lowest(), theirs.without_lowest());
    }
    let horizon = (node.horizon(target) / 2).clamp(0, 20) as usize;
    rows[13] = row(2, (target.clamp(-7, 8) + 7) as usize);
    rows[14] = row(3, 2 * horizon + usize::from(target > 0));
    rows
}

/// The values of the facts about each move, worked out a column to each vector lane.
#[derive(Default)]
pub(crate) struct MoveFacts([[u64; 8]; MOVE_FACTS]);

impl MoveFacts {
    /// Fills them in place, which saves a copy at every node.
    #[inline(always)]
    pub(crate) fn work_out<G: Geometry<Word = u64>, C: Cpu<u64>>(
        &mut self,
        children: &Children<G>,
        cpu: C,
    ) {
        let node = children.parent;
        let (mut my_openings, mut their_openings) = ([0; 8], [0; 8]);
        // The eighth lane has no column, so it shows the position before the move. It goes first.
        for first in (0..8 / C::LANES).rev().map(|vector| vector * C::LANES) {
            let played = children.played(first, cpu);
            let threats = cpu.load(&children.threats.as_ref()[first..]);
            let replies = cpu.load(&children.replies.as_ref()[first..]);
            let leader_lines = cpu.load(&children.leader_lines.as_ref()[first..]);
            let new_threats = threats & !cpu.splat(node.my_threats);
            let latent = new_threats & !SHAPE.playable(cpu.splat(node.taken) | played);

            // What each side can do next, once any forced reply is made.
            let only_reply = replies.unless(replies.without_lowest());
            let forced = only_reply ^ only_reply.unless(played);
            let mine = cpu.splat(node.mine) | played;
            let theirs = cpu.splat(node.theirs()) | forced;
            let open = played.each(SHAPE.board) & !(mine | theirs);
            let playable = SHAPE.playable(mine | theirs);
            let my = SHAPE.chances(mine, open, playable);
            let their = SHAPE.chances(theirs, open, playable);
            cpu.store(my.openings, &mut my_openings[first..]);
            cpu.store(their.openings, &mut their_openings[first..]);

            let gained = my.openings & !cpu.splat(my_openings[7]) & !threats;
            let spoiled = cpu.splat(their_openings[7]) & !their.openings;
            let under_threats = (threats & open) >> 1 & playable;
            let upper_rows = played.each(SHAPE.upper_rows);
            let values = [
                lowest_cell(played),
                lowest_cell(latent),
                lowest_cell(new_threats ^ latent | latent.without_lowest()),
                counts(replies, leader_lines),
                counts(gained & upper_rows, gained & !upper_rows),
                counts(spoiled & upper_rows, spoiled & !upper_rows),
                counts(my.forcing | under_threats, their.forcing),
                playable.count_up_to(7) << 3
                    | my.forks.count_up_to(1) << 2
                    | (my.forcing & under_threats).count_up_to(1) << 1
                    | forced.count_up_to(1),
            ];
            for (fact, value) in self.0.iter_mut().zip(values) {
                cpu.store(value, &mut fact[first..]);
            }
        }
    }

    /// The rows for the move in `column`.
    #[inline(always)]
    pub(crate) fn rows(&self, column: usize) -> impl Iterator<Item = usize> {
        (0..MOVE_FACTS)
            .map(move |fact| POSITION_END + fact * VALUES + self.0[fact][column] as usize % VALUES)
    }
}

/// The bit of each set's lowest cell.
#[inline(always)]
fn lowest_cell<B: Bits>(cells: B) -> B {
    let cells = cells | cells.each(1 << NO_CELL);
    (!cells & (cells - cells.each(1))).count_up_to(NO_CELL)
}

/// Two counts of up to seven in one value.
#[inline(always)]
fn counts<B: Bits>(first: B, second: B) -> B {
    first.count_up_to(7) << 3 | second.count_up_to(7)
}
