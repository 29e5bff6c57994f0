//! The board of a game, as a row of bins.

use super::{Bin, Size, Square};

/// The true state of a game: a one-dimensional vector of [`Bin`]s, from left to right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    bins: Vec<Bin>,
}

impl Board {
    pub(super) fn new(size: Size) -> Self {
        Self {
            bins: vec![Bin::new(size.height); size.width],
        }
    }

    /// The bins, from left to right.
    pub fn bins(&self) -> &[Bin] {
        &self.bins
    }

    /// The symbol of the piece on a square. There is none on an empty square or off the board.
    pub fn get(&self, square: Square) -> Option<char> {
        self.bins.get(square.column)?.get(square.row)
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.bins.iter().all(Bin::is_full)
    }

    pub(super) fn put(&mut self, square: Square, symbol: char) {
        self.bins[square.column].put(square.row, symbol);
    }

    pub(super) fn clear(&mut self, square: Square) {
        self.bins[square.column].clear(square.row);
    }
}
