//! One cell of the board: a picture where it has room, else a single character.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};

use super::raster;
use crate::game::Rules;
use crate::tui::theme::{Ink, Piece, Theme};

/// A disc's radius, as a share of half its cell's height.
const DISC: f32 = 0.86;
/// The radius of the opening in a ring, likewise.
const OPENING: f32 = 0.38;
/// How far an X or an O reaches from the middle, and how thick its stroke is, likewise.
const LETTER: f32 = 0.78;
const STROKE: f32 = 0.26;
/// Most fonts are a little more than twice as tall as wide.
const WIDENING: f32 = 1.06;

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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tile {
    pub(super) piece: Option<Piece>,
    pub(super) mark: Mark,
    /// For each [`Piece`], whether it would complete a line here.
    pub(super) threats: [bool; 2],
    /// The key that plays here.
    pub(super) digit: Option<char>,
    /// How far above its resting place the piece is, in cells.
    pub(super) lift: f32,
    /// Over the board, where there is no frame.
    pub(super) in_sky: bool,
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
        buffer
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
    fn field(&self, tile: Tile) -> Ink {
        match tile.mark {
            Mark::Last | Mark::Winning if self.theme.is_solid() => Ink::Frame,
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
            _ if tile.in_sky => disc.unwrap_or(Ink::Paper),
            (Mark::Landing(piece), true) => Ink::Shadow(piece),
            (_, true) => disc.unwrap_or(Ink::Hole),
            (Mark::Last, false) => Ink::LitFrame,
            (Mark::Winning, false) => Ink::WinningFrame,
            (_, false) => Ink::Frame,
        }
    }

    fn letter_ink(&self, tile: Tile, x: f32, y: f32) -> Ink {
        let from_middle = x.hypot(y);
        let covers = |piece| match piece {
            Piece::Red => (x.abs() - y.abs()).abs() < STROKE * 0.8 && from_middle < LETTER * 1.2,
            Piece::Yellow => (LETTER - STROKE..LETTER).contains(&from_middle),
        };
        match (
            tile.piece.filter(|&piece| covers(piece)),
            Self::piece_ink(tile),
        ) {
            (Some(_), Some(ink)) => ink,
            _ => self.field(tile),
        }
    }

    /// The characters in the middle of the cell, if there are any.
    fn sign(&self, tile: Tile) -> Option<(String, Ink)> {
        let (glyphs, picture) = (self.theme.glyphs(), self.has_room_for_pictures());
        let (sign, ink) = match (tile.piece, tile.mark) {
            (Some(piece), _) if !picture => {
                (self.theme.piece(piece, self.rules), Self::piece_ink(tile)?)
            }
            (Some(_), Mark::Winning) if self.rules.has_gravity() => (glyphs.winning, Ink::Chalk),
            (Some(_), Mark::Last) if self.rules.has_gravity() => (glyphs.last, Ink::Chalk),
            (Some(_), _) => return None,
            _ if tile.threats.contains(&true) => return Some(self.threat_sign(tile.threats)),
            (None, Mark::Landing(piece)) => (glyphs.landing, Ink::Piece(piece)),
            _ if tile.digit.is_some() => return Some((tile.digit?.to_string(), Ink::FaintChalk)),
            _ if tile.in_sky || picture && self.theme.is_solid() => return None,
            _ => (glyphs.empty, Ink::FaintChalk),
        };
        Some((sign.to_owned(), ink))
    }

    /// `a!` where A would complete a line, `b!` for B, and `a!b` for both.
    fn threat_sign(&self, threats: [bool; 2]) -> (String, Ink) {
        let letter = |piece: Piece| piece.letter(self.rules).to_lowercase();
        let roomy = self.size.width >= 3;
        let one = |piece| {
            (
                letter(piece) + if roomy { "!" } else { "" },
                Ink::Piece(piece),
            )
        };
        match threats {
            [true, true] if roomy => (one(Piece::Red).0 + &letter(Piece::Yellow), Ink::Chalk),
            [true, true] => ("!".to_owned(), Ink::Chalk),
            [true, false] => one(Piece::Red),
            [false, _] => one(Piece::Yellow),
        }
    }

    fn write_sign(&self, tile: Tile, buffer: &mut Buffer) {
        let Some((sign, ink)) = self.sign(tile) else {
            return;
        };
        let picture = self.has_room_for_pictures();
        let under = match self.ink_at(
            tile,
            f32::from(self.size.width) / 2.0,
            f32::from(self.size.height),
        ) {
            _ if !picture => self.field(tile),
            _ if !self.theme.is_solid() => Ink::Hole,
            under => under,
        };
        let style = Style::reset().patch(self.theme.style(ink, under));
        let style = if ink == Ink::FaintChalk {
            style
        } else {
            style.bold()
        };
        let x = (self.size.width - 1) / 2 - (sign.chars().count() as u16 - 1) / 2;
        buffer.set_string(x, self.size.height / 2, sign, style);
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
