//! The keyboard and the mouse.
//!
//! Each system has a reader of ours. On Unix crossterm's lets the tail of an escape sequence
//! through as keys, and after a sequence that it does not know holds back keys and resizes. On
//! Windows it loses emoji, and reports a character typed with Alt as a key coming up.

#[cfg(unix)]
mod decoder;
#[cfg(all(test, unix))]
mod decoder_tests;
mod event;
#[cfg(any(windows, test))]
mod key_records;
#[cfg(unix)]
mod keypad;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

pub(crate) use event::{Input, KeyCode};
#[cfg(unix)]
use unix::Reader;
#[cfg(windows)]
use windows::Reader;

/// Keys that follow each other faster than this were not typed.
const BURST: Duration = Duration::from_millis(5);

pub(crate) struct Keyboard(Reader);

impl Keyboard {
    pub(crate) fn new() -> io::Result<Self> {
        Reader::new().map(Self)
    }

    /// Sleeps until there is an event. A paste is one event, even where the system does not mark it.
    pub(crate) fn next(&mut self) -> Input {
        let event = self.next_key();
        if Reader::MARKS_PASTES || event.typed().is_none() {
            return event;
        }
        while self.read_within(Some(BURST)) {}
        gather_paste(event, self.waiting())
    }

    /// Sleeps until there is an event. A paste that the system does not mark comes as separate
    /// keys.
    pub(super) fn next_key(&mut self) -> Input {
        loop {
            if let Some(event) = self.waiting().pop_front() {
                return event;
            }
            self.read_within(None);
        }
    }

    /// The events that have been read and not yet taken.
    pub(super) fn waiting(&mut self) -> &mut VecDeque<Input> {
        self.0.events()
    }

    /// Waits for at least one more event, and says whether it came in time. None follows the end.
    pub(super) fn read_within(&mut self, time: Option<Duration>) -> bool {
        self.waiting().back() != Some(&Input::End) && self.0.read_within(time)
    }

    /// Takes the characters that are waiting, and leaves the other events.
    pub(super) fn take_text(&mut self) -> String {
        take_text(self.waiting())
    }
}

fn take_text(events: &mut VecDeque<Input>) -> String {
    let text = events.iter().filter_map(Input::typed).collect();
    events.retain(|event| event.typed().is_none());
    text
}

/// `first` itself, unless more characters came along with it.
fn gather_paste(first: Input, rest: &mut VecDeque<Input>) -> Input {
    match (first.typed(), take_text(rest)) {
        (Some(start), more) if !more.is_empty() => Input::Paste(format!("{start}{more}")),
        _ => first,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_come_at_once_are_a_paste() {
        let quit = Input::character('q');
        let mut rest = VecDeque::from([Input::Repaint, Input::character('\r')]);
        let paste = Input::Paste("q\n".into());
        assert_eq!(gather_paste(quit.clone(), &mut rest), paste);
        assert_eq!(gather_paste(quit.clone(), &mut rest), quit);
        assert_eq!(rest, [Input::Repaint]);
    }
}
