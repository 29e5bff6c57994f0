//! What stops a search, and how to watch one from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// When a search must stop: on request, at a deadline, or after a given number of positions.
///
/// Clones share their state, so one thread can keep a clone to [`cancel`](Self::cancel) the search
/// that another runs, or to read its progress from [`nodes`](Self::nodes).
///
/// ```
/// use connect4::engine::Limit;
/// use std::time::Duration;
///
/// let whole_job = Limit::none();
/// let one_step = whole_job.with_time(Duration::from_secs(60));
/// whole_job.cancel();
/// assert!(one_step.is_reached());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limit(Arc<LimitState>);

#[derive(Debug, Default)]
struct LimitState {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    node_budget: Option<u64>,
    deadline: Option<Instant>,
    /// The wider limit that this one was made from.
    parent: Option<Limit>,
}

impl Limit {
    /// A limit that only [`cancel`](Self::cancel) reaches.
    pub fn none() -> Self {
        Self::default()
    }

    /// A narrower limit, reached with this one or once `time` has passed from now.
    ///
    /// Its nodes count towards this one's, and cancelling it leaves this one running.
    #[must_use]
    pub fn with_time(&self, time: Duration) -> Self {
        self.narrowed(None, Instant::now().checked_add(time))
    }

    /// A narrower limit, reached with this one or after about `nodes` more positions.
    ///
    /// Its nodes count towards this one's, and cancelling it leaves this one running.
    #[must_use]
    pub fn with_nodes(&self, nodes: u64) -> Self {
        self.narrowed(Some(nodes), None)
    }

    /// A limit for one part of the work, which can be counted and cancelled apart from the rest.
    #[must_use]
    pub(crate) fn child(&self) -> Self {
        self.narrowed(None, None)
    }

    fn narrowed(&self, node_budget: Option<u64>, deadline: Option<Instant>) -> Self {
        Self(Arc::new(LimitState {
            node_budget,
            deadline,
            parent: Some(self.clone()),
            ..LimitState::default()
        }))
    }

    /// Stops every search under this limit, now and later.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether this limit, or one that it was made from, has been cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.chain().any(|state| state.cancelled.load(Relaxed))
    }

    /// Whether searches under this limit must stop, for any reason.
    pub fn is_reached(&self) -> bool {
        self.chain().any(LimitState::is_reached)
    }

    /// Whether the clock can end a search under this limit.
    pub(crate) fn has_deadline(&self) -> bool {
        self.chain().any(|state| state.deadline.is_some())
    }

    /// How many positions have been searched under this limit.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// Counts `nodes` more positions; false means stop now.
    ///
    /// This reads the clock and writes shared memory, so searches call it once for many nodes.
    pub(crate) fn spend(&self, nodes: u64) -> bool {
        for state in self.chain() {
            state.nodes.fetch_add(nodes, Relaxed);
        }
        !self.is_reached()
    }

    fn chain(&self) -> impl Iterator<Item = &LimitState> {
        std::iter::successors(Some(self), |limit| limit.0.parent.as_ref()).map(|limit| &*limit.0)
    }
}

impl LimitState {
    fn is_reached(&self) -> bool {
        self.cancelled.load(Relaxed)
            || (self.node_budget).is_some_and(|budget| self.nodes.load(Relaxed) >= budget)
            || (self.deadline).is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Counts one search's nodes, and passes them on to its limit in batches.
pub(crate) struct Meter<'a> {
    limit: &'a Limit,
    unreported: u64,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 128;

    pub(crate) fn new(limit: &'a Limit) -> Self {
        Self {
            limit,
            unreported: 0,
        }
    }

    /// Counts a node. `None` means stop, so that a search can unwind with `?`.
    pub(crate) fn count(&mut self) -> Option<()> {
        self.unreported += 1;
        let go_on =
            self.unreported < Self::BATCH || self.limit.spend(std::mem::take(&mut self.unreported));
        go_on.then_some(())
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.limit.spend(self.unreported);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_count_towards_every_wider_limit() {
        let whole = Limit::none().with_nodes(100);
        assert!(whole.with_nodes(70).spend(60));
        let second_part = whole.with_nodes(70);
        assert!(!second_part.spend(60));
        assert_eq!((second_part.nodes(), whole.nodes()), (60, 120));
        assert!(!second_part.is_cancelled());
    }

    #[test]
    fn cancelling_reaches_narrower_limits_only() {
        let whole = Limit::none();
        let part = whole.child();
        let detail = part.child();
        part.clone().cancel();
        assert!(detail.is_cancelled() && detail.is_reached());
        assert!(!whole.is_reached());
    }

    #[test]
    fn no_time_is_over_at_once_and_endless_time_never() {
        assert!(Limit::none().with_time(Duration::ZERO).is_reached());
        assert!(!Limit::none().with_time(Duration::MAX).is_reached());
    }
}
