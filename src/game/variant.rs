//! The named games. Each is one row of [`Facts`].

use std::fmt;
use std::str::FromStr;

use super::Size;
use crate::text::sanitize;

/// Steps of (columns, rows): along a row, up a column, then the two diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Which lines win, and whether pieces fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Rows, columns and diagonals win.
    #[default]
    Classic,
    /// Only rows and columns win.
    Plus,
    /// Only diagonals win.
    Diag,
    /// [`Plus`](Self::Plus), where undo cannot be turned off.
    PlusUndo,
    /// Pieces stay where they are put. Rows, columns and diagonals win.
    TicTacToe,
    /// Five in a row, on a board whose two outer bins start full.
    Five,
}

/// Everything in which the variants differ. Other code reads these fields, so that it need not
/// match on the variant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    /// The word for the variant in flags and saves.
    name: &'static str,
    /// The variant's name in a heading.
    pub(crate) title: &'static str,
    /// The steps of (columns, rows) along which a line wins. The opposite steps are left out.
    pub(crate) directions: &'static [(isize, isize)],
    /// The lines that win, in words.
    pub(crate) line_kinds: &'static str,
    /// Whether a piece falls to the lowest empty row of its column.
    pub(crate) gravity: bool,
    /// Whether the two outer bins start full, of the sides' discs in turn.
    pub(crate) fills_outer_bins: bool,
    pub(crate) usual_size: Size,
    pub(crate) usual_connect: usize,
    /// Whether choosing the variant leads on to questions about its board.
    pub(crate) asks_for_board: bool,
    /// The letters on the pieces, in turn order.
    pub(crate) symbols: [char; 2],
    /// Whether a person who plays the computer has the first letter, whoever starts.
    pub(crate) person_keeps_symbol: bool,
    /// Whether the opponent is the computer unless somebody says otherwise.
    pub(crate) against_computer: bool,
    /// Whether a coin decides who starts against the computer.
    pub(crate) coin_toss: bool,
    /// The name of the computer's level until somebody chooses another.
    pub(crate) usual_level: &'static str,
    /// Whether undo is on, whatever the flags say.
    pub(crate) always_undo: bool,
}

const CLASSIC: Facts = Facts {
    name: "classic",
    title: "Connect Four",
    directions: &DIRECTIONS,
    line_kinds: "row, column or diagonal",
    gravity: true,
    fills_outer_bins: false,
    usual_size: Size {
        width: 7,
        height: 6,
    },
    usual_connect: 4,
    asks_for_board: true,
    symbols: ['A', 'B'],
    person_keeps_symbol: false,
    against_computer: false,
    coin_toss: false,
    usual_level: "medium",
    always_undo: false,
};

const PLUS: Facts = Facts {
    name: "plus",
    title: "Plus",
    directions: DIRECTIONS.split_at(2).0,
    line_kinds: "row or column",
    ..CLASSIC
};

const DIAG: Facts = Facts {
    name: "diag",
    title: "Diag",
    directions: DIRECTIONS.split_at(2).1,
    line_kinds: "diagonal",
    ..CLASSIC
};

const PLUS_UNDO: Facts = Facts {
    name: "plus-undo",
    title: "Plus with undo",
    always_undo: true,
    ..PLUS
};

const TIC_TAC_TOE: Facts = Facts {
    name: "tictactoe",
    title: "Tic-tac-toe",
    gravity: false,
    usual_size: Size {
        width: 3,
        height: 3,
    },
    usual_connect: 3,
    asks_for_board: false,
    symbols: ['X', 'O'],
    person_keeps_symbol: true,
    against_computer: true,
    coin_toss: true,
    usual_level: "random",
    ..CLASSIC
};

const FIVE: Facts = Facts {
    name: "five",
    title: "Five in a row",
    fills_outer_bins: true,
    usual_size: Size {
        width: 9,
        height: 6,
    },
    usual_connect: 5,
    asks_for_board: false,
    ..CLASSIC
};

impl Variant {
    /// Every variant, in the order of a menu.
    pub const ALL: &'static [Self] = &[
        Self::Classic,
        Self::Plus,
        Self::Diag,
        Self::PlusUndo,
        Self::TicTacToe,
        Self::Five,
    ];

    /// The word for the variant in flags and saves.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    pub(crate) const fn facts(self) -> &'static Facts {
        match self {
            Self::Classic => &CLASSIC,
            Self::Plus => &PLUS,
            Self::Diag => &DIAG,
            Self::PlusUndo => &PLUS_UNDO,
            Self::TicTacToe => &TIC_TAC_TOE,
            Self::Five => &FIVE,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a variant: choose classic, plus, diag, plus-undo, tictactoe or five", sanitize::quoted(.0))]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    /// Reads a [`name`](Self::name). Case and hyphens do not matter, so `Tic-Tac-Toe` serves.
    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let letters = |text: &str| text.replace(['-', '_'], "").to_ascii_lowercase();
        let wanted = letters(word);
        Self::ALL
            .iter()
            .copied()
            .find(|variant| letters(variant.name()) == wanted)
            .ok_or_else(|| UnknownVariant(word.to_owned()))
    }
}
