//! Changes the computer's level in the middle of a game.

use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::session::Command;
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::keys::Key;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::player::Level;

pub(crate) struct LevelDialog {
    chosen: usize,
}

impl LevelDialog {
    pub(crate) fn new(current: Level) -> Self {
        let chosen = Level::ALL.iter().position(|&level| level == current);
        Self {
            chosen: chosen.unwrap_or_default(),
        }
    }
}

impl View for LevelDialog {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let keys = [
            Key::several(theme.glyphs().up_down_keys, "choose"),
            Key::enter("set"),
            Key::escape("cancel"),
        ];
        let mut room = super::open(
            canvas,
            "Level",
            Size::new(50, Level::ALL.len() as u16),
            &keys,
        );
        for (item, level) in Level::ALL.iter().enumerate() {
            let style = if item == self.chosen {
                theme.selected()
            } else {
                Style::new()
            };
            let text = format!(" {}  {level:8} {}", item + 1, level.summary());
            let line = canvas.line(Line::styled(text, style), &mut room);
            canvas.target(line, Target::Item(item, KeyCode::Enter));
        }
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        let item = match gesture.key() {
            Some(KeyCode::Char(digit @ '1'..='9')) => digit as usize - '1' as usize,
            _ if gesture.confirms() => self.chosen,
            _ => {
                self.chosen = gesture.item_after(self.chosen, Level::ALL.len())?;
                return Some(Request::Stay);
            }
        };
        Some(Request::Apply(Command::SetLevel(*Level::ALL.get(item)?)))
    }
}
