//! Reads the Windows console.

use std::collections::VecDeque;
use std::time::{Duration, Instant};
use std::{io, iter, mem};

use ratatui::layout::Position;
use windows_sys::Win32::System::Console::{
    DOUBLE_CLICK, ENHANCED_KEY, FROM_LEFT_1ST_BUTTON_PRESSED, KEY_EVENT_RECORD, LEFT_ALT_PRESSED,
    LEFT_CTRL_PRESSED, MOUSE_EVENT_RECORD, MOUSE_MOVED, RIGHT_ALT_PRESSED, RIGHT_CTRL_PRESSED,
    SHIFT_PRESSED,
};

use super::event::Input;
use super::key_records::{KeyDecoder, KeyRecord};
use crate::app::term::win32::{self, ConsoleRecord};

#[derive(Default)]
pub(super) struct Reader {
    events: VecDeque<Input>,
    keys: KeyDecoder,
    /// A record tells which buttons are down, not which has changed.
    left_button_down: bool,
}

impl Reader {
    pub(super) const MARKS_PASTES: bool = false;

    pub(super) fn new() -> io::Result<Self> {
        win32::input_mode().map(|_| Self::default())
    }

    pub(super) fn events(&mut self) -> &mut VecDeque<Input> {
        &mut self.events
    }

    pub(super) fn read_within(&mut self, time: Option<Duration>) -> bool {
        let (started, known) = (Instant::now(), self.events.len());
        while self.events.len() == known {
            match win32::read_record(time.map(|time| time.saturating_sub(started.elapsed()))) {
                Ok(Some(ConsoleRecord::Key(key, unit))) => self.key(key, unit),
                Ok(Some(ConsoleRecord::Mouse(mouse))) => self.mouse(mouse),
                Ok(Some(ConsoleRecord::Resize)) => self.events.push_back(Input::Repaint),
                Ok(Some(ConsoleRecord::Other)) => {}
                Ok(None) => return false,
                Err(_) => self.events.push_back(Input::End),
            }
        }
        true
    }

    fn key(&mut self, key: KEY_EVENT_RECORD, unit: u16) {
        let has = |bits| key.dwControlKeyState & bits != 0;
        let event = self.keys.decode(KeyRecord {
            down: key.bKeyDown != 0,
            virtual_key: key.wVirtualKeyCode,
            unit,
            shift: has(SHIFT_PRESSED),
            ctrl: has(LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED),
            alt: has(LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED),
            enhanced: has(ENHANCED_KEY),
        });
        let presses = iter::repeat_n(event, key.wRepeatCount.max(1).into());
        self.events.extend(presses.flatten());
    }

    /// The mouse is read only on the alternate screen, whose buffer is just the window.
    fn mouse(&mut self, mouse: MOUSE_EVENT_RECORD) {
        let cell = mouse.dwMousePosition;
        let at = Position::new(cell.X as u16, cell.Y as u16);
        let is_down = mouse.dwButtonState & FROM_LEFT_1ST_BUTTON_PRESSED != 0;
        let was_down = mem::replace(&mut self.left_button_down, is_down);
        let input = match mouse.dwEventFlags {
            0 | DOUBLE_CLICK if is_down && !was_down => Input::Click(at),
            MOUSE_MOVED => Input::Point(at),
            _ => return,
        };
        self.events.push_back(input);
    }
}
