//! The surface that screens draw on. It remembers what was drawn where, for the mouse.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::board::{self, Geometry, Scene};
use super::theme::Theme;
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

/// An entry in a list of keys. A click on it presses the key.
#[derive(Clone)]
pub(super) struct Key {
    name: String,
    meaning: &'static str,
    code: Option<KeyCode>,
}

impl Key {
    pub(super) fn letter(letter: char, meaning: &'static str) -> Self {
        Self::named(&letter.to_string(), KeyCode::Char(letter), meaning)
    }

    pub(super) fn enter(meaning: &'static str) -> Self {
        Self::named("Enter", KeyCode::Enter, meaning)
    }

    pub(super) fn escape(meaning: &'static str) -> Self {
        Self::named("Esc", KeyCode::Esc, meaning)
    }

    pub(super) fn space(meaning: &'static str) -> Self {
        Self::named("Space", KeyCode::Char(' '), meaning)
    }

    /// Help and quit, which end every list of keys.
    pub(super) fn everywhere() -> [Self; 2] {
        [Self::letter('?', "help"), Self::letter('q', "quit")]
    }

    pub(super) fn named(name: &str, code: KeyCode, meaning: &'static str) -> Self {
        Self {
            code: Some(code),
            ..Self::several(name, meaning)
        }
    }

    /// Several keys that share a meaning, such as the digits.
    pub(super) fn several(name: &str, meaning: &'static str) -> Self {
        Self {
            name: name.to_owned(),
            meaning,
            code: None,
        }
    }

    fn line(&self, theme: Theme) -> Line<'_> {
        Line::from(vec![
            Span::styled(&self.name, theme.accent()),
            " ".into(),
            self.meaning.into(),
        ])
    }

    pub(super) fn width(&self) -> u16 {
        (self.name.chars().count() + 1 + self.meaning.len()) as u16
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

    /// Writes wrapped text at the top of `room`, and takes its lines off it.
    pub(super) fn paragraph(&mut self, text: &Text, room: &mut Rect) {
        let area = take_top(room, wrapped_height(text, room.as_size()));
        self.draw(wrapped(text), area);
    }

    pub(super) fn key(&mut self, key: &Key, area: Rect) {
        self.draw(key.line(self.theme), area);
        if let Some(code) = key.code {
            self.target(area, Target::Key(code));
        }
    }

    /// Centres as many keys as fit on a line. The last two, which lead on to the rest, go last.
    pub(super) fn key_row(&mut self, keys: &[Key], area: Rect) {
        const SPACING: u16 = 3;
        let width = |keys: &[Key]| {
            keys.iter()
                .map(|key| key.width() + SPACING)
                .sum::<u16>()
                .saturating_sub(SPACING)
        };
        let mut keys = keys.to_vec();
        while width(&keys) > area.width {
            keys.remove(keys.len().saturating_sub(3));
        }
        let mut x = area.x + (area.width - width(&keys)) / 2;
        for key in &keys {
            self.key(
                key,
                Rect {
                    x,
                    width: key.width(),
                    ..area
                },
            );
            x += key.width() + SPACING;
        }
    }
}

fn wrapped<'a>(text: &Text<'a>) -> Paragraph<'a> {
    Paragraph::new(text.clone()).wrap(Wrap { trim: false })
}

/// The lines that some text takes in this room, at most.
pub(super) fn wrapped_height(text: &Text, room: Size) -> u16 {
    let mut trial = Buffer::empty(room.into());
    wrapped(text).render(trial.area, &mut trial);
    let last_written = trial
        .area
        .positions()
        .filter(|&at| trial[at].symbol() != " ")
        .last();
    last_written.map_or(0, |at| at.y + 1)
}

/// Cuts up to so many lines off the top of `room`.
pub(super) fn take_top(room: &mut Rect, lines: u16) -> Rect {
    let top = Rect {
        height: lines.min(room.height),
        ..*room
    };
    room.y += top.height;
    room.height -= top.height;
    top
}

/// Cuts up to so many lines off the bottom of `room`.
pub(super) fn take_bottom(room: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(room.height);
    room.height -= height;
    Rect {
        y: room.bottom(),
        height,
        ..*room
    }
}

/// The left half and the right.
pub(super) fn halves(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(1); 2]).areas(area)
}

/// As much of `size` as fits, in the middle of `room`.
pub(super) fn centred(size: Size, room: Rect) -> Rect {
    let (width, height) = (size.width.min(room.width), size.height.min(room.height));
    Rect::new(
        room.x + (room.width - width) / 2,
        room.y + (room.height - height) / 2,
        width,
        height,
    )
}
