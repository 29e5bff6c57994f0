//! The board as the console prints it: what each cell shows, and the layout that scripts rely on.

mod round;
mod ruled;

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::look::{Ink, Look};
use crate::app::wording;
use crate::coach::{Lean, Threat, Value};
use crate::game::{Game, Side, Square};
use round::Round;
use ruled::Ruled;

/// What the coach adds to a board. The default is nothing.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// What each move is worth.
    pub(super) values: Vec<(Square, Value)>,
    pub(super) threats: Vec<Threat>,
    /// The cells that a reason is about, empty or not.
    pub(super) lit: Vec<Square>,
}

/// How one cell looks on a terminal.
struct Face {
    /// Three characters. Brackets say all that the colours do: `(A)` is the last move, `[A]` is in
    /// a winning line and `{A}` is lit.
    text: String,
    front: Ink,
    back: Ink,
    /// The frame around it.
    surround: Ink,
}

#[derive(Clone)]
pub(super) struct Picture<'a> {
    pub(super) game: &'a Game,
    pub(super) look: Look,
    /// Its columns and rows when the picture was made, so that a falling disc keeps one layout.
    window: (usize, usize),
    winning: Vec<Square>,
    /// Where the last move's disc is, while it is still falling.
    falling: Option<Square>,
    labels: Vec<(Square, String, Lean)>,
    /// Each with its sign, and its side unless it serves both.
    threats: Vec<(Square, char, Option<Side>)>,
    lit: Vec<Square>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(game: &'a Game, marks: &Marks, look: Look) -> Self {
        let label = |&(at, value): &(Square, Value)| (at, wording::label(value), value.lean());
        let threat = |it: &Threat| {
            let side = (it.sides.len() == 1).then(|| it.sides[0]);
            (it.square, wording::threat_mark(game, it), side)
        };
        Self {
            game,
            look,
            window: look.window(),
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
        let (columns, rows) = self.window;
        2 + 3 * self.game.width() <= columns && self.height() + 3 <= rows
    }

    fn has_values(&self) -> bool {
        !self.labels.is_empty()
    }

    /// A move's value in a few characters, and its colour.
    fn value(&self, square: Square) -> Option<(&str, Ink)> {
        let (_, label, lean) = self.labels.iter().find(|it| it.0 == square)?;
        let ink = match lean.cmp(&Lean::Even) {
            Ordering::Greater => Ink::Good,
            Ordering::Equal => Ink::Chalk,
            Ordering::Less => Ink::Bad,
        };
        Some((label, ink))
    }

    fn value_of_bin(&self, column: usize) -> Option<(&str, Ink)> {
        self.value(self.game.landing(column)?)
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

    fn face(&self, square: Square, empty: char) -> Face {
        let game = self.game;
        let is_last = game.last_move() == Some(square);
        let side = match self.falling {
            Some(falling) if falling == square => Some(game.side_to_move().other()),
            Some(_) if is_last => None,
            _ => game.side_at(square),
        };
        let (left, right, surround) = if self.lit.contains(&square) {
            ('{', '}', Ink::Spotlight)
        } else if self.winning.contains(&square) {
            ('[', ']', Ink::Chalk)
        } else if is_last && side.is_some() {
            ('(', ')', Ink::LitFrame)
        } else {
            (' ', ' ', Ink::Frame)
        };
        let value = self.value(square).filter(|_| !game.rules().has_gravity());
        let (text, front) = match (side, self.threat(square), value) {
            (Some(side), ..) => (format!("{left}{}{right}", game.symbol(side)), Ink::Letter),
            (_, Some((sign, side)), _) => {
                let ink = side.map_or(Ink::Chalk, |side| Ink::of(game, side));
                (format!("{left}{sign}!"), ink)
            }
            (_, _, Some((text, ink))) if left == ' ' => (format!("{text:^3.3}"), ink),
            _ if left == ' ' => (format!(" {empty} "), Ink::Faint),
            _ => (format!("{left}{empty}{right}"), Ink::Spotlight),
        };
        let has_faded = !self.winning.is_empty() && surround == Ink::Frame;
        let back = match side.map(|side| Ink::of(game, side)) {
            Some(ink) if has_faded => ink.faded(),
            ink => ink.unwrap_or(Ink::Hole),
        };
        Face {
            text,
            front,
            back,
            surround,
        }
    }

    /// The layout that scripts rely on. Neither colour nor a mark changes the middle of a cell.
    fn draw_plain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, look) = (self.game, self.look);
        if self.has_values() && game.rules().has_gravity() {
            writeln!(f, "{}", Ruled::new(self).values())?;
        } else if self.has_values() {
            writeln!(f, "{}", self.values_in_words())?;
        }
        game.draw_plain(f, |square, cell| {
            let cell = match self.threat(square) {
                _ if self.lit.contains(&square) => format!("{{{}}}", &cell[1..2]),
                Some((sign, _)) => format!("{sign} !"),
                None => cell,
            };
            match game.side_at(square) {
                Some(side) => look.paint(look.on(Ink::Letter, Ink::of(game, side)), cell),
                None => cell,
            }
        })
    }
}

impl Display for Picture<'_> {
    /// On a terminal it ends in a line break, which keeps one board from running into the next.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Round::new(self) {
            Some(round) => round.fmt(f),
            None if self.look.on_terminal => Ruled::new(self).fmt(f),
            None => self.draw_plain(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::term::Abilities;
    use crate::game::Rules;

    #[test]
    fn every_layout_shows_lit_cells_and_can_be_read_back() {
        let game = Game::from_position(Rules::default(), "121").unwrap();
        let marks = Marks {
            lit: vec![Square { column: 1, row: 0 }, Square { column: 2, row: 0 }],
            ..Marks::default()
        };
        for (on_terminal, unicode, color, bottom_row) in [
            (false, false, false, "   | A |{B}|{ }|   |"),
            (true, false, true, " 1 | A |{B}|{ }|   |"),
            (true, true, false, " 1 │ A │{B}│{·}│ · │"),
            (true, true, true, " 1 ▝▂A▂▘▝{B}▘▝{·}▘▝▂·▂▘"),
        ] {
            let abilities = Abilities {
                unicode,
                ..Abilities::default()
            };
            let look = Look {
                on_terminal,
                color,
                abilities,
                ..Look::default()
            };
            let mut picture = Picture::new(&game, &marks, look);
            picture.window = (80, 24);
            let text = anstream::adapter::strip_str(&picture.to_string()).to_string();
            assert!(text.contains(bottom_row), "{text}");
            assert!(picture.height() <= 14);
            let copied = Game::from_picture(game.rules(), &text).unwrap();
            assert_eq!(copied.current(), game.current());
        }
    }
}
