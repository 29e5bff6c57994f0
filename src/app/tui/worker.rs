//! Slow work on threads of its own, so that the screen never waits for it.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread;

use super::event::Event;
use crate::engine::Limit;

const UNPOISONED: &str = "nothing panics while it holds the reports";

/// Starts tasks, which wake the screen whenever they have something to show.
#[derive(Clone)]
pub(super) struct Workers {
    events: Sender<Event>,
}

/// Work under way. Dropping it stops the work and loses its reports, so none can come late.
pub(super) struct Task<T> {
    limit: Limit,
    /// Not a channel, which is slow to compile for each kind of report.
    reports: Arc<Mutex<VecDeque<thread::Result<T>>>>,
}

impl Workers {
    pub(super) fn new(events: Sender<Event>) -> Self {
        Self { events }
    }

    /// Runs `work`, which is handed its limit and a function that takes its reports.
    pub(super) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Limit, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Task<T> {
        let task = Task {
            limit: Limit::none(),
            reports: Arc::default(),
        };
        let (limit, events) = (task.limit.clone(), self.events.clone());
        let outbox = Arc::downgrade(&task.reports);
        let job: Box<dyn FnOnce() + Send> = Box::new(move || {
            let send = |report| {
                if let Some(reports) = outbox.upgrade() {
                    reports.lock().expect(UNPOISONED).push_back(report);
                    let _ = events.send(Event::Progress);
                }
            };
            let run = AssertUnwindSafe(|| work(&limit, &|report| send(Ok(report))));
            if let Err(panic) = panic::catch_unwind(run) {
                send(Err(panic));
            }
        });
        thread::spawn(job);
        task
    }
}

impl<T> Task<T> {
    /// The oldest report not yet taken. A panic of the worker's goes on here, to end the program.
    pub(super) fn next_report(&self) -> Option<T> {
        let report = self.reports.lock().expect(UNPOISONED).pop_front()?;
        Some(report.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.limit.cancel();
    }
}
