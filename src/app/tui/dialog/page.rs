//! A page to read and close: the help, the statistics, or a position to copy.

use std::cell::Cell;

use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::{Line, Text};

use crate::app::paint::Charset;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::keys::Key;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording::{self, phrases};

/// The most that fits inside a dialog in a window of 80 columns.
const WIDTH: usize = 74;

pub(crate) struct Page {
    title: &'static str,
    /// The lines, for a page that is at most so wide.
    lines: Box<dyn Fn(usize) -> Vec<Line<'static>>>,
    /// The lines scrolled off the top. Only drawing finds out how far it can go.
    scroll: Cell<u16>,
}

pub(crate) fn stats(context: &mut Context) -> Request {
    let lines = wording::stats_of(
        &mut context.session,
        WIDTH,
        context.theme.charset == Charset::Full,
    );
    Request::dialog(Page::of_text(
        "Your progress",
        lines.iter().map(String::as_str),
    ))
}

pub(crate) fn position(context: &Context) -> Request {
    let has_emoji = context.theme.charset == Charset::Full;
    let mut parts = vec![phrases::position(&context.session)];
    parts.extend(phrases::position_to_share(&context.session, has_emoji));
    parts.push("\nTo copy, hold Shift while you select with the mouse.".to_owned());
    let lines = parts.iter().map(String::as_str);
    Request::dialog(Page::of_text("This position", lines))
}

impl Page {
    pub(crate) fn new(
        title: &'static str,
        lines: impl Fn(usize) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self {
            title,
            lines: Box::new(lines),
            scroll: Cell::new(0),
        }
    }

    pub(super) fn of_text<'a>(title: &'static str, lines: impl Iterator<Item = &'a str>) -> Self {
        let text = lines.collect::<Vec<_>>().join("\n");
        Self::new(title, move |width| {
            let lines = textwrap::wrap(&text, width.max(1));
            lines
                .into_iter()
                .map(|line| line.into_owned().into())
                .collect()
        })
    }
}

impl View for Page {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let mut text = Text::from((self.lines)(canvas.area().width.saturating_sub(6).into()));
        let size = Size::new(text.width().max(20) as u16, text.height() as u16);
        let keys = [
            Key::several(canvas.theme.glyphs().up_down_keys, "scroll"),
            Key::escape("close"),
        ];
        let all_fits = size.height + 3 <= canvas.area().height;
        canvas.clear(canvas.area());
        let room = super::open(canvas, self.title, size, &keys[usize::from(all_fits)..]);
        self.scroll
            .set(self.scroll.get().min(size.height - room.height));
        text.lines.drain(..usize::from(self.scroll.get()));
        canvas.draw(text, room);
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        match (gesture.key()?, gesture.direction()) {
            (KeyCode::Char('q'), _) => None,
            (_, Some((0, up))) => {
                self.scroll
                    .set(self.scroll.get().saturating_add_signed(-up as i16));
                Some(Request::Stay)
            }
            _ => Some(Request::Back),
        }
    }
}
