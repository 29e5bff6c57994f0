//! Turns the Windows console's key records into events. It calls nothing, so any system tests it.

use super::event::{Input, KeyCode};

const VK_MENU: u16 = 0x12;

/// A key going down or coming up.
#[derive(Clone, Copy, Default)]
pub(super) struct KeyRecord {
    pub(super) down: bool,
    pub(super) virtual_key: u16,
    /// The UTF-16 unit that it types, or zero.
    pub(super) unit: u16,
    pub(super) shift: bool,
    pub(super) ctrl: bool,
    pub(super) alt: bool,
    /// Tells the arrows and the keys above them from their twins on the keypad.
    pub(super) enhanced: bool,
}

#[derive(Default)]
pub(super) struct KeyDecoder {
    /// The first half of a character such as an emoji.
    high_surrogate: Option<u16>,
}

impl KeyDecoder {
    pub(super) fn decode(&mut self, record: KeyRecord) -> Option<Input> {
        let KeyRecord { ctrl, alt, .. } = record;
        // A character that is spelled on the keypad with Alt held arrives as Alt comes up. The
        // classic console also pastes in this way whatever the keyboard has no key for.
        if !record.down {
            let is_spelled = record.virtual_key == VK_MENU;
            return is_spelled.then(|| self.character(record.unit))?;
        }
        if alt && !ctrl && is_keypad_digit(record) {
            return None;
        }
        if let Some(code) = named_key(record) {
            let event = Input::Key(code);
            return if ctrl || alt {
                event.by_word()
            } else {
                Some(event)
            };
        }
        match (ctrl, alt, record.virtual_key) {
            // The virtual key is the same with Caps Lock, and on a keyboard of another alphabet.
            (true, false, letter @ 0x41..=0x5a) => Some(Input::control(char::from(letter as u8))),
            (false, true, _) => match self.character(record.unit)? {
                Input::Key(KeyCode::Char(character)) => Some(Input::Alt(character)),
                _ => None,
            },
            // Ctrl with Alt is how Windows reports AltGr, which types ordinary characters.
            _ => self.character(record.unit),
        }
    }

    fn character(&mut self, unit: u16) -> Option<Input> {
        let character = match unit {
            0 => return None,
            0xd800..0xdc00 => {
                self.high_surrogate = Some(unit);
                return None;
            }
            0xdc00..0xe000 => char::decode_utf16([self.high_surrogate.take()?, unit])
                .next()?
                .ok(),
            _ => char::from_u32(unit.into()),
        };
        character.map(Input::character)
    }
}

/// With Num Lock on or off.
fn is_keypad_digit(record: KeyRecord) -> bool {
    match record.virtual_key {
        0x60..=0x69 => true,
        0x0c | 0x21..=0x28 | 0x2d => !record.enhanced,
        _ => false,
    }
}

/// The keys that type nothing.
fn named_key(record: KeyRecord) -> Option<KeyCode> {
    Some(match record.virtual_key {
        0x09 if record.shift => KeyCode::BackTab,
        0x21 => KeyCode::PageUp,
        0x22 => KeyCode::PageDown,
        0x23 => KeyCode::End,
        0x24 => KeyCode::Home,
        0x25 => KeyCode::Left,
        0x26 => KeyCode::Up,
        0x27 => KeyCode::Right,
        0x28 => KeyCode::Down,
        0x2e => KeyCode::Delete,
        0x70 => KeyCode::F(1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const VK_LEFT: u16 = 0x25;
    const VK_NUMPAD2: u16 = 0x62;

    fn key(virtual_key: u16, unit: u16, held: &str) -> KeyRecord {
        KeyRecord {
            down: !held.contains("up"),
            virtual_key,
            unit,
            shift: held.contains("shift"),
            ctrl: held.contains("ctrl"),
            alt: held.contains("alt"),
            enhanced: held.contains("enhanced"),
        }
    }

    fn decode(records: impl IntoIterator<Item = KeyRecord>) -> Vec<Input> {
        let mut decoder = KeyDecoder::default();
        (records
            .into_iter()
            .filter_map(|record| decoder.decode(record)))
        .collect()
    }

    fn text(records: impl IntoIterator<Item = KeyRecord>) -> String {
        decode(records)
            .iter()
            .map(|event| event.typed().unwrap())
            .collect()
    }

    #[test]
    fn each_key_has_its_meaning_going_down_and_none_coming_up() {
        for (record, event) in [
            (key(0x34, b'4'.into(), ""), Some(Input::character('4'))),
            (key(0x0d, 0x0d, ""), Some(Input::Key(KeyCode::Enter))),
            (key(0x08, 0x08, ""), Some(Input::Key(KeyCode::Backspace))),
            (key(0x09, 0x09, "shift"), Some(Input::Key(KeyCode::BackTab))),
            (key(0x43, 0x03, "ctrl shift"), Some(Input::control('c'))),
            (key(0x43, 0, "ctrl"), Some(Input::control('c'))),
            (key(0x34, 0, "ctrl"), None),
            (key(0x34, b'4'.into(), "alt"), Some(Input::Alt('4'))),
            (
                key(0x51, b'@'.into(), "ctrl alt"),
                Some(Input::character('@')),
            ),
            (key(VK_LEFT, 0, ""), Some(Input::Key(KeyCode::Left))),
            (key(VK_LEFT, 0, "alt enhanced"), Some(Input::Alt('b'))),
            (key(VK_LEFT, 0, "alt"), None),
            (key(0x10, 0, "shift"), None),
        ] {
            let release = KeyRecord {
                down: false,
                ..record
            };
            assert_eq!(decode([record, release]), Vec::from_iter(event));
        }
    }

    #[test]
    fn characters_arrive_whole_whether_they_are_sent_or_spelled_with_alt() {
        let units = || "Zoë 🔴🟡".encode_utf16();
        let sent = |unit| [key(0, unit, ""), key(0, unit, "up")];
        assert_eq!(text(units().flat_map(sent)), "Zoë 🔴🟡");
        let spelled = |unit| {
            let digit = ["alt", "alt up"].map(|held| key(VK_NUMPAD2, 0, held));
            [
                key(VK_MENU, 0, "alt"),
                digit[0],
                digit[1],
                key(VK_MENU, unit, "up"),
            ]
        };
        assert_eq!(text(units().flat_map(spelled)), "Zoë 🔴🟡");
        assert_eq!(text([0xdd34, 0xd83d, 0x34].map(sent).concat()), "4");
    }
}
