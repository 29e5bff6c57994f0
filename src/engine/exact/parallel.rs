//! Several threads on one search, by Weill's ABDADA.
//!
//! Every thread searches the whole tree, and the table carries results between them. They share
//! the work by keeping out of each other's way: a move that another thread is searching is put
//! off until last, by when its result is usually in the table. The exception is a move that is
//! likely to reach the target. It would make the other moves needless, so all threads search it.

use super::bits::ColumnSet;
use super::children::Children;
use super::cpu::Cpu;
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::proof::{BoundProof, Grounds};
use super::search::Negamax;
use super::table::SharedTable;
use super::value::Judge;
use super::worker::Overtaken;
use std::ops::ControlFlow::{self, Break, Continue};

/// From this horizon on, the value network says whether a move is likely to succeed. With a shorter
/// horizon, or with no network, only the first move counts as likely.
const JUDGED_HORIZON: i32 = 29;
/// The nodes between two looks at whether another thread has made this one's work needless.
const LOOK_BACK_INTERVAL: u64 = 64;

impl<K: Kind, C: Cpu<K::Word>> Negamax<'_, K, C> {
    /// Searches the moves that are left, as one of several threads, and breaks if one settles the node.
    #[inline(never)]
    pub(super) fn share_moves(
        &mut self,
        children: &Children<K>,
        picker: &mut MovePicker<K>,
        target: i32,
    ) -> Option<ControlFlow<BoundProof<K::Word>>> {
        let claims = self.worker.claims?;
        let (mut put_off, mut is_first, mut may_put_off) = (ColumnSet::default(), true, true);
        loop {
            let Some(column) = picker.next() else {
                if put_off.is_empty() {
                    return Some(Continue(()));
                }
                (picker.open, may_put_off) = (std::mem::take(&mut put_off), false);
                continue;
            };
            let is_first = std::mem::take(&mut is_first);
            let claim = claims.claim(children.node(column).key(self.kind.shape()));
            if claim.is_none()
                && may_put_off
                && !self
                    .is_likely_to_succeed(children, column, target)
                    .unwrap_or(is_first)
            {
                put_off.0 |= 1 << column;
                continue;
            }
            let reply = self.descend(children, column, 1 - target)?;
            if -reply.score >= target {
                return Some(Break(children.success(column, -reply.score, reply.grounds)));
            }
            if let settled @ Break(_) = picker.refute(children, column, &reply) {
                return Some(settled);
            }
        }
    }

    /// Whether the value network expects a move to reach `target`, or `None` if it is not asked.
    fn is_likely_to_succeed(
        &self,
        children: &Children<K>,
        column: usize,
        target: i32,
    ) -> Option<bool> {
        (children.parent.horizon(target) >= JUDGED_HORIZON).then_some(())?;
        let judge = Judge::new(self.kind.shape(), self.cpu)?;
        let outlook = judge.after(children.parent, children.cell(column));
        Some(outlook.log_odds(target) > 0)
    }

    /// Searches a child, unless the table already settles it or one of its ancestors.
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
            let score = self
                .worker
                .overtaken
                .take_if(|found| found.depth == depth)?
                .value;
            let opponent = if score >= target {
                child.theirs()
            } else {
                child.mine
            };
            Some(Grounds::all_but(opponent).for_score(score))
        })
    }

    /// The position nearest the root, of those on the way here, that the table has an answer for.
    /// To save time, most calls look up only the last position.
    fn first_settled(&mut self) -> Option<Overtaken> {
        let mut skipped = self.worker.path.len() - 1;
        if self.nodes >= self.worker.next_look_back {
            (skipped, self.worker.next_look_back) = (0, self.nodes + LOOK_BACK_INTERVAL);
        }
        let mut path = self.worker.path.iter().enumerate().skip(skipped);
        path.find_map(|(depth, &(key, target))| {
            let value = self.table.get(key).answer(target)?;
            Some(Overtaken { depth, value })
        })
    }
}
