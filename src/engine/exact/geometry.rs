//! The kinds of board that the one search is compiled for.

use super::bits::{Columns, Word};
use super::book::Book;
use super::children::Children;
use super::cpu::Cpu;
use super::node::Node;
use super::order::{RuleOfThumb, network};
use super::shape::Shape;
use super::table::{NarrowTable, Table, WideTable};
use crate::game::Rules;
use std::marker::PhantomData;

/// A value for each column, and spare ones to fill the last vector.
pub(crate) trait Row<T>: Copy + AsRef<[T]> + AsMut<[T]> {
    fn blank() -> Self;
}

impl<T: Copy + Default, const N: usize> Row<T> for [T; N] {
    #[inline(always)]
    fn blank() -> Self {
        [T::default(); N]
    }
}

/// What the search needs to know about a board.
pub(crate) trait Geometry: Sized {
    type Word: Word;
    type Table: Table<Self::Word>;
    type Row<T: Copy + Default>: Row<T>;

    /// From this horizon on, a search is too big for a thread's near table.
    const FAR_HORIZON: i32;
    /// A question goes before the planned one if its horizon is this much shorter.
    const QUICK_LEAD: i32;

    fn shape(&self) -> &Shape;

    /// The cells of each column.
    fn columns(&self) -> &Self::Row<Self::Word>;

    /// How promising each move in `open` is for reaching `target` with a short proof.
    fn rate(
        &self,
        children: &Children<Self>,
        open: Columns,
        target: i32,
        cpu: impl Cpu<Self::Word>,
    ) -> Self::Row<i32>;

    /// The exact score of the position with this key, shared with its mirror, if it is on record.
    fn recorded_score(&self, _key: Self::Word) -> Option<i32> {
        None
    }

    /// Hears that a move of `node` reached `target` after a search of so many `nodes`.
    #[inline(always)]
    fn on_success(&self, _node: &Node<Self::Word>, _target: i32, _nodes: u64) {}
}

/// The classic game, where every mask and shift is a constant.
#[derive(Default)]
pub(crate) struct Classic {
    book: Book<'static>,
}

impl Classic {
    pub(crate) fn new(book: Book<'static>) -> Self {
        Self { book }
    }

    pub(crate) const COLUMNS: [u64; 8] = {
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
    type Table = NarrowTable;
    type Row<T: Copy + Default> = [T; 8];

    const FAR_HORIZON: i32 = 18;
    const QUICK_LEAD: i32 = 24;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &Shape::CLASSIC
    }

    #[inline(always)]
    fn columns(&self) -> &[u64; 8] {
        &Self::COLUMNS
    }

    #[inline(always)]
    fn rate(
        &self,
        children: &Children<Self>,
        open: Columns,
        target: i32,
        cpu: impl Cpu<u64>,
    ) -> [i32; 8] {
        network::rate(children, open, target, cpu)
    }

    fn recorded_score(&self, key: u64) -> Option<i32> {
        self.book.score(key)
    }
}

/// Any other rules, read at run time, with up to `N` columns. Each node pays for all `N`.
pub(crate) struct Custom<W, T, const N: usize> {
    shape: Shape,
    columns: [W; N],
    order: RuleOfThumb,
    table: PhantomData<fn() -> T>,
}

/// A board of up to 64 bits.
pub(crate) type Narrow = Custom<u64, NarrowTable, 16>;
/// A board of up to 128 bits.
pub(crate) type Wide = Custom<u128, WideTable, 12>;
/// A board with too many columns for those.
pub(crate) type Long = Custom<u128, WideTable, { Rules::MAX_SIDE }>;

impl<W: Word, T, const N: usize> Custom<W, T, N> {
    pub(crate) fn holds(rules: Rules) -> bool {
        rules.width() <= N && Shape::bits(rules) <= 8 * size_of::<W>()
    }

    pub(crate) fn new(shape: &Shape) -> Self {
        Self {
            columns: std::array::from_fn(|column| W::of(shape.column(column))),
            order: RuleOfThumb::new(shape),
            shape: shape.clone(),
            table: PhantomData,
        }
    }
}

impl<W: Word, T: Table<W>, const N: usize> Geometry for Custom<W, T, N> {
    type Word = W;
    type Table = T;
    type Row<V: Copy + Default> = [V; N];

    const FAR_HORIZON: i32 = 14;
    /// With a plainer move order, asking who wins can take a hundred times as long as finding the
    /// quickest win. Guarding against that costs other positions about a tenth.
    const QUICK_LEAD: i32 = 12;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &self.shape
    }

    #[inline(always)]
    fn columns(&self) -> &[W; N] {
        &self.columns
    }

    #[inline(always)]
    fn rate(
        &self,
        children: &Children<Self>,
        open: Columns,
        _target: i32,
        cpu: impl Cpu<W>,
    ) -> [i32; N] {
        self.order.rate(children, open, cpu)
    }
}
