//! Move order for any board, from a few things that good moves have in common.

use crate::engine::exact::bits::{Columns, Word};
use crate::engine::exact::children::Children;
use crate::engine::exact::geometry::Geometry;
use crate::engine::exact::shape::Shape;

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
    pub(crate) fn rate<G: Geometry>(&self, children: &Children<G>, open: Columns) -> G::Row<i32> {
        let (shape, parent) = (children.geometry.shape(), children.parent);
        let upper_rows = G::Word::of(shape.upper_rows);
        // Whoever makes the last move of a full game is the one that upper rows fall to.
        let my_rows = if parent.empty_cells % 2 == 1 {
            upper_rows
        } else {
            !upper_rows
        };
        let mut ratings = G::Row::default();
        for column in open {
            let (child, cell) = (children.node(column), children.cell(column));
            let threats = child.their_threats & !(parent.their_threats << 1);
            let bit = Into::<u128>::into(cell).trailing_zeros() as usize % 128;
            ratings.as_mut()[column] = 40 * threats.count()
                + 20 * (threats & my_rows & !child.moves).count()
                + 4 * i32::from(self.lines_through[bit])
                - 4 * child.moves.count()
                + 8 * (cell & my_rows).count()
                - 30 * (cell << 1 & parent.my_threats).count()
                + 6 * shape
                    .openings(child.theirs(), G::Word::of(shape.board) & !child.taken)
                    .count();
        }
        ratings
    }
}
