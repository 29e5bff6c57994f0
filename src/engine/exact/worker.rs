//! What a thread keeps in order to share a search with others, as [`super::parallel`] describes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// With a shorter horizon, a position is too little work to share.
pub(super) const SHARED_HORIZON: i32 = 21;

/// One thread's part in a search.
pub(super) struct SearchThread<'a> {
    /// A thread that searches alone has none.
    pub(super) claims: Option<&'a Claims>,
    /// The key and target of each shared position on the way from the root.
    pub(super) path: Vec<(u128, i32)>,
    /// Set while the search unwinds to a position that another thread has settled.
    pub(super) overtaken: Option<Overtaken>,
    /// The count of nodes at which the whole path is next looked up.
    pub(super) next_look_back: u64,
}

/// The value that another thread has found for the position at this depth of the path.
pub(super) struct Overtaken {
    pub(super) depth: usize,
    pub(super) value: i32,
}

impl<'a> SearchThread<'a> {
    pub(super) fn new(claims: Option<&'a Claims>) -> Self {
        Self {
            claims,
            path: Vec::new(),
            overtaken: None,
            next_look_back: 0,
        }
    }

    /// Whether the moves of a position with this horizon are shared with other threads.
    #[inline(always)]
    pub(super) fn shares(&self, horizon: i32) -> bool {
        self.claims.is_some() && horizon >= SHARED_HORIZON
    }
}

/// The positions that threads are searching now. It only decides the order of their moves, so a
/// hash collision does no harm.
pub(super) struct Claims([AtomicU64; 1024]);

impl Claims {
    pub(super) fn new() -> Self {
        Self([const { AtomicU64::new(0) }; 1024])
    }

    fn slot(&self, key: u128) -> (&AtomicU64, u64) {
        let mark = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.0[(mark >> 54) as usize], mark)
    }

    /// Claims a position, unless it is claimed already.
    pub(super) fn claim(&self, key: u128) -> Option<Reservation<'_>> {
        let (slot, mark) = self.slot(key);
        (slot.swap(mark, Relaxed) != mark).then(|| Reservation(slot))
    }
}

pub(super) struct Reservation<'a>(&'a AtomicU64);

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
