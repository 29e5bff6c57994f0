//! The language of plans: the marks that are drawn on the board, and the one rule that reads them.
//!
//! 1. Tactics come first. Never play just below a threat of the opponent's.
//! 2. Take a mark: the partner of a paired cell that was just taken, else a claimed cell, else the
//!    lowest number.
//! 3. Else answer in the same bin, else on an even row, else anywhere. Leave until last a crossed
//!    cell, and the cell just below a claimed one or below a threat of your own.
//! 4. Of equal cells take the nearest to the centre. Of two that are equally near, either will do.

use super::board::{Cells, EVEN_ROWS, Turn, cell_of, column, each, mirrored, square_of};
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

/// The part of the rule that decides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    Partner,
    Claim,
    Number(usize),
    SameBin,
    EvenRow,
    Anywhere,
    /// Only cells that are left until last can be played.
    LastResort,
}

/// The marks of a plan. As text it is a word for each mark, such as `+e3 1f2 xb2 =c6 =g6`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Drawing([Cells; Mark::ALL.len()]);

/// All that the rule needs to know of a turn that no chain of threats wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choices {
    /// The moves that do not lose at once. Where a block is needed, it is the only one.
    pub(super) safe: Cells,
    pub(super) my_threats: Cells,
    pub(super) last: Cells,
}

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

impl Choices {
    pub(super) fn of(Turn { board, last }: Turn) -> Self {
        Self {
            safe: board.safe_moves(),
            my_threats: board.my_threats(),
            last,
        }
    }
}

impl Drawing {
    const CLAUSES: [Clause; 9] = [
        Clause::Partner,
        Clause::Claim,
        Clause::Number(1),
        Clause::Number(2),
        Clause::Number(3),
        Clause::SameBin,
        Clause::EvenRow,
        Clause::Anywhere,
        Clause::LastResort,
    ];

    /// The moves that each of the [clauses](Self::CLAUSES) offers.
    #[inline(always)]
    fn offers(&self, choices: &Choices) -> [Cells; Self::CLAUSES.len()] {
        let Choices { safe, last, .. } = *choices;
        let [claimed, one, two, three, crossed, pairs @ ..] = self.0;
        let partner = pairs.iter().filter(|&pair| pair & last != 0).sum();
        let open = !(crossed | (claimed | choices.my_threats) >> 1);
        let (on_top, even) = (open & last << 1, open & EVEN_ROWS);
        [partner, claimed, one, two, three, on_top, even, open, safe].map(|cells| cells & safe)
    }

    /// The move that the rule gives, or two that are equally good.
    #[inline(always)]
    pub(super) fn read(&self, choices: &Choices) -> Cells {
        // Going backwards needs no branch, and the search for plans spends its time here.
        let offers = self.offers(choices).into_iter().rev();
        nearest_the_centre(offers.fold(0, |later, offer| if offer == 0 { later } else { offer }))
    }

    /// The clause that decides, and every move that it offers.
    pub(super) fn clause(&self, choices: &Choices) -> Option<(Clause, Cells)> {
        let mut offers = Self::CLAUSES.into_iter().zip(self.offers(choices));
        offers.find(|&(_, offer)| offer != 0)
    }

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
        let mut drawing = Self(self.0.map(|marked| marked & !cleared));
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

#[inline(always)]
fn nearest_the_centre(cells: Cells) -> Cells {
    if cells & cells.wrapping_sub(1) == 0 {
        return cells;
    }
    let bands = [column(3), column(2) | column(4), column(1) | column(5)];
    let nearest = bands.into_iter().find(|band| band & cells != 0);
    nearest.map_or(cells, |band| band & cells)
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
