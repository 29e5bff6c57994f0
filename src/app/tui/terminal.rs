//! Takes the terminal over, and gives it back however the program leaves.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Room for a whole frame, so that the terminal never shows half of one.
const OUTPUT_BUFFER: usize = 1 << 16;

/// Whether the terminal is in our modes. The panic hook has no other way to know.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, raw and on its alternate screen until this is dropped.
pub(super) struct Terminal {
    /// Never dropped: its destructor panics when the terminal has gone.
    canvas: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        // The theme has already weighed NO_COLOR against --color.
        style::force_color_output(true);
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            print_panic(panic);
        }));
        let output = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout());
        let canvas = ratatui::Terminal::new(CrosstermBackend::new(output))?;
        let mut terminal = Self {
            canvas: ManuallyDrop::new(canvas),
        };
        terminal.take()?;
        Ok(terminal)
    }

    /// Sets our modes, whatever a shell has done to them meanwhile.
    pub(super) fn take(&mut self) -> io::Result<()> {
        TAKEN.store(true, SeqCst);
        // crossterm skips the request while it believes that the terminal is still raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Older Windows consoles cannot mark a paste, and play well without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.repaint()
    }

    /// Makes the next frame draw every character, not just those that changed.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        let size = self.canvas.size()?;
        self.canvas.resize(size.into())
    }

    pub(super) fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if TAKEN.load(SeqCst) {
            self.canvas.draw(render)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Leaves the terminal as it was found. Each step is tried even if another fails, and a failure
/// has nowhere left to be shown.
pub(super) fn give_back() {
    if TAKEN.swap(false, SeqCst) {
        let mut output = io::stdout();
        let _ = execute!(output, DisableBracketedPaste);
        let _ = execute!(output, DisableMouseCapture);
        let _ = execute!(output, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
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
