//! From yes-or-no questions to a score.

use super::cpu::Cpu;
use super::geometry::Geometry;
use super::node::{Bitboard, Glance, Node};
use super::parallel::{Claims, Worker};
use super::search::Search;
use super::table::{Bounds, Tables};
use crate::engine::{Limit, memory};
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::thread;

/// One thread searches this many nodes before others start: most positions need no more.
const NODES_ALONE: u64 = 5_000;

/// A question with a shorter horizon than this is always cheap.
const QUICK_HORIZON: i32 = 12;

/// A request for a position's score.
pub(super) struct Request<'a> {
    pub(super) position: Bitboard<u128>,
    /// A score outside these is reported as the nearer of them.
    pub(super) window: RangeInclusive<i32>,
    pub(super) threads: usize,
    pub(super) limit: &'a Limit,
}

impl Request<'_> {
    /// The score, unless the limit is reached first.
    pub(super) fn solve<G: Geometry<Table: Send + Sync> + Sync>(
        &self,
        geometry: &G,
        tables: &Tables<G::Table>,
        cpu: impl Cpu<G::Word>,
    ) -> Option<i32> {
        let shape = geometry.shape();
        let node = match self.position.narrowed().glance(shape) {
            Glance::Score(score) => return Some(self.clamped(score)),
            Glance::Open(node) => node,
        };
        let key = shape.shared_key(shape.key(node.mine, node.taken));
        if let Some(score) = geometry.recorded_score(key) {
            return Some(self.clamped(score));
        }
        let alone = |limit: &Limit| {
            tables.lend(|pair| {
                let mut search = Search::new(geometry, pair, cpu, limit);
                self.close_in::<G>(&node, |target| search.test(&node, target))
            })
        };
        if self.threads == 1 {
            return alone(self.limit);
        }
        alone(&self.limit.with_nodes(NODES_ALONE)).or_else(|| {
            let claims = Claims::new();
            self.race(|limit| {
                tables.lend(|pair| {
                    let mut worker = Worker::new(Search::new(geometry, pair, cpu, limit), &claims);
                    self.close_in::<G>(&node, |target| worker.test(&node, target))
                })
            })
        })
    }

    /// Runs `search` on every thread, until one has the answer.
    fn race(&self, search: impl Fn(&Limit) -> Option<i32> + Sync) -> Option<i32> {
        let (limit, answer) = (self.limit.child(), OnceLock::new());
        let work = || {
            if let Some(score) = search(&limit) {
                answer.get_or_init(|| score);
                limit.cancel();
            }
        };
        thread::scope(|scope| {
            for _ in (1..self.threads).take_while(|_| memory::has_room()) {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        answer.into_inner()
    }

    /// Narrows the bounds on the score, one `test` at a time, until they meet.
    fn close_in<G: Geometry>(
        &self,
        node: &Node<G::Word>,
        mut test: impl FnMut(i32) -> Option<i32>,
    ) -> Option<i32> {
        let mut known = Bounds {
            lower: node.loss_in(2),
            upper: node.win_in(2),
        };
        loop {
            let (lower, upper) = (self.clamped(known.lower), self.clamped(known.upper));
            if lower == upper {
                return Some(lower);
            }
            let target = next_target::<G>(node, known, lower + 1..=upper);
            known = known.and(Bounds::proven(test(target)?, target));
        }
    }

    fn clamped(&self, score: i32) -> i32 {
        score.clamp(*self.window.start(), *self.window.end())
    }
}

/// The next question, when the answer to one of the `useful` targets is still needed.
///
/// The plan is to ask who wins, and then whether it can be done any sooner: a proof often shows
/// more than was asked, and leaves in the table much of what the next one needs. But questions
/// about quick wins go first. They cost little, and may spare a search of the whole game.
fn next_target<G: Geometry>(
    node: &Node<G::Word>,
    known: Bounds,
    useful: RangeInclusive<i32>,
) -> i32 {
    let planned = 1.clamp(*useful.start(), *useful.end());
    let quickest = if known.upper > -known.lower {
        known.upper
    } else {
        known.lower + 1
    };
    let quick_horizon = QUICK_HORIZON.max(node.horizon(planned) - G::QUICK_LEAD);
    if node.horizon(quickest) < quick_horizon.min(node.horizon(planned)) {
        quickest
    } else {
        planned
    }
}
