//! The keyboard and the mouse.
//!
//! Unix has a reader of its own, since crossterm's lets the tail of an escape sequence through as
//! keys, and after a sequence that it does not know holds back keys and resizes.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(any(not(unix), test))]
mod windows;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

#[cfg(unix)]
pub(crate) use unix::Keyboard;
#[cfg(not(unix))]
pub(crate) use windows::Keyboard;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Input(Input),
    /// A character with Alt held. It only ever edits text.
    Alt(char),
    /// The window has changed its size, or the program is back from Ctrl-Z.
    Repaint,
    /// The input has ended, or the terminal has gone.
    End,
}

/// What the player did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Key(KeyCode),
    /// A letter with Ctrl held.
    Control(char),
    Paste(String),
    Point(Position),
    Click(Position),
}

impl Event {
    fn key(code: KeyCode) -> Self {
        Self::Input(Input::Key(code))
    }

    /// The character that this adds to a text, if it does.
    pub(super) fn typed(&self) -> Option<char> {
        match self {
            Self::Input(Input::Key(KeyCode::Char(character))) => Some(*character),
            Self::Input(Input::Key(KeyCode::Enter)) => Some('\n'),
            Self::Input(Input::Key(KeyCode::Tab)) => Some('\t'),
            _ => None,
        }
    }

    /// Some letters with Ctrl held are other keys by a second name.
    fn control(letter: char) -> Self {
        match letter {
            'h' => Self::key(KeyCode::Backspace),
            'i' => Self::key(KeyCode::Tab),
            'j' | 'm' => Self::key(KeyCode::Enter),
            _ => Self::Input(Input::Control(letter)),
        }
    }
}
