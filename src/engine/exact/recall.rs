//! What the search remembers: proofs, bounds on the scores of single positions, and the book.

use super::bits::{Bits, Word, cells};
use super::children::Children;
use super::cpu::Cpu;
use super::geometry::PerColumn;
use super::journal::{COSTLY_NODES, JournalEntry};
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::node::Node;
use super::proof::{BoundProof, Grounds};
use super::search::Negamax;
use super::table::{Bounds, ProofFor, SharedTable, Slots};
use super::worker::SHARED_HORIZON;
use std::ops::ControlFlow::{self, Break, Continue};

/// With a shorter horizon, searching a position takes less time than looking it up.
const PROOF_HORIZON: i32 = 2;
/// From this horizon on, a position's bounds go into the shared table too. A thread's own table
/// would soon lose these costly results, and other threads need them.
const FAR_HORIZON: i32 = 20;
// Threads learn of each other's results only through the shared table.
const _: () = assert!(SHARED_HORIZON > FAR_HORIZON);

impl<K: Kind, C: Cpu<K::Word>> Negamax<'_, K, C> {
    /// Starts to fetch what is known of the children, while they are being worked out.
    #[inline(always)]
    pub(super) fn prefetch(&mut self, children: &Children<K>, target: i32) {
        let node = children.parent;
        if node.horizon(target) > PROOF_HORIZON {
            let heights = self.kind.shape().heights(node.taken);
            for cell in cells(node.moves) {
                self.proofs.at(heights.wrapping_add(cell)).prefetch();
            }
        }
        if node.horizon(target) > FAR_HORIZON {
            // While mirror images share a key this may miss, which only costs time.
            for cell in cells(node.moves) {
                self.table
                    .prefetch(self.kind.shape().key(node.theirs(), node.taken | cell));
            }
        }
    }

    /// Breaks if what is known settles the node, and strikes off the moves that are known to fail.
    #[inline(always)]
    pub(super) fn recall(
        &mut self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<BoundProof<K::Word>> {
        let horizon = children.parent.horizon(target);
        if horizon > PROOF_HORIZON {
            self.recall_proofs(children, picker, target)?;
        }
        if horizon > FAR_HORIZON {
            self.recall_positions(children, picker, target)?;
        }
        Continue(())
    }

    #[inline(always)]
    fn recall_proofs(
        &mut self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<BoundProof<K::Word>> {
        let (shape, node) = (self.kind.shape(), children.parent);
        let heights = shape.heights(node.taken);
        // Most proofs are ruled out here, with no branch to mispredict.
        let [mut successes, mut refutations] = [Slots::<K::Word>::default(); 2];
        for column in picker.open {
            let cell = children.cell(column);
            let bucket = self.proofs.at(heights.wrapping_add(cell));
            successes.add(
                column,
                bucket.likely(ProofFor::JustMoved, node.mine | cell, target),
            );
            refutations.add(
                column,
                bucket.likely(ProofFor::ToMove, node.theirs(), 1 - target),
            );
        }
        let unblocked = shape.unblocked(node.mine);
        for (column, slot) in successes {
            let cell = children.cell(column);
            let proof = self
                .proofs
                .at(heights.wrapping_add(cell))
                .get(ProofFor::JustMoved, slot);
            if (proof.grounds.before(shape, cell).blocked).is_apart_from(unblocked) {
                let proof = proof.unpacked(shape, heights.wrapping_add(cell));
                return Break(children.success(column, proof.score, proof.grounds));
            }
        }
        let unblocked = shape.unblocked(node.theirs());
        while let Some((column, slot)) = refutations.next() {
            let heights = heights.wrapping_add(children.cell(column));
            let reply = self.proofs.at(heights).get(ProofFor::ToMove, slot);
            let reply = reply.unpacked(shape, heights);
            if reply.grounds_before(shape).blocked.is_apart_from(unblocked) {
                picker.refute(children, column, &reply)?;
                refutations.remove(column);
            }
        }
        Continue(())
    }

    /// Asks the book and the shared table, which hold scores but not the grounds for them.
    #[inline(never)]
    fn recall_positions(
        &self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> ControlFlow<BoundProof<K::Word>> {
        let (shape, node) = (self.kind.shape(), children.parent);
        let pieces = node.taken.count() as u32 + 1;
        let book = self.book.filter(|book| pieces <= book.deepest());
        let mut keys = K::PerColumn::<u128>::blank();
        for column in picker.open {
            keys.as_mut()[column] = children.node(column).key(shape);
        }
        for column in picker.open {
            let key = keys.as_ref()[column];
            let known = match book.and_then(|book| book.score(key)) {
                Some(score) => Bounds::exactly(score),
                None => self.table.get(key),
            };
            match known.answer(1 - target) {
                Some(reply) if -reply >= target => {
                    return Break(Grounds::all_but(node.theirs()).for_score(-reply));
                }
                Some(reply) => picker.strike_off(column, reply, Grounds::all_but(node.mine)),
                // This move mirrors an earlier one and has the same score, so it is skipped.
                None if keys.as_ref()[..column].contains(&key) => {
                    picker.strike_off(column, -node.loss_in(2), Grounds::all_but(node.mine));
                }
                None => {}
            }
        }
        Continue(())
    }

    /// Stores the `proof` of whether `node` reaches `target`. `nodes` is how many nodes it took.
    #[inline(always)]
    pub(super) fn remember(
        &mut self,
        node: &Node<K::Word>,
        target: i32,
        proof: BoundProof<K::Word>,
        nodes: u64,
    ) {
        let shape = self.kind.shape();
        if node.horizon(target) >= PROOF_HORIZON {
            let (prover, score) = match proof.score >= target {
                true => (ProofFor::ToMove, proof.score),
                false => (ProofFor::JustMoved, -proof.score),
            };
            let mut bucket = self.proofs.at(shape.heights(node.taken));
            bucket.put(prover, proof.packed(shape, node.taken).for_score(score));
        }
        if node.horizon(target) >= FAR_HORIZON {
            let bounds = Bounds::proven(proof.score, target);
            self.table.put(node.key(shape), bounds, nodes);
            if nodes >= COSTLY_NODES {
                self.tell_journal(node, bounds);
            }
        }
    }

    #[cold]
    fn tell_journal(&self, node: &Node<K::Word>, bounds: Bounds) {
        if let Some((journal, root)) = self.journal {
            journal.add(self.entry(node, bounds), root);
        }
    }

    pub(super) fn entry(&self, node: &Node<K::Word>, bounds: Bounds) -> JournalEntry {
        JournalEntry {
            key: node.key(self.kind.shape()),
            pieces: node.taken.count() as usize,
            bounds,
        }
    }
}
