//! The lines of the start screen's menu.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Start;
use super::settings::Setting;
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::layout::take_top;

/// With a gap before the settings, and one after them.
pub(super) const SIZE: Size = Size::new(36, ITEMS.len() as u16 + 2);
const ANSWER_WIDTH: u16 = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Play,
    Setting(Setting),
    Resume,
    Puzzles,
    Load,
    Quit,
}

pub(super) const ITEMS: [Item; 12] = [
    Item::Play,
    Item::Setting(Setting::Game),
    Item::Setting(Setting::Columns),
    Item::Setting(Setting::Rows),
    Item::Setting(Setting::Line),
    Item::Setting(Setting::Opponents),
    Item::Setting(Setting::Level),
    Item::Setting(Setting::Starts),
    Item::Resume,
    Item::Load,
    Item::Puzzles,
    Item::Quit,
];

impl Item {
    /// The key that activates it from anywhere in the menu.
    pub(super) fn shortcut(self) -> Option<KeyCode> {
        let letter = match self {
            Self::Play | Self::Setting(_) => return None,
            Self::Resume => 'r',
            Self::Load => 'o',
            Self::Puzzles => 'p',
            Self::Quit => 'q',
        };
        Some(KeyCode::Char(letter))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Setting(setting) => setting.name(),
            Self::Resume => "Resume",
            Self::Load => "Load a saved game",
            Self::Puzzles => "Puzzles",
            Self::Quit => "Quit",
        }
    }

    fn is_enabled(self, start: &Start) -> bool {
        match self {
            Self::Play | Self::Puzzles => start.choices.rules().is_ok(),
            Self::Setting(setting) => setting.matters(start.choices),
            Self::Resume => start.unfinished.is_some(),
            Self::Load | Self::Quit => true,
        }
    }
}

pub(super) fn draw(start: &Start, canvas: &mut Canvas, mut room: Rect) {
    let has_gaps = room.height >= SIZE.height;
    let scrolled = (start.chosen + 1).saturating_sub(room.height.into());
    for (index, &item) in ITEMS.iter().enumerate().skip(scrolled) {
        if has_gaps && matches!(item, Item::Setting(Setting::Game) | Item::Resume) {
            take_top(&mut room, 1);
        }
        draw_item(start, canvas, index, take_top(&mut room, 1));
    }
}

fn draw_item(start: &Start, canvas: &mut Canvas, index: usize, line: Rect) {
    let (theme, item) = (canvas.theme, ITEMS[index]);
    let [plain, accent, quiet] = match (index == start.chosen, item.is_enabled(start)) {
        (true, _) => [theme.selected(); 3],
        (false, true) => [Style::new(), theme.accent(), theme.quiet()],
        (false, false) => [theme.quiet(); 3],
    };
    canvas.draw(Line::styled(format!(" {}", item.name()), plain), line);
    let Item::Setting(setting) = item else {
        let key = item.shortcut().and_then(|key| key.as_char());
        let key = key.map_or("Enter".to_owned(), String::from) + " ";
        canvas.draw(Line::from(Span::styled(key, accent)).right_aligned(), line);
        return canvas.target(line, Target::Item(index, KeyCode::Enter));
    };

    let (glyphs, width) = (theme.glyphs(), usize::from(ANSWER_WIDTH));
    let answer = vec![
        Span::styled(glyphs.left, quiet),
        Span::styled(format!("{:^width$}", setting.answer(start.choices)), plain),
        Span::styled(glyphs.right, quiet),
        " ".into(),
    ];
    canvas.draw(Line::from(answer).right_aligned(), line);
    // A click anywhere goes on to the next answer, except around the arrow that goes back.
    let left_arrow = line.right().saturating_sub(ANSWER_WIDTH + 4);
    canvas.target(line, Target::Item(index, KeyCode::Right));
    let around_arrow = Rect::new(left_arrow, line.y, 5, line.height);
    canvas.target(around_arrow, Target::Item(index, KeyCode::Left));
}
