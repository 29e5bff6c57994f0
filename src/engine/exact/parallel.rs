//! Several threads on one question.
//!
//! Every thread searches the whole tree, and the table carries results between them. They share
//! the work by keeping out of each other's way: a move that another thread is searching is put
//! off until last, by when its result is usually in the table. A node's first move is never put
//! off, because it most often makes the others needless. (This is Weill's ABDADA.)

use super::children::Children;
use super::cpu::Cpu;
use super::geometry::{Geometry, Row};
use super::node::Node;
use super::search::Search;
use super::table::{Bounds, Table};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// With a shorter horizon, a position is too little work to share.
const SHARED_HORIZON: i32 = 20;

/// The positions that threads are searching now. It only steers them, so a mix-up does no harm.
pub(super) struct Claims([AtomicU64; 1024]);

impl Claims {
    pub(super) fn new() -> Self {
        Self([const { AtomicU64::new(0) }; 1024])
    }

    fn slot(&self, key: u128) -> (&AtomicU64, u64) {
        let mark = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.0[(mark >> 54) as usize], mark)
    }

    /// Claims a position, unless it is claimed already.
    fn claim(&self, key: u128) -> Option<Claim<'_>> {
        let (slot, mark) = self.slot(key);
        (slot.swap(mark, Relaxed) != mark).then(|| Claim(slot))
    }
}

struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// One of the threads that search a position.
pub(super) struct Worker<'a, G: Geometry, C> {
    search: Search<'a, G, C>,
    claims: &'a Claims,
    /// The key and target of each position on the way from the root.
    path: Vec<(G::Word, i32)>,
}

/// Why a worker leaves a position unfinished.
enum Exit {
    LimitReached,
    /// Another thread has settled the position at this depth of the path.
    Overtaken {
        depth: usize,
        value: i32,
    },
}

impl<'a, G: Geometry, C: Cpu<G::Word>> Worker<'a, G, C> {
    pub(super) fn new(search: Search<'a, G, C>, claims: &'a Claims) -> Self {
        Self {
            search,
            claims,
            path: Vec::new(),
        }
    }

    /// As [`Search::test`].
    pub(super) fn test(&mut self, node: &Node<G::Word>, target: i32) -> Option<i32> {
        self.visit(node, target).ok()
    }

    fn visit(&mut self, node: &Node<G::Word>, target: i32) -> Result<i32, Exit> {
        if node.horizon(target) < SHARED_HORIZON {
            return self.search.test(node, target).ok_or(Exit::LimitReached);
        }
        self.search.cpu.run(
            #[inline(always)]
            move || self.share_moves(node, target),
        )
    }

    #[inline(always)]
    fn share_moves(&mut self, node: &Node<G::Word>, target: i32) -> Result<i32, Exit> {
        self.search.count_node().ok_or(Exit::LimitReached)?;
        let mut children = Children::of(node, self.search.geometry, self.search.cpu);
        let mut picker = match self
            .search
            .plan(&mut children, target, Some(self.search.tables.far))
        {
            Break(value) => return Ok(value),
            Continue(picker) => picker,
        };
        let mut put_off = G::Row::<u8>::blank();
        let (mut put_off_count, mut resumed, mut is_first) = (0, 0, true);
        loop {
            let (column, may_put_off) = match picker.next() {
                Some(column) => (column, !std::mem::take(&mut is_first)),
                None if resumed < put_off_count => {
                    resumed += 1;
                    (put_off.as_ref()[resumed - 1].into(), false)
                }
                None => return Ok(picker.best),
            };
            let claim = self.claims.claim(children.key(column).into());
            if claim.is_none() && may_put_off {
                put_off.as_mut()[put_off_count] = column as u8;
                put_off_count += 1;
                continue;
            }
            let value = -self.descend(&children, column, 1 - target)?;
            if value >= target {
                return Ok(value);
            }
            picker.best = picker.best.max(value);
        }
    }

    /// Searches a child, unless the table settles it or anything above it first.
    fn descend(&mut self, children: &Children<G>, column: usize, target: i32) -> Result<i32, Exit> {
        let (key, depth) = (children.key(column), self.path.len());
        let nodes_before = self.search.nodes;
        self.path.push((key, target));
        let result = (self.check_path()).and_then(|()| self.visit(&children.node(column), target));
        self.path.pop();
        match result {
            Ok(value) => {
                let nodes = self.search.nodes - nodes_before;
                self.search
                    .tables
                    .far
                    .put(key, Bounds::proven(value, target), nodes);
                Ok(value)
            }
            Err(Exit::Overtaken { depth: at, value }) if at == depth => Ok(value),
            Err(exit) => Err(exit),
        }
    }

    fn check_path(&self) -> Result<(), Exit> {
        for (depth, &(key, target)) in self.path.iter().enumerate() {
            if let Some(value) = self.search.tables.far.get(key).answer(target) {
                return Err(Exit::Overtaken { depth, value });
            }
        }
        Ok(())
    }
}
