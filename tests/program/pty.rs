//! Runs the program in a pseudo-terminal, and keeps the screen that a person would see.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::support::{PATIENCE, PROGRAM, Sandbox};

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Everything that the program has written so far, escape codes included.
    pub raw: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// A UTF-8 terminal of 256 colours, 80 columns wide and tall enough not to scroll much.
    pub fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::open_with(sandbox, arguments, (80, 60), &[])
    }

    /// `variables` are set in the environment, over those of the usual terminal.
    pub fn open_with(
        sandbox: &Sandbox,
        arguments: &str,
        size: (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        Self::spawn(command, sandbox, size, variables)
    }

    /// A shell with job control and the prompt `ready>`, in which `$GAME` is the program.
    pub fn shell(sandbox: &Sandbox) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.arg("-i");
        Self::spawn(
            command,
            sandbox,
            (80, 24),
            &[("GAME", PROGRAM), ("PS1", "ready>")],
        )
    }

    fn spawn(
        mut command: CommandBuilder,
        sandbox: &Sandbox,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        command.cwd(sandbox.folder());
        command.env_clear();
        command.env("CONNECT4_HOME", sandbox.data_folder());
        let usual = [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")];
        for (name, value) in usual.iter().chain(variables) {
            command.env(name, value);
        }
        let pair = portable_pty::native_pty_system()
            .openpty(size(cols, rows))
            .unwrap();
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            output: read_in_background(pair.master.try_clone_reader().unwrap()),
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            raw: Vec::new(),
            master: pair.master,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Whether keys go to the program one by one, unseen, as no shell would leave them.
    pub fn is_raw(&self) -> bool {
        let modes = self.master.get_termios().unwrap();
        !format!("{:?}", modes.local_flags).contains("ICANON")
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !done(self.screen()) {
            let more = self.take_output(deadline);
            assert!(more.is_ok(), "no {what:?} on:\n{}", self.text());
        }
        self
    }

    /// Has the full-screen view draw a whole frame, and waits for the words that it ends with.
    pub fn repaint(&mut self) {
        self.raw.clear();
        self.send("\x0c");
        let deadline = Instant::now() + PATIENCE;
        let is_drawn = |raw: &str| {
            raw.split_once("\x1b[2J")
                .is_some_and(|(_, frame)| frame.contains("quit"))
        };
        while !is_drawn(&String::from_utf8_lossy(&self.raw)) {
            self.take_output(deadline).unwrap();
        }
    }

    /// Waits for the program to end, and gives its exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.take_output(deadline) {
                Ok(()) => {}
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
                Err(_) => return self.child.wait().unwrap().exit_code(),
            }
        }
    }

    fn take_output(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let time_left = deadline.saturating_duration_since(Instant::now());
        let bytes = self.output.recv_timeout(time_left)?;
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        Ok(())
    }
}

impl Drop for Terminal {
    /// Ends the program as a closed window does.
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn read_in_background(mut source: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = source.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}
