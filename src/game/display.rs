//! The board as plain text, in the layout that scripts rely on.

use std::fmt;

use super::{Game, Square, column_letter};

impl fmt::Display for Game {
    /// Draws the board. The pieces of a winning line stand in brackets.
    ///
    /// ```text
    /// bin  1   2   3   4
    ///    |   |   |   |   |
    ///    | B | B | B |   |
    ///    |[A]|[A]|[A]|[A]|
    ///    +---+---+---+---+
    /// ```
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw_plain(f, |_, cell| cell)
    }
}

impl Game {
    /// The layout of [`Display`](fmt::Display). `adorn` may replace the three characters of a cell.
    pub(crate) fn draw_plain(
        &self,
        f: &mut fmt::Formatter<'_>,
        adorn: impl Fn(Square, String) -> String,
    ) -> fmt::Result {
        let gravity = self.rules().has_gravity();
        let columns = 0..self.width();
        let rule = format!("   +{}", "---+".repeat(self.width()));
        let winning = self.winning_squares();

        if gravity {
            heading(f, "bin", columns.clone().map(|column| column + 1))?;
        } else {
            heading(f, "", columns.clone().map(column_letter))?;
            heading(f, "", columns.clone().map(|column| column + 1))?;
        }
        for row in (0..self.height()).rev() {
            if gravity {
                f.write_str("   |")?;
            } else {
                write!(f, "{rule}\n{:>2} |", self.rules().row_number(row))?;
            }
            for square in columns.clone().map(|column| Square { column, row }) {
                let cell = match self.board().get(square) {
                    Some(symbol) if winning.contains(&square) => ['[', symbol, ']'],
                    symbol => [' ', symbol.unwrap_or(' '), ' '],
                };
                write!(f, "{}|", adorn(square, String::from_iter(cell)))?;
            }
            writeln!(f)?;
        }
        f.write_str(&rule)
    }
}

/// One line of labels, each over the middle of its column.
fn heading(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    labels: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    write!(f, "{title:3}")?;
    for (column, label) in labels.enumerate() {
        let width = if column == 0 { 3 } else { 4 };
        write!(f, "{label:>width$}")?;
    }
    writeln!(f)
}
