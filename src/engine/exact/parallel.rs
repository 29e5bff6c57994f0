//! Several threads on one question, by Weill's ABDADA.
//!
//! Every thread searches the whole tree, and the table carries results between them. They share
//! the work by keeping out of each other's way: a move that another thread is searching is put
//! off until last, by when its result is usually in the table. A node's first move is never put
//! off, because it most often makes the others needless.

use super::children::Children;
use super::cpu::Cpu;
use super::geometry::PerColumn;
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::proof::{BoundProof, Grounds};
use super::search::Negamax;
use super::table::SharedTable;
use super::worker::Overtaken;
use std::ops::ControlFlow::{self, Break, Continue};

impl<K: Kind, C: Cpu<K::Word>> Negamax<'_, K, C> {
    /// Searches the moves that are left, as one of several threads, and breaks if one succeeds.
    #[inline(never)]
    pub(super) fn share_moves(
        &mut self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> Option<ControlFlow<BoundProof<K::Word>>> {
        let claims = self.worker.claims?;
        let mut put_off = K::PerColumn::<u8>::blank();
        let (mut put_off_count, mut resumed, mut is_first) = (0, 0, true);
        loop {
            let (column, may_put_off) = match picker.next() {
                Some(column) => (column, !std::mem::take(&mut is_first)),
                None if resumed < put_off_count => {
                    resumed += 1;
                    (put_off.as_ref()[resumed - 1].into(), false)
                }
                None => return Some(Continue(())),
            };
            let claim = claims.claim(children.node(column).key(self.kind.shape()).into());
            if claim.is_none() && may_put_off {
                put_off.as_mut()[put_off_count] = column as u8;
                put_off_count += 1;
                continue;
            }
            let reply = self.descend(children, column, 1 - target)?;
            if -reply.score >= target {
                return Some(Break(children.success(column, -reply.score, reply.grounds)));
            }
            picker.refute(column, reply);
        }
    }

    /// Searches a child, unless the table settles it or anything above it first.
    fn descend(
        &mut self,
        children: &Children<K>,
        column: usize,
        target: i32,
    ) -> Option<BoundProof<K::Word>> {
        let (child, depth) = (children.node(column), self.worker.path.len());
        self.worker
            .path
            .push((child.key(self.kind.shape()), target));
        self.worker.overtaken = self.first_settled();
        let proof = match self.worker.overtaken {
            None => self.test_child(children, column, target),
            Some(_) => None,
        };
        self.worker.path.pop();
        proof.or_else(|| {
            let score = self.worker.overtaken.take_if(|it| it.depth == depth)?.value;
            let prover = if score >= target {
                child.mine
            } else {
                child.theirs()
            };
            Some(Grounds::all_of(prover).for_score(score))
        })
    }

    /// The position nearest the root, of those on the way here, that the table has an answer for.
    fn first_settled(&self) -> Option<Overtaken> {
        let mut path = self.worker.path.iter().enumerate();
        path.find_map(|(depth, &(key, target))| {
            let value = self.table.get(key).answer(target)?;
            Some(Overtaken { depth, value })
        })
    }
}
