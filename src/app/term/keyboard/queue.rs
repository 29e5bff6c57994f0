//! The events of either system, in one queue.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use super::event::{Input, Keystroke};
#[cfg(unix)]
use super::unix::Reader;
#[cfg(windows)]
use super::windows::Reader;

/// Keys that follow each other faster than this were not typed.
const BURST: Duration = Duration::from_millis(5);

pub(crate) struct Keyboard(Reader);

impl Keyboard {
    pub(crate) fn new() -> io::Result<Self> {
        Reader::new().map(Self)
    }

    /// Sleeps until there is an event. A paste is one event, even where the system does not mark it.
    pub(crate) fn next(&mut self) -> Keystroke {
        let event = self.next_key();
        if Reader::MARKS_PASTES || event.typed().is_none() {
            return event;
        }
        while self.read_within(Some(BURST)) {}
        gather_paste(event, self.waiting())
    }

    /// Sleeps until there is an event. A paste that the system does not mark comes as separate
    /// keys.
    pub(in crate::app::term) fn next_key(&mut self) -> Keystroke {
        loop {
            if let Some(event) = self.waiting().pop_front() {
                return event;
            }
            self.read_within(None);
        }
    }

    /// The events that have been read and not yet taken.
    pub(in crate::app::term) fn waiting(&mut self) -> &mut VecDeque<Keystroke> {
        self.0.events()
    }

    /// Waits for at least one more event, and says whether it came in time. None follows the end.
    pub(in crate::app::term) fn read_within(&mut self, time: Option<Duration>) -> bool {
        self.waiting().back() != Some(&Keystroke::End) && self.0.read_within(time)
    }

    /// Takes the characters that are waiting, and leaves the other events.
    pub(in crate::app::term) fn take_text(&mut self) -> String {
        take_text(self.waiting())
    }
}

fn take_text(events: &mut VecDeque<Keystroke>) -> String {
    let text = events.iter().filter_map(Keystroke::typed).collect();
    events.retain(|event| event.typed().is_none());
    text
}

/// `first` itself, unless more characters came along with it.
fn gather_paste(first: Keystroke, rest: &mut VecDeque<Keystroke>) -> Keystroke {
    match (first.typed(), take_text(rest)) {
        (Some(start), more) if !more.is_empty() => {
            Keystroke::Input(Input::Paste(format!("{start}{more}")))
        }
        _ => first,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_come_at_once_are_a_paste() {
        let quit = Keystroke::character('q');
        let mut rest = VecDeque::from([Keystroke::Repaint, Keystroke::character('\r')]);
        let paste = Keystroke::Input(Input::Paste("q\n".into()));
        assert_eq!(gather_paste(quit.clone(), &mut rest), paste);
        assert_eq!(gather_paste(quit.clone(), &mut rest), quit);
        assert_eq!(rest, [Keystroke::Repaint]);
    }
}
