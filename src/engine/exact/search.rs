//! The search proper, a null-window negamax: does the side to move score at least a target?
//!
//! An answer at or above the target is a lower bound on the score, which the mover proves. One
//! below it is an upper bound, which the opponent proves. The opponent's question after a move is
//! whether they score at least `1 - target`.

use super::book::Book;
use super::children::Children;
use super::cpu::Cpu;
use super::geometry::PerColumn;
use super::journal::{Journal, JournalEntry};
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::node::Node;
use super::order::{self, History};
use super::pairing::Pairing;
use super::proof::{BoundProof, Grounds};
use super::table::{ProofTable, SharedTable, ThreadTables};
use super::worker::{Claims, SearchThread};
use crate::engine::limit::Limit;
use std::ops::ControlFlow::{self, Break, Continue};

/// With a shorter horizon, a search takes less time than finding a pairing: where lines run in
/// four directions, and where they run in two.
const PAIRING_HORIZON: [i32; 2] = [14, 8];
/// The most nodes between two looks at the limit.
const REPORT_INTERVAL: u64 = 2048;

/// One thread's search.
pub(super) struct Negamax<'a, K: Kind, C> {
    pub(super) kind: &'a K,
    pub(super) proofs: &'a mut ProofTable<K::Word>,
    history: &'a mut History,
    /// Bounds on the scores of positions far from the horizon. All threads share it.
    pub(super) table: &'a K::SharedTable,
    pub(super) cpu: C,
    pub(super) book: Option<&'a Book>,
    pub(super) worker: SearchThread<'a>,
    /// The journal that records costly proofs, and the bounds so far on the root.
    pub(super) journal: Option<(&'a dyn Journal, JournalEntry)>,
    limit: &'a Limit,
    /// The positions whose children have been worked out.
    pub(super) nodes: u64,
    reported: u64,
    next_report: u64,
}

impl<'a, K: Kind, C: Cpu<K::Word>> Negamax<'a, K, C> {
    pub(super) fn new(
        kind: &'a K,
        ThreadTables { proofs, history }: &'a mut ThreadTables<K::Word>,
        table: &'a K::SharedTable,
        cpu: C,
        limit: &'a Limit,
    ) -> Self {
        Self {
            kind,
            proofs,
            history,
            table,
            cpu,
            book: None,
            worker: SearchThread::new(None),
            journal: None,
            limit,
            nodes: 0,
            reported: 0,
            next_report: 16,
        }
    }

    /// Gives the search a book, and the `claims` that it shares with the other threads.
    pub(super) fn with(mut self, book: Option<&'a Book>, claims: Option<&'a Claims>) -> Self {
        (self.book, self.worker) = (book, SearchThread::new(claims));
        self
    }

    /// A bound on the score that settles whether it reaches `target`, unless the limit is reached.
    ///
    /// The target must be in doubt: above a loss in two moves, and not above a win in two.
    #[inline(always)]
    pub(super) fn test(
        &mut self,
        node: &Node<K::Word>,
        target: i32,
    ) -> Option<BoundProof<K::Word>> {
        debug_assert!(node.loss_in(2) < target && target <= node.win_in(2));
        self.cpu.run(
            #[inline(always)]
            move || self.test_moves(node, target),
        )
    }

    #[inline(always)]
    fn test_moves(&mut self, node: &Node<K::Word>, target: i32) -> Option<BoundProof<K::Word>> {
        let (shape, nodes_at_entry) = (self.kind.shape(), self.nodes);
        self.count_node()?;
        let mut children = Children::blank(node, self.kind);
        let mut picker = MovePicker {
            open: Default::default(),
            ratings: PerColumn::blank(),
            failure: Grounds::default().for_score(node.loss_in(2)),
        };
        // An unoptimised build needs a huge stack frame for this, so it is kept out of the recursion.
        let plan = self.cpu.run(
            #[inline(always)]
            || self.plan(&mut children, &mut picker, target),
        );
        if let Break(proof) = plan {
            return Some(proof);
        }

        // 7. Search the moves that are left, until one reaches the target or an `exchange` refutes all.
        if self.worker.shares(node.horizon(target))
            && let Break(proof) = self.share_moves(&children, &mut picker, target)?
        {
            return Some(proof);
        }
        while let Some(column) = picker.next() {
            let reply = self.test_child(&children, column, 1 - target)?;
            if -reply.score >= target {
                self.kind
                    .on_success(node, target, self.nodes - nodes_at_entry);
                return Some(children.success(column, -reply.score, reply.grounds));
            }
            if let Break(proof) = picker.refute(&children, column, &reply) {
                return Some(proof);
            }
        }
        let BoundProof { score, grounds, .. } = picker.failure;
        Some((grounds | Grounds::unsafe_moves_lose(shape, node)).for_score(score))
    }

    /// Settles a node without searching, or else tells `picker` which moves to search.
    #[inline(always)]
    fn plan(
        &mut self,
        children: &mut Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<BoundProof<K::Word>> {
        let (shape, node) = (self.kind.shape(), children.parent);
        self.prefetch(children, target);
        children.work_out(self.cpu);
        picker.open = children.safe;

        // 1. A move with no safe reply wins next turn, and a node has no win sooner than that.
        if let Some(column) = children.unanswerable.first() {
            let grounds = Grounds::unsafe_moves_lose(shape, &children.node(column));
            return Break(children.success(column, node.win_in(2), grounds));
        }

        // 2. Failing that, the mover wins on the third move at best, which may be too late.
        if node.win_in(3) < target {
            return Break(children.no_win_in_two().for_score(node.win_in(3)));
        }

        // 3. Following up may be enough: see `follow_up` for why that is a proof.
        for column in children.secure {
            if K::HAS_STATIC_RULES
                && let Some(proof) = shape.proof_by_follow_up(&children.node(column), target)
            {
                return Break(children.success(column, proof.score, proof.grounds));
            }
        }

        // 4. Look up every child before searching any: one may settle the node for nothing.
        self.recall(children, picker, target)?;

        // 5. Answering in other ways may be enough: see `pairing`.
        let least_horizon = PAIRING_HORIZON[usize::from(shape.has_two_directions())];
        if K::HAS_STATIC_RULES && node.horizon(target) >= least_horizon {
            for column in picker.open {
                let child = children.node(column);
                if let Some(proof) = Pairing::new(shape, &child, target, self.cpu).proof() {
                    return Break(children.success(column, proof.score, proof.grounds));
                }
            }
        }

        // 6. Rate the moves, if there is a choice.
        if picker.open.has_several() {
            picker.ratings =
                order::rate(children, self.kind.layout(), picker.open, target, self.cpu);
            order::add_history(
                children,
                picker.open,
                target,
                self.history,
                picker.ratings.as_mut(),
            );
        }
        Continue(())
    }

    /// Tests a child, and remembers the answer.
    #[inline(always)]
    pub(super) fn test_child(
        &mut self,
        children: &Children<K>,
        column: usize,
        target: i32,
    ) -> Option<BoundProof<K::Word>> {
        let (child, nodes_before) = (children.node(column), self.nodes);
        let proof = self.test(&child, target)?;
        self.remember(&child, target, proof, self.nodes - nodes_before);
        if children.safe.has_several() {
            (self.history).learn(children.parent, children.cell(column), proof.score < target);
        }
        Some(proof)
    }

    /// `None` means stop, so that the search unwinds with `?` and stores nothing.
    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes < self.next_report || self.report()).then_some(())
    }
}

impl<K: Kind, C> Negamax<'_, K, C> {
    /// Passes the latest nodes on to the tables and the limit; false means stop.
    #[cold]
    fn report(&mut self) -> bool {
        let nodes = self.nodes - self.reported;
        self.reported = self.nodes;
        // Reports come often at first, so that a small budget of nodes is kept closely.
        self.next_report = self.nodes + (self.nodes / 4).clamp(16, REPORT_INTERVAL);
        self.proofs.grow(nodes);
        // Most nodes are too near the horizon for the shared table.
        self.table.grow(nodes / 8);
        self.limit.spend(nodes)
    }
}

impl<K: Kind, C> Drop for Negamax<'_, K, C> {
    fn drop(&mut self) {
        self.report();
    }
}
