//! The board as a blue frame with round discs, two lines a row. It needs colour and Unicode.

use std::fmt::{self, Display};

use super::Picture;
use crate::app::console::look::Ink;
use crate::game::{Square, column_letter};

const CELL_WIDTH: usize = 5;
/// The left wall, which holds the numbers of the rows, and the right one.
const WALLS: usize = 4;
/// The lines that are left for what is said around a board, and for the prompt.
const SPARE_LINES: usize = 6;

pub(super) struct Round<'a>(&'a Picture<'a>);

impl<'a> Round<'a> {
    /// There is none if the terminal cannot show it.
    pub(super) fn new(picture: &'a Picture) -> Option<Self> {
        let (game, look, (columns, rows)) = (picture.game, picture.look, picture.window);
        let fits = WALLS + CELL_WIDTH * game.width() <= columns
            && 2 * game.height() + 2 + SPARE_LINES <= rows;
        (fits && look.color && look.is_unicode() && game.rules().has_gravity())
            .then_some(Self(picture))
    }

    fn paint(&self, front: Ink, back: Ink, text: impl Display) -> String {
        self.0.look.paint(self.0.look.on(front, back), text)
    }

    fn line(&self, wall: impl Display, cell: &dyn Fn(usize) -> String) -> String {
        let cells: String = (0..self.0.game.width()).map(cell).collect();
        let left = self.paint(Ink::Pale, Ink::Frame, format_args!("{wall:>2} "));
        left + &cells + &self.paint(Ink::Pale, Ink::Frame, ' ')
    }

    /// The top edge, which with hints on holds the value of each move.
    fn rim(&self) -> String {
        if !self.0.has_values() {
            let edge = "▄".repeat(WALLS + CELL_WIDTH * self.0.game.width());
            let style = self.0.look.on(Ink::Frame, Ink::Frame).bg_color(None);
            return self.0.look.paint(style, edge);
        }
        self.line("", &|column| match self.0.value_of_bin(column) {
            Some((text, ink)) => {
                let gap = self.paint(ink, Ink::Frame, ' ');
                let room = CELL_WIDTH - 2;
                let label = self.paint(Ink::Letter, ink, format_args!("{text:^room$}"));
                // A value of three digits takes the gap after it.
                format!("{gap}{label}{}", if text.len() > room { "" } else { &gap })
            }
            None => self.paint(Ink::Frame, Ink::Frame, " ".repeat(CELL_WIDTH)),
        })
    }

    fn upper_half(&self, square: Square) -> String {
        let face = self.0.face(square, '·');
        self.paint(face.back, face.surround, "▗▆▇▆▖")
    }

    fn lower_half(&self, square: Square) -> String {
        let face = self.0.face(square, '·');
        let inside = face.text.chars().map(|character| match character {
            ' ' => self.paint(face.surround, face.back, '▂'),
            _ => self.paint(face.front, face.back, character),
        });
        let [left, right] = ['▝', '▘'].map(|end| self.paint(face.back, face.surround, end));
        left + &inside.collect::<String>() + &right
    }

    /// A bin's number is what a player types, so it stands out more than its letter.
    fn name(&self, column: usize) -> String {
        let number = self.paint(Ink::Chalk, Ink::Frame, format_args!("{:>2}", column + 1));
        number
            + &self.paint(
                Ink::Pale,
                Ink::Frame,
                format_args!(" {} ", column_letter(column)),
            )
    }
}

impl Display for Round<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.0.game;
        writeln!(f, "{}", self.rim())?;
        for row in (0..game.height()).rev() {
            let number = game.rules().row_number(row);
            let upper = self.line("", &|column| self.upper_half(Square { column, row }));
            let lower = self.line(number, &|column| self.lower_half(Square { column, row }));
            writeln!(f, "{upper}\n{lower}")?;
        }
        writeln!(f, "{}", self.line("", &|column| self.name(column)))
    }
}
