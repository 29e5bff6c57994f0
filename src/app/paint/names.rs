//! The numbers and letters around the board, by which moves and hints name its cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::BoardPainter;
use super::outline::write_centred;
use super::theme::Ink;
use crate::game::{Rules, Square, column_letter};

/// The most columns that can each be played with a digit key.
const DIGITS: usize = 9;

/// The key for a column: a digit while there are enough, else a letter.
pub(crate) fn column_key(rules: Rules, column: usize) -> char {
    match rules.width() {
        ..=DIGITS => char::from(b'1' + column as u8),
        _ if !rules.has_gravity() => column_letter(column),
        _ => column_letter(column).to_ascii_uppercase(),
    }
}

impl BoardPainter<'_> {
    /// Labels each column with the key that plays it, and with its other name in a paler colour. A
    /// letter could be mistaken for a key, so it is shown only while the text refers to cells such
    /// as `d1`.
    pub(super) fn name_columns(&self, buffer: &mut Buffer) {
        let (rules, geometry) = (self.scene.rules, self.geometry);
        let (width, base) = (geometry.cell.width, geometry.base_line());
        for column in 0..rules.width() {
            let key = column_key(rules, column);
            let other = match key.is_ascii_digit() {
                true if !self.scene.names_cells => String::new(),
                true => column_letter(column).to_string(),
                false => (column + 1).to_string(),
            };
            let style = match self.scene.chosen == Some(column) {
                true => self.writing().bold().reversed(),
                false => self.writing().bold(),
            };
            let line = geometry.in_column(column, base);
            if width >= 5 && !other.is_empty() {
                let both = format!(" {key} {other} ");
                let both = if both.len() > width.into() {
                    both.trim_end()
                } else {
                    &both
                };
                let x = line.x + (width - both.len() as u16) / 2;
                let is_chosen = self.scene.chosen == Some(column);
                buffer.set_string(x, base, both, if is_chosen { style } else { self.pale() });
                buffer.set_style(Rect::new(x, base, 2, 1), style);
                continue;
            }
            let key = format!("{key:^0$}", usize::from(width.min(3)));
            write_centred(&key, style, line, buffer);
            if geometry.base > 1 && self.has_room_for(&other, column) {
                let x = line.x + width.saturating_sub(other.len() as u16) / 2;
                buffer.set_string(x, base + 1, other, self.pale());
            }
        }
    }

    /// Whether this column's second name is shown. Where the numbers would run into each other,
    /// only every second or fifth is.
    fn has_room_for(&self, name: &str, column: usize) -> bool {
        let every = match self.geometry.cell.width {
            _ if self.scene.rules.width() <= DIGITS => 1,
            1 => 5,
            2 if name.len() > 1 => 2,
            _ => 1,
        };
        (column + 1).is_multiple_of(every)
    }

    pub(super) fn name_rows(&self, buffer: &mut Buffer) {
        let (rules, geometry) = (self.scene.rules, self.geometry);
        if !self.scene.names_cells {
            return;
        }
        let style = if rules.has_gravity() {
            self.pale()
        } else {
            self.writing()
        };
        for row in 0..rules.height() {
            let cell = geometry.square(Square { column: 0, row });
            let digits = usize::from(geometry.left_wall() - 1);
            let number = format!("{:>digits$}", rules.row_number(row));
            buffer.set_string(geometry.frame().x, cell.y + cell.height / 2, number, style);
        }
    }

    fn writing(&self) -> Style {
        self.theme.style(Ink::Text, self.theme.frame())
    }

    fn pale(&self) -> Style {
        self.writing().fg(self.theme.colour(Ink::PaleText))
    }
}
