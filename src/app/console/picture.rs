//! The board as the console prints it.
//!
//! ```text
//!     L2  W5   D   D     with hints on, the value of each move
//!      1   2   3   4
//!      a   b   c   d
//!  2 │ · │(○)│ · │ · │    the last move stands in round brackets,
//!  1 │ ● │ ● │ ○ │ · │    and the discs of a winning line in square ones
//!    ╰───┴───┴───┴───╯
//! ```

use std::fmt::{self, Display};

use super::hints::Hints;
use super::look::{Ink, Look};
use crate::app::wording;
use crate::coach::{Lean, Threat, Value};
use crate::game::{Game, Side, Square, column_letter};

/// What the coach adds to a board. The default is nothing.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// What each move is worth.
    pub(super) values: Vec<(Square, Value)>,
    pub(super) threats: Vec<Threat>,
    /// The cells that a reason is about, empty or not.
    pub(super) lit: Vec<Square>,
}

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

#[derive(Clone)]
pub(super) struct Picture<'a> {
    pub(super) game: &'a Game,
    pub(super) look: Look,
    strokes: &'static Strokes,
    /// Left out where the board would otherwise be wider than the window.
    bars: bool,
    winning: Vec<Square>,
    /// Where the last move's disc is, while it is still falling.
    falling: Option<Square>,
    labels: Vec<(Square, String, Lean)>,
    /// Each with its sign, and its side unless it serves both.
    threats: Vec<(Square, char, Option<Side>)>,
    lit: Vec<Square>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(game: &'a Game, hints: &'a Hints, look: Look) -> Self {
        let mut picture = Self::marked(game, &Marks::default(), look);
        for at in game.rules().squares() {
            (picture.labels).extend(hints.label(at).map(|label| (at, label, Lean::Even)));
            (picture.threats).extend(hints.threat(game, at).map(|(sign, side)| (at, sign, side)));
        }
        picture
    }

    pub(super) fn marked(game: &'a Game, marks: &Marks, look: Look) -> Self {
        let label = |&(at, value): &(Square, Value)| (at, wording::label(value), value.lean());
        let threat = |it: &Threat| {
            let side = (it.sides.len() == 1).then(|| it.sides[0]);
            (it.square, wording::threat_mark(game, it), side)
        };
        Self {
            game,
            look,
            strokes: if look.is_unicode() { &UNICODE } else { &ASCII },
            bars: !look.on_terminal || 4 * (game.width() + 1) <= look.window().0,
            winning: game.winning_squares(),
            falling: None,
            labels: marks.values.iter().map(label).collect(),
            threats: marks.threats.iter().map(threat).collect(),
            lit: marks.lit.clone(),
        }
    }

    /// The board with its last disc no further down than `square`.
    pub(super) fn falling_through(&self, square: Square) -> Self {
        Self {
            winning: Vec::new(),
            falling: Some(square),
            ..self.clone()
        }
    }

    /// How many lines the picture has.
    pub(super) fn height(&self) -> usize {
        self.to_string().lines().count()
    }

    /// Whether a whole picture can be seen at once, with a few lines to spare.
    pub(super) fn fits_the_window(&self) -> bool {
        let (columns, rows) = self.look.window();
        2 + 3 * self.game.width() <= columns && self.height() + 3 <= rows
    }

    fn label(&self, square: Square) -> Option<String> {
        let (_, label, _) = self.labels.iter().find(|it| it.0 == square)?;
        Some(label.clone())
    }

    fn threat(&self, square: Square) -> Option<(char, Option<Side>)> {
        let &(_, sign, side) = self.threats.iter().find(|it| it.0 == square)?;
        Some((sign, side))
    }

    /// For a board that has no room for the values.
    fn values_in_words(&self) -> String {
        let rules = self.game.rules();
        let parts =
            (self.labels.iter()).map(|(at, label, _)| format!("{} {label}", rules.move_name(*at)));
        format!("Values: {}", parts.collect::<Vec<_>>().join(", "))
    }

    fn draw_rich(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, strokes) = (self.game, self.strokes);
        let ruled = !game.rules().has_gravity() && game.height() <= TALLEST_RULED_BOARD;
        writeln!(f, "{}", self.look.bold(self.heading(|at| at + 1)))?;
        writeln!(f, "{}", self.heading(column_letter))?;
        let mut rule_above = strokes.top;
        for row in (0..game.height()).rev() {
            if ruled {
                writeln!(f, "{}", self.rule(rule_above))?;
                rule_above = strokes.middle;
            }
            writeln!(f, "{}", self.row(row))?;
        }
        // The blank line keeps one board from running into the next.
        writeln!(f, "{}", self.rule(strokes.bottom))
    }

    /// The layout that scripts rely on. Neither colour nor a hint changes the middle of a cell.
    fn draw_plain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, look) = (self.game, self.look);
        game.draw_plain(f, |square, cell| match self.threat(square) {
            _ if self.lit.contains(&square) => format!("{{{}}}", &cell[1..2]),
            Some((mark, _)) => format!("{mark} !"),
            None => match game.side_at(square).filter(|_| look.color) {
                Some(side) => look.paint(look.on_board(look.piece(game, side).1).bold(), cell),
                None => cell,
            },
        })
    }

    fn heading<T: Display>(&self, label: impl Fn(usize) -> T) -> String {
        let (margin, pitch) = if self.bars { (2, 4) } else { (1, 3) };
        let labels = (0..self.game.width()).map(|column| format!("{:>pitch$}", label(column)));
        " ".repeat(margin) + &labels.collect::<String>()
    }

    /// The value of a disc in each bin, over that bin.
    fn values(&self) -> String {
        let label = |column| self.label(self.game.landing(column)?);
        let label = |column| format!("{:^3}", label(column).unwrap_or_default());
        format!(" {}", self.heading(label)).trim_end().to_owned()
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
            return self.empty_cell(square);
        };
        let style = look.on_board(ink).bold();
        if self.winning.contains(&square) {
            look.paint(style.invert(), format_args!("[{piece}]"))
        } else if is_last {
            let mark = |bracket| look.paint(look.on_board(Ink::Mark), bracket);
            mark('(') + &look.paint(style, piece) + &mark(')')
        } else {
            look.paint(style, format_args!(" {piece} "))
        }
    }

    fn empty_cell(&self, square: Square) -> String {
        let (game, look) = (self.game, self.look);
        let label = self.label(square);
        if let Some((mark, side)) = self.threat(square) {
            let ink = side.map_or(Ink::Mark, |side| look.piece(game, side).1);
            look.paint(look.on_board(ink), format_args!(" {mark}!"))
        } else if let Some(label) = label.filter(|_| !game.rules().has_gravity()) {
            look.paint(look.on_board(Ink::Mark), format_args!("{label:^3}"))
        } else {
            let empty = if self.bars { self.strokes.empty } else { '.' };
            self.frame(format_args!(" {empty} "))
        }
    }

    fn frame(&self, text: impl Display) -> String {
        self.look.paint(self.look.on_board(Ink::Frame), text)
    }
}

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.labels.is_empty() {
            if self.game.rules().has_gravity() {
                writeln!(f, "{}", self.values())?;
            } else if !self.look.on_terminal {
                writeln!(f, "{}", self.values_in_words())?;
            }
        }
        if self.look.on_terminal {
            self.draw_rich(f)
        } else {
            self.draw_plain(f)
        }
    }
}
