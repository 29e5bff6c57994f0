//! The kinds of board that the one search is compiled for.

use super::bits::Word;
use super::geometry::Geometry;
use super::node::Node;
use super::order::NetworkLayout;
use super::shape::Shape;
use super::table::{NarrowTable, SharedTable, WideTable};
use crate::game::Rules;
use std::marker::PhantomData;

/// A geometry with the table and the move order that suit it.
pub(crate) trait Kind: Geometry {
    type SharedTable: SharedTable;

    fn layout(&self) -> &NetworkLayout;

    /// Is called when a move of `node` has reached `target` after `nodes` nodes. Fitting the move
    /// order collects its samples here.
    #[inline(always)]
    fn on_success(&self, _node: &Node<Self::Word>, _target: i32, _nodes: u64) {}
}

/// The classic game, where every mask and shift is a constant.
pub(crate) struct Classic(NetworkLayout);

impl Classic {
    pub(crate) fn new() -> Self {
        Self(NetworkLayout::new(&Shape::CLASSIC))
    }

    const COLUMNS: [u64; 8] = {
        let mut columns = [0; 8];
        let mut column = 0;
        while column < columns.len() {
            columns[column] = Shape::CLASSIC.column(column) as u64;
            column += 1;
        }
        columns
    };
}

impl Geometry for Classic {
    type Word = u64;
    type PerColumn<T: Copy + Default> = [T; 8];

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &Shape::CLASSIC
    }

    #[inline(always)]
    fn columns(&self) -> &[u64; 8] {
        &Self::COLUMNS
    }
}

impl Kind for Classic {
    type SharedTable = NarrowTable;

    #[inline(always)]
    fn layout(&self) -> &NetworkLayout {
        &self.0
    }
}

/// Any other rules, read at run time, with up to `N` columns. A node takes longer for a larger `N`,
/// however many columns are in use.
pub(crate) struct Custom<W, T, const N: usize, const RULED: bool = true> {
    columns: [W; N],
    layout: NetworkLayout,
    table: PhantomData<fn() -> T>,
}

/// A board that fits in 64 bits.
pub(crate) type Narrow = Custom<u64, NarrowTable, 16>;
/// A board that fits in 128 bits.
pub(crate) type Wide = Custom<u128, WideTable, 16>;
/// A board with too many columns for those.
pub(crate) type Long = Custom<u128, WideTable, { Rules::MAX_SIDE }>;

impl<W: Word, T, const N: usize, const RULED: bool> Custom<W, T, N, RULED> {
    pub(crate) fn holds(rules: Rules) -> bool {
        // The last guard need not fit.
        rules.width() <= N && Shape::bits(rules) - 1 <= 8 * size_of::<W>()
    }

    pub(crate) fn new(shape: &Shape) -> Self {
        Self {
            columns: std::array::from_fn(|column| W::of(shape.column(column))),
            layout: NetworkLayout::new(shape),
            table: PhantomData,
        }
    }
}

impl<W: Word, T, const N: usize, const RULED: bool> Geometry for Custom<W, T, N, RULED> {
    type Word = W;
    type PerColumn<V: Copy + Default> = [V; N];

    const HAS_STATIC_RULES: bool = RULED;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &self.layout.shape
    }

    #[inline(always)]
    fn columns(&self) -> &[W; N] {
        &self.columns
    }
}

impl<W: Word, T: SharedTable, const N: usize, const RULED: bool> Kind for Custom<W, T, N, RULED> {
    type SharedTable = T;

    #[inline(always)]
    fn layout(&self) -> &NetworkLayout {
        &self.layout
    }
}
