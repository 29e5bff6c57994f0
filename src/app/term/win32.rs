//! The calls of the Windows console that we need, made safe.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, GetConsoleMode, GetConsoleWindow, INPUT_RECORD, KEY_EVENT, KEY_EVENT_RECORD,
    MOUSE_EVENT, MOUSE_EVENT_RECORD, ReadConsoleInputW, SetConsoleCtrlHandler, SetConsoleMode,
    WINDOW_BUFFER_SIZE_EVENT,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};
use windows_sys::Win32::UI::WindowsAndMessaging::GetClassNameW;
use windows_sys::core::BOOL;

/// One entry of the console's input.
pub(super) enum ConsoleRecord {
    /// With the UTF-16 unit that it types.
    Key(KEY_EVENT_RECORD, u16),
    Mouse(MOUSE_EVENT_RECORD),
    Resize,
    Other,
}

fn input() -> HANDLE {
    io::stdin().as_raw_handle()
}

fn check(result: BOOL) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// It fails unless standard input is a console.
pub(super) fn input_mode() -> io::Result<CONSOLE_MODE> {
    let mut mode = 0;
    // SAFETY: the pointer is to a local of the right type.
    check(unsafe { GetConsoleMode(input(), &mut mode) })?;
    Ok(mode)
}

pub(super) fn set_input_mode(mode: CONSOLE_MODE) -> io::Result<()> {
    // SAFETY: it takes no pointer, and refuses a handle that is no console's.
    check(unsafe { SetConsoleMode(input(), mode) })
}

/// The next record, unless `time` passes first.
pub(super) fn read_record(time: Option<Duration>) -> io::Result<Option<ConsoleRecord>> {
    let millis = |time: Duration| time.as_micros().div_ceil(1000).min((INFINITE - 1).into()) as u32;
    // SAFETY: standard input stays open during the wait.
    match unsafe { WaitForSingleObject(input(), time.map_or(INFINITE, millis)) } {
        WAIT_OBJECT_0 => {}
        WAIT_FAILED => return Err(io::Error::last_os_error()),
        _ => return Ok(None),
    }
    let (mut record, mut count) = (INPUT_RECORD::default(), 0);
    // SAFETY: there is room for the one record that is asked for.
    check(unsafe { ReadConsoleInputW(input(), &mut record, 1, &mut count) })?;
    // SAFETY: the type says which field of the union is filled, and any bits are valid in each.
    Ok(Some(unsafe {
        match record.EventType.into() {
            KEY_EVENT => ConsoleRecord::Key(
                record.Event.KeyEvent,
                record.Event.KeyEvent.uChar.UnicodeChar,
            ),
            MOUSE_EVENT => ConsoleRecord::Mouse(record.Event.MouseEvent),
            WINDOW_BUFFER_SIZE_EVENT => ConsoleRecord::Resize,
            _ => ConsoleRecord::Other,
        }
    }))
}

/// Whether standard input holds anything. It fails unless that is an open pipe.
pub(super) fn pipe_has_input() -> io::Result<bool> {
    let mut bytes = 0;
    // SAFETY: the only pointer that is not null, as each may be, is to a local of the right type.
    check(unsafe { PeekNamedPipe(input(), null_mut(), 0, null_mut(), &mut bytes, null_mut()) })?;
    Ok(bytes > 0)
}

/// Has `handler` called, on a thread of its own, for Ctrl-C, Ctrl-Break and a closed window.
pub(super) fn add_control_handler(handler: extern "system" fn(u32) -> BOOL) -> io::Result<()> {
    // SAFETY: a function lives as long as the program.
    check(unsafe { SetConsoleCtrlHandler(Some(handler), 1) })
}

/// Whether the classic console draws the window. Under a terminal such as Windows Terminal it has
/// only a hidden one, of another class. `WT_SESSION` would not tell: the default terminal is
/// started without it, and a classic window inherits it.
pub(super) fn is_classic_console() -> bool {
    let mut class = [0; 32];
    // SAFETY: it writes no more units than it is told of, and without a window it gives 0.
    let length =
        unsafe { GetClassNameW(GetConsoleWindow(), class.as_mut_ptr(), class.len() as i32) };
    String::from_utf16_lossy(&class[..length as usize]) == "ConsoleWindowClass"
}
