//! One cell of the board: a picture where it has room, else a single character.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::raster;
use crate::app::tui::theme::{Ink, Piece, Theme};
use crate::game::Rules;

/// A disc's radius, as a share of half its cell's height.
const DISC: f32 = 0.86;
/// The radius of the opening in a ring, likewise.
const OPENING: f32 = 0.38;
/// How far an X or an O reaches from the middle, and how thick its stroke is, likewise.
const LETTER: f32 = 0.76;
const STROKE: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mark {
    #[default]
    None,
    Last,
    Winning,
    Faded,
    /// A disc would land here.
    Landing(Piece),
    /// The player's cursor, on a board without gravity.
    Cursor(Piece),
}

/// What is written in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Note {
    /// The key that plays here.
    Key(char),
    /// The sign of a cell that would complete a line, and whose line, unless it is both sides'.
    Threat(char, Option<Piece>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tile {
    pub(super) piece: Option<Piece>,
    pub(super) mark: Mark,
    pub(super) note: Option<Note>,
    /// Whether a reason is about this cell.
    pub(super) lit: bool,
    /// How far above its resting place the piece is, in cells.
    pub(super) lift: f32,
    /// Over the board, where there is no frame.
    pub(super) is_above: bool,
}

/// Draws tiles of one size.
pub(super) struct Painter {
    pub(super) theme: Theme,
    pub(super) rules: Rules,
    pub(super) size: Size,
}

impl Painter {
    pub(super) fn paint(&self, tile: Tile) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        if self.has_room_for_pictures() {
            for at in buffer.area.positions() {
                buffer[at] =
                    raster::character(self.theme, at.into(), |x, y| self.ink_at(tile, x, y));
            }
        } else {
            buffer.set_style(buffer.area, self.theme.style(Ink::Chalk, self.field(tile)));
        }
        self.write_sign(tile, &mut buffer);
        self.write_brackets(tile, &mut buffer);
        if tile.lit && !self.theme.is_solid() {
            self.outline(&mut buffer);
        }
        buffer
    }

    /// Lights a cell without the help of colour: by its corners, or else by reversing it.
    fn outline(&self, buffer: &mut Buffer) {
        let (right, bottom) = (self.size.width - 1, self.size.height - 1);
        if bottom == 0 {
            return buffer.set_style(buffer.area, Style::new().reversed().underlined());
        }
        let style = Style::reset().patch(self.theme.style(Ink::Spotlight, Ink::Hole));
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        for (at, corner) in corners.into_iter().zip(self.theme.glyphs().corners) {
            buffer[at].set_symbol(corner).set_style(style.bold());
        }
    }

    pub(super) fn has_room_for_pictures(&self) -> bool {
        let least = if self.rules.has_gravity() && self.theme.unicode {
            2
        } else {
            3
        };
        self.size.height >= least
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

    /// Most fonts are a little more than twice as tall as wide. Small discs have so few blocks
    /// that each size has its own factor at which it looks roundest.
    fn widening(&self) -> f32 {
        match self.size.height {
            2 => 1.14,
            4 => 1.03,
            _ => 1.07,
        }
    }

    fn ink_at(&self, tile: Tile, x: f32, y: f32) -> Ink {
        let half_height = f32::from(self.size.height);
        let x = (x - f32::from(self.size.width) / 2.0) / half_height / self.widening();
        let y = y / half_height - 1.0;
        if self.rules.has_gravity() {
            Self::disc_ink(tile, x, y)
        } else {
            self.letter_ink(tile, x, y)
        }
    }

    /// A disc seen through a round hole in the frame. The cell reaches from -1 to 1.
    fn disc_ink(tile: Tile, x: f32, y: f32) -> Ink {
        let from_disc = x.hypot(y + 2.0 * tile.lift);
        let in_opening = tile.piece == Some(Piece::Yellow) && from_disc < OPENING;
        let disc = Self::piece_ink(tile).filter(|_| from_disc < DISC && !in_opening);
        match (tile.mark, x.hypot(y) < DISC) {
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
        let covers = |piece| match piece {
            Piece::Red => (x.abs() - y.abs()).abs() < STROKE * 0.8 && y.abs() < LETTER * 0.9,
            Piece::Yellow => (LETTER - STROKE..LETTER).contains(&from_middle),
        };
        match tile.piece.zip(Self::piece_ink(tile)) {
            Some((piece, ink)) if covers(piece) => ink,
            _ => self.field(tile),
        }
    }

    /// What is written over a piece, or stands for it where there is no room for its picture.
    fn sign_of_piece(&self, tile: Tile, piece: Piece) -> Option<String> {
        let glyphs = self.theme.glyphs();
        let sign = match tile.mark {
            _ if !self.has_room_for_pictures() => return Some(self.theme.piece(piece, self.rules)),
            // The lit frame says it, and a sign would take half of so small a disc.
            _ if self.size.height == 2 && self.theme.is_solid() => return None,
            Mark::Winning if self.rules.has_gravity() => glyphs.winning,
            Mark::Last if self.rules.has_gravity() => glyphs.last,
            _ => return None,
        };
        Some(sign.to_owned())
    }

    fn sign_of_vacancy(&self, tile: Tile) -> Option<(String, Ink)> {
        let glyphs = self.theme.glyphs();
        Some(match (tile.note, tile.mark) {
            (Some(Note::Threat(sign, owner)), _) => {
                let text = if self.size.width >= 5 {
                    format!("!{sign}!")
                } else {
                    sign.to_string()
                };
                (text, owner.map_or(Ink::Chalk, Ink::Piece))
            }
            (_, Mark::Landing(piece)) => (glyphs.landing.to_owned(), Ink::Piece(piece)),
            (Some(Note::Key(key)), _) => (key.to_string(), Ink::FaintChalk),
            _ if self.has_room_for_pictures() && self.theme.is_solid() => return None,
            _ => (glyphs.empty.to_owned(), Ink::FaintChalk),
        })
    }

    fn write_sign(&self, tile: Tile, buffer: &mut Buffer) {
        let (width, height) = (self.size.width, self.size.height);
        let (under, on_piece) = match Self::piece_ink(tile) {
            piece if !self.has_room_for_pictures() => (self.field(tile), piece),
            _ => match self.ink_at(tile, f32::from(width) / 2.0, f32::from(height)) {
                under if under.is_piece() => (under, Some(Ink::Hole)),
                under => (under, None),
            },
        };
        let sign = match tile.piece {
            Some(piece) => self
                .sign_of_piece(tile, piece)
                .zip(on_piece.or(Some(Ink::Chalk))),
            None => self.sign_of_vacancy(tile),
        };
        if let Some((text, ink)) = sign {
            let style = self.theme.writing(ink, under);
            let style = if ink == Ink::FaintChalk {
                style
            } else {
                style.bold()
            };
            let x = (width - text.chars().count() as u16) / 2;
            buffer.set_string(x, height / 2, text, style);
        }
    }

    /// Marks that a picture cannot carry stand on either side of the piece.
    fn write_brackets(&self, tile: Tile, buffer: &mut Buffer) {
        let glyphs = self.theme.glyphs();
        let marked_by_sign = self.has_room_for_pictures() && self.rules.has_gravity();
        let (left, right, ink, without_room) = match tile.mark {
            Mark::Cursor(piece) => (
                glyphs.right,
                glyphs.left,
                Ink::Piece(piece),
                Modifier::REVERSED,
            ),
            _ if tile.lit && self.size.height == 1 => ("{", "}", Ink::Chalk, Modifier::BOLD),
            _ if marked_by_sign => return,
            Mark::Winning => ("[", "]", Ink::Chalk, Modifier::REVERSED),
            Mark::Last => ("(", ")", Ink::Chalk, Modifier::UNDERLINED),
            _ => return,
        };
        let y = self.size.height / 2;
        if self.size.width < 3 {
            buffer[(0, y)].modifier |= without_room;
            return;
        }
        let style = Style::reset()
            .patch(self.theme.style(ink, self.field(tile)))
            .bold();
        buffer.set_string(0, y, left, style);
        buffer.set_string(self.size.width - 1, y, right, style);
    }
}
