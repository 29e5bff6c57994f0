//! From yes-or-no questions to a score.

use super::bits::Word;
use super::cpu::Cpu;
use super::geometry::Geometry;
use super::node::{Glance, Node, Position};
use super::search::Search;
use super::table::{Bounds, Table};
use super::team::{Claims, Member};
use crate::engine::Limit;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::thread;

/// One thread searches this many nodes before others start: most positions need no more.
const NODES_ALONE: u64 = 5_000;

/// A request for a position's score.
pub(crate) struct Request<'a, G: Geometry> {
    pub(crate) geometry: &'a G,
    pub(crate) table: &'a G::Table,
    pub(crate) position: Position<G::Word>,
    /// A score outside these is reported as the nearer of them.
    pub(crate) window: RangeInclusive<i32>,
    pub(crate) threads: usize,
    pub(crate) limit: &'a Limit,
}

impl<G: Geometry<Table: Sync> + Sync> Request<'_, G> {
    /// The score, unless the limit is reached first.
    pub(crate) fn solve(&self, cpu: impl Cpu<G::Word>) -> Option<i32> {
        let node = match self.position.glance(self.geometry.shape()) {
            Glance::Score(score) => return Some(clamp(score, &self.window)),
            Glance::Open(node) => node,
        };
        let alone = |limit| {
            let mut search = Search::new(self.geometry, self.table, cpu, limit);
            self.close_in(&node, |target| search.test(&node, target))
        };
        if self.threads == 1 {
            return alone(self.limit);
        }
        let head_start = self.limit.with_nodes(NODES_ALONE);
        alone(&head_start).or_else(|| self.solve_as_team(&node, cpu))
    }

    fn solve_as_team(&self, node: &Node<G::Word>, cpu: impl Cpu<G::Word>) -> Option<i32> {
        let (claims, limit, answer) = (Claims::new(), self.limit.child(), OnceLock::new());
        let work = || {
            let search = Search::new(self.geometry, self.table, cpu, &limit);
            let mut member = Member::new(search, &claims);
            if let Some(score) = self.close_in(node, |target| member.test(node, target)) {
                answer.get_or_init(|| score);
                limit.cancel();
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        answer.into_inner()
    }

    fn close_in(&self, node: &Node<G::Word>, test: impl FnMut(i32) -> Option<i32>) -> Option<i32> {
        let shape = self.geometry.shape();
        let key = shape.shared_key(shape.key(node.mine, node.taken));
        let recorded = self.geometry.recorded_score(key);
        close_in(
            node,
            recorded.map_or(Bounds::UNKNOWN, Bounds::exactly),
            &self.window,
            test,
        )
    }
}

/// Narrows what is `known` of a score, one `test` at a time, until only one value is left for it
/// within `window`.
pub(super) fn close_in<W: Word>(
    node: &Node<W>,
    known: Bounds,
    window: &RangeInclusive<i32>,
    mut test: impl FnMut(i32) -> Option<i32>,
) -> Option<i32> {
    let mut known = known.and(Bounds {
        lower: node.loss_in(2),
        upper: node.win_in(2),
    });
    loop {
        let (lower, upper) = (clamp(known.lower, window), clamp(known.upper, window));
        if lower == upper {
            return Some(lower);
        }
        let target = next_target(lower, upper);
        known = known.and(Bounds::proven(test(target)?, target));
    }
}

fn clamp(score: i32, window: &RangeInclusive<i32>) -> i32 {
    score.clamp(*window.start(), *window.end())
}

/// The next question about a score between `lower` and `upper`: first who wins, and then whether
/// it can be done any sooner. A proof often shows more than was asked, and leaves the table full
/// of what the next one needs.
fn next_target(lower: i32, upper: i32) -> i32 {
    1.clamp(lower + 1, upper)
}
