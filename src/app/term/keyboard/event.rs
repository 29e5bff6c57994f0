//! What a terminal of any system can report.

use std::fmt;

use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Keystroke {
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

/// A key, without the Ctrl or Alt that may have been held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyCode {
    Char(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    /// Shift-Tab.
    BackTab,
    Backspace,
    Delete,
    #[cfg(unix)]
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

impl KeyCode {
    pub(crate) fn as_char(self) -> Option<char> {
        match self {
            Self::Char(character) => Some(character),
            _ => None,
        }
    }
}

/// The name on the key.
impl fmt::Display for KeyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(character) => write!(f, "{character}"),
            Self::F(number) => write!(f, "F{number}"),
            Self::PageUp => f.write_str("Page Up"),
            Self::PageDown => f.write_str("Page Down"),
            _ => write!(f, "{self:?}"),
        }
    }
}

impl Keystroke {
    pub(super) fn key(code: KeyCode) -> Self {
        Self::Input(Input::Key(code))
    }

    /// The character that this adds to a text, if it does.
    pub(in crate::app::term) fn typed(&self) -> Option<char> {
        match self {
            Self::Input(Input::Key(KeyCode::Char(character))) => Some(*character),
            Self::Input(Input::Key(KeyCode::Enter)) => Some('\n'),
            Self::Input(Input::Key(KeyCode::Tab)) => Some('\t'),
            _ => None,
        }
    }

    /// The key that sends a character, which may be a control code.
    pub(super) fn character(character: char) -> Self {
        match character {
            '\x1b' => Self::key(KeyCode::Esc),
            '\x7f' => Self::key(KeyCode::Backspace),
            ..' ' => Self::control(char::from(b'@' + character as u8)),
            _ => Self::key(KeyCode::Char(character)),
        }
    }

    /// A letter of either case with Ctrl held. Some are other keys by a second name.
    pub(super) fn control(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'h' => Self::key(KeyCode::Backspace),
            'i' => Self::key(KeyCode::Tab),
            'j' | 'm' => Self::key(KeyCode::Enter),
            letter => Self::Input(Input::Control(letter)),
        }
    }

    /// With Alt or Ctrl held, left and right move by a word, as Alt-B and Alt-F do.
    pub(super) fn by_word(self) -> Option<Self> {
        match self {
            Self::Input(Input::Key(KeyCode::Left)) => Some(Self::Alt('b')),
            Self::Input(Input::Key(KeyCode::Right)) => Some(Self::Alt('f')),
            _ => None,
        }
    }
}
