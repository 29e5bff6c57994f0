//! The lines of the start screen's menu.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Start;
use super::settings::Setting;
use crate::app::session::Command;
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::dialog::{self, FileDialog};
use crate::app::tui::layout::{halves, take_bottom, take_top};
use crate::app::tui::view::{Context, Request};
use crate::game::Game;

/// Room for Play and Learn, the most settings that matter at once, and the doors in pairs, with
/// gaps between.
pub(super) const SIZE: Size = Size::new(36, 3 + 9 + PAIRED_DOORS.div_ceil(2) as u16);
const ANSWER_WIDTH: u16 = 18;
/// All the doors but Learn, which stands under Play.
const PAIRED_DOORS: usize = DOORS.len() - 1;

/// A way out of the start screen other than a new game. Its key works anywhere in the menu.
pub(super) struct Door {
    pub(super) key: char,
    name: &'static str,
    pub(super) explanation: &'static str,
    pub(super) open: fn(&mut Start, &mut Context) -> Request,
}

const fn door(
    key: char,
    name: &'static str,
    explanation: &'static str,
    open: fn(&mut Start, &mut Context) -> Request,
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
pub(super) static DOORS: [Door; 9] = [
    door('e', "Learn", "Short lessons, from the first block to beating perfect play.", |_, _| Request::Apply(Command::Learn(None))),
    door(RESUME, "Resume", "", Start::resume),
    door('o', "Load", "Open a saved game, or a file that holds a position.", |_, _| Request::dialog(FileDialog::load())),
    door('p', "Puzzles", "Find the one move that wins in time.", |start, _| start.under_rules(|rules| Command::Puzzles(Some(rules), Default::default()))),
    door('b', "Analysis", "Try any move, with the coach beside you.", |start, _| start.under_rules(|rules| Command::analyse(Game::new(rules)))),
    door('t', "Stats", "Your rating, your results, and what to work on.", |_, context| dialog::stats(context)),
    door('g', "Games", "Resume or review any of your games.", |_, context| dialog::games(context)),
    door('c', "Custom", "Choose the columns, the rows and the length of a line.", |start, _| start.switch_page()),
    door('q', "Quit", "", |_, _| Request::Quit),
];

#[derive(Clone, Copy)]
pub(super) enum Item {
    Play,
    Setting(Setting),
    Door(&'static Door),
}

pub(super) fn items(start: &Start) -> Vec<Item> {
    let mut items = vec![Item::Play, Item::Door(&DOORS[0])];
    let settings = Setting::listed(&start.choices, start.is_custom);
    items.extend(settings.into_iter().map(Item::Setting));
    items.extend(DOORS[1..].iter().map(Item::Door));
    items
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
    let items = items(start);
    let first_door = items.len() - PAIRED_DOORS;
    if room.height < SIZE.height {
        let scrolled = (start.chosen + 1).saturating_sub(room.height.into());
        for (index, &item) in items.iter().enumerate().skip(scrolled) {
            draw_item(start, canvas, index, item, take_top(&mut room, 1));
        }
        return;
    }
    let door_rows = PAIRED_DOORS.div_ceil(2) as u16;
    let doors = take_bottom(&mut room, door_rows).rows().flat_map(halves);
    for (index, place) in (first_door..items.len()).zip(doors) {
        draw_item(start, canvas, index, items[index], place);
    }
    for (index, &item) in items[..first_door].iter().enumerate() {
        take_top(&mut room, (index == 2).into());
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

    let glyphs = theme.glyphs();
    let arrows = [
        glyphs.left,
        &" ".repeat(ANSWER_WIDTH.into()),
        glyphs.right,
        " ",
    ]
    .concat();
    canvas.draw(
        Line::from(Span::styled(arrows, quiet)).right_aligned(),
        line,
    );
    // A click anywhere goes on to the next answer, except around the arrow that goes back.
    let left_arrow = line.right().saturating_sub(ANSWER_WIDTH + 4);
    let between = Rect::new(left_arrow + 2, line.y, ANSWER_WIDTH, line.height);
    let answer = Line::styled(setting.answer(&start.choices), plain).centered();
    canvas.clear(between);
    canvas.shortened(answer, between);
    canvas.target(line, Target::Item(index, KeyCode::Right));
    let around_arrow = Rect::new(left_arrow, line.y, 5, line.height);
    canvas.target(around_arrow, Target::Item(index, KeyCode::Left));
}
