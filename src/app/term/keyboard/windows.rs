//! Reads the Windows console through crossterm.
//!
//! That console delivers a paste as keys. They come all at once, which is how they are told from
//! typing.

#![cfg_attr(unix, allow(dead_code))]

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::event::{Event, Input};

/// Keys that follow each other faster than this were not typed.
const BURST: Duration = Duration::from_millis(5);

pub(crate) struct Keyboard {
    events: VecDeque<Event>,
}

impl Keyboard {
    pub(crate) fn new() -> io::Result<Self> {
        // crossterm hears of resizes only from its first use.
        raw::poll(Duration::ZERO)?;
        let events = VecDeque::new();
        Ok(Self { events })
    }

    /// Sleeps until there is an event.
    pub(crate) fn next(&mut self) -> Event {
        loop {
            if let Some(event) = self.events.pop_front() {
                return event;
            }
            self.events = read_burst().map_or_else(|_| [Event::End].into(), gather_paste);
        }
    }
}

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = Vec::from_iter(translate(raw::read()?));
    while burst.iter().any(|it| it.typed().is_some()) && raw::poll(BURST)? {
        burst.extend(translate(raw::read()?));
    }
    Ok(burst)
}

fn gather_paste(burst: Vec<Event>) -> VecDeque<Event> {
    let text: String = burst.iter().filter_map(Event::typed).collect();
    if text.chars().count() < 2 {
        return burst.into();
    }
    let others = burst.into_iter().filter(|event| event.typed().is_none());
    others.chain([Event::Input(Input::Paste(text))]).collect()
}

fn translate(event: raw::Event) -> Option<Event> {
    match event {
        raw::Event::Key(key) => translate_key(key),
        raw::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        raw::Event::Resize(..) => Some(Event::Repaint),
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            let input = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
                MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Point(at),
                _ => return None,
            };
            Some(Event::Input(input))
        }
        raw::Event::FocusGained | raw::Event::FocusLost => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    // Ctrl with Alt is how Windows reports AltGr, which types ordinary characters.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    (key.kind != KeyEventKind::Release).then(|| match (held, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char(letter)) => Event::control(letter),
        (KeyModifiers::ALT, KeyCode::Char(character)) => Event::Alt(character),
        (_, code) => Event::key(code),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_going_down_and_not_coming_up() {
        let four = KeyCode::Char('4');
        let key = |kind| translate_key(KeyEvent::new_with_kind(four, KeyModifiers::NONE, kind));
        assert_eq!(key(KeyEventKind::Press), Some(Event::key(four)));
        assert_eq!(key(KeyEventKind::Release), None);
    }

    #[test]
    fn alt_gr_types_its_character() {
        let backslash = KeyCode::Char('\\');
        let key = KeyEvent::new(backslash, KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(translate_key(key), Some(Event::key(backslash)));
    }

    #[test]
    fn keys_that_come_at_once_are_a_paste() {
        let burst = [KeyCode::Char('q'), KeyCode::Enter].map(Event::key);
        let paste = Event::Input(Input::Paste("q\n".into()));
        assert_eq!(gather_paste(burst.to_vec()), [paste]);
        assert_eq!(gather_paste(burst[..1].to_vec()), &burst[..1]);
    }
}
