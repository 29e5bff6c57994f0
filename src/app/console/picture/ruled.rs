//! The board in bars and rules, one line a row, for any terminal.
//!
//! ```text
//!     L2  W5   D   D     with hints on, the value of each move
//!      1   2   3   4
//!      a   b   c   d
//!  2 │ · │(B)│ · │ · │
//!  1 │ A │ A │ B │ · │
//!    ╰───┴───┴───┴───╯
//! ```

use std::fmt::{self, Display};

use super::Picture;
use crate::app::console::look::Ink;
use crate::game::{Square, column_letter};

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

pub(super) struct Ruled<'a> {
    picture: &'a Picture<'a>,
    strokes: &'static Strokes,
    /// Left out where the board would otherwise be wider than the window.
    bars: bool,
}

impl<'a> Ruled<'a> {
    pub(super) fn new(picture: &'a Picture) -> Self {
        let look = picture.look;
        Self {
            picture,
            strokes: if look.is_unicode() { &UNICODE } else { &ASCII },
            bars: !look.on_terminal || 4 * (picture.game.width() + 1) <= picture.window.0,
        }
    }

    fn heading<T: Display>(&self, label: impl Fn(usize) -> T) -> String {
        let (margin, pitch) = if self.bars { (2, 4) } else { (1, 3) };
        let columns = 0..self.picture.game.width();
        let labels = columns.map(|column| format!("{:>pitch$}", label(column)));
        " ".repeat(margin) + &labels.collect::<String>()
    }

    /// The value of a disc in each bin, over that bin.
    pub(super) fn values(&self) -> String {
        let (picture, look) = (self.picture, self.picture.look);
        let labels = (0..picture.game.width()).map(|column| match picture.value_of_bin(column) {
            Some((text, ink)) => look.paint(look.on(ink, Ink::Hole), format_args!("{text:^3}")),
            None => "   ".to_owned(),
        });
        let (margin, gap) = if self.bars { ("    ", " ") } else { ("  ", "") };
        let line = margin.to_owned() + &labels.collect::<Vec<_>>().join(gap);
        line.trim_end().to_owned()
    }

    fn rule(&self, [left, crossing, right, stroke]: Rule) -> String {
        let cells = vec![stroke.to_string().repeat(3); self.picture.game.width()];
        if self.bars {
            let inside = cells.join(&crossing.to_string());
            format!("   {}", self.faint(format_args!("{left}{inside}{right}")))
        } else {
            format!("  {}", self.faint(cells.concat()))
        }
    }

    fn row(&self, row: usize) -> String {
        let game = self.picture.game;
        let number = game.rules().row_number(row);
        let cells = (0..game.width()).map(|column| self.cell(Square { column, row }));
        let cells: Vec<String> = cells.collect();
        if self.bars {
            let bar = self.faint(self.strokes.bar);
            format!("{number:>2} {bar}{}{bar}", cells.join(&bar))
        } else {
            format!("{number:>2}{}", cells.concat())
        }
    }

    fn cell(&self, square: Square) -> String {
        let empty = if self.bars { self.strokes.empty } else { '.' };
        let face = self.picture.face(square, empty);
        let look = self.picture.look;
        let style = match face.surround {
            // There is no frame here to light up, so an empty cell does.
            Ink::Spotlight if face.back == Ink::Hole => look.on(Ink::Letter, Ink::Spotlight),
            _ => look.on(face.front, face.back),
        };
        look.paint(style, face.text)
    }

    fn faint(&self, text: impl Display) -> String {
        let look = self.picture.look;
        look.paint(look.on(Ink::Faint, Ink::Hole), text)
    }
}

impl Display for Ruled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, strokes) = (self.picture.game, self.strokes);
        let falls = game.rules().has_gravity();
        if falls && self.picture.has_values() {
            writeln!(f, "{}", self.values())?;
        }
        writeln!(f, "{}", self.picture.look.bold(self.heading(|at| at + 1)))?;
        writeln!(f, "{}", self.heading(column_letter))?;
        let mut rule_above = strokes.top;
        for row in (0..game.height()).rev() {
            if !falls && game.height() <= TALLEST_RULED_BOARD {
                writeln!(f, "{}", self.rule(rule_above))?;
                rule_above = strokes.middle;
            }
            writeln!(f, "{}", self.row(row))?;
        }
        writeln!(f, "{}", self.rule(strokes.bottom))
    }
}
