//! The board, drawn as large as the window allows.

mod geometry;
mod label;
mod names;
pub(super) mod raster;
mod scene;
#[cfg(test)]
mod tests;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect, Size};
use ratatui::style::Style;

pub(super) use geometry::Geometry;
pub(super) use label::Label;
pub(super) use names::column_key;
pub(super) use scene::Scene;
use tile::{Mark, Note, Painter, Tile};

use super::canvas::outline;
use super::theme::{Ink, Theme};
use crate::game::Square;

pub(super) fn draw(scene: &Scene, geometry: Geometry, theme: Theme, buffer: &mut Buffer) {
    let board = Board {
        scene,
        geometry,
        theme,
    };
    board.draw_frame(buffer);
    board.draw_grid(buffer);
    board.draw_cells(buffer);
    board.draw_held_disc(buffer);
    board.name_columns(buffer);
    board.name_rows(buffer);
    board.write_labels(buffer);
}

struct Board<'a> {
    scene: &'a Scene,
    geometry: Geometry,
    theme: Theme,
}

impl Board<'_> {
    /// Writing on the frame.
    fn chalk(&self) -> Style {
        let frame = if self.theme.is_solid() {
            Ink::Frame
        } else {
            Ink::Hole
        };
        self.theme.style(Ink::Chalk, frame)
    }

    fn draw_frame(&self, buffer: &mut Buffer) {
        let frame = self.geometry.frame();
        if !self.theme.is_solid() {
            buffer.set_style(
                self.geometry.area(),
                self.theme.style(Ink::FaintChalk, Ink::Hole),
            );
            let walls = Rect {
                height: frame.height + 1 - self.geometry.base,
                ..frame
            };
            return outline(walls, self.theme, Style::new(), buffer);
        }
        let labels_on_rim = self.scene.rules.has_gravity() && self.scene.labels.is_some();
        let edge = self.theme.style(Ink::Frame, Ink::Paper);
        buffer.set_style(frame, self.chalk());
        if !labels_on_rim {
            buffer.set_string(frame.x, frame.y, "▄".repeat(frame.width.into()), edge);
        }
    }

    fn draw_grid(&self, buffer: &mut Buffer) {
        if self.geometry.gap == 0 {
            return;
        }
        let (cells, cell) = (self.geometry.cells(), self.geometry.cell);
        let glyphs = self.theme.glyphs();
        for at in cells.positions() {
            let between_columns = (at.x - cells.x) % (cell.width + 1) == cell.width;
            let between_rows = (at.y - cells.y) % (cell.height + 1) == cell.height;
            let line = match (between_columns, between_rows) {
                (true, true) => glyphs.crossing,
                (true, false) => glyphs.border.vertical_left,
                (false, _) => glyphs.border.horizontal_top,
            };
            buffer[at]
                .set_symbol(line)
                .set_style(self.theme.style(Ink::FaintChalk, Ink::Hole));
        }
    }

    fn painter(&self, size: Size) -> Painter {
        Painter {
            theme: self.theme,
            rules: self.scene.rules,
            size,
        }
    }

    /// The tile with as much of the loose disc as passes through it.
    fn with_loose_disc(&self, mut tile: Tile, square: Square, painter: &Painter) -> Tile {
        let reach = if painter.has_room_for_pictures() {
            1.0
        } else {
            0.5
        };
        if let Some(disc) = self.scene.loose.filter(|disc| disc.column == square.column) {
            let lift = disc.height - square.row as f32;
            // A disc that has yet to drop is held back from the top row by the rim.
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
        let Some(disc) = self.scene.loose else {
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
        for (square, label) in self.scene.labels.iter().flatten() {
            if let Some((line, under)) = self.place_for_label(*square) {
                let style = self.theme.writing(label.ink, under).bold();
                // Spaces keep an outlined board's edge from reading as a minus sign.
                let text = label.text(line.width);
                let width = line.width.min(text.len() as u16 + 2).into();
                write_centred(&format!("{text:^width$}"), style, line, buffer);
            }
        }
    }

    /// The line that a move's label stands on, and the ink there.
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

fn write_centred(text: &str, style: Style, line: Rect, buffer: &mut Buffer) {
    let x = line.x + line.width.saturating_sub(text.chars().count() as u16) / 2;
    buffer.set_stringn(x, line.y, text, line.width.into(), style);
}

fn copy(tile: &Buffer, to: Rect, buffer: &mut Buffer) {
    for at in Rect::from(to.as_size()).positions() {
        buffer[at + Offset::new(to.x.into(), to.y.into())] = tile[at].clone();
    }
}
