//! One column of the board.

/// What a bin holds where there is no piece.
const EMPTY: char = ' ';

/// One column of the board. **Index 0 is the bottom**, and `size() - 1` the top.
///
/// Without gravity a bin may have holes. Its next open index is then its lowest empty row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bin {
    /// A player's symbol or a space for each row, from the bottom at index 0 upwards.
    slots: Box<[char]>,
    size: usize,
    /// The lowest empty index, or `size` when there is none.
    next_open: usize,
    full: bool,
}

impl Bin {
    pub(super) fn new(size: usize) -> Self {
        Self {
            slots: vec![EMPTY; size].into(),
            size,
            next_open: 0,
            full: size == 0,
        }
    }

    /// How many pieces the bin can hold.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The lowest empty row, where a dropped disc lands. A full bin has none.
    pub fn next_open(&self) -> Option<usize> {
        (!self.full).then_some(self.next_open)
    }

    /// Whether every row holds a piece.
    pub fn is_full(&self) -> bool {
        self.full
    }

    /// The symbol of the piece in a row, if there is one.
    pub fn get(&self, row: usize) -> Option<char> {
        self.slots.get(row).copied().filter(|&slot| slot != EMPTY)
    }

    pub(super) fn put(&mut self, row: usize, symbol: char) {
        debug_assert_eq!(self.slots[row], EMPTY);
        self.slots[row] = symbol;
        while self.get(self.next_open).is_some() {
            self.next_open += 1;
        }
        self.full = self.next_open == self.size;
    }

    pub(super) fn clear(&mut self, row: usize) {
        self.slots[row] = EMPTY;
        self.next_open = self.next_open.min(row);
        self.full = false;
    }
}
