//! A variant with its board size and line length, checked once so that nothing else need check.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{Side, Square, Variant};
use crate::text::sanitize;
use crate::text::words::words;

/// The columns and rows of a board, written `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// What may stand between the columns and the rows.
    pub(crate) const SIGNS: [char; 4] = ['x', 'X', '×', '*'];

    fn checked(self) -> Result<Self, RulesError> {
        let sides = 1..=Rules::MAX_SIDE;
        if sides.contains(&self.width) && sides.contains(&self.height) {
            Ok(self)
        } else {
            Err(RulesError::SizeOutOfRange(self.to_string()))
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unreadable = || RulesError::UnreadableSize(text.to_owned());
        let side = |digits: &str| {
            let digits = digits.trim();
            if !super::moves::is_integer(digits) {
                return Err(unreadable());
            }
            digits
                .parse()
                .map_err(|_| RulesError::SizeOutOfRange(text.to_owned()))
        };
        let (width, height) = text.split_once(Self::SIGNS).ok_or_else(unreadable)?;
        let (width, height) = (side(width)?, side(height)?);
        Self { width, height }.checked()
    }
}

/// Why a variant, a size and a line length do not make a playable game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not of the form `7x6`.
    #[error("{}: write columns x rows, as in 7x6", sanitize::is_not(.0, "a board size"))]
    UnreadableSize(String),
    /// The text is not of the form `classic 7x6, connect 4`.
    #[error("{}: write them as in classic 7x6, connect 4", sanitize::is_not(.0, "a set of rules"))]
    Unreadable(String),
    /// A side of the board is below 1 or above [`Rules::MAX_SIDE`].
    #[error(
        "a board cannot be {}: it has 1 to {} columns and as many rows",
        sanitize::shortened(.0),
        Rules::MAX_SIDE
    )]
    SizeOutOfRange(String),
    /// The line length is below two.
    #[error("a line of {0} is too short: it takes 2 or more")]
    LineTooShort(usize),
    /// The board has no winning line of this length.
    #[error(
        "nobody could win: no {} of a {size} board is {connect} long",
        variant.facts().line_kinds
    )]
    #[non_exhaustive]
    LineDoesNotFit {
        /// The variant, which decides the lines that count.
        variant: Variant,
        /// The board.
        size: Size,
        /// The length asked for.
        connect: usize,
    },
    /// The board is full before either player has put down a line's worth of pieces.
    #[error("nobody could win: a {size} board is full before either player has {connect} pieces")]
    #[non_exhaustive]
    TooFewPieces {
        /// The board.
        size: Size,
        /// The length asked for.
        connect: usize,
    },
    /// The discs of a single bin alternate, so no two of a kind ever touch.
    #[error("nobody could win: in a single bin the two players' discs always alternate")]
    SingleBin,
    /// Between the outer bins, which start full, there is too little room for a game.
    #[error("with its outer bins full, a {0} board leaves too little room to play")]
    NoRoomInside(Size),
}

/// The rules of one game, under which it is always possible to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    size: Size,
    connect: usize,
}

impl Rules {
    /// The most columns, and the most rows, of a board: one column for each letter.
    pub const MAX_SIDE: usize = 26;

    /// Rules for `connect` in a line on `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// A side of the board is out of range, or nobody could win.
    pub fn new(
        variant: Variant,
        width: usize,
        height: usize,
        connect: usize,
    ) -> Result<Self, RulesError> {
        let size = Size { width, height }.checked()?;
        let fits = |&(across, up): &(isize, isize)| {
            (across == 0 || connect <= width) && (up == 0 || connect <= height)
        };
        if connect < 2 {
            Err(RulesError::LineTooShort(connect))
        } else if !variant.facts().directions.iter().any(fits) {
            Err(RulesError::LineDoesNotFit {
                variant,
                size,
                connect,
            })
        } else if connect > (width * height).div_ceil(2) {
            Err(RulesError::TooFewPieces { size, connect })
        } else if variant.facts().fills_outer_bins
            && (width < 4 || connect > (width - 2).max(height))
        {
            Err(RulesError::NoRoomInside(size))
        } else if width == 1 && variant.facts().gravity {
            Err(RulesError::SingleBin)
        } else {
            Ok(Self {
                variant,
                size,
                connect,
            })
        }
    }

    /// The variant on its usual board, with its usual line length.
    pub const fn standard(variant: Variant) -> Self {
        Self {
            variant,
            size: variant.facts().usual_size,
            connect: variant.facts().usual_connect,
        }
    }

    /// The variant.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The columns and rows of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.size.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.size.height
    }

    /// How many pieces in a line win.
    pub const fn connect(self) -> usize {
        self.connect
    }

    /// The number of cells on the board.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// Whether a piece falls to the lowest empty row of its column.
    pub const fn has_gravity(self) -> bool {
        self.variant.facts().gravity
    }

    /// The steps of (columns, rows) along which a line wins. The opposite steps are left out.
    pub(crate) const fn directions(self) -> &'static [(isize, isize)] {
        self.variant.facts().directions
    }

    /// Whether the square is on the board.
    pub(crate) const fn contains(self, square: Square) -> bool {
        square.column < self.width() && square.row < self.height()
    }

    /// The pieces that are on the board before the first move. Both sides have equally many.
    pub(crate) fn starting_pieces(self) -> impl Iterator<Item = (Square, Side)> {
        let is_filled = self.variant.facts().fills_outer_bins;
        (0..self.height() * usize::from(is_filled)).flat_map(move |row| {
            let [left, right] = [0, self.width() - 1].map(|column| Square { column, row });
            [(left, Side::after(row + 1)), (right, Side::after(row))]
        })
    }

    /// The columns, from 0, that have room at the start.
    pub(crate) fn open_columns(self) -> Range<usize> {
        let filled = usize::from(self.variant.facts().fills_outer_bins);
        filled..self.width() - filled
    }

    /// Every square, a column at a time from the left, each from the bottom up.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.cells()).map(move |index| Square {
            column: index / self.height(),
            row: index % self.height(),
        })
    }
}

impl Default for Rules {
    /// Classic Connect Four: four in a line on seven columns and six rows.
    fn default() -> Self {
        Self::standard(Variant::Classic)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}, connect {}",
            self.variant, self.size, self.connect
        )
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads what [`Display`](fmt::Display) writes: `classic 7x6, connect 4`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unreadable = || RulesError::Unreadable(text.to_owned());
        let lower = text.to_ascii_lowercase();
        let [variant, size, "connect", connect] = words(&lower).collect::<Vec<_>>()[..] else {
            return Err(unreadable());
        };
        let variant = variant.parse().map_err(|_| unreadable())?;
        let connect = connect.parse().map_err(|_| unreadable())?;
        let Size { width, height } = size.parse()?;
        Self::new(variant, width, height, connect)
    }
}
