//! One thread's share of a batch, and the means to give its search more threads as it runs.

use super::lock;
use crate::engine::{Limit, SolveError};
use std::sync::Mutex;
use std::time::Duration;

/// Runs the searches of one position at a time.
pub(in crate::app::cli) struct Worker {
    batch_limit: Limit,
    attempt: Mutex<Option<Attempt>>,
}

struct Attempt {
    threads: usize,
    limit: Limit,
}

impl Worker {
    pub(super) fn new(batch_limit: &Limit) -> Self {
        Self {
            batch_limit: batch_limit.clone(),
            attempt: Mutex::default(),
        }
    }

    /// Calls `search` with a number of threads and a limit, for at most `time`.
    ///
    /// The search starts on one thread. When the supervisor changes its number of threads, it is
    /// cancelled and called again. That costs little, since what it had proven is still in the
    /// transposition table.
    pub(in crate::app::cli) fn search<T>(
        &self,
        time: Option<Duration>,
        mut search: impl FnMut(usize, &Limit) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let timed = time.map(|time| self.batch_limit.with_time(time));
        let whole = timed.as_ref().unwrap_or(&self.batch_limit);
        let mut threads = 1;
        loop {
            let limit = whole.child();
            *lock(&self.attempt) = Some(Attempt {
                threads,
                limit: limit.clone(),
            });
            let result = search(threads, &limit);
            threads = lock(&self.attempt)
                .take()
                .map_or(1, |attempt| attempt.threads);
            if result.is_ok() || !limit.is_cancelled() || whole.is_reached() {
                return result;
            }
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        lock(&self.attempt).is_some()
    }

    pub(super) fn set_threads(&self, threads: usize) {
        if let Some(attempt) = lock(&self.attempt).as_mut()
            && attempt.threads != threads
        {
            attempt.threads = threads;
            attempt.limit.cancel();
        }
    }
}
