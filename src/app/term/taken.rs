//! Takes the terminal over, and gives it back however the program leaves.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use super::modes::{self, TerminalMode};
use super::signals;

/// The terminal is in a mode of ours until this is dropped.
pub(crate) struct TerminalGuard(());

impl TerminalGuard {
    pub(crate) fn new(mode: TerminalMode) -> io::Result<Self> {
        static IS_FIRST: AtomicBool = AtomicBool::new(true);
        if IS_FIRST.swap(false, Ordering::SeqCst) {
            let print_panic = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                modes::without_terminal(|| print_panic(panic));
            }));
            signals::handle_signals()?;
        }
        // Made first, so that a mode which is only half set is undone too.
        let taken = Self(());
        modes::take(mode)?;
        Ok(taken)
    }

    /// Writes to the terminal, unless it has been given back for now.
    pub(crate) fn write(&self, bytes: &[u8]) -> io::Result<()> {
        modes::write(bytes)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        modes::release();
    }
}
