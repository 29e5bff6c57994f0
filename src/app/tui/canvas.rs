//! The surface that screens draw on. It remembers what was drawn where, for the mouse.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use textwrap::WordSplitter;

use super::layout::take_top;
use crate::app::paint::{self, BoardMetrics, Scene, Theme, outline};
use crate::app::session::Action;
use crate::app::term::{KeyCode, TextField};
use crate::game::Square;

/// Something that the mouse can point at.
#[derive(Clone)]
pub(super) enum Target {
    Square(Square),
    /// A line of a list. A click selects the line and then acts as this key.
    Item(usize, KeyCode),
    Key(KeyCode),
    Action(Action),
}

/// Where the last frame drew the things that can be clicked.
#[derive(Default)]
pub(super) struct Targets {
    board: Option<BoardMetrics>,
    others: Vec<(Rect, Target)>,
}

impl Targets {
    pub(super) fn at(&self, at: Position) -> Option<Target> {
        let topmost = self.others.iter().rev().find(|(area, _)| area.contains(at));
        let square = || self.board?.square_at(at).map(Target::Square);
        topmost.map(|(_, target)| target.clone()).or_else(square)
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

    /// Wipes whatever has been drawn in `area`.
    pub(super) fn clear(&mut self, area: Rect) {
        for at in area.intersection(self.area()).positions() {
            self.buffer[at].reset();
        }
    }

    /// Wipes `area`, and draws a border with a title around its edge.
    pub(super) fn window(&mut self, title: &str, area: Rect) {
        let area = area.intersection(self.area());
        self.clear(area);
        outline(area, self.theme, self.theme.quiet(), self.buffer);
        let title = Span::styled(format!(" {title} "), self.theme.accent());
        self.draw(title, area.inner(Margin::new(1, 0)));
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.targets.others.push((area, target));
    }

    /// Draws a board that has been fitted to the screen.
    pub(super) fn board(&mut self, scene: &Scene, geometry: BoardMetrics) {
        paint::draw(scene, geometry, self.theme, self.buffer);
        self.targets.board = Some(geometry);
    }

    /// Writes on the first line of `room`, shrinks `room` by that line, and returns the line's
    /// area.
    pub(super) fn line<'a>(&mut self, line: impl Into<Line<'a>>, room: &mut Rect) -> Rect {
        let area = take_top(room, 1);
        self.draw(line.into(), area);
        area
    }

    /// Draws a line that may be too long for its place. One that is cut short ends in dots.
    pub(super) fn shortened(&mut self, line: Line, area: Rect) {
        let dots = if self.theme.is_unicode() { "…" } else { ".." };
        if line.width() <= area.width.into() {
            return self.draw(line, area);
        }
        let width = area.width.saturating_sub(Span::raw(dots).width() as u16);
        self.draw(Line::styled(dots, line.style).right_aligned(), area);
        self.draw(line.left_aligned(), Rect { width, ..area });
    }

    /// Like [`line`](Self::line), with a name and a rule that start a part of the screen.
    pub(super) fn heading(&mut self, name: &str, room: &mut Rect) {
        let rule = self.theme.glyphs().border.horizontal_top;
        let text = format!("{name} {}", rule.repeat(room.width.into()));
        self.line(Line::styled(text, self.theme.quiet()), room);
    }

    /// Like [`line`](Self::line), with a text field after `label`.
    pub(super) fn field(&mut self, label: &str, field: &TextField, room: &mut Rect) -> Rect {
        let columns = usize::from(room.width).saturating_sub(Line::raw(label).width());
        let (before, after) = field.visible(columns);
        let area = self.line(vec![label.into(), before.bold(), after.bold()], room);
        let cursor = Line::from_iter([label, before]).width() as u16;
        if cursor < area.width {
            let cursor = Rect::new(area.x + cursor, area.y, 1, area.height);
            self.buffer.set_style(cursor, Style::new().reversed());
        }
        area
    }

    /// Greys out everything drawn so far and removes its mouse targets, so that a dialog can be
    /// drawn in front.
    pub(super) fn push_back(&mut self) {
        self.targets = Targets::default();
        for cell in &mut self.buffer.content {
            cell.set_style(self.theme.greyed(cell.fg, cell.bg));
        }
    }

    /// Writes wrapped text at the top of `room`, and shrinks `room` by the lines used.
    pub(super) fn paragraph(&mut self, text: &Text, room: &mut Rect) {
        let area = take_top(room, wrapped_height(text, room.as_size()));
        self.draw(wrapped(text, area.width), area);
    }
}

/// Breaks each line between words, or inside a word that is wider than a whole line.
fn wrapped<'a>(text: &'a Text, width: u16) -> Text<'a> {
    let options = textwrap::Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for line in text {
        let whole = line.to_string();
        let mut end = 0;
        for piece in textwrap::wrap(&whole, &options) {
            let start = end + whole[end..].find(&*piece).unwrap_or(0);
            end = start + piece.len();
            // Spaces at the very end of a line are kept, since they may be the coloured edge of a
            // badge.
            let is_last = whole[end..].trim_end().is_empty();
            lines.push(part(line, start..if is_last { whole.len() } else { end }));
        }
    }
    Text { lines, ..*text }
}

/// The part of a line in this range of bytes, with its styles kept.
fn part<'a>(line: &'a Line, bytes: Range<usize>) -> Line<'a> {
    let (mut spans, mut offset) = (Vec::new(), 0);
    for span in line {
        let within = |at: usize| at.saturating_sub(offset).min(span.content.len());
        let content = &span.content[within(bytes.start)..within(bytes.end)];
        spans.push(Span::styled(content, span.style));
        offset += span.content.len();
    }
    Line { spans, ..*line }
}

/// The height of `text` when it is wrapped to `room`, without blank lines at its end, and at most
/// the height of `room`.
pub(super) fn wrapped_height(text: &Text, room: Size) -> u16 {
    let mut lines = wrapped(text, room.width).lines;
    lines.truncate(room.height.into());
    let last_written = lines
        .iter()
        .rposition(|line| !line.to_string().trim().is_empty());
    last_written.map_or(0, |at| at as u16 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_word_and_its_style() {
        let line = Line::from(vec![
            " ● A ".bold(),
            " plays an é".into(),
            "longated one ".italic(),
        ]);
        let text = Text::from(vec![line, Line::default(), "x".into(), Line::default()]);
        let lines = wrapped(&text, 8).lines;
        let words: Vec<String> = lines.iter().map(Line::to_string).collect();
        assert_eq!(
            words,
            [" ● A", "plays an", "élongate", "d one ", "", "x", ""]
        );
        assert_eq!(lines[2].spans[2], "longate".italic());
        assert_eq!(wrapped_height(&text, Size::new(8, 20)), 6);
        assert_eq!(wrapped_height(&text, Size::new(8, 3)), 3);
    }
}
