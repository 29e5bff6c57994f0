//! Ctrl-C, Ctrl-Break and a closed window. Each ends the program, once the console is given back.

use std::io;

use windows_sys::core::BOOL;

use crate::app::term::{modes, win32};

pub(in crate::app::term) fn handle_signals() -> io::Result<()> {
    win32::add_control_handler(handle_signal)
}

extern "system" fn handle_signal(_kind: u32) -> BOOL {
    const LET_THE_SYSTEM_END_US: BOOL = 0;
    modes::release();
    LET_THE_SYSTEM_END_US
}
