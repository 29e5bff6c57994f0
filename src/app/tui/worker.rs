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

/// A task that is running. Dropping this discards the task's reports, so that none arrives after it
/// is wanted.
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

/// Runs `work` on a new thread. If the system refuses one, the work runs on this thread: the screen
/// freezes meanwhile, but the game is not lost.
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
    /// The oldest report not yet taken. If the worker panicked, the panic is resumed on this
    /// thread, which ends the program.
    pub(super) fn next_report(&self) -> Option<T> {
        let report = self.reports.try_recv().ok()?;
        Some(report.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}
