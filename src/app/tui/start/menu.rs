//! The lines of the start screen's menu.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Start;
use super::settings::Setting;
use crate::app::session::{Choices, Command};
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::dialog::{self, FileDialog};
use crate::app::tui::layout::{halves, take_bottom, take_top};
use crate::app::tui::view::{Context, Request};
use crate::game::Game;

/// The most settings that matter at once, with Play, two gaps, and the doors in pairs.
pub(super) const SIZE: Size = Size::new(36, 8 + 3 + DOORS.len().div_ceil(2) as u16);
const ANSWER_WIDTH: u16 = 18;

const SETTINGS: [Setting; 9] = [
    Setting::Game,
    Setting::Columns,
    Setting::Rows,
    Setting::Line,
    Setting::Opponents,
    Setting::Level,
    Setting::Starts,
    Setting::Names,
    Setting::Match,
];

/// A way out of the start screen other than a new game. Its key works anywhere in the menu.
pub(super) struct Door {
    pub(super) key: char,
    name: &'static str,
    pub(super) explanation: &'static str,
    pub(super) open: fn(&Start, &mut Context) -> Request,
}

const fn door(
    key: char,
    name: &'static str,
    explanation: &'static str,
    open: fn(&Start, &mut Context) -> Request,
) -> Door {
    Door {
        key,
        name,
        explanation,
        open,
    }
}

pub(super) const RESUME: char = 'r';

#[rustfmt::skip]
pub(super) static DOORS: [Door; 8] = [
    door(RESUME, "Resume", "", Start::resume),
    door('o', "Load", "Open a saved game, or a file that holds a position.", |_, _| Request::dialog(FileDialog::load())),
    door('e', "Learn", "Short lessons, from the first block to beating perfect play.", |_, _| Request::Apply(Command::Learn(None))),
    door('p', "Puzzles", "Find the one move that wins in time.", |start, _| start.under_rules(|rules| Command::Puzzles(Some(rules), Default::default()))),
    door('b', "Analysis", "Try any move, with the coach beside you.", |start, _| start.under_rules(|rules| Command::analyse(Game::new(rules)))),
    door('t', "Stats", "Your rating, your results, and what to work on.", |_, context| dialog::stats(context)),
    door('g', "Games", "Resume or review any of your games.", |_, context| dialog::games(context)),
    door('q', "Quit", "", |_, _| Request::Quit),
];

#[derive(Clone, Copy)]
pub(super) enum Item {
    Play,
    Setting(Setting),
    Door(&'static Door),
}

/// The menu, without the settings that make no difference.
pub(super) fn items(choices: &Choices) -> Vec<Item> {
    let settings = SETTINGS.into_iter().filter(|it| it.matters(choices));
    let rest = settings
        .map(Item::Setting)
        .chain(DOORS.iter().map(Item::Door));
    std::iter::once(Item::Play).chain(rest).collect()
}

impl Item {
    fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Setting(setting) => setting.name(),
            Self::Door(door) => door.name,
        }
    }

    fn is_enabled(self, start: &Start) -> bool {
        match self {
            Self::Play => start.choices.rules().is_ok(),
            Self::Setting(_) => true,
            Self::Door(door) => door.key != RESUME || start.unfinished.is_some(),
        }
    }
}

pub(super) fn draw(start: &Start, canvas: &mut Canvas, mut room: Rect) {
    let items = items(&start.choices);
    let first_door = items.len() - DOORS.len();
    if room.height < SIZE.height {
        let scrolled = (start.chosen + 1).saturating_sub(room.height.into());
        for (index, &item) in items.iter().enumerate().skip(scrolled) {
            draw_item(start, canvas, index, item, take_top(&mut room, 1));
        }
        return;
    }
    let door_rows = DOORS.len().div_ceil(2) as u16;
    let doors = take_bottom(&mut room, door_rows).rows().flat_map(halves);
    for (index, place) in (first_door..items.len()).zip(doors) {
        draw_item(start, canvas, index, items[index], place);
    }
    for (index, &item) in items[..first_door].iter().enumerate() {
        take_top(&mut room, (index == 1).into());
        draw_item(start, canvas, index, item, take_top(&mut room, 1));
    }
}

fn draw_item(start: &Start, canvas: &mut Canvas, index: usize, item: Item, line: Rect) {
    let theme = canvas.theme;
    let [plain, accent, quiet] = match (index == start.chosen, item.is_enabled(start)) {
        (true, _) => [theme.selected(); 3],
        (false, true) => [Style::new(), theme.accent(), theme.quiet()],
        (false, false) => [theme.quiet(); 3],
    };
    canvas.draw(Line::styled(format!(" {}", item.name()), plain), line);
    let Item::Setting(setting) = item else {
        let key = match item {
            Item::Door(door) => format!("{} ", door.key),
            _ => "Enter ".to_owned(),
        };
        canvas.draw(Line::from(Span::styled(key, accent)).right_aligned(), line);
        return canvas.target(line, Target::Item(index, KeyCode::Enter));
    };

    let (glyphs, width) = (theme.glyphs(), usize::from(ANSWER_WIDTH));
    let answer = vec![
        Span::styled(glyphs.left, quiet),
        Span::styled(
            format!("{:^width$.width$}", setting.answer(&start.choices)),
            plain,
        ),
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
