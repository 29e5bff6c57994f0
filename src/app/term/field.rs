//! One line of text that is being edited, at a prompt or in a dialog.

use super::keyboard::KeyCode;
use ratatui::text::Span;
use tui_input::InputRequest;

use crate::text::sanitize;

/// In bytes. No system has longer paths, and the longest game is shorter.
const LONGEST: usize = 4096;
/// Text that is copied from the start of a file can bring it along.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// It never holds a control code, so its text is safe to show.
#[derive(Clone, Default)]
pub(crate) struct TextField(tui_input::Input);

impl TextField {
    /// A field that holds some text, with the cursor at its end.
    pub(crate) fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field
    }

    pub(crate) fn text(&self) -> &str {
        self.0.value()
    }

    pub(crate) fn before_cursor(&self) -> &str {
        let text = self.text();
        let cursor = text.char_indices().nth(self.0.cursor());
        &text[..cursor.map_or(text.len(), |(at, _)| at)]
    }

    /// Types or pastes text at the cursor. Tabs and line breaks inside it become spaces.
    pub(crate) fn insert(&mut self, text: &str) {
        let spaced = text
            .trim_matches(['\r', '\n'])
            .replace(['\t', '\r', '\n'], " ");
        let mut new = sanitize::printable(&spaced.replace(BYTE_ORDER_MARK, ""));
        let room = new.len().min(LONGEST - self.text().len());
        new.truncate(
            (0..=room)
                .rfind(|&at| new.is_char_boundary(at))
                .unwrap_or(0),
        );
        let (before, after) = self.text().split_at(self.before_cursor().len());
        let cursor = self.0.cursor() + new.chars().count();
        self.0 = tui_input::Input::new([before, &new, after].concat()).with_cursor(cursor);
    }

    /// Acts on a key, and says whether it is one that edits.
    pub(crate) fn key(&mut self, code: KeyCode) -> bool {
        self.request(match code {
            KeyCode::Char(character) => {
                self.insert(character.encode_utf8(&mut [0; 4]));
                return true;
            }
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home => InputRequest::GoToStart,
            KeyCode::End => InputRequest::GoToEnd,
            _ => return false,
        })
    }

    /// Acts on Ctrl and a letter as a shell would, and says whether that is an editing key.
    pub(crate) fn control(&mut self, letter: char) -> bool {
        self.request(match letter {
            'a' => InputRequest::GoToStart,
            'b' => InputRequest::GoToPrevChar,
            'd' => InputRequest::DeleteNextChar,
            'e' => InputRequest::GoToEnd,
            'f' => InputRequest::GoToNextChar,
            'k' => InputRequest::DeleteTillEnd,
            'u' => InputRequest::DeleteFromStart,
            'w' => InputRequest::DeletePrevWord,
            _ => return false,
        })
    }

    /// Acts on Alt and a letter, and says whether that is an editing key.
    pub(super) fn alt(&mut self, letter: char) -> bool {
        self.request(match letter {
            'b' => InputRequest::GoToPrevWord,
            'd' => InputRequest::DeleteNextWord,
            'f' => InputRequest::GoToNextWord,
            _ => return false,
        })
    }

    fn request(&mut self, request: InputRequest) -> bool {
        self.0.handle(request);
        true
    }

    /// The text that fits in `columns` with the cursor: the part before the cursor, and the rest.
    pub(crate) fn visible(&self, columns: usize) -> (&str, &str) {
        let (before, after) = self.text().split_at(self.before_cursor().len());
        let starts = before.char_indices().rev().map(|(at, _)| at);
        let start = starts
            .take_while(|&at| width(&before[at..]) < columns)
            .last();
        let before = &before[start.unwrap_or(before.len())..];
        let room = columns - width(before);
        let ends = after
            .char_indices()
            .map(|(at, character)| at + character.len_utf8());
        let end = ends.take_while(|&at| width(&after[..at]) <= room).last();
        (before, &after[..end.unwrap_or(0)])
    }
}

/// The columns that some text takes.
pub(super) fn width(text: &str) -> usize {
    Span::raw(text).width()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_goes_in_at_the_cursor_and_holds_no_control_code() {
        let mut field = TextField::new("Zoë棋");
        field.key(KeyCode::Left);
        field.insert("\ta\x1b\n");
        assert_eq!(field.text(), r"Zoë a\u{1b}棋");
        field.control('u');
        assert_eq!(field.text(), "棋");
        field.insert(&"é".repeat(LONGEST));
        assert_eq!(field.text().len(), LONGEST - 1);
    }

    #[test]
    fn the_cursor_stays_in_sight() {
        let mut field = TextField::new("ab棋棋cd");
        assert_eq!(field.visible(6), ("棋cd", ""));
        assert_eq!(field.visible(0), ("", ""));
        field.key(KeyCode::Home);
        field.key(KeyCode::Right);
        assert_eq!(field.visible(5), ("a", "b棋"));
    }
}
