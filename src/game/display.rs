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
        f.write_str(&self.plain_grid(|_, cell| cell))
    }
}

impl Game {
    /// The layout of [`Display`](fmt::Display). `adorn` may replace the three characters of a cell.
    pub(crate) fn plain_grid(&self, adorn: impl Fn(Square, String) -> String) -> String {
        let (columns, winning) = (0..self.width(), self.winning_squares());
        let rule = format!("   +{}", "---+".repeat(self.width()));
        let cell = |square| {
            let cell = match self.board().get(square) {
                Some(symbol) if winning.contains(&square) => ['[', symbol, ']'],
                symbol => [' ', symbol.unwrap_or(' '), ' '],
            };
            adorn(square, String::from_iter(cell)) + "|"
        };
        let numbers = columns.clone().map(|column| column + 1);
        let mut text = match self.rules().has_gravity() {
            true => heading("bin", numbers),
            false => heading("", columns.clone().map(column_letter)) + &heading("", numbers),
        };
        for row in (0..self.height()).rev() {
            text += &match self.rules().has_gravity() {
                true => "   |".to_owned(),
                false => format!("{rule}\n{:>2} |", self.rules().row_number(row)),
            };
            text.extend(columns.clone().map(|column| cell(Square { column, row })));
            text.push('\n');
        }
        text + &rule
    }
}

/// One line of labels, each over the middle of its column.
fn heading(title: &str, labels: impl Iterator<Item = impl fmt::Display>) -> String {
    let labels: Vec<String> = labels.map(|label| format!("{label:>3}")).collect();
    format!("{title:3}{}\n", labels.join(" "))
}
