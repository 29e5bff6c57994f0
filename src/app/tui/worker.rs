//! Slow work on threads of its own, so that the screen never waits for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use super::event::Wakeup;

/// Starts tasks, which wake the screen whenever they have something to show.
#[derive(Clone)]
pub(super) struct Workers {
    events: Sender<Wakeup>,
}

/// Work under way. Dropping it loses its reports, so none can come late.
pub(super) struct Running<T> {
    reports: Receiver<thread::Result<T>>,
}

impl Workers {
    pub(super) fn new(events: Sender<Wakeup>) -> Self {
        Self { events }
    }

    /// Runs `work`, which is handed a function that takes its reports.
    pub(super) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Running<T> {
        let (outbox, reports) = mpsc::channel();
        let events = self.events.clone();
        spawn_or_run(Box::new(move || {
            let send = |report| {
                if outbox.send(report).is_ok() {
                    let _ = events.send(Wakeup::Progress);
                }
            };
            let run = AssertUnwindSafe(|| work(&|report| send(Ok(report))));
            if let Err(panic) = panic::catch_unwind(run) {
                send(Err(panic));
            }
        }));
        Running { reports }
    }
}

/// If the system refuses a thread, the screen waits for the work rather than lose the game.
fn spawn_or_run(work: Box<dyn FnOnce() + Send>) {
    let work = Arc::new(Mutex::new(Some(work)));
    let run = move || {
        if let Some(work) = work.lock().ok().and_then(|mut work| work.take()) {
            work();
        }
    };
    if thread::Builder::new().spawn(run.clone()).is_err() {
        run();
    }
}

impl<T> Running<T> {
    /// The oldest report not yet taken. A panic of the worker's goes on here, to end the program.
    pub(super) fn next_report(&self) -> Option<T> {
        let report = self.reports.try_recv().ok()?;
        Some(report.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}
