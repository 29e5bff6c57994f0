//! The two tables of a search.
//!
//! Most positions are close to the horizon, and are met again soon or never. Fetching their
//! entries from main memory would take longer than all the rest of a node, so each thread keeps
//! them in a small table of its own, which stays in its core's cache.

use std::io;
use std::sync::Mutex;

const NEAR_BYTES: usize = 1 << 20;

/// What one thread looks positions up in.
pub(crate) struct Pair<'a, T> {
    /// For positions far from the horizon. All threads share it.
    pub(crate) far: &'a T,
    pub(crate) near: &'a T,
}

impl<T> Clone for Pair<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Pair<'_, T> {}

/// The shared table, and the small ones that no thread is using at the moment.
pub(crate) struct Tables<T> {
    far: T,
    idle: Mutex<Vec<T>>,
    make: fn(usize) -> io::Result<T>,
    near_bytes: usize,
}

impl<T> Tables<T> {
    pub(crate) fn new(bytes: usize, make: fn(usize) -> io::Result<T>) -> io::Result<Self> {
        Ok(Self {
            far: make(bytes)?,
            idle: Mutex::default(),
            make,
            near_bytes: NEAR_BYTES.min(bytes),
        })
    }

    /// Lends `work` the shared table and a small one. Short of memory, the first serves as both.
    pub(crate) fn lend<R>(&self, work: impl FnOnce(Pair<T>) -> R) -> R {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let near = idle.or_else(|| (self.make)(self.near_bytes).ok());
        let result = work(Pair {
            far: &self.far,
            near: near.as_ref().unwrap_or(&self.far),
        });
        if let Ok(mut idle) = self.idle.lock() {
            idle.extend(near);
        }
        result
    }
}
