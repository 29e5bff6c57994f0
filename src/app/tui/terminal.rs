//! The whole screen. Each frame sends only the characters that differ from the last.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::paint::ansi_style;
use crate::app::term::{TerminalGuard, TerminalMode, escape, window};

/// The terminal, raw and on its alternate screen until this is dropped.
pub(super) struct Terminal {
    guard: TerminalGuard,
    shown: Buffer,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        Ok(Self {
            guard: TerminalGuard::new(TerminalMode::FullScreen)?,
            shown: Buffer::default(),
        })
    }

    /// Makes the next frame draw every character, not just those that changed.
    pub(super) fn repaint(&mut self) {
        self.shown = Buffer::default();
    }

    pub(super) fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = window();
        let mut frame = Buffer::empty(Rect::new(0, 0, columns, rows));
        render(&mut frame);
        self.show(frame)
    }

    /// A frame is written at once, so that the terminal never shows half of one.
    fn show(&mut self, frame: Buffer) -> io::Result<()> {
        let mut output = Vec::new();
        if self.shown.area != frame.area {
            write!(output, "{}", escape::CLEAR_SCREEN)?;
            self.shown = Buffer::empty(frame.area);
        }
        let (mut cursor, mut current) = (None, anstyle::Style::new());
        for (x, y, cell) in self.shown.diff(&frame) {
            if cursor != Some((x, y)) {
                write!(output, "{}", escape::cursor_to(x, y))?;
            }
            let style = ansi_style(cell.style());
            if style != current {
                write!(output, "{current:#}{style}")?;
            }
            output.extend(cell.symbol().as_bytes());
            (cursor, current) = (Some((x + 1, y)), style);
        }
        write!(output, "{current:#}")?;
        self.shown = frame;
        self.guard.write(&output)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Set for the copy of the test that runs in a pseudo-terminal, and fails there.
    const FAILURE: &str = "CONNECT4_TEST_FAILURE";

    fn fail(how: &str) -> io::Result<()> {
        let _terminal = Terminal::open()?;
        assert!(how == "error", "the cause");
        Err(io::Error::other("the cause"))
    }

    #[test]
    fn an_error_or_a_panic_gives_the_terminal_back_and_can_be_read() {
        if let Ok(how) = env::var(FAILURE) {
            return fail(&how).unwrap();
        }
        for how in ["error", "panic"] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let modes = pty.master.get_termios();
            let mut command = CommandBuilder::new(env::current_exe().unwrap());
            command.args(["--nocapture", "an_error_or_a_panic_gives_the_terminal_back"]);
            command.env(FAILURE, how);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = Vec::new();
            pty.master
                .try_clone_reader()
                .unwrap()
                .read_to_end(&mut output)
                .unwrap();
            assert!(!child.wait().unwrap().success());

            assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
            let mut parser = vt100::Parser::default();
            parser.process(&output);
            let screen = parser.screen();
            assert!(
                screen.contents().contains("the cause"),
                "{how}: {}",
                screen.contents()
            );
            assert!(
                !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
            );
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert_eq!(pty.master.get_termios(), modes, "{how}");
        }
    }
}
