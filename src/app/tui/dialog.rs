//! The session's dialog, in a window over the screen: text, a field to type in, and a list.

use std::cell::Cell;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, Target};
use super::editor::Editor;
use super::gesture::Gesture;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom, take_top};
use crate::app::session::{Action, Choice, Dialog, Reply, Tone, Verb, View};
use crate::app::term::{KeyCode, TextField};
use crate::game::Counting;

/// The widest content that fits inside a dialog in a window of 80 columns. `FIELD_WIDTH` is the
/// least width of a dialog with a text field.
const WIDEST: usize = 74;
const FIELD_WIDTH: usize = 60;
/// The rows that Page Up and Page Down skip.
const PAGE: usize = 10;

pub(super) struct DialogBox {
    pub(super) dialog: Dialog,
    field: Option<TextField>,
    editor: Option<Editor>,
    /// The digits typed so far, which choose the row with that number.
    digits: String,
    /// The index of the first visible row or line of text. It is a `Cell` because it is adjusted
    /// while drawing, when the number of lines that fit is known.
    top: Cell<usize>,
}

impl DialogBox {
    pub(super) fn new(dialog: Dialog) -> Self {
        let (field, editor) = match &dialog.reply {
            Reply::Line(_, text) => (Some(TextField::new(text)), None),
            Reply::Path(_) => (Some(TextField::default()), None),
            Reply::Board(position) => (None, Some(Editor::new(position))),
            _ => (None, None),
        };
        Self {
            dialog,
            field,
            editor,
            digits: String::new(),
            top: Cell::new(0),
        }
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, counting: Counting) -> Option<Action> {
        match (gesture.key(), &mut self.editor, &self.dialog.reply) {
            (Some(KeyCode::Esc), ..) => Some(Action::Dismiss),
            (_, Some(editor), _) => editor.handle(gesture, counting),
            (Some(KeyCode::Char('y')), _, Reply::YesOrNo(action)) => {
                Some(Action::Confirmed(action.clone()))
            }
            (key, _, Reply::YesOrNo(_)) => key.map(|_| Action::Dismiss),
            _ if self.field.is_some() => self.edit(gesture),
            (Some(KeyCode::Char('q')), ..) => Some(Action::Choose(Verb::Quit)),
            _ if self.dialog.rows.is_empty() => self.scroll(gesture),
            _ => self.choose(gesture),
        }
    }

    fn edit(&mut self, gesture: &Gesture) -> Option<Action> {
        let field = self.field.as_mut()?;
        match (gesture, &self.dialog.reply, field.text().trim()) {
            // The field has a length limit and may have truncated its initial text. If nothing was
            // edited, the full original is submitted.
            (Gesture::Key(KeyCode::Enter), Reply::Line(verb, text), _)
                if !text.is_empty() && field.text() == TextField::new(text).text() =>
            {
                return Some(verb.with(text));
            }
            (Gesture::Key(KeyCode::Enter), Reply::Line(verb, _), "") => {
                return Some(verb.with("-"));
            }
            (Gesture::Key(KeyCode::Enter), Reply::Line(verb, _) | Reply::Path(verb), typed)
                if !typed.is_empty() =>
            {
                return Some(verb.with(typed));
            }
            _ => {}
        }
        match *gesture {
            Gesture::Paste(ref text) => field.insert(text),
            Gesture::Key(code) if code != KeyCode::Enter && field.key(code) => {}
            Gesture::Control(letter) if field.control(letter) => {}
            _ => return self.choose(gesture),
        }
        None
    }

    fn scroll(&mut self, gesture: &Gesture) -> Option<Action> {
        let Some((0, up)) = gesture.direction() else {
            return gesture.key().map(|_| Action::Dismiss);
        };
        self.top.set(self.top.get().saturating_add_signed(-up));
        None
    }

    fn choose(&mut self, gesture: &Gesture) -> Option<Action> {
        let Dialog {
            rows,
            chosen,
            reply,
            ..
        } = &mut self.dialog;
        let (digits, last) = (std::mem::take(&mut self.digits), rows.len().checked_sub(1)?);
        let named = |name: &str| rows.iter().position(|row| row.name.trim() == name);
        *chosen = match (gesture.key(), reply) {
            // A typed number is submitted even if no row has it, so that the short list of levels
            // accepts any level.
            (_, Reply::Word(verb)) if gesture.confirms() && !digits.is_empty() => {
                return Some(verb.with(digits));
            }
            _ if gesture.confirms() => return Some(rows[*chosen].action.clone()),
            (Some(KeyCode::Char(digit @ '0'..='9')), _) => {
                self.digits = if digits.len() == 1 {
                    format!("{digits}{digit}")
                } else {
                    digit.to_string()
                };
                named(&self.digits)?
            }
            (Some(KeyCode::PageUp), _) => chosen.saturating_sub(PAGE),
            (Some(KeyCode::PageDown), _) => (*chosen + PAGE).min(last),
            (Some(KeyCode::Home), _) => 0,
            (Some(KeyCode::End), _) => last,
            _ => match gesture.key_name().and_then(|name| named(&name)) {
                Some(row) => return Some(rows[row].action.clone()),
                None => gesture.item_after(*chosen, last + 1)?,
            },
        };
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, view: &View) {
        if let Some(editor) = &self.editor {
            return editor.draw(canvas);
        }
        let dialog = &self.dialog;
        let name_width = |row: &Choice| Line::raw(keys::symbol(&row.name, canvas.theme)).width();
        let names = dialog.rows.iter().map(name_width).max().unwrap_or(0);
        let room = usize::from(canvas.area().width).saturating_sub(2).max(1);
        let width = self.wanted_width(names).min(room);
        let lines = |text: &str| {
            let lines = textwrap::wrap(text, width).into_iter();
            Vec::from_iter(lines.map(|line| Line::from(line.into_owned())))
        };
        let mut text = match dialog.text.is_empty() {
            true => Vec::new(),
            false => lines(&dialog.text),
        };
        for refusal in view.text.iter().filter(|said| said.tone == Tone::Refusal) {
            text.extend(lines(&refusal.text).into_iter().map(Stylize::bold));
        }

        let above_rows = text.len() + usize::from(self.field.is_some());
        let has_gap = above_rows > 0 && !dialog.rows.is_empty();
        let height = above_rows + usize::from(has_gap) + dialog.rows.len();
        let mut room = self.draw_window(canvas, Size::new(width as u16, height.min(60) as u16));
        if let Some(field) = &self.field {
            canvas.field("> ", field, &mut room);
        } else if dialog.rows.is_empty() {
            let last_top = text.len().saturating_sub(room.height.into());
            self.top.set(self.top.get().min(last_top));
            text.drain(..self.top.get());
        }
        let area = take_top(&mut room, text.len() as u16 + u16::from(has_gap));
        canvas.draw(Text::from(text), area);
        self.draw_rows(canvas, names, room);
    }

    /// The width of the content in a large window, given that of the rows' names.
    fn wanted_width(&self, names: usize) -> usize {
        let Dialog { text, rows, .. } = &self.dialog;
        let least = match (&self.field, rows.is_empty()) {
            (Some(_), _) => FIELD_WIDTH,
            (None, true) => Text::raw(text).width(),
            (None, false) => Text::raw(text).width().min(FIELD_WIDTH),
        };
        let width = |row: &Choice| names + 4 + Line::raw(&row.label).width();
        rows.iter()
            .map(width)
            .fold(least, usize::max)
            .clamp(32, WIDEST)
    }

    /// Draws the border, the title and the keys, and returns the area for the content, which may be
    /// smaller than `content`.
    fn draw_window(&self, canvas: &mut Canvas, content: Size) -> Rect {
        let size = Size::new(content.width + 6, content.height + 5);
        let arrows = canvas.theme.glyphs().up_down_keys;
        let area = centred(size, canvas.area());
        let is_cut = content.height + 3 > canvas.area().height;
        let keys = match (&self.dialog.reply, self.dialog.rows.is_empty()) {
            (Reply::YesOrNo(_), _) => vec![Key::letter('y', "yes"), Key::letter('n', "no")],
            (Reply::Row, true) if is_cut => {
                vec![Key::several(arrows, "scroll"), Key::escape("close")]
            }
            (Reply::Row, true) => vec![Key::escape("close")],
            (_, true) => vec![Key::enter("go"), Key::escape("cancel")],
            _ => vec![
                Key::several(arrows, if is_cut { "scroll" } else { "choose" }),
                Key::enter("go"),
                Key::escape("cancel"),
            ],
        };
        let title = format!("{} {}", self.dialog.title, self.digits);
        canvas.window(title.trim_end(), area);
        let mut room = area.inner(Margin::new(if area.width >= size.width { 3 } else { 1 }, 1));
        keys::draw_row(canvas, &keys, take_bottom(&mut room, 1));
        centred(content, room)
    }

    fn draw_rows(&self, canvas: &mut Canvas, names: usize, mut room: Rect) {
        let (Dialog { rows, chosen, .. }, theme) = (&self.dialog, canvas.theme);
        let shown = usize::from(room.height);
        if !rows.is_empty() {
            let least = (chosen + 1).saturating_sub(shown);
            let top = self.top.get().max(least).min(*chosen);
            self.top.set(top.min(rows.len().saturating_sub(shown)));
        }
        // Once the field has text, Enter submits that text, so no row is shown as selected.
        let is_typed = self
            .field
            .as_ref()
            .is_some_and(|field| !field.text().trim().is_empty());
        for (item, row) in rows.iter().enumerate().skip(self.top.get()).take(shown) {
            let [plain, accent] = match item == *chosen {
                _ if is_typed => [theme.quiet(); 2],
                true => [theme.selected(); 2],
                false => [Style::new(), theme.accent()],
            };
            let name = format!(" {:names$}  ", keys::symbol(&row.name, theme));
            let spans = vec![Span::styled(name, accent), row.label.as_str().into()];
            let line = canvas.line(Line::from(spans).style(plain), &mut room);
            canvas.target(line, Target::Item(item, KeyCode::Enter));
        }
    }
}
