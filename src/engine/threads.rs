//! Spreads work over several threads.

use super::memory;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::{io, thread};

/// How many threads can run at once, or 1 if the system does not say.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on a new thread. The box lets all callers share one compiled copy of the standard
/// library's code for starting a thread.
pub(crate) fn start_thread(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(Box::new(work) as Box<dyn FnOnce() + Send>)
}

/// Runs `work` on `threads` threads at once. If the system refuses some, the others do their share.
pub(super) fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in (1..threads).take_while(|_| memory::has_room()) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

/// The results of `work` for the numbers below `count`, in order. Each thread takes the next number.
pub(crate) fn map_on_threads<R: Send + Sync>(
    threads: usize,
    count: usize,
    work: &(dyn Fn(usize) -> R + Sync),
) -> Vec<R> {
    let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    on_threads(threads.min(count), &|| {
        loop {
            let number = next.fetch_add(1, Relaxed);
            match results.get(number) {
                Some(result) => result.get_or_init(|| work(number)),
                None => break,
            };
        }
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
