//! A whole board: its frame, its cells and what is written around them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect, Size};
use ratatui::style::Style;

use super::ansi;
use super::geometry::BoardMetrics;
use super::outline::{outline, write_centred};
use super::scene::Scene;
use super::theme::{Ink, Theme};
use super::tile::{Mark, Note, Tile, TilePainter};
use crate::game::Square;

pub(crate) fn draw(scene: &Scene, geometry: BoardMetrics, theme: Theme, buffer: &mut Buffer) {
    let painter = BoardPainter {
        scene,
        geometry,
        theme,
    };
    painter.draw_frame(buffer);
    painter.draw_grid(buffer);
    painter.draw_cells(buffer);
    painter.draw_held_disc(buffer);
    painter.write_labels(buffer);
    painter.name_columns(buffer);
    painter.name_rows(buffer);
}

/// Like [`draw`], but returns the board as lines of text for the console.
pub(crate) fn printed(scene: &Scene, geometry: BoardMetrics, theme: Theme) -> String {
    let mut buffer = Buffer::empty(geometry.area());
    draw(scene, geometry, theme, &mut buffer);
    ansi::lines(&buffer, theme)
}

pub(super) struct BoardPainter<'a> {
    pub(super) scene: &'a Scene,
    pub(super) geometry: BoardMetrics,
    pub(super) theme: Theme,
}

impl BoardPainter<'_> {
    fn draw_frame(&self, buffer: &mut Buffer) {
        let (frame, theme) = (self.geometry.frame(), self.theme);
        buffer.set_style(frame, theme.style(Ink::FaintText, theme.frame()));
        let has_labels_on_rim = self.scene.rules.has_gravity() && !self.scene.labels.is_empty();
        if !theme.is_solid() {
            let cells = self.geometry.cells();
            let walls = Rect::new(cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2);
            outline(walls, theme, Style::new(), buffer);
            if has_labels_on_rim {
                // The top border is erased, since a line beside a label would read as a minus sign.
                let blank = " ".repeat(cells.width.into());
                buffer.set_string(cells.x, frame.y, blank, Style::new());
            }
        } else if !has_labels_on_rim {
            let edge = theme.style(Ink::Frame, Ink::Paper);
            buffer.set_string(frame.x, frame.y, "▄".repeat(frame.width.into()), edge);
        }
    }

    fn draw_grid(&self, buffer: &mut Buffer) {
        if self.geometry.gap == Size::ZERO {
            return;
        }
        let (cells, cell) = (self.geometry.cells(), self.geometry.cell);
        let (glyphs, pitch) = (self.theme.glyphs(), self.geometry.pitch());
        for at in cells.positions() {
            let between_columns = (at.x - cells.x) % pitch.width == cell.width;
            let between_rows = (at.y - cells.y) % pitch.height == cell.height;
            let line = match (between_columns, between_rows) {
                (true, true) => glyphs.crossing,
                (true, false) => glyphs.border.vertical_left,
                (false, _) => glyphs.border.horizontal_top,
            };
            buffer[at]
                .set_symbol(line)
                .set_style(self.theme.style(Ink::FaintText, Ink::Hole));
        }
    }

    fn painter(&self, size: Size) -> TilePainter {
        TilePainter {
            theme: self.theme,
            rules: self.scene.rules,
            size,
        }
    }

    /// Adds the falling or hovering disc to a tile, if the disc overlaps it.
    fn with_loose_disc(&self, mut tile: Tile, square: Square, painter: &TilePainter) -> Tile {
        let reach = if painter.has_room_for_pictures() {
            1.0
        } else {
            0.5
        };
        if let Some(disc) = self.scene.loose.filter(|disc| disc.column == square.column) {
            let lift = disc.height - square.row as f32;
            // The bounds are strict, so that a disc which hovers over the board does not show in
            // the top row.
            if -reach < lift && lift < reach && tile.piece.is_none() {
                (tile.piece, tile.lift) = (Some(disc.piece), lift);
            }
        }
        tile
    }

    fn draw_cells(&self, buffer: &mut Buffer) {
        // Few tiles differ, and painting one costs far more than copying it.
        let mut painted: Vec<(Tile, Buffer)> = Vec::new();
        for square in self.scene.rules.squares() {
            let area = self.geometry.square(square);
            let painter = self.painter(self.geometry.cell);
            let tile = self.with_loose_disc(self.scene.tile(square), square, &painter);
            let index = painted
                .iter()
                .position(|(known, _)| *known == tile)
                .unwrap_or_else(|| {
                    painted.push((tile, painter.paint(tile)));
                    painted.len() - 1
                });
            copy(&painted[index].1, area, buffer);
        }
    }

    fn draw_held_disc(&self, buffer: &mut Buffer) {
        let has_room = !self.geometry.above().is_empty();
        let Some(disc) = self.scene.loose.filter(|_| has_room) else {
            return;
        };
        let area = self.geometry.above_column(disc.column);
        let painter = self.painter(area.as_size());
        let square = Square {
            column: disc.column,
            row: self.scene.rules.height(),
        };
        let empty = Tile {
            is_above: true,
            ..Tile::default()
        };
        let tile = self.with_loose_disc(empty, square, &painter);
        match tile.piece {
            Some(_) if painter.has_room_for_pictures() => copy(&painter.paint(tile), area, buffer),
            Some(piece) => {
                let sign = self.theme.piece(piece, self.scene.rules);
                write_centred(&sign, self.theme.tint(piece).bold(), area, buffer);
            }
            None => {}
        }
    }

    fn write_labels(&self, buffer: &mut Buffer) {
        let pitch = usize::from(self.geometry.pitch().width);
        let labels = || self.scene.labels.iter().map(|(_, label)| label);
        let is_cramped = labels().any(|label| label.text.len() >= pitch);
        let mut long_texts = labels().flat_map(|label| &label.long_text);
        let is_roomy = long_texts.all(|text| text.len() < pitch) && self.scene.rules.has_gravity();
        for (square, label) in &self.scene.labels {
            if let Some((line, under)) = self.place_for_label(*square) {
                let style = self.theme.writing(label.ink, under).bold();
                let short = label.text(if is_cramped { 1 } else { line.width });
                let long = label.long_text.as_deref().filter(|_| is_roomy);
                write_centred(long.unwrap_or(short), style, line, buffer);
            }
        }
    }

    /// The screen line on which a move's label is written, and the background there.
    fn place_for_label(&self, square: Square) -> Option<(Rect, Ink)> {
        if self.scene.rules.has_gravity() {
            let rim = self.geometry.frame().y;
            return Some((self.geometry.in_column(square.column, rim), Ink::Frame));
        }
        let (cell, tile) = (self.geometry.square(square), self.scene.tile(square));
        let is_threat = matches!(tile.note, Some(Note::Threat(..)));
        let has_room = tile.piece.is_none() && (cell.height > 1 || !is_threat);
        // On the middle line, the cursor's arrows stand at both ends.
        let margin = u16::from(cell.height == 1 && matches!(tile.mark, Mark::Cursor(_)));
        let line = Rect { height: 1, ..cell }.inner(Margin::new(margin, 0));
        (has_room && !line.is_empty()).then(|| (line, self.painter(cell.as_size()).field(tile)))
    }
}

fn copy(tile: &Buffer, to: Rect, buffer: &mut Buffer) {
    for at in Rect::from(to.as_size()).positions() {
        buffer[at + Offset::new(to.x.into(), to.y.into())] = tile[at].clone();
    }
}
