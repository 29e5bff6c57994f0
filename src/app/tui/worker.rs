//! Slow work on threads of its own, so that the screen never waits for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::event::Event;
use crate::engine::Limit;

/// Starts tasks, which wake the screen whenever they have something to show.
#[derive(Clone)]
pub(super) struct Workers {
    events: Sender<Event>,
}

/// Work under way. Dropping it stops the work and loses its reports, so none can come late.
pub(super) struct Task<T> {
    limit: Limit,
    reports: Receiver<thread::Result<T>>,
}

impl Workers {
    pub(super) fn new(events: Sender<Event>) -> Self {
        Self { events }
    }

    /// Runs `work`, which is handed the limit to obey and a function that takes its reports.
    pub(super) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Limit, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Task<T> {
        let (outbox, reports) = mpsc::channel();
        let task = Task {
            limit: Limit::none(),
            reports,
        };
        let (limit, events) = (task.limit.clone(), self.events.clone());
        thread::spawn(move || {
            let send = |report| {
                if outbox.send(report).is_ok() {
                    let _ = events.send(Event::Progress);
                }
            };
            let run = AssertUnwindSafe(|| work(&limit, &|report| send(Ok(report))));
            if let Err(panic) = panic::catch_unwind(run) {
                send(Err(panic));
            }
        });
        task
    }
}

impl<T> Task<T> {
    /// The oldest report not yet taken. A panic of the worker's goes on here, to end the program.
    pub(super) fn next_report(&self) -> Option<T> {
        let report = self.reports.try_recv().ok()?;
        Some(report.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.limit.cancel();
    }
}
