//! Runs the program on a Windows console's keys, and keeps the screen that a person would see.
//!
//! Its output goes to a pipe with the name that Git Bash gives one, which passes for a terminal.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::{env, process, ptr, thread};

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Storage::FileSystem::PIPE_ACCESS_DUPLEX;
use windows_sys::Win32::System::Console::{
    GetConsoleMode, INPUT_RECORD, INPUT_RECORD_0, KEY_EVENT, KEY_EVENT_RECORD, KEY_EVENT_RECORD_0,
    WriteConsoleInputW,
};
use windows_sys::Win32::System::Pipes::CreateNamedPipeW;
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use crate::support::{PATIENCE, Sandbox, Transcript};

/// Runs the test of this `name` again with a hidden console of its own, so that its keys reach
/// neither another test nor the person's shell.
pub fn in_own_console(name: &str, test: impl FnOnce(&Sandbox)) {
    const HAS_CONSOLE: &str = "CONNECT4_TEST_CONSOLE";
    if env::var_os(HAS_CONSOLE).is_some() {
        return test(&Sandbox::new());
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(name).env(HAS_CONSOLE, "1");
    command.creation_flags(CREATE_NO_WINDOW);
    Transcript::of(command, "").says("ok. 1 passed");
}

pub struct Window {
    child: Child,
    /// The console's input, or Git Bash's pipe.
    input: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Window {
    pub fn console(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::open(sandbox, arguments, [console_input(), console_input()])
    }

    /// Git Bash without ConPTY.
    pub fn git_bash(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::open(sandbox, arguments, git_bash_pipe("from-master"))
    }

    fn open(sandbox: &Sandbox, arguments: &str, [input, its_input]: [File; 2]) -> Self {
        let [mut shown, its_output] = git_bash_pipe("to-master");
        let mut command = sandbox.command(arguments.split_whitespace());
        command.env("TERM", "xterm-256color").stdin(its_input);
        command.stderr(its_output.try_clone().unwrap());
        let child = command.stdout(its_output).spawn().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = shown.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            child,
            input,
            output,
            parser: vt100::Parser::new(100.try_into().unwrap(), 200.try_into().unwrap(), 0),
        }
    }

    /// Sends a line through Git Bash's pipe.
    pub fn send_line(&mut self, line: &str) -> &mut Self {
        self.input
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
        self
    }

    /// Presses and releases a key for each UTF-16 unit, all at once.
    pub fn send(&mut self, text: &str) -> &mut Self {
        let strokes = text
            .encode_utf16()
            .map(|unit| [true, false].map(|down| key(down, 0, unit, 0)));
        self.send_records(&strokes.flatten().collect::<Vec<_>>())
    }

    pub fn send_records(&mut self, records: &[INPUT_RECORD]) -> &mut Self {
        let (console, count) = (self.input.as_raw_handle(), records.len() as u32);
        // SAFETY: the pointers are to `count` records and to a temporary of the right type.
        assert!(unsafe { WriteConsoleInputW(console, records.as_ptr(), count, &mut 0) } != 0);
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} on:\n{}", self.parser.screen().contents());
            };
            // A console starts each new line at the left.
            for part in bytes.split_inclusive(|&byte| byte == b'\n') {
                self.parser.process(part);
                if part.ends_with(b"\n") {
                    self.parser.process(b"\r");
                }
            }
        }
        self
    }

    /// The column and the row at which some text starts, on a screen of ASCII.
    pub fn find(&self, text: &str) -> (i16, i16) {
        let mut rows = self.parser.screen().rows(0, 200).zip(0..);
        (rows.find_map(|(line, row)| Some((line.find(text)? as i16, row)))).unwrap()
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn finish(&mut self) -> i32 {
        while self.output.recv_timeout(PATIENCE).is_ok() {}
        let ended = self.output.try_recv() == Err(mpsc::TryRecvError::Disconnected);
        assert!(ended, "still running");
        self.child.wait().unwrap().code().unwrap()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// `held` has the bits of the keys that are held, and of the locks.
pub fn key(down: bool, virtual_key: u16, unit: u16, held: u32) -> INPUT_RECORD {
    let record = KEY_EVENT_RECORD {
        bKeyDown: down.into(),
        wRepeatCount: 1,
        wVirtualKeyCode: virtual_key,
        wVirtualScanCode: 0,
        uChar: KEY_EVENT_RECORD_0 { UnicodeChar: unit },
        dwControlKeyState: held,
    };
    INPUT_RECORD {
        EventType: KEY_EVENT as u16,
        Event: INPUT_RECORD_0 { KeyEvent: record },
    }
}

pub fn console_mode() -> u32 {
    let mut mode = 0;
    // SAFETY: the pointer is to a local of the right type.
    assert!(unsafe { GetConsoleMode(console_input().as_raw_handle(), &mut mode) } != 0);
    mode
}

fn console_input() -> File {
    open_both_ways("CONIN$")
}

fn open_both_ways(name: &str) -> File {
    File::options().read(true).write(true).open(name).unwrap()
}

/// Our end, and the program's.
fn git_bash_pipe(direction: &str) -> [File; 2] {
    const ROOM: u32 = 1 << 16;
    let name = format!(r"\\.\pipe\msys-{:016x}-pty0-{direction}", process::id());
    let wide: Vec<u16> = name.encode_utf16().chain([0]).collect();
    // SAFETY: the name ends in a zero, and the handle is new, so the file is its only owner.
    let ours = unsafe {
        let pipe = CreateNamedPipeW(
            wide.as_ptr(),
            PIPE_ACCESS_DUPLEX,
            0,
            1,
            ROOM,
            ROOM,
            0,
            ptr::null(),
        );
        assert_ne!(pipe, INVALID_HANDLE_VALUE);
        File::from_raw_handle(pipe)
    };
    [ours, open_both_ways(&name)]
}
