//! The board as the console prints it.
//!
//! ```text
//!      1   2   3   4
//!      a   b   c   d
//!  2 │ · │(○)│ · │ · │    the last move stands in round brackets,
//!  1 │ ● │ ● │ ○ │ · │    and the discs of a winning line in square ones
//!    ╰───┴───┴───┴───╯
//! ```

use std::fmt::Display;

use super::look::{Ink, Look};
use crate::game::{Game, Side, Square, column_letter};

/// Without gravity, a board up to this tall has lines between its rows.
const TALLEST_RULED_BOARD: usize = 8;

/// The left end, the crossings and the right end of a line across the board, and its stroke.
type Rule = [char; 4];

struct Strokes {
    bar: char,
    empty: char,
    top: Rule,
    middle: Rule,
    bottom: Rule,
}

const UNICODE: Strokes = Strokes {
    bar: '│',
    empty: '·',
    top: ['╭', '┬', '╮', '─'],
    middle: ['├', '┼', '┤', '─'],
    bottom: ['╰', '┴', '╯', '─'],
};

const ASCII: Strokes = Strokes {
    bar: '|',
    empty: ' ',
    top: ['+', '+', '+', '-'],
    middle: ['+', '+', '+', '-'],
    bottom: ['+', '+', '+', '-'],
};

pub(super) struct Picture<'a> {
    game: &'a Game,
    look: Look,
    strokes: &'static Strokes,
    /// Left out where the board would otherwise be wider than the window.
    bars: bool,
    winning: Vec<Square>,
    /// Where the last move's disc is, while it is still falling.
    falling: Option<Square>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(game: &'a Game, look: Look) -> Self {
        Self {
            game,
            look,
            strokes: if look.is_unicode() { &UNICODE } else { &ASCII },
            bars: 4 * (game.width() + 1) <= look.window().0,
            winning: game.winning_squares(),
            falling: None,
        }
    }

    /// The board with its last disc no further down than `square`.
    pub(super) fn falling_through(self, square: Square) -> Self {
        Self {
            winning: Vec::new(),
            falling: Some(square),
            ..self
        }
    }

    /// Whether a whole picture can be seen at once, with a line or two to spare.
    pub(super) fn fits_the_window(&self) -> bool {
        let (columns, rows) = self.look.window();
        2 + 3 * self.game.width() <= columns && self.draw().lines().count() + 2 <= rows
    }

    /// The lines of the picture, without an ending on the last.
    pub(super) fn draw(&self) -> String {
        if !self.look.on_terminal {
            return self.plain();
        }
        let (game, strokes) = (self.game, self.strokes);
        let ruled = !game.rules().has_gravity() && game.height() <= TALLEST_RULED_BOARD;
        let mut lines = vec![self.heading(|at| at + 1), self.heading(column_letter)];
        let mut rule_above = strokes.top;
        for row in (0..game.height()).rev() {
            if ruled {
                lines.push(self.rule(rule_above));
                rule_above = strokes.middle;
            }
            lines.push(self.row(row));
        }
        lines.push(self.rule(strokes.bottom));
        lines.join("\n")
    }

    /// The layout that scripts rely on. Colour, if it is asked for, moves nothing.
    fn plain(&self) -> String {
        let mut text = self.game.to_string();
        for side in Side::BOTH.into_iter().filter(|_| self.look.color) {
            let (letter, ink) = self.look.piece(self.game, side);
            let style = self.look.style(ink, Ink::Backdrop).bold();
            for cell in [format!(" {letter} "), format!("[{letter}]")] {
                text = text.replace(&cell, &self.look.paint(style, &cell));
            }
        }
        text
    }

    fn heading<T: Display>(&self, label: impl Fn(usize) -> T) -> String {
        let (margin, pitch) = if self.bars { (2, 4) } else { (1, 3) };
        let labels = (0..self.game.width()).map(|column| format!("{:>pitch$}", label(column)));
        " ".repeat(margin) + &labels.collect::<String>()
    }

    fn rule(&self, [left, crossing, right, stroke]: Rule) -> String {
        let cells = vec![stroke.to_string().repeat(3); self.game.width()];
        if self.bars {
            let inside = cells.join(&crossing.to_string());
            format!("   {}", self.frame(format_args!("{left}{inside}{right}")))
        } else {
            format!("  {}", self.frame(cells.concat()))
        }
    }

    fn row(&self, row: usize) -> String {
        let number = self.game.rules().row_number(row);
        let cells = (0..self.game.width()).map(|column| self.cell(Square { column, row }));
        let cells: Vec<String> = cells.collect();
        if self.bars {
            let bar = self.frame(self.strokes.bar);
            format!("{number:>2} {bar}{}{bar}", cells.join(&bar))
        } else {
            format!("{number:>2}{}", cells.concat())
        }
    }

    fn cell(&self, square: Square) -> String {
        let (game, look) = (self.game, self.look);
        let is_last = game.last_move() == Some(square);
        let side = match self.falling {
            Some(falling) if falling == square => Some(game.side_to_move().other()),
            Some(_) if is_last => None,
            _ => game.side_at(square),
        };
        let Some((piece, ink)) = side.map(|side| look.piece(game, side)) else {
            let empty = if self.bars { self.strokes.empty } else { '.' };
            return self.frame(format_args!(" {empty} "));
        };
        let style = look.style(ink, Ink::Backdrop).bold();
        if self.winning.contains(&square) {
            look.paint(style.invert(), format_args!("[{piece}]"))
        } else if is_last {
            let mark = |bracket| look.paint(look.style(Ink::Mark, Ink::Backdrop), bracket);
            mark('(') + &look.paint(style, piece) + &mark(')')
        } else {
            look.paint(style, format_args!(" {piece} "))
        }
    }

    fn frame(&self, text: impl Display) -> String {
        let style = self.look.style(Ink::Frame, Ink::Backdrop);
        self.look.paint(style, text)
    }
}
