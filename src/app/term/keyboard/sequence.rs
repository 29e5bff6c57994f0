//! Where a key's bytes end, and what they mean. The grammar is that of ECMA-48.

use ratatui::layout::Position;

use super::event::{Input, KeyCode};
use super::keypad;

pub(super) const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;
const DELETE: u8 = 0x7f;

/// The bits for keys that are held.
const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;

/// How many of these bytes belong to the first key, or `None` if more of it is to come.
pub(super) fn length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [] | [ESC] => None,
        // Some terminals send Alt with an arrow as Esc and the arrow.
        [ESC, ESC, ..] => {
            let rest = &bytes[1..];
            if rest.get(1) == Some(&ESC) {
                return Some(1);
            }
            let inner = length(rest)?;
            let is_key = matches!(meaning(&rest[..inner]), Some(Input::Key(_)));
            Some(if is_key && inner > 2 { 1 + inner } else { 1 })
        }
        [ESC, CTRL_C | CTRL_Z, ..] => Some(1),
        // The oldest kind of mouse report is three bytes of any value.
        [ESC, b'[', b'M', rest @ ..] => {
            let cut_short = rest
                .iter()
                .take(3)
                .position(|byte| [ESC, CTRL_C].contains(byte));
            Some(3 + cut_short.or((rest.len() >= 3).then_some(3))?)
        }
        // The Linux console's function keys.
        [ESC, b'[', b'[', rest @ ..] => Some(3 + through_final_byte(rest)?),
        [ESC, b'[' | b'O', rest @ ..] => Some(2 + through_final_byte(rest)?),
        [ESC, b']' | b'P' | b'X' | b'^' | b'_', rest @ ..] => Some(2 + through_terminator(rest)?),
        [ESC, rest @ ..] => Some(1 + character_length(rest)?),
        _ => character_length(bytes),
    }
}

/// A byte that cannot be part of a sequence, such as Ctrl-C, ends it and stays a key of its own.
fn through_final_byte(bytes: &[u8]) -> Option<usize> {
    let end = bytes.iter().position(|byte| !(b' '..=b'?').contains(byte));
    // rxvt ends its shifted keys with a dollar sign.
    let digits = bytes
        .iter()
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    if bytes.get(digits) == Some(&b'$') {
        return Some(digits + 1);
    }
    end.map(|at| at + usize::from((b'@'..=b'~').contains(&bytes[at])))
}

fn through_terminator(bytes: &[u8]) -> Option<usize> {
    let end = bytes.iter().position(|&byte| byte < b' ')?;
    match bytes[end..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some(end + 2),
        [BELL, ..] => Some(end + 1),
        _ => Some(end),
    }
}

fn character_length(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(4)];
    let first = start.utf8_chunks().next()?.valid().chars().next();
    (first.map(char::len_utf8)).or_else(|| str::from_utf8(start).err()?.error_len())
}

/// What one whole key or report means, if we have a use for it.
pub(super) fn meaning(bytes: &[u8]) -> Option<Input> {
    let first_character = |bytes| String::from_utf8_lossy(bytes).chars().next();
    match *bytes {
        [ESC] => Some(Input::Key(KeyCode::Esc)),
        [ESC, ESC, ..] => meaning(&bytes[1..])?.by_word(),
        [ESC, b'[', b'M', button, x, y] => {
            let [button, x, y] = [button, x, y].map(|byte| u32::from(byte.saturating_sub(32)));
            mouse(button, x, y)
        }
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => Some(Input::Key(KeyCode::F(last - b'A' + 1))),
        [ESC, b'O', last @ (b'M' | b'X' | b'j'..)] => keypad::application(last).map(Input::Key),
        [ESC, b'[' | b'O', ref parameters @ .., last] => {
            control_sequence(str::from_utf8(parameters).ok()?, last)
        }
        [ESC, DELETE] => Some(Input::control('w')),
        [ESC, ref rest @ ..] if character_length(rest) == Some(rest.len()) => {
            first_character(rest).map(Input::Alt)
        }
        [ESC, ..] => None,
        _ => first_character(bytes).map(Input::character),
    }
}

fn control_sequence(parameters: &str, last: u8) -> Option<Input> {
    let parts: Vec<&str> = parameters.trim_start_matches('<').split(';').collect();
    let number = |index: usize| parts.get(index)?.split(':').next()?.parse::<u32>().ok();
    // The kitty protocol, which another program may have left on, reports a key coming up too.
    if parts.get(1).is_some_and(|part| part.ends_with(":3")) {
        return None;
    }
    let held = number(1).unwrap_or(1).saturating_sub(1);
    let code = match (last, number(0)) {
        (b'M', Some(button)) => {
            let offset = if parameters.starts_with('<') { 0 } else { 32 };
            return mouse(button.checked_sub(offset)?, number(1)?, number(2)?);
        }
        (b'u', Some(code)) => {
            let shifted = parts[0]
                .split(':')
                .nth(1)
                .and_then(|code| code.parse().ok());
            return numbered_key(shifted.unwrap_or(code), held);
        }
        // xterm's form of the same, under modifyOtherKeys.
        (b'~', Some(27)) => return numbered_key(number(2)?, held),
        (b'A', None | Some(1)) => KeyCode::Up,
        (b'B', None | Some(1)) => KeyCode::Down,
        (b'C', None | Some(1)) => KeyCode::Right,
        (b'D', None | Some(1)) => KeyCode::Left,
        (b'H', None | Some(1)) | (b'~', Some(1 | 7)) => KeyCode::Home,
        (b'F', None | Some(1)) | (b'~', Some(4 | 8)) => KeyCode::End,
        (b'P', None | Some(1)) | (b'~', Some(11)) => KeyCode::F(1),
        (b'Z', None | Some(1)) => KeyCode::BackTab,
        (b'~', Some(3)) => KeyCode::Delete,
        (b'~', Some(5)) => KeyCode::PageUp,
        (b'~', Some(6)) => KeyCode::PageDown,
        _ => return None,
    };
    with_held(Input::Key(code), held)
}

/// A key that is reported by its code point.
fn numbered_key(code: u32, held: u32) -> Option<Input> {
    let event = match char::from_u32(code)? {
        // The kitty protocol numbers the keypad, Shift and the like in the Private Use Area.
        '\u{e000}'..='\u{f8ff}' => Input::Key(keypad::kitty(code)?),
        '\t' if held & SHIFT != 0 => Input::Key(KeyCode::BackTab),
        letter if held & SHIFT != 0 => Input::character(letter.to_ascii_uppercase()),
        character => Input::character(character),
    };
    with_held(event, held)
}

fn with_held(event: Input, held: u32) -> Option<Input> {
    match (held & (ALT | CTRL), event) {
        (0, event) => Some(event),
        (CTRL, Input::Key(KeyCode::Char(letter))) => Some(Input::control(letter)),
        (ALT, Input::Key(KeyCode::Char(character))) => Some(Input::Alt(character)),
        (_, event) => event.by_word(),
    }
}

/// A press or a movement. The column and the row count from 1.
fn mouse(button: u32, column: u32, row: u32) -> Option<Input> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let from_zero = |number: u32| u16::try_from(number.checked_sub(1)?).ok();
    let at = Position::new(from_zero(column)?, from_zero(row)?);
    match button & !MODIFIERS {
        0 => Some(Input::Click(at)),
        32..=35 => Some(Input::Point(at)),
        _ => None,
    }
}
