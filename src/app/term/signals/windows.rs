//! Ctrl-C, Ctrl-Break and a closed window. Each ends the program, once the console is given back.

use std::sync::OnceLock;
use std::{io, process};

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::CTRL_C_EVENT;
use windows_sys::core::BOOL;

use crate::app::term::{modes, win32};
use crate::engine::Limit;

pub(super) fn handle_signals() -> io::Result<()> {
    win32::add_control_handler(handle_signal)
}

extern "system" fn handle_signal(_kind: u32) -> BOOL {
    const LET_THE_SYSTEM_END_US: BOOL = 0;
    modes::release();
    LET_THE_SYSTEM_END_US
}

/// Has the first Ctrl-C cancel `limit`, in a command that leaves the console's modes alone. The
/// second ends the program.
pub(crate) fn cancel_on_interrupt(limit: Limit) -> io::Result<()> {
    // The system passes a handler nothing of ours.
    static LIMIT: OnceLock<Limit> = OnceLock::new();
    extern "system" fn cancel(kind: u32) -> BOOL {
        let limit = (LIMIT.get()).filter(|limit| kind == CTRL_C_EVENT && !limit.is_cancelled());
        limit.map(Limit::cancel).is_some().into()
    }
    LIMIT.get_or_init(|| limit);
    win32::add_control_handler(cancel)
}

/// Ends as Ctrl-C would have ended us.
pub(crate) fn exit_as_interrupted() -> ! {
    process::exit(STATUS_CONTROL_C_EXIT)
}
