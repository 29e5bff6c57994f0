//! The surface that screens draw on. It remembers what was drawn where, for the mouse.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::board::{self, Geometry, Scene};
use super::layout::take_top;
use super::theme::Theme;
use crate::app::term::TextField;
use crate::game::Square;

/// Something that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Square(Square),
    /// A line of a list, and the key that a click there stands for once the line is chosen.
    Item(usize, KeyCode),
    Key(KeyCode),
}

/// Where the last frame put its targets.
#[derive(Default)]
pub(super) struct Targets {
    board: Option<Geometry>,
    others: Vec<(Rect, Target)>,
}

impl Targets {
    pub(super) fn at(&self, at: Position) -> Option<Target> {
        let topmost = self.others.iter().rev().find(|(area, _)| area.contains(at));
        let square = || self.board?.square_at(at).map(Target::Square);
        topmost.map(|&(_, target)| target).or_else(square)
    }
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) theme: Theme,
    pub(super) targets: Targets,
}

impl Canvas<'_> {
    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Draws whatever part of a widget is on the screen.
    pub(super) fn draw(&mut self, widget: impl Widget, area: Rect) {
        let visible = area.intersection(self.area());
        if !visible.is_empty() {
            widget.render(visible, self.buffer);
        }
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.targets.others.push((area, target));
    }

    /// Draws a board that has been fitted to the screen.
    pub(super) fn board(&mut self, scene: &Scene, geometry: Geometry) {
        board::draw(scene, geometry, self.theme, self.buffer);
        self.targets.board = Some(geometry);
    }

    /// Writes on the first line of `room`, and takes that line off it.
    pub(super) fn line<'a>(&mut self, line: impl Into<Line<'a>>, room: &mut Rect) -> Rect {
        let area = take_top(room, 1);
        self.draw(line.into(), area);
        area
    }

    /// Like [`line`](Self::line), with a name and a rule that start a part of the screen.
    pub(super) fn heading(&mut self, name: &str, room: &mut Rect) {
        let rule = self.theme.glyphs().border.horizontal_top;
        let text = format!("{name} {}", rule.repeat(room.width.into()));
        self.line(Line::styled(text, self.theme.quiet()), room);
    }

    /// Like [`line`](Self::line), with a text field after `label`. The one in use shows its cursor.
    pub(super) fn field(
        &mut self,
        label: &str,
        field: &TextField,
        in_use: bool,
        room: &mut Rect,
    ) -> Rect {
        let columns = usize::from(room.width).saturating_sub(Line::raw(label).width());
        let (before, after) = field.visible(columns);
        let area = self.line(vec![label.into(), before.bold(), after.bold()], room);
        let cursor = Line::from_iter([label, before]).width() as u16;
        if in_use && cursor < area.width {
            let cursor = Rect::new(area.x + cursor, area.y, 1, area.height);
            self.buffer.set_style(cursor, Style::new().reversed());
        }
        area
    }

    /// Turns all that has been drawn grey, and out of the mouse's reach.
    pub(super) fn push_back(&mut self) {
        self.targets = Targets::default();
        for cell in &mut self.buffer.content {
            cell.set_style(self.theme.greyed(cell.fg, cell.bg));
        }
    }

    /// Writes wrapped text at the top of `room`, and takes its lines off it.
    pub(super) fn paragraph(&mut self, text: &Text, room: &mut Rect) {
        let area = take_top(room, wrapped_height(text, room.as_size()));
        self.draw(wrapped(text), area);
    }
}

fn wrapped<'a>(text: &Text<'a>) -> Paragraph<'a> {
    Paragraph::new(text.clone()).wrap(Wrap { trim: false })
}

/// The lines that some text takes in this room, at most.
pub(super) fn wrapped_height(text: &Text, room: Size) -> u16 {
    let mut trial = Buffer::empty(room.into());
    wrapped(text).render(trial.area, &mut trial);
    let is_written = |&at: &Position| trial[at].symbol() != " ";
    let last_written = trial.area.positions().filter(is_written).last();
    last_written.map_or(0, |at| at.y + 1)
}
