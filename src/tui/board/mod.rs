//! The board, drawn as large as the window allows.

mod geometry;
pub(super) mod raster;
mod scene;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

pub(super) use geometry::Geometry;
pub(super) use scene::Scene;
use tile::{Painter, Tile};

use super::theme::{Ink, Theme};
use crate::game::{Square, column_letter};

pub(super) fn draw(scene: &Scene, geometry: Geometry, theme: Theme, buffer: &mut Buffer) {
    let board = Board {
        scene,
        geometry,
        theme,
    };
    board.draw_frame(buffer);
    board.draw_grid(buffer);
    board.draw_cells(buffer);
    board.draw_sky(buffer);
    board.write_names(buffer);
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
            return Block::bordered()
                .border_set(self.theme.glyphs().border)
                .render(frame, buffer);
        }
        let labels_on_rim = self.scene.rules.has_gravity() && !self.scene.labels.is_empty();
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

    fn painter(&self, area: Rect) -> Painter {
        Painter {
            theme: self.theme,
            rules: self.scene.rules,
            size: area.as_size(),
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
            let painter = self.painter(area);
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

    fn draw_sky(&self, buffer: &mut Buffer) {
        let Some(disc) = self.scene.loose else {
            return;
        };
        let area = self.geometry.sky_over(disc.column);
        let painter = self.painter(area);
        let above = Square {
            column: disc.column,
            row: self.scene.rules.height(),
        };
        let sky = Tile {
            in_sky: true,
            ..Tile::default()
        };
        let tile = self.with_loose_disc(sky, above, &painter);
        if tile.piece.is_some() {
            copy(&painter.paint(tile), area, buffer);
        }
    }

    /// Names the columns on the base, and without gravity the rows on the left wall.
    fn write_names(&self, buffer: &mut Buffer) {
        let (rules, frame) = (self.scene.rules, self.geometry.frame());
        for column in 0..rules.width() {
            let (number, letter) = (column + 1, column_letter(column));
            let capital = letter.to_ascii_uppercase();
            let names = match rules.width() {
                _ if !rules.has_gravity() => vec![letter.to_string()],
                ..=9 => vec![format!(" {number} "), number.to_string()],
                _ if self.geometry.cell.width >= 5 => vec![format!("{number} {capital}")],
                _ => vec![capital.to_string()],
            };
            let chosen = self.scene.chosen == Some(column);
            let style = if chosen {
                self.chalk().bold().reversed()
            } else {
                self.chalk()
            };
            write_fitting(
                &names,
                style,
                self.geometry.in_column(column, frame.bottom() - 1),
                buffer,
            );
        }
        for row in (0..rules.height()).filter(|_| !rules.has_gravity()) {
            let cell = self.geometry.square(Square { column: 0, row });
            let number = rules.row_number(row).to_string();
            let wall = Rect::new(frame.x, cell.y + cell.height / 2, 3, 1);
            write_fitting(&[number], self.chalk(), wall, buffer);
        }
    }

    fn write_labels(&self, buffer: &mut Buffer) {
        for (square, label) in &self.scene.labels {
            let (area, style) = if self.scene.rules.has_gravity() {
                (
                    self.geometry
                        .in_column(square.column, self.geometry.frame().y),
                    self.chalk(),
                )
            } else {
                let cell = self.geometry.square(*square);
                let has_threat = self.scene.tile(*square).threats.contains(&true);
                if cell.height == 1 && has_threat {
                    continue;
                }
                let y = if has_threat {
                    cell.y
                } else {
                    cell.y + cell.height / 2
                };
                let inside_brackets = u16::from(cell.width >= 3);
                let line = Rect::new(
                    cell.x + inside_brackets,
                    y,
                    cell.width - 2 * inside_brackets,
                    1,
                );
                (line, self.theme.style(Ink::Chalk, Ink::Hole))
            };
            write_fitting(label, style, area, buffer);
        }
    }
}

/// Centres the first of several wordings that fits.
fn write_fitting(wordings: &[String], style: Style, area: Rect, buffer: &mut Buffer) {
    let lines = wordings
        .iter()
        .map(|text| Line::styled(text.as_str(), style));
    if let Some(line) = lines
        .into_iter()
        .find(|line| line.width() <= area.width.into())
    {
        let x = area.x + (area.width - line.width() as u16) / 2;
        buffer.set_line(x, area.y, &line, area.width);
    }
}

fn copy(tile: &Buffer, to: Rect, buffer: &mut Buffer) {
    for at in tile.area.positions() {
        buffer[at + Offset::new(to.x.into(), to.y.into())] = tile[at].clone();
    }
}
