//! The modes that the terminal is put in, and what it takes to undo them.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

#[cfg(unix)]
use super::job_control;
#[cfg(windows)]
use super::win32;

#[cfg(unix)]
type Settings = rustix::termios::Termios;
#[cfg(windows)]
type Settings = windows_sys::Win32::System::Console::CONSOLE_MODE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TerminalMode {
    /// Keys arrive one by one and unseen. Ctrl-C and Ctrl-Z are still signals.
    Line,
    /// Raw, on the alternate screen, with the mouse.
    FullScreen,
}

/// It is global since a signal or a panic has to find it.
struct State {
    /// The mode to return to after Ctrl-Z.
    wanted: Option<TerminalMode>,
    applied: Option<TerminalMode>,
    found: Option<Settings>,
}

static STATE: Mutex<State> = Mutex::new(State {
    wanted: None,
    applied: None,
    found: None,
});

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts the terminal in `mode` until [`release`].
pub(super) fn take(mode: TerminalMode) -> io::Result<()> {
    state().wanted = Some(mode);
    take_again()
}

/// Gives the terminal back for good.
pub(super) fn release() {
    let mut state = state();
    state.wanted = None;
    state.give_back();
}

/// Writes to the terminal, unless it has been given back for now.
pub(super) fn write(bytes: &[u8]) -> io::Result<()> {
    let state = state();
    if state.applied.is_some() {
        io::stdout().write_all(bytes)?;
        io::stdout().flush()?;
    }
    Ok(())
}

/// Sets the mode that is wanted, whatever a shell has done to the terminal meanwhile.
pub(super) fn take_again() -> io::Result<()> {
    #[cfg(unix)]
    if state().wanted.is_some() {
        job_control::wait_for_foreground();
    }
    state().apply()
}

/// Gives the terminal back, and keeps every thread from taking it again until `work` is done.
pub(super) fn without_terminal<T>(work: impl FnOnce() -> T) -> T {
    let mut state = state();
    state.give_back();
    work()
}

impl State {
    fn apply(&mut self) -> io::Result<()> {
        let Some(mode) = self.wanted else {
            return Ok(());
        };
        self.applied = Some(mode);
        self.set_line_discipline(Some(mode))?;
        if mode == TerminalMode::FullScreen {
            let mut output = io::stdout();
            execute!(
                output,
                EnterAlternateScreen,
                EnableMouseCapture,
                cursor::Hide
            )?;
            // Older Windows consoles cannot mark a paste, and play well without.
            let _ = execute!(output, EnableBracketedPaste);
        }
        Ok(())
    }

    /// Each step is tried even if another fails, and a failure has nowhere left to be shown.
    fn give_back(&mut self) {
        let Some(mode) = self.applied.take() else {
            return;
        };
        #[cfg(unix)]
        if !job_control::in_foreground() {
            return;
        }
        if mode == TerminalMode::FullScreen {
            let mut output = io::stdout();
            let _ = execute!(output, DisableBracketedPaste);
            let _ = execute!(output, DisableMouseCapture);
            let _ = execute!(output, LeaveAlternateScreen, cursor::Show);
        }
        let _ = self.set_line_discipline(None);
    }

    /// `None` restores what was found.
    #[cfg(unix)]
    fn set_line_discipline(&mut self, mode: Option<TerminalMode>) -> io::Result<()> {
        use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};

        let mut settings = match self.found.take() {
            Some(found) => found,
            None => termios::tcgetattr(io::stdin())?,
        };
        self.found = mode.map(|_| settings.clone());
        match mode {
            Some(TerminalMode::FullScreen) => settings.make_raw(),
            Some(TerminalMode::Line) => {
                settings.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::IEXTEN;
                settings.special_codes[SpecialCodeIndex::VMIN] = 1;
                settings.special_codes[SpecialCodeIndex::VTIME] = 0;
            }
            None => {}
        }
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
        Ok(())
    }

    #[cfg(windows)]
    fn set_line_discipline(&mut self, mode: Option<TerminalMode>) -> io::Result<()> {
        use windows_sys::Win32::System::Console::{
            ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, ENABLE_PROCESSED_INPUT,
            ENABLE_VIRTUAL_TERMINAL_INPUT,
        };

        let found = self.found.take().map_or_else(win32::input_mode, Ok)?;
        self.found = mode.map(|_| found);
        // With the last of these, an arrow would come as the keys of its escape sequence.
        let keys = found & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT);
        win32::set_input_mode(match mode {
            Some(TerminalMode::FullScreen) => keys & !ENABLE_PROCESSED_INPUT,
            Some(TerminalMode::Line) => keys,
            None => found,
        })
    }
}
