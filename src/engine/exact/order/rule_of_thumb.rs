//! Move order for any board, from a few things that good moves have in common.

use crate::engine::exact::bits::{Columns, Word};
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::geometry::{Geometry, Row};
use crate::engine::exact::shape::Shape;

// Tuned for the fewest nodes on random positions of 9x5, 6x7 and 8x6.
const THREAT: i32 = 40;
/// More, for a threat in a row that falls to the mover when the board fills up.
const LASTING_THREAT: i32 = 30;
const OPENING: i32 = 6;
const LINE_THROUGH_CELL: i32 = 2;
const SAFE_REPLY: i32 = -14;
/// For each line that the opponent would get if the mover only followed up.
const LEADER_LINE: i32 = -4;
/// For a move under one's own threat, which lets it be blocked.
const SPENT_THREAT: i32 = -120;
/// On a sparse board, for each line of the opponent's that a side which is holding out blocks.
const BLOCKED_LINE: i32 = 6;

pub(crate) struct RuleOfThumb {
    /// The number of lines through each cell, by its bit.
    lines_through: [u8; 128],
}

impl RuleOfThumb {
    pub(crate) fn new(shape: &Shape) -> Self {
        let mut lines_through = [0; 128];
        for (index, step) in shape.steps.into_iter().enumerate() {
            if shape.steps[..index].contains(&step) {
                continue;
            }
            for start in 0..128 - step * (shape.connect - 1) {
                let line = (0..shape.connect).map(|offset| start + offset * step);
                if line.clone().all(|bit| shape.board >> bit & 1 == 1) {
                    line.for_each(|bit| lines_through[bit as usize] += 1);
                }
            }
        }
        Self { lines_through }
    }

    #[inline(always)]
    pub(crate) fn rate<G: Geometry>(
        &self,
        children: &Children<G>,
        open: Columns,
        target: i32,
        cpu: impl Cpu<G::Word>,
    ) -> G::Row<i32> {
        let (shape, parent) = (children.geometry.shape(), children.parent);
        // The upper rows fall to whoever would make the last move of a full game.
        let upper_rows = G::Word::of(shape.upper_rows);
        let my_rows = if parent.empty_cells % 2 == 1 {
            upper_rows
        } else {
            !upper_rows
        };
        let openings = openings(children, open, cpu);
        let mut ratings = G::Row::blank();
        for column in open {
            let (child, cell) = (children.node(column), children.cell(column));
            let threats = child.their_threats & !(parent.their_threats << 1);
            let bit = cell.lowest_bit() as usize;
            ratings.as_mut()[column] = THREAT * threats.count()
                + LASTING_THREAT * (threats & my_rows & !child.moves).count()
                + OPENING * openings.as_ref()[column].count()
                + LINE_THROUGH_CELL * i32::from(self.lines_through[bit])
                + SAFE_REPLY * child.moves.count()
                + LEADER_LINE * children.leader_lines.as_ref()[column].count()
                + SPENT_THREAT * (cell << 1 & parent.my_threats).count();
            if shape.has_two_directions() && target <= 0 {
                ratings.as_mut()[column] += BLOCKED_LINE * lines_with(shape, cell, !parent.mine)
                    + LEADER_LINE * children.leader_lines.as_ref()[column].count();
            }
        }
        ratings
    }
}

/// How many lines through `cell`, other than vertical ones, lie wholly in `cells`.
#[inline(always)]
fn lines_with<W: Word>(shape: &Shape, cell: W, cells: W) -> i32 {
    let cells = cells & W::of(shape.board);
    let along = |&(step, _): &(u32, u128)| {
        let starts = shape.line_starts(cells, step);
        (starts ^ shape.line_starts(cells & !cell, step)).count()
    };
    shape.sloping_lines().iter().map(along).sum()
}

/// After each `open` move, the cells where the mover could make a threat.
#[inline(always)]
fn openings<G: Geometry, C: Cpu<G::Word>>(
    children: &Children<G>,
    open: Columns,
    cpu: C,
) -> G::Row<G::Word> {
    let (shape, parent) = (children.geometry.shape(), children.parent);
    let mut openings = G::Row::blank();
    for first in (0..shape.width).step_by(C::LANES) {
        if open.0 >> first & ((1 << C::LANES) - 1) != 0 {
            let played = children.played(first, cpu);
            let empty = cpu.splat(G::Word::of(shape.board) & !parent.taken) & !played;
            let chances = shape.chances(cpu.splat(parent.mine) | played, empty, empty);
            cpu.store(chances.openings, &mut openings.as_mut()[first..]);
        }
    }
    openings
}
