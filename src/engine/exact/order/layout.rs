//! How the network sees a board.
//!
//! On the classic board it knows each cell and each column by name, and so learns the openings.
//! On any other it knows only what sort of cell or column it is, so one fit serves every size.

use crate::engine::exact::bits::Word;
use crate::engine::exact::node::Node;
use crate::engine::exact::shape::Shape;

/// The place that stands for no cell. The others are lower.
const NOWHERE: usize = 48;
/// How many values [`NetworkLayout::column`] has.
pub(super) const COLUMN_VALUES: usize = 7 << 7;

/// The rules that share weights. Each family has a set for each player, since their plans differ.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Classic,
    OtherSizes,
    TwoDirections,
    Low,
}

pub(crate) struct NetworkLayout {
    pub(crate) shape: Shape,
    family: Family,
    /// The place of each cell, by its bit.
    places: [u8; 128],
}

impl NetworkLayout {
    pub(crate) fn new(shape: &Shape) -> Self {
        let family = if *shape == Shape::CLASSIC {
            Family::Classic
        } else if shape.has_two_directions() {
            Family::TwoDirections
        } else if shape.is_low() {
            Family::Low
        } else {
            Family::OtherSizes
        };
        let place = |bit: usize| {
            let (column, row) = (bit / shape.stride() as usize, bit % shape.stride() as usize);
            let is_lower = shape.upper_rows >> bit & 1 == 0;
            match family {
                Family::Classic => bit,
                _ => 12 * from_edge(shape, column) + 2 * row.min(5) + usize::from(is_lower),
            }
        };
        Self {
            shape: shape.clone(),
            family,
            places: std::array::from_fn(|bit| place(bit) as u8),
        }
    }

    /// Which set of weights rates the moves of `node`.
    #[inline(always)]
    pub(crate) fn set<W>(&self, node: &Node<W>) -> usize {
        2 * self.family as usize + node.empty_cells as usize % 2
    }

    /// Whether the network is told more than the main facts. Where it knows the cells by name,
    /// that takes time and saves no nodes.
    #[inline(always)]
    pub(super) fn needs_details(&self) -> bool {
        self.family != Family::Classic
    }

    /// Two values that tell the boards of a family apart.
    #[inline(always)]
    pub(super) fn board(&self) -> [usize; 2] {
        let Shape {
            width,
            height,
            connect,
            steps,
            ..
        } = self.shape;
        let traits = [height % 2 == 1, connect > 4, steps.contains(&1)];
        [width.clamp(6, 10), 16 + flags(traits)]
    }

    /// Where the lowest of `cells` is.
    #[inline(always)]
    pub(super) fn place<W: Word>(&self, cells: W) -> usize {
        let place = self.places[cells.lowest_bit() as usize % 128].into();
        if cells.is_empty() { NOWHERE } else { place }
    }

    /// What is in a column, given the [key](Shape::key) of the position.
    #[inline(always)]
    pub(super) fn column(&self, key: u128, column: usize) -> usize {
        let Shape { height, .. } = self.shape;
        let pieces = (key >> (self.shape.stride() * column as u32)) as usize % (2 << height);
        if self.family == Family::Classic {
            return column << 7 | pieces;
        }
        let (filled, empty) = (pieces.ilog2(), height - pieces.ilog2());
        // However many cells are empty, it matters whether their number is odd.
        let heights = filled.min(3) << 3 | empty.min(6 + empty % 2);
        let top_two = pieces << 2 >> filled & 3;
        from_edge(&self.shape, column) << 7 | (heights as usize) << 2 | top_two
    }
}

/// The distance from the edge, capped at three: columns further in all lie in as many lines of four.
#[inline(always)]
fn from_edge(shape: &Shape, column: usize) -> usize {
    column.min((shape.width - 1).saturating_sub(column)).min(3)
}

/// One value for several answers, the first in its lowest bit.
#[inline(always)]
pub(super) fn flags<const N: usize>(answers: [bool; N]) -> usize {
    (0..N).map(|bit| usize::from(answers[bit]) << bit).sum()
}
