//! A list to choose one line from: a level, a game, a lesson or an idea.

use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Page;
use crate::app::session::{Command, Refusal, Strength};
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::keys::Key;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording::{self, phrases};
use crate::coach::{Lesson, PuzzleChoice, Topic};

/// The lines that Page Up and Page Down skip.
const PAGE: usize = 10;

struct List {
    title: String,
    width: u16,
    length: usize,
    line: Box<dyn Fn(usize) -> String>,
    command: Box<dyn Fn(usize) -> Command>,
    chosen: usize,
    /// The first line on the screen. Only drawing finds out how many fit.
    top: std::cell::Cell<usize>,
    /// The digits typed so far, which choose the line with that number.
    typed: usize,
}

/// A level's place in this list is its step, so its digits choose it.
pub(crate) fn levels(context: &Context, title: &str, command: fn(Strength) -> Command) -> Request {
    let all = Strength::all();
    let chosen = all.iter().position(|&it| it == context.session.strength());
    let line = Box::new(|index: usize| phrases::level_row(Strength::all()[index]));
    let mut list = List::new(
        title,
        52,
        all.len(),
        line,
        Box::new(move |index| command(all[index])),
    );
    list.chosen = chosen.unwrap_or_default();
    Request::dialog(list)
}

pub(crate) fn games(context: &mut Context) -> Request {
    const TITLE: &str = "Your games";
    let games = std::rc::Rc::new(context.session.games());
    if games.is_empty() {
        return Request::dialog(Page::of_text(TITLE, phrases::NO_GAMES.lines()));
    }
    let (length, listed) = (games.len(), games.clone());
    let line = Box::new(move |index: usize| wording::listed_game(&listed[index]));
    let open = Box::new(move |index: usize| Command::Open(games[index].clone()));
    Request::dialog(List::new(TITLE, 74, length, line, open))
}

/// Today's practice comes first, so a lesson's place in this list is its number.
pub(crate) fn lessons(context: &mut Context) -> Request {
    let lines = context.session.with_progress(|progress| {
        let today = format!("Today: {}", wording::today(progress));
        let lessons = (Lesson::all().iter()).map(|it| wording::lesson_line(it, progress));
        Vec::from_iter(std::iter::once(today).chain(lessons))
    });
    let (length, width) = (lines.len(), lines[0].len().max(40) as u16 + 2);
    let line = Box::new(move |index: usize| lines[index].clone());
    let learn = Box::new(|index| match index {
        0 => Command::Today,
        number => Command::Learn(Some(number)),
    });
    Request::dialog(List::new("Lessons", width, length, line, learn))
}

pub(crate) fn topics() -> Request {
    let topic = |index: usize| index.checked_sub(1).map(|index| Topic::ALL[index]);
    let line = Box::new(move |index| wording::topic(topic(index)).to_owned());
    let start = Box::new(move |index| Command::Puzzles(None, PuzzleChoice::of(topic(index))));
    Request::dialog(List::new(
        "Puzzles on",
        40,
        Topic::ALL.len() + 1,
        line,
        start,
    ))
}

impl List {
    fn new(
        title: &str,
        width: u16,
        length: usize,
        line: Box<dyn Fn(usize) -> String>,
        command: Box<dyn Fn(usize) -> Command>,
    ) -> Self {
        Self {
            title: title.to_owned(),
            width,
            length,
            line,
            command,
            chosen: 0,
            top: 0.into(),
            typed: 0,
        }
    }
}

impl View for List {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let keys = [
            Key::several(theme.glyphs().up_down_keys, "choose"),
            Key::enter("go"),
            Key::escape("cancel"),
        ];
        let size = Size::new(self.width, self.length.min(40) as u16);
        let mut room = super::open(canvas, &self.title, size, &keys);
        let shown = usize::from(room.height);
        let top = (self.top.get().max((self.chosen + 1).saturating_sub(shown))).min(self.chosen);
        self.top.set(top.min(self.length.saturating_sub(shown)));
        for item in (self.top.get()..self.length).take(shown) {
            let style = if item == self.chosen {
                theme.selected()
            } else {
                Style::new()
            };
            let line = canvas.line(
                Line::styled(format!(" {}", (self.line)(item)), style),
                &mut room,
            );
            canvas.target(line, Target::Item(item, KeyCode::Enter));
        }
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        let (typed, last) = (std::mem::take(&mut self.typed), self.length - 1);
        self.chosen = match gesture.key() {
            _ if gesture.confirms() => return Some(Request::Apply((self.command)(self.chosen))),
            Some(KeyCode::Char(digit @ '0'..='9')) => {
                let digit = digit as usize - '0' as usize;
                self.typed = Some(10 * typed + digit)
                    .filter(|&it| it <= last)
                    .unwrap_or(digit);
                self.typed.min(last)
            }
            Some(KeyCode::PageUp) => self.chosen.saturating_sub(PAGE),
            Some(KeyCode::PageDown) => (self.chosen + PAGE).min(last),
            Some(KeyCode::Home) => 0,
            Some(KeyCode::End) => last,
            _ => gesture.item_after(self.chosen, self.length)?,
        };
        Some(Request::Stay)
    }

    fn refused(&mut self, refusal: Refusal) {
        self.title = phrases::sentence(refusal);
    }
}
