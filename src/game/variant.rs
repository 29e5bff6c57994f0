//! The named games. Each is only data: its directions, its gravity and its usual board.

use std::fmt;
use std::str::FromStr;

use super::Size;
use crate::echo;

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
}

impl Variant {
    /// Every variant, in the order of a menu.
    pub const ALL: &'static [Self] = &[
        Self::Classic,
        Self::Plus,
        Self::Diag,
        Self::PlusUndo,
        Self::TicTacToe,
    ];

    /// The word for the variant in flags and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Plus => "plus",
            Self::Diag => "diag",
            Self::PlusUndo => "plus-undo",
            Self::TicTacToe => "tictactoe",
        }
    }

    /// The variant's name in a heading.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Connect Four",
            Self::Plus => "Plus",
            Self::Diag => "Diag",
            Self::PlusUndo => "Plus with undo",
            Self::TicTacToe => "Tic-tac-toe",
        }
    }

    /// The steps of (columns, rows) along which a line wins. The opposite steps are left out.
    pub(crate) const fn directions(self) -> &'static [(isize, isize)] {
        match self {
            Self::Classic | Self::TicTacToe => &DIRECTIONS,
            Self::Plus | Self::PlusUndo => DIRECTIONS.split_at(2).0,
            Self::Diag => DIRECTIONS.split_at(2).1,
        }
    }

    /// The lines that win, in words.
    pub(crate) const fn line_kinds(self) -> &'static str {
        match self {
            Self::Classic | Self::TicTacToe => "row, column or diagonal",
            Self::Plus | Self::PlusUndo => "row or column",
            Self::Diag => "diagonal",
        }
    }

    /// Whether a piece falls to the lowest empty row of its column.
    pub(crate) const fn has_gravity(self) -> bool {
        !matches!(self, Self::TicTacToe)
    }

    /// The board on which the variant is usually played.
    pub(crate) const fn default_size(self) -> Size {
        let (width, height) = if self.has_gravity() { (7, 6) } else { (3, 3) };
        Size { width, height }
    }

    /// The usual length of a winning line.
    pub(crate) const fn default_connect(self) -> usize {
        if self.has_gravity() { 4 } else { 3 }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a variant: choose classic, plus, diag, plus-undo or tictactoe", echo::quoted(.0))]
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
