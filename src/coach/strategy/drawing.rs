//! The marks of a plan, as they are drawn on the board. [`super::rule`] reads them.

use super::board::{Cells, Turn, cell_of, each, mirrored, square_of};
use crate::engine::exact::Shape;
use crate::game::{Rules, Square};
use std::fmt;
use std::str::FromStr;

/// What can be drawn on an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// The cell is to be yours. You leave the cell below it to the opponent, and then take it.
    Claim,
    /// Take the cell as soon as you can. The numbers run from 1 to 3.
    Number(usize),
    /// Keep out of the cell.
    Cross,
    /// One of two cells that answer each other. The pairs are numbered from 0 to 2.
    Pair(usize),
}

/// The marks of a plan. As text it is a word for each mark, such as `+e3 1f2 xb2 =c6 =g6`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Drawing<W = Cells>(pub(super) [W; Mark::ALL.len()]);

impl Mark {
    pub(super) const ALL: [Self; 8] = [
        Self::Claim,
        Self::Number(1),
        Self::Number(2),
        Self::Number(3),
        Self::Cross,
        Self::Pair(0),
        Self::Pair(1),
        Self::Pair(2),
    ];
    /// How many pairs a plan can have.
    pub(crate) const PAIRS: usize = 3;
    const FIRST_PAIR: usize = Self::Pair(0).index();

    const fn index(self) -> usize {
        match self {
            Self::Claim => 0,
            Self::Number(number) => number,
            Self::Cross => 4,
            Self::Pair(pair) => 5 + pair,
        }
    }

    /// The character that stands for the mark, on the board and in text.
    pub(crate) const fn sign(self) -> char {
        b"+123x=~^"[self.index()] as char
    }
}

impl Drawing<u128> {
    /// Some marks on a board of any shape.
    pub(super) fn of(shape: &Shape, marks: &[(Square, Mark)]) -> Self {
        let mut drawing = Self::default();
        for &(square, mark) in marks {
            drawing.0[mark.index()] |= shape.cell(square);
        }
        drawing
    }
}

impl Drawing {
    pub(super) fn cells(&self, mark: Mark) -> Cells {
        self.0[mark.index()]
    }

    /// Every mark, in the order in which [`Mark`] lists their kinds.
    pub(crate) fn marks(&self) -> Vec<(Square, Mark)> {
        let of_kind = |mark| each(self.cells(mark)).map(move |cell| (square_of(cell), mark));
        Mark::ALL.into_iter().flat_map(of_kind).collect()
    }

    /// A copy of the drawing with `mark`, or no mark, on `cells`. Overwriting one cell of a pair
    /// clears its partner too.
    #[inline]
    pub(super) fn with(&self, cells: Cells, mark: Option<Mark>) -> Self {
        let pairs = self.0[Mark::FIRST_PAIR..].iter();
        let cleared = cells | pairs.filter(|&pair| pair & cells != 0).sum::<Cells>();
        let mut drawing = *self;
        for marked in &mut drawing.0 {
            *marked &= !cleared;
        }
        if let Some(mark) = mark {
            drawing.0[mark.index()] |= cells;
        }
        drawing
    }

    /// The marks that can still bear on a move. A pair stays while it waits for its answer.
    pub(super) fn left_at(&self, Turn { board, last }: Turn) -> Self {
        let pairs: Cells = self.0[Mark::FIRST_PAIR..].iter().sum();
        self.with(board.taken & !(last & pairs), None)
    }

    /// The same plan, with its numbers counted from 1 and its pairs from the first, without a gap.
    pub(super) fn renumbered(mut self) -> Self {
        for kinds in [1..=3, Mark::FIRST_PAIR..=Mark::ALL.len() - 1] {
            crate::sort::by_key(&mut self.0[kinds], |&cells| cells == 0);
        }
        self
    }

    pub(crate) fn mirrored(&self) -> Self {
        Self(self.0.map(mirrored))
    }

    /// The canonical form: the lesser of this drawing and its mirror image.
    pub(super) fn folded(&self) -> Self {
        self.mirrored().min(*self)
    }

    /// The rows of the board from the top, with a dot for a cell that has no mark.
    pub(crate) fn rows(&self) -> Vec<String> {
        let (rules, marks) = (Rules::default(), self.marks());
        let sign = |square| match marks.iter().find(|(marked, _)| *marked == square) {
            Some((_, mark)) => mark.sign(),
            None => '.',
        };
        let row = |row| (0..rules.width()).map(move |column| sign(Square { column, row }));
        (0..rules.height())
            .rev()
            .map(row)
            .map(String::from_iter)
            .collect()
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |(square, mark): (Square, Mark)| {
            format!("{}{}", mark.sign(), Rules::default().cell_name(square))
        };
        f.write_str(&Vec::from_iter(self.marks().into_iter().map(word)).join(" "))
    }
}

impl FromStr for Drawing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rules = Rules::default();
        let read = |word: &str| {
            let mark = Mark::ALL
                .into_iter()
                .find(|mark| word.starts_with(mark.sign()))?;
            let is_named = |&square: &Square| rules.cell_name(square) == word[1..];
            Some((cell_of(rules.squares().find(is_named)?), mark))
        };
        let add = |drawing: Self, word| match read(word) {
            Some((cell, mark)) => Ok(drawing.with(cell, Some(mark))),
            None => Err(format!("{word:?} is not a mark on a cell")),
        };
        text.split_whitespace().try_fold(Self::default(), add)
    }
}
