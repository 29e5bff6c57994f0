//! One cell of the board: a picture where it has room, else a single character.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::outline::{outline, write_centred};
use super::raster;
use super::theme::{Charset, Ink, Piece, Theme};
use crate::game::Rules;

/// A disc's radius, as a share of half its cell's height.
const DISC: f32 = 0.86;
/// A horizontal stretch that keeps discs round, since the characters of most fonts are a little
/// more than twice as tall as wide.
const WIDENING: f32 = 1.07;
/// How far an X or an O reaches from the middle, and how thick its stroke is, in the same unit as
/// `DISC`.
const LETTER: f32 = 0.76;
const STROKE: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Mark {
    #[default]
    None,
    Last,
    Winning,
    Faded,
    /// A disc would land here.
    Landing(Piece),
    /// The player's cursor, on a board without gravity or in the board editor.
    Cursor(Piece),
}

/// What is written in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Note {
    /// The sign of a cell that would complete a line, and the piece that would complete it, or
    /// `None` if both sides would.
    Threat(char, Option<Piece>),
    /// The sign of a review's verdict.
    Sign(char, Ink),
    /// A mark of a plan. It has to be played from, so even the plain grid shows it.
    Plan(char),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tile {
    pub(super) piece: Option<Piece>,
    pub(super) mark: Mark,
    pub(super) note: Option<Note>,
    /// Whether the cell is highlighted, because the coach's explanation refers to it.
    pub(super) lit: bool,
    /// How far above its resting place the piece is, in cells.
    pub(super) lift: f32,
    /// Whether the tile is above the board, where no frame is drawn.
    pub(super) is_above: bool,
}

/// Draws tiles of one size.
pub(super) struct TilePainter {
    pub(super) theme: Theme,
    pub(super) rules: Rules,
    pub(super) size: Size,
}

impl TilePainter {
    pub(super) fn paint(&self, tile: Tile) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        if self.is_hollow(tile) {
            let style = self
                .theme
                .style(Ink::Piece(self.theme.look(Piece::Second)), Ink::Hole);
            buffer.set_style(buffer.area, style);
            outline(
                buffer.area.inner(Margin::new(1, 0)),
                self.theme,
                style,
                &mut buffer,
            );
        } else if self.has_room_for_pictures() {
            for at in buffer.area.positions() {
                buffer[at] =
                    raster::character(self.theme, at.into(), |x, y| self.ink_at(tile, x, y));
            }
        } else {
            buffer.set_style(buffer.area, self.theme.style(Ink::Text, self.field(tile)));
        }
        self.write_sign(tile, &mut buffer);
        self.write_cursor(tile, &mut buffer);
        buffer
    }

    pub(super) fn has_room_for_pictures(&self) -> bool {
        self.size.height > 2 || self.size.height == 2 && self.theme.is_solid()
    }

    /// Whether the tile's disc is drawn as an outline. On a board without solid colour, that tells
    /// the second side's discs from the first's.
    fn is_hollow(&self, tile: Tile) -> bool {
        let is_disc = self.rules.has_gravity() && self.has_room_for_pictures();
        is_disc
            && !self.theme.is_solid()
            && tile.piece.map(|piece| self.theme.look(piece)) == Some(Piece::Second)
    }

    /// The background of a cell that has no frame of its own.
    pub(super) fn field(&self, tile: Tile) -> Ink {
        match tile.mark {
            _ if !self.theme.is_solid() => Ink::Hole,
            _ if tile.lit => Ink::SpotlitHole,
            Mark::Last | Mark::Winning => Ink::LitHole,
            Mark::Cursor(piece) => Ink::Shadow(piece),
            _ => Ink::Hole,
        }
    }

    fn piece_ink(tile: Tile) -> Option<Ink> {
        let ink = if tile.mark == Mark::Faded {
            Ink::Faded
        } else {
            Ink::Piece
        };
        tile.piece.map(ink)
    }

    fn ink_at(&self, tile: Tile, x: f32, y: f32) -> Ink {
        let half_height = f32::from(self.size.height);
        let x = (x - f32::from(self.size.width) / 2.0) / half_height / WIDENING;
        let y = y / half_height - 1.0;
        if self.rules.has_gravity() {
            self.disc_ink(tile, x, y)
        } else {
            self.letter_ink(tile, x, y)
        }
    }

    /// Whether a point is inside the disc. In a cell too small for a smooth circle, the disc is
    /// drawn as a square.
    fn is_in_disc(&self, x: f32, y: f32) -> bool {
        match self.size.height {
            2 if self.theme.charset == Charset::Basic => {
                x.abs() < 0.75 / WIDENING && (-0.5..1.0).contains(&y)
            }
            // Two lines hold an octagon. It sits low, so that its letter has a whole line behind it.
            2 => {
                x.abs() < 0.75 / WIDENING && (-0.75..1.0).contains(&y)
                    || x.abs() < 1.0 / WIDENING && y.abs() < 0.5
            }
            3 if self.theme.charset == Charset::Basic => {
                x.abs() < 0.83 / WIDENING && y.abs() < 0.67
            }
            _ => x.hypot(y) < DISC,
        }
    }

    /// The colour at a point of a cell that shows a disc through a hole in the frame. `x` and `y`
    /// run from -1 to 1.
    fn disc_ink(&self, tile: Tile, x: f32, y: f32) -> Ink {
        let disc = Self::piece_ink(tile).filter(|_| self.is_in_disc(x, y + 2.0 * tile.lift));
        match (tile.mark, self.is_in_disc(x, y)) {
            _ if tile.is_above => disc.unwrap_or(Ink::Paper),
            (Mark::Landing(piece), true) => Ink::Shadow(piece),
            (_, true) => disc.unwrap_or(Ink::Hole),
            (_, false) if tile.lit => Ink::Spotlight,
            (Mark::Last | Mark::Cursor(_), false) => Ink::LitFrame,
            (Mark::Winning, false) => Ink::WinningFrame,
            (_, false) => Ink::Frame,
        }
    }

    fn letter_ink(&self, tile: Tile, x: f32, y: f32) -> Ink {
        let from_middle = x.hypot(y);
        let covers = |piece| match self.theme.look(piece) {
            Piece::First => (x.abs() - y.abs()).abs() < STROKE * 0.8 && y.abs() < LETTER * 0.9,
            Piece::Second => (LETTER - STROKE..LETTER).contains(&from_middle),
        };
        match tile.piece.zip(Self::piece_ink(tile)) {
            Some((piece, ink)) if covers(piece) => ink,
            _ => self.field(tile),
        }
    }

    /// The text in the middle of a cell, with its foreground and its background.
    fn sign(&self, tile: Tile) -> Option<(String, Ink, Ink)> {
        let (theme, glyphs, field) = (self.theme, self.theme.glyphs(), self.field(tile));
        let is_disc = self.rules.has_gravity() && self.has_room_for_pictures();
        if let Some((piece, ink)) = tile.piece.zip(Self::piece_ink(tile)) {
            let letter = theme.letter(piece, self.rules);
            return match () {
                _ if !self.has_room_for_pictures() => {
                    Some((theme.piece(piece, self.rules), ink, field))
                }
                _ if self.is_hollow(tile) => Some((letter, ink, field)),
                _ if is_disc => (tile.lift == 0.0).then(|| (letter, theme.ink_on(piece), ink)),
                _ => None,
            };
        }
        let (text, ink) = match (tile.note, tile.mark) {
            (Some(Note::Threat(sign, owner)), _) => {
                let text = match owner {
                    Some(piece) if theme.is_solid() => {
                        theme.threat_marks()[piece as usize].to_owned()
                    }
                    Some(piece) => theme.letter(piece, self.rules).to_lowercase(),
                    None if theme.is_solid() && self.size.width > 2 => glyphs.threats.concat(),
                    _ => sign.to_string(),
                };
                (text, owner.map_or(Ink::Text, Ink::Piece))
            }
            (Some(Note::Sign(sign, ink)), _) => (sign.to_string(), ink),
            (Some(Note::Plan(sign)), _) => (sign.to_string(), Ink::Text),
            (_, Mark::Landing(piece)) => (glyphs.landing.to_owned(), Ink::Piece(piece)),
            _ if !theme.is_solid() || !self.has_room_for_pictures() => {
                (glyphs.empty.to_owned(), Ink::FaintText)
            }
            _ if is_disc => (glyphs.empty.to_owned(), Ink::Dot),
            _ => return None,
        };
        let under = match tile.mark {
            Mark::Landing(piece) if is_disc && theme.is_solid() => Ink::Shadow(piece),
            _ if is_disc => Ink::Hole,
            _ => field,
        };
        Some((text, ink, under))
    }

    /// The brackets that mark a cell on a board without solid colour, and the text attribute to use
    /// instead if the cell is too narrow for them.
    fn brackets(&self, tile: Tile) -> Option<([&'static str; 2], Modifier)> {
        let is_threat = matches!(tile.note, Some(Note::Threat(..)));
        Some(match tile.mark {
            _ if self.theme.is_solid() => return None,
            _ if tile.lit => (["{", if is_threat { "!" } else { "}" }], Modifier::REVERSED),
            _ if is_threat => ([" ", "!"], Modifier::empty()),
            Mark::Winning => (["[", "]"], Modifier::REVERSED),
            Mark::Last => (["(", ")"], Modifier::UNDERLINED),
            _ => return None,
        })
    }

    fn write_sign(&self, tile: Tile, buffer: &mut Buffer) {
        let line = Rect::new(0, self.size.height / 2, self.size.width, 1);
        let sign = self.sign(tile);
        let style = match sign {
            Some((_, ink @ (Ink::FaintText | Ink::Dot), under)) => self.theme.writing(ink, under),
            Some((_, ink, under)) => self.theme.writing(ink, under).bold(),
            None => self.theme.writing(Ink::Text, self.field(tile)),
        };
        let cursor_width = 2 * u16::from(matches!(tile.mark, Mark::Cursor(_)));
        let is_cramped = self.size.width < 3 + cursor_width;
        match (sign, self.brackets(tile)) {
            (Some((text, ..)), None) => write_centred(&text, style, line, buffer),
            (Some((text, ..)), Some((_, instead))) if is_cramped => {
                write_centred(&text, style.add_modifier(instead), line, buffer);
            }
            (Some((text, ..)), Some(([left, right], _))) => {
                write_centred(&format!("{left}{text}{right}"), style, line, buffer);
            }
            (None, Some((ends, _))) => write_at_ends(ends, style, buffer),
            (None, None) => {}
        }
    }

    fn write_cursor(&self, tile: Tile, buffer: &mut Buffer) {
        let Mark::Cursor(piece) = tile.mark else {
            return;
        };
        if self.size.width < 3 {
            return buffer[(0, 0)].modifier.toggle(Modifier::REVERSED);
        }
        let glyphs = self.theme.glyphs();
        let style = self.theme.writing(Ink::Piece(piece), self.field(tile));
        write_at_ends([glyphs.right, glyphs.left], style.bold(), buffer);
    }
}

/// Writes at both ends of a tile's middle line.
fn write_at_ends([left, right]: [&str; 2], style: Style, buffer: &mut Buffer) {
    let Size { width, height } = buffer.area.as_size();
    buffer.set_string(0, height / 2, left, style);
    buffer.set_string(width - 1, height / 2, right, style);
}
