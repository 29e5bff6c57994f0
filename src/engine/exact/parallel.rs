//! Several threads on one question, by Weill's ABDADA.
//!
//! Every thread searches the whole tree, and the table carries results between them. They share
//! the work by keeping out of each other's way: a move that another thread is searching is put
//! off until last, by when its result is usually in the table. A node's first move is never put
//! off, because it most often makes the others needless.

use super::children::Children;
use super::cpu::Cpu;
use super::geometry::Row;
use super::kinds::Kind;
use super::move_picker::MovePicker;
use super::search::Search;
use super::table::{Bounds, Table};
use super::worker::Overtaken;

impl<K: Kind, C: Cpu<K::Word>> Search<'_, K, C> {
    /// Searches the moves that are left, as one of several threads.
    #[inline(never)]
    pub(super) fn share_moves(
        &mut self,
        children: &Children<K>,
        mut picker: MovePicker<K>,
        target: i32,
    ) -> Option<i32> {
        let claims = self.worker.claims?;
        let mut put_off = K::Row::<u8>::blank();
        let (mut put_off_count, mut resumed, mut is_first) = (0, 0, true);
        loop {
            let (column, may_put_off) = match picker.next() {
                Some(column) => (column, !std::mem::take(&mut is_first)),
                None if resumed < put_off_count => {
                    resumed += 1;
                    (put_off.as_ref()[resumed - 1].into(), false)
                }
                None => return Some(picker.best),
            };
            let claim = claims.claim(children.key(column).into());
            if claim.is_none() && may_put_off {
                put_off.as_mut()[put_off_count] = column as u8;
                put_off_count += 1;
                continue;
            }
            let value = -self.descend(children, column, 1 - target)?;
            if value >= target {
                return Some(value);
            }
            picker.best = picker.best.max(value);
        }
    }

    /// Searches a child, unless the table settles it or anything above it first.
    fn descend(&mut self, children: &Children<K>, column: usize, target: i32) -> Option<i32> {
        let (key, depth) = (children.key(column), self.worker.path.len());
        let nodes_before = self.nodes;
        self.worker.path.push((key, target));
        self.worker.overtaken = self.first_settled();
        let value = match self.worker.overtaken {
            None => self.test(&children.node(column), target),
            Some(_) => None,
        };
        self.worker.path.pop();
        let Some(value) = value else {
            let here = self.worker.overtaken.take_if(|it| it.depth == depth);
            return here.map(|it| it.value);
        };
        let nodes = self.nodes - nodes_before;
        (self.tables.far).put(key, Bounds::proven(value, target), nodes);
        Some(value)
    }

    /// The position nearest the root, of those on the way here, that the table has an answer for.
    fn first_settled(&self) -> Option<Overtaken> {
        let mut path = self.worker.path.iter().enumerate();
        path.find_map(|(depth, &(key, target))| {
            let value = self.tables.far.get(key).answer(target)?;
            Some(Overtaken { depth, value })
        })
    }
}
