//! What a terminal of any system can report.

use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Key(KeyCode),
    /// A letter with Ctrl held.
    Control(char),
    /// A character with Alt held. It only ever edits text.
    Alt(char),
    Paste(String),
    Point(Position),
    Click(Position),
    /// The window has changed its size, or the program is back from Ctrl-Z.
    Repaint,
    /// The input has ended, or the terminal has gone.
    End,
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

impl Input {
    /// The character that this adds to a text, if it does.
    pub(in crate::app::term) fn typed(&self) -> Option<char> {
        match self {
            Self::Key(KeyCode::Char(character)) => Some(*character),
            Self::Key(KeyCode::Enter) => Some('\n'),
            Self::Key(KeyCode::Tab) => Some('\t'),
            _ => None,
        }
    }

    /// The key that sends a character, which may be a control code.
    pub(super) fn character(character: char) -> Self {
        match character {
            '\x1b' => Self::Key(KeyCode::Esc),
            '\x7f' => Self::Key(KeyCode::Backspace),
            ..' ' => Self::control(char::from(b'@' + character as u8)),
            _ => Self::Key(KeyCode::Char(character)),
        }
    }

    /// A letter of either case with Ctrl held. Some are other keys by a second name.
    pub(super) fn control(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'h' => Self::Key(KeyCode::Backspace),
            'i' => Self::Key(KeyCode::Tab),
            'j' | 'm' => Self::Key(KeyCode::Enter),
            letter => Self::Control(letter),
        }
    }

    /// With Alt or Ctrl held, left and right move by a word, as Alt-B and Alt-F do.
    pub(super) fn by_word(self) -> Option<Self> {
        match self {
            Self::Key(KeyCode::Left) => Some(Self::Alt('b')),
            Self::Key(KeyCode::Right) => Some(Self::Alt('f')),
            _ => None,
        }
    }
}
