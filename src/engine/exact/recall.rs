//! What the search remembers: proofs, bounds on the scores of single positions, and the book.

use super::bits::{Word, cells};
use super::children::Children;
use super::cpu::Cpu;
use super::geometry::Row;
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::node::Node;
use super::proof::{Grounds, Proof};
use super::search::Search;
use super::table::{Bounds, Query, Table};
use std::ops::ControlFlow::{self, Break, Continue};

/// With a shorter horizon, searching a position takes less time than looking it up.
const PROOF_HORIZON: i32 = 2;
/// From this horizon on, a position's bounds go into the shared table too. Costly proofs would
/// soon be pushed out of a thread's own, and other threads need them.
pub(super) const FAR_HORIZON: i32 = 16;

impl<K: Kind, C: Cpu<K::Word>> Search<'_, K, C> {
    /// Starts to fetch the children's proofs from memory, while they are being worked out.
    #[inline(always)]
    pub(super) fn prefetch(&mut self, children: &Children<K>, target: i32) {
        let node = children.parent;
        if node.horizon(target) > PROOF_HORIZON {
            let heights = self.kind.shape().heights(node.taken);
            for cell in cells(node.moves) {
                self.cpu.prefetch(self.proofs.at(heights + cell));
            }
        }
    }

    /// Breaks if a move is known to reach `target`, and strikes off those that are known not to.
    #[inline(always)]
    pub(super) fn recall(
        &mut self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<Proof<K::Word>> {
        let (shape, node) = (self.kind.shape(), children.parent);
        if node.horizon(target) <= PROOF_HORIZON {
            return Continue(());
        }
        let heights = shape.heights(node.taken);
        let unblocked = shape.unblocked(node.mine);
        for column in picker.open {
            let cell = children.cell(column);
            let query = Query {
                heights: heights + cell,
                pieces: node.mine | cell,
                unblocked: unblocked & !shape.lines_through(cell),
            };
            if let Some(proof) = self.proofs.at(query.heights)[0].get(query, target) {
                return Break(children.success(column, proof.score, proof.grounds));
            }
        }
        let unblocked = shape.unblocked(node.theirs());
        for column in picker.open {
            let query = Query {
                heights: heights + children.cell(column),
                pieces: node.theirs(),
                unblocked,
            };
            if let Some(reply) = self.proofs.at(query.heights)[1].get(query, 1 - target) {
                picker.refute(column, reply);
            }
        }
        if node.horizon(target) > FAR_HORIZON {
            self.recall_positions(children, picker, target)?;
        }
        Continue(())
    }

    /// The same from the shared table and the book, which have no grounds to give.
    #[inline(never)]
    fn recall_positions(
        &self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<Proof<K::Word>> {
        let (shape, node) = (self.kind.shape(), children.parent);
        let pieces = node.taken.count() as u32 + 1;
        let book = self.book.filter(|book| pieces <= book.deepest());
        let mut keys = K::Row::<K::Word>::blank();
        for column in picker.open {
            keys.as_mut()[column] = children.node(column).key(shape);
        }
        for column in picker.open {
            let key = keys.as_ref()[column];
            let known = match book.and_then(|book| book.score(key.into())) {
                Some(score) => Bounds::exactly(score),
                None => self.table.get(key),
            };
            match known.answer(1 - target) {
                Some(reply) if -reply >= target => {
                    return Break(Grounds::all_of(node.mine).for_score(-reply));
                }
                Some(reply) => {
                    picker.refute(column, Grounds::all_of(node.theirs()).for_score(reply))
                }
                // A move fares as its mirror image does.
                None if keys.as_ref()[..column].contains(&key) => {
                    let reply = Grounds::all_of(node.theirs()).for_score(-node.loss_in(2));
                    picker.refute(column, reply);
                }
                None => {}
            }
        }
        Continue(())
    }

    /// Keeps the `proof` that answers whether `node` reaches `target`, which took so many `nodes`.
    #[inline(always)]
    pub(super) fn remember(
        &mut self,
        node: &Node<K::Word>,
        target: i32,
        proof: Proof<K::Word>,
        nodes: u64,
    ) {
        let shape = self.kind.shape();
        if node.horizon(target) >= PROOF_HORIZON {
            let (heights, mover_proves) = (shape.heights(node.taken), proof.score >= target);
            let score = if mover_proves {
                proof.score
            } else {
                -proof.score
            };
            self.proofs.at(heights)[usize::from(mover_proves)]
                .put(heights, proof.grounds.for_score(score));
        }
        if node.horizon(target) >= FAR_HORIZON {
            self.table
                .put(node.key(shape), Bounds::proven(proof.score, target), nodes);
        }
    }
}
