//! What every form of a board comes to: rows of marks, and the sides that those stand for.

use super::PositionError;
use super::error::malformed;
use crate::game::{Game, Rules, Setup, Side, Size, Square};

pub(super) const EMPTY: char = '.';

const EMPTY_MARKS: &str = ". _-0·∙⚪⚫⬜⬛";

/// The marks of two sides. With equal numbers the first of a pair moved first.
const PAIRS: [[char; 2]; 9] = [
    ['x', 'o'],
    ['a', 'b'],
    ['1', '2'],
    ['r', 'y'],
    ['r', 'b'],
    ['🔴', '🟡'],
    ['🔴', '🔵'],
    ['❌', '⭕'],
    ['●', '○'],
];

/// The mark that a character is, in lower case, if it is one.
pub(super) fn mark(character: char) -> Option<char> {
    let mark = character.to_ascii_lowercase();
    (is_empty(mark) || PAIRS.as_flattened().contains(&mark)).then_some(mark)
}

pub(super) fn is_empty(mark: char) -> bool {
    EMPTY_MARKS.contains(mark)
}

/// The mark of the side that a word names: `o`, `Y` or `yellow`.
pub(super) fn side_named(word: &str) -> Option<char> {
    match word.to_ascii_lowercase().as_str() {
        "red" => Some('r'),
        "yellow" => Some('y'),
        word => mark(word.parse().ok()?).filter(|&mark| !is_empty(mark)),
    }
}

/// A board as it was written.
pub(super) struct Grid {
    /// Marks, from the top row down.
    rows: Vec<Vec<char>>,
    /// The mark of the side to move, if that was given.
    mover: Option<char>,
}

impl Grid {
    pub(super) fn new(rows: Vec<Vec<char>>) -> Self {
        Self { rows, mover: None }
    }

    /// Cells that run row by row from the top.
    pub(super) fn by_rows(rules: Rules, cells: &[char]) -> Result<Self, PositionError> {
        if cells.len() != rules.cells() {
            return Err(wrong_count(rules, cells.len()));
        }
        Ok(Self::new(
            cells.chunks(rules.width()).map(Vec::from).collect(),
        ))
    }

    /// Cells that run bin by bin from the bottom, as many as the board has.
    pub(super) fn by_bins(rules: Rules, cells: &[char]) -> Self {
        let row = |row| cells.chunks(rules.height()).map(|bin| bin[row]).collect();
        Self::new((0..rules.height()).rev().map(row).collect())
    }

    pub(super) fn with_mover(self, mover: Option<char>) -> Self {
        Self { mover, ..self }
    }

    /// This board's mark for a side that is named in words, if it has such a side.
    pub(super) fn own_mark(&self, named: char) -> Option<char> {
        let disc = match named {
            'r' => '🔴',
            'y' => '🟡',
            _ => named,
        };
        let is_used = |mark: &char| self.rows.iter().flatten().any(|cell| cell == mark);
        let is_side = |mark: &char| {
            let mut pairs = PAIRS.iter().filter(|pair| pair.contains(mark));
            pairs.any(|pair| pair.iter().any(is_used))
        };
        [named, disc].into_iter().find(is_side)
    }

    /// The game that starts from this board.
    pub(super) fn game(&self, rules: Rules) -> Result<Game, PositionError> {
        self.check_size(rules)?;
        let marks = self.turn_order()?;
        let mut setup = Setup::new(rules);
        for (row, cells) in self.rows.iter().rev().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let side = Side::BOTH.into_iter().find(|it| marks[it.index()] == *cell);
                setup.set(Square { column, row }, side);
            }
        }
        let position = setup.position_naming(marks)?;
        match self.mover {
            Some(mover) if mover != marks[position.side_to_move().index()] => {
                Err(malformed(format!(
                    "{mover} cannot be the side to move: it has a piece more than {}",
                    marks[1]
                )))
            }
            _ => Ok(position.into()),
        }
    }

    fn check_size(&self, rules: Rules) -> Result<(), PositionError> {
        let widths = || self.rows.iter().map(Vec::len);
        let first = widths().next().unwrap_or(0);
        let found = Size {
            width: first,
            height: self.rows.len(),
        };
        let odd_row = widths().enumerate().find(|it| it.1 != rules.width());
        match odd_row {
            Some((index, cells)) if first == 0 || widths().any(|it| it != first) => {
                let (row, width) = (index + 1, rules.width());
                Err(malformed(format!(
                    "row {row} from the top has {cells} cells, not {width}"
                )))
            }
            _ if first == 0 => Err(malformed("the board has no cells")),
            _ if found != rules.size() => Err(PositionError::WrongSize { found, rules }),
            _ => Ok(()),
        }
    }

    /// The marks of the side that moved first and of the other.
    fn turn_order(&self) -> Result<[char; 2], PositionError> {
        let cells = || self.rows.iter().flatten().copied();
        let mut marks: Vec<char> = cells().chain(self.mover).collect();
        marks.sort_unstable();
        marks.dedup();
        let (empties, pieces): (Vec<_>, Vec<_>) = marks.iter().partition(|&&it| is_empty(it));
        // The 0 of `x 0 .` may be meant for an o.
        if empties.len() > 1 && empties.contains(&'0') {
            return Err(malformed(
                "0 is an empty cell, and the board has another mark for those",
            ));
        }
        let holds_all = |pair: &&[char; 2]| pieces.iter().all(|mark| pair.contains(mark));
        let Some(&[usual, other]) = PAIRS.iter().find(holds_all) else {
            let marks: Vec<_> = pieces.iter().map(char::to_string).collect();
            return Err(malformed(format!(
                "the marks {} are not those of two sides, such as x and o",
                marks.join(" ")
            )));
        };
        let count = |mark| cells().filter(|&cell| cell == mark).count();
        let claim = |mark| (count(mark), self.mover == Some(mark));
        Ok(match claim(other) > claim(usual) {
            true => [other, usual],
            false => [usual, other],
        })
    }
}

/// A flat list does not give its shape, so the squarest one with its number of cells is suggested.
fn wrong_count(rules: Rules, cells: usize) -> PositionError {
    let height = (2..=cells.isqrt())
        .rev()
        .find(|&it| cells.is_multiple_of(it));
    let shape = height.map(|height| Size {
        width: cells / height,
        height,
    });
    let size = rules.size();
    let count = format!(
        "there are {cells} cells, and a {size} board has {}",
        rules.cells()
    );
    match shape.filter(|found| found.width <= 2 * found.height) {
        Some(found) => malformed(format!("{count}: {}", super::error::flag_for(found, rules))),
        None => malformed(format!("{count}: --size gives another board")),
    }
}
