//! Asks for the comment on a move.

use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::Line;

use crate::app::session::{Command, Refusal, Session};
use crate::app::term::TextField;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::keys::Key;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording::{self, phrases};

pub(crate) struct CommentDialog {
    typed: TextField,
    /// Until a key changes the text, Enter leaves the comment as it is, however long.
    first_text: String,
    advice: String,
}

impl CommentDialog {
    pub(crate) fn new(session: &Session) -> Self {
        let typed = TextField::new(session.comment().unwrap_or_default());
        Self {
            first_text: typed.text().to_owned(),
            typed,
            advice: "It is saved with the game. An empty line removes it.".to_owned(),
        }
    }
}

impl View for CommentDialog {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [Key::enter("keep"), Key::escape("cancel")];
        let mut room = super::open(canvas, "Comment", Size::new(66, 3), &keys);
        canvas.line(
            Line::from(wording::whereabouts(&context.session)),
            &mut room,
        );
        canvas.field("> ", &self.typed, true, &mut room);
        let advice = Line::styled(self.advice.as_str(), canvas.theme.quiet());
        canvas.line(advice, &mut room);
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        let text = self.typed.text().to_owned();
        match *gesture {
            Gesture::Key(KeyCode::Enter) if text != self.first_text => {
                return Some(Request::Apply(Command::Comment(text)));
            }
            Gesture::Key(KeyCode::Enter | KeyCode::Esc) => return Some(Request::Back),
            Gesture::Paste(ref text) => self.typed.insert(text),
            Gesture::Key(code) if self.typed.key(code) => {}
            Gesture::Control(letter) if self.typed.control(letter) => {}
            _ => return None,
        }
        Some(Request::Stay)
    }

    fn refused(&mut self, refusal: Refusal) {
        self.advice = phrases::sentence(refusal);
    }
}
