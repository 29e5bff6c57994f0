//! The numeric keypad, where a terminal reports it apart from the keys that it repeats.
//!
//! We never ask for that, but another program may have left the terminal so.

use super::event::KeyCode::{self, Char};

/// The key of `ESC O last`, in application mode.
pub(super) fn application(last: u8) -> Option<KeyCode> {
    match last {
        b'M' => Some(KeyCode::Enter),
        b'X' => Some(Char('=')),
        // These stand for `*+,-./` and the digits, in the order of ASCII.
        b'j'..=b'y' => Some(Char(char::from(last - b'j' + b'*'))),
        _ => None,
    }
}

/// The key of `CSI code u`, in the kitty protocol.
pub(super) fn kitty(code: u32) -> Option<KeyCode> {
    const ZERO: u32 = 57399;
    const AFTER_DIGITS: [KeyCode; 18] = [
        Char('.'),
        Char('/'),
        Char('*'),
        Char('-'),
        Char('+'),
        KeyCode::Enter,
        Char('='),
        Char(','),
        KeyCode::Left,
        KeyCode::Right,
        KeyCode::Up,
        KeyCode::Down,
        KeyCode::PageUp,
        KeyCode::PageDown,
        KeyCode::Home,
        KeyCode::End,
        KeyCode::Insert,
        KeyCode::Delete,
    ];
    match code.checked_sub(ZERO)? {
        digit @ ..10 => char::from_digit(digit, 10).map(Char),
        later => AFTER_DIGITS.get(later as usize - 10).copied(),
    }
}
