//! Asks for the names of the two people who play.

use crossterm::event::KeyCode;
use ratatui::layout::Size;

use crate::app::session::{Command, read_names};
use crate::app::term::TextField;
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::keys::Key;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording::phrases;

const LABELS: [&str; 2] = ["Starts first: ", "Starts next:  "];

pub(crate) struct NamesDialog {
    fields: [TextField; 2],
    chosen: usize,
    problem: String,
}

impl NamesDialog {
    pub(crate) fn new(names: &[String]) -> Self {
        Self {
            fields: [0, 1].map(|index| TextField::new(names.get(index).map_or("", |it| it))),
            chosen: 0,
            problem: String::new(),
        }
    }

    fn submit(&mut self) -> Request {
        let names = self.fields.iter().map(|field| field.text().trim());
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        match read_names(&names.join(",")) {
            Ok(names) => return Request::Apply(Command::SetNames(names)),
            Err(cause) => self.problem = phrases::sentence(cause),
        }
        Request::Stay
    }
}

impl View for NamesDialog {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keys = [Key::enter("go on"), Key::escape("cancel")];
        let mut room = super::open(canvas, "Names", Size::new(48, 4), &keys);
        for (item, field) in self.fields.iter().enumerate() {
            let line = canvas.field(LABELS[item], field, item == self.chosen, &mut room);
            canvas.target(line, Target::Item(item, KeyCode::Null));
        }
        canvas.paragraph(&self.problem.as_str().into(), &mut room);
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        let field = &mut self.fields[self.chosen];
        match *gesture {
            Gesture::Key(KeyCode::Esc) => return Some(Request::Back),
            Gesture::Key(KeyCode::Enter) if self.chosen == 0 => self.chosen = 1,
            Gesture::Key(KeyCode::Enter) => return Some(self.submit()),
            Gesture::Paste(ref text) => field.insert(text),
            Gesture::Key(code) if field.key(code) => {}
            Gesture::Control(letter) if field.control(letter) => {}
            _ => self.chosen = gesture.item_after(self.chosen, LABELS.len())?,
        }
        Some(Request::Stay)
    }
}
