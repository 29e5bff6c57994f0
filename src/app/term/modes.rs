//! The modes that the terminal is put in, and what it takes to undo them.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(unix)]
use super::job_control;
use super::signals;
#[cfg(windows)]
use super::win32;

#[cfg(unix)]
type Settings = rustix::termios::Termios;
#[cfg(windows)]
type Settings = windows_sys::Win32::System::Console::CONSOLE_MODE;

/// The private modes of the full-screen view, in the order in which they are set: the alternate
/// screen, marked pastes, and then the mouse's clicks, drags and moves, in the two encodings that
/// reach beyond column 223. The Windows console reports the mouse by a flag of its input instead.
const FULL_SCREEN_MODES: &[u16] = match cfg!(windows) {
    true => &[1049, 2004],
    false => &[1049, 2004, 1000, 1002, 1003, 1015, 1006],
};
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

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

/// The terminal is in a mode of ours until this is dropped, or the program ends in any other way.
pub(crate) struct TerminalGuard(());

impl TerminalGuard {
    pub(crate) fn new(mode: TerminalMode) -> io::Result<Self> {
        static IS_FIRST: AtomicBool = AtomicBool::new(true);
        if IS_FIRST.swap(false, Ordering::SeqCst) {
            let print_panic = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                without_terminal(|| print_panic(panic))
            }));
            signals::handle_signals()?;
        }
        // The guard is made first, so that a mode which is only half set is undone too.
        let guard = Self(());
        state().wanted = Some(mode);
        take_again().map(|()| guard)
    }

    /// Writes to the terminal, unless it has been given back for now.
    pub(crate) fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let state = state();
        state.applied.map_or(Ok(()), |_| send(bytes))
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        release();
    }
}

/// Gives the terminal back for good.
pub(super) fn release() {
    let mut state = state();
    state.wanted = None;
    state.give_back();
}

fn send(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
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
            // The Windows console ignores escape codes until it is asked. Elsewhere this does nothing.
            anstyle_query::windows::enable_ansi_colors();
            let set = FULL_SCREEN_MODES
                .iter()
                .map(|mode| format!("\x1b[?{mode}h"));
            send((set.collect::<String>() + HIDE_CURSOR).as_bytes())?;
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
            let reset = FULL_SCREEN_MODES
                .iter()
                .rev()
                .map(|mode| format!("\x1b[?{mode}l"));
            let _ = send((reset.collect::<String>() + SHOW_CURSOR).as_bytes());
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
            ENABLE_ECHO_INPUT, ENABLE_EXTENDED_FLAGS, ENABLE_LINE_INPUT, ENABLE_MOUSE_INPUT,
            ENABLE_VIRTUAL_TERMINAL_INPUT, ENABLE_WINDOW_INPUT,
        };

        let found = self.found.take().map_or_else(win32::input_mode, Ok)?;
        self.found = mode.map(|_| found);
        // With the last of these, an arrow would come as the keys of its escape sequence.
        let keys = found & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT);
        win32::set_input_mode(match mode {
            // The extended flags, with none of them set, keep the mouse from selecting text.
            Some(TerminalMode::FullScreen) => {
                ENABLE_MOUSE_INPUT | ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS
            }
            Some(TerminalMode::Line) => keys,
            None => found,
        })
    }
}
