//! The threads that wake the screen: one reads the keys, and one runs each job.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::{io, thread};

use crate::app::session::{Job, JobReport};
use crate::app::term::{Input, Keyboard};
use crate::engine::start_thread;

pub(super) enum Wakeup {
    Input(Input),
    /// What a job has found, or its panic.
    Report(thread::Result<JobReport>),
}

/// Forwards the keyboard and the mouse from a thread that sleeps until there is something to read.
pub(super) fn forward_input(queue: Sender<Wakeup>) -> io::Result<()> {
    let mut keyboard = Keyboard::new()?;
    let mut forward = move || {
        loop {
            match keyboard.next() {
                #[cfg(unix)]
                Input::Control('z') => crate::app::term::suspend(),
                Input::End => return queue.send(Wakeup::Input(Input::End)),
                input => queue.send(Wakeup::Input(input))?,
            }
        }
    };
    start_thread(move || _ = forward()).map(drop)
}

/// Runs a job on a new thread. If the system refuses one, the job runs on this thread: the screen
/// freezes meanwhile, but the game is not lost.
pub(super) fn start(job: Job, queue: Sender<Wakeup>) {
    let job = Arc::new(Mutex::new(Some(job)));
    let run = move || {
        let send = |report| _ = queue.send(Wakeup::Report(report));
        if let Some(job) = job.lock().ok().and_then(|mut job| job.take()) {
            let work = AssertUnwindSafe(|| job.run(&|report| send(Ok(report))));
            panic::catch_unwind(work).unwrap_or_else(|panic| send(Err(panic)));
        }
    };
    if start_thread(run.clone()).is_err() {
        run();
    }
}
