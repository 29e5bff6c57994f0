//! Everything that can wake the screen, gathered into one queue.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

#[derive(Debug, PartialEq)]
pub(super) enum Event {
    Input(Input),
    /// A worker has something to show.
    Progress,
    /// The window has changed its size, or Ctrl-L says that it is garbled.
    Repaint,
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    #[cfg(unix)]
    Signal(i32),
    /// The terminal has gone.
    Closed,
}

/// What the player did.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(KeyCode),
    /// A letter with Ctrl held.
    Control(char),
    Paste(String),
    Point(Position),
    Click(Position),
}

/// Forwards the keyboard and the mouse from a thread that sleeps until there is something to read.
pub(super) fn forward_input(events: Sender<Event>) -> io::Result<()> {
    // crossterm hears of resizes only from its first use, which has to come before the first frame.
    raw::poll(Duration::ZERO)?;
    thread::Builder::new().name("input".into()).spawn(move || {
        while let Ok(read) = raw::read() {
            if translate(read).is_some_and(|event| events.send(event).is_err()) {
                return;
            }
        }
        let _ = events.send(Event::Closed);
    })?;
    Ok(())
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
    // Windows and the kitty protocol report a key twice: going down and coming up.
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // Ctrl with Alt is how Windows reports AltGr, which types ordinary characters.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match (held, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char(letter)) => match letter {
            'c' => Event::Interrupt,
            'z' => Event::Suspend,
            'l' => Event::Repaint,
            'j' => Event::Input(Input::Key(KeyCode::Enter)),
            'h' => Event::Input(Input::Key(KeyCode::Backspace)),
            _ => Event::Input(Input::Control(letter)),
        },
        (_, code) => Event::Input(Input::Key(code)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_going_down_and_not_coming_up() {
        let four = KeyCode::Char('4');
        let key = |kind| translate_key(KeyEvent::new_with_kind(four, KeyModifiers::NONE, kind));
        assert_eq!(
            key(KeyEventKind::Press),
            Some(Event::Input(Input::Key(four)))
        );
        assert_eq!(key(KeyEventKind::Release), None);
    }

    #[test]
    fn alt_gr_types_its_character() {
        let backslash = KeyCode::Char('\\');
        let key = KeyEvent::new(backslash, KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(
            translate_key(key),
            Some(Event::Input(Input::Key(backslash)))
        );
    }
}
