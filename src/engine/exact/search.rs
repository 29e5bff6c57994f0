//! The search proper, a null-window negamax: does the side to move score at least a target?
//!
//! An answer at or above the target is a lower bound on the score, and one below it an upper
//! bound. The opponent's question after a move is whether they score at least `1 - target`.

use super::bits::Word;
use super::book::{self, Book};
use super::children::Children;
use super::cpu::Cpu;
use super::geometry::Row;
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::node::{Bitboard, Node};
use super::table::{Bounds, Pair, Table};
use super::worker::{Claims, Worker};
use crate::engine::Limit;
use std::ops::ControlFlow::{self, Break, Continue};

/// With a shorter horizon, searching the children takes less time than looking them up.
const TABLE_HORIZON: i32 = 4;
/// Up to this many pieces, a position may be in the book, and shares its entry with its mirror
/// image. Later, the two are rarely both met.
const OPENING_PIECES: i32 = book::DEEPEST as i32;
/// The most nodes between two looks at the limit.
const REPORT_INTERVAL: u64 = 2048;

/// One thread's search.
pub(super) struct Search<'a, K: Kind, C> {
    kind: &'a K,
    pub(super) tables: Pair<'a, K::Table>,
    cpu: C,
    book: Option<&'a Book>,
    pub(super) worker: Worker<'a, K::Key>,
    limit: &'a Limit,
    /// The positions whose children have been worked out.
    pub(super) nodes: u64,
    reported: u64,
    next_report: u64,
}

impl<'a, K: Kind, C: Cpu<K::Word>> Search<'a, K, C> {
    pub(super) fn new(kind: &'a K, tables: Pair<'a, K::Table>, cpu: C, limit: &'a Limit) -> Self {
        Self {
            kind,
            tables,
            cpu,
            book: None,
            worker: Worker::new(None),
            limit,
            nodes: 0,
            reported: 0,
            next_report: 16,
        }
    }

    /// The same search with a book, and beside the threads that hold the same `claims`.
    pub(super) fn with(mut self, book: Option<&'a Book>, claims: Option<&'a Claims>) -> Self {
        (self.book, self.worker) = (book, Worker::new(claims));
        self
    }

    /// A bound on the score that settles whether it reaches `target`, unless the limit is reached.
    #[inline(always)]
    pub(super) fn test(&mut self, node: &Node<K::Word>, target: i32) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            move || self.test_moves(node, target),
        )
    }

    #[inline(always)]
    fn test_moves(&mut self, node: &Node<K::Word>, target: i32) -> Option<i32> {
        let nodes_at_entry = self.nodes;
        self.count_node()?;
        let mut children = Children::blank(node, self.kind);
        let table = self.table_for(node, target);
        // An unoptimised build needs a huge stack frame for this, so it is kept out of the recursion.
        let plan = self.cpu.run(
            #[inline(always)]
            || {
                children.work_out(self.cpu);
                self.plan(&mut children, target, table)
            },
        );
        let mut picker = match plan {
            Break(value) => return Some(value),
            Continue(picker) => picker,
        };

        // 7. Search the moves that are left, until one reaches the target.
        if self.worker.shares(node.horizon(target)) {
            return self.share_moves(&children, picker, target);
        }
        while let Some(column) = picker.next() {
            let nodes_before = self.nodes;
            let reply = self.test(&children.node(column), 1 - target)?;
            if let Some(table) = table {
                let proven = Bounds::proven(reply, 1 - target);
                table.put(children.key(column), proven, self.nodes - nodes_before);
            }
            if -reply >= target {
                let nodes = self.nodes - nodes_at_entry;
                self.kind.on_success(node, target, nodes);
                return Some(-reply);
            }
            picker.best = picker.best.max(-reply);
        }
        Some(picker.best)
    }

    /// Settles a node without searching, or else says which moves to search.
    #[inline(always)]
    fn plan(
        &self,
        children: &mut Children<K>,
        target: i32,
        table: Option<&K::Table>,
    ) -> ControlFlow<i32, MovePicker<K>> {
        let node = children.parent;

        // 1. A move with no safe reply wins next turn, and a node has no win sooner than that.
        if !children.unanswerable.is_empty() {
            return Break(node.win_in(2));
        }

        // 2. Failing that, the mover wins on the third move at best, which may be too late.
        if node.win_in(3) < target {
            return Break(node.win_in(3));
        }

        // 3. Following up may be enough: see `follow_up` for why that is a proof.
        for column in children.secure {
            let score = children.secured_score(column);
            if score >= target {
                return Break(score);
            }
        }

        // 4. Look up every child before searching any: one may settle the node for nothing.
        let mut picker = MovePicker {
            open: children.safe,
            ratings: Row::blank(),
            best: node.loss_in(2),
        };
        let Some(table) = table else {
            return Continue(picker);
        };
        if self.kind.shape().cells() - node.empty_cells < OPENING_PIECES {
            self.consult_opening(children, &mut picker, target)?;
        }
        for column in picker.open {
            picker.learn(column, table.get(children.key(column)), target)?;
        }

        // 5. Where lines are few, pairing off the empty cells may be enough: see `pairing`.
        if K::IS_SPARSE {
            for column in picker.open {
                let child = children.node(column);
                if let Some(score) = self.kind.shape().secured_by_pairing(&child, target) {
                    return Break(score);
                }
            }
        }

        // 6. Rate the moves, if there is a choice.
        if picker.open.has_several() {
            picker.ratings = self.kind.rate(children, picker.open, target, self.cpu);
        }
        Continue(picker)
    }

    /// Where the children of a node are remembered.
    #[inline(always)]
    fn table_for(&self, node: &Node<K::Word>, target: i32) -> Option<&'a K::Table> {
        let (Pair { far, near }, horizon) = (self.tables, node.horizon(target));
        (horizon >= TABLE_HORIZON).then_some(if horizon < K::FAR_HORIZON { near } else { far })
    }

    /// Gives each child the key that it shares with its mirror image, and tries the book.
    fn consult_opening(
        &self,
        children: &mut Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<i32> {
        let shape = self.kind.shape();
        let pieces = children.parent.taken.count() as u32 + 1;
        let book = self.book.filter(|book| pieces <= book.deepest());
        for column in picker.open {
            children.share_key(column);
            let mut earlier = children.safe.take_while(|&other| other < column);
            let is_repeat = earlier.any(|other| children.key(other) == children.key(column));
            picker.open.remove_if(column, is_repeat);
            let Node { mine, taken, .. } = children.node(column);
            let key = || Bitboard { mine, taken }.shared_key(shape).into();
            if let Some(score) = book.and_then(|book| book.score(key())) {
                picker.learn(column, Bounds::exactly(score), target)?;
            }
        }
        Continue(())
    }

    /// `None` means stop, so that the search unwinds with `?` and stores nothing.
    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes < self.next_report || self.report()).then_some(())
    }
}

impl<K: Kind, C> Search<'_, K, C> {
    /// Passes the latest nodes on to the table and the limit; false means stop.
    #[cold]
    fn report(&mut self) -> bool {
        let nodes = self.nodes - self.reported;
        self.reported = self.nodes;
        // Reports come often at first, so that a small budget of nodes is kept closely.
        self.next_report = self.nodes + (self.nodes / 4).clamp(16, REPORT_INTERVAL);
        // Most nodes end up in the near table.
        self.tables.far.grow(nodes / 4);
        self.limit.spend(nodes)
    }
}

impl<K: Kind, C> Drop for Search<'_, K, C> {
    fn drop(&mut self) {
        self.report();
    }
}
