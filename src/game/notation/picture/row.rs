//! One line of a picture, read as a row of cells.

use crate::game::moves::is_digits;
use crate::game::notation::{grid, list};
use crate::text::words::{is_separator, without_point, words};

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// The ways in which the rows of a picture are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// `. x o`, `.xo`, `| . x o |` or `6 |   | x | o |`: whatever is outside the bars is a label.
    Framed,
    /// `  | x | o`, with cells outside the bars too.
    Open,
    /// `6 . x o`, with the row's number first or last.
    Numbered,
}

pub(super) struct Row {
    /// Its index among the lines of the picture.
    pub(super) line: usize,
    /// The number that it has in [`Layout::Numbered`].
    pub(super) number: Option<usize>,
    pub(super) cells: Vec<char>,
}

impl Row {
    pub(super) fn read(line: usize, text: &str, layout: Layout) -> Option<Self> {
        let parts: Vec<&str> = text.split(BARS).collect();
        let (number, cells) = match (layout, &parts[..]) {
            (Layout::Framed, [all]) => (
                None,
                decimals(all)
                    .or_else(|| spreadsheet_cells(all))
                    .or_else(|| marks(all))?,
            ),
            (Layout::Framed, [_, inside, _]) => (None, marks(inside)?),
            (Layout::Framed, [_, inside @ .., _]) => (None, one_each(inside)?),
            (Layout::Open, [_, _, ..]) => (None, one_each(&parts)?),
            (Layout::Numbered, _) => numbered(&parts.join(" "))?,
            _ => return None,
        };
        (!cells.is_empty()).then_some(Self {
            line,
            number,
            cells,
        })
    }

    pub(super) fn has_pieces(&self) -> bool {
        !self.cells.iter().all(|&mark| grid::is_empty(mark))
    }

    /// Its mark for an empty cell.
    pub(super) fn empty_mark(&self) -> Option<char> {
        self.cells.iter().copied().find(|&it| grid::is_empty(it))
    }

    /// Whether it could as well be the bins' names, which on a narrow board are all marks.
    pub(super) fn could_be_heading(&self) -> bool {
        matches!(
            self.cells[..],
            ['1', '2'] | ['0', '1'] | ['0', '1', '2'] | ['a', 'b']
        )
    }
}

/// Whether a line is blank, or a stroke of a frame.
pub(super) fn is_frame(text: &str) -> bool {
    let is_stroke = |it| "+-=_:~–—".contains(it) || BARS.contains(&it) || is_ornament(it);
    text.chars().all(is_stroke)
}

/// Whether most of a line is marks, so that it was probably meant as a row.
pub(super) fn is_nearly_a_row(text: &str) -> bool {
    let characters = || {
        text.chars()
            .filter(|it| !is_ornament(*it) && !BARS.contains(it))
    };
    let marks = characters().filter_map(grid::mark).count();
    !is_frame(text) && 2 * marks > characters().count()
}

/// What may stand around a mark: space, brackets, box drawing, blocks, and emoji selectors.
fn is_ornament(character: char) -> bool {
    is_separator(character)
        || "[](){}<>'`\u{fe0e}\u{fe0f}".contains(character)
        || ('\u{2500}'..='\u{259f}').contains(&character)
}

fn marks(text: &str) -> Option<Vec<char>> {
    let characters = text.chars().filter(|&it| !is_ornament(it));
    characters.map(grid::mark).collect()
}

/// Parts that each hold one mark, or none for an empty cell.
fn one_each(parts: &[&str]) -> Option<Vec<char>> {
    let cell = |part: &&str| match marks(part)?[..] {
        [] if part.contains('─') => None,
        [] => Some(' '),
        [mark] => Some(mark),
        _ => None,
    };
    parts.iter().map(cell).collect()
}

/// Numerical tools write `0.0 1.0 2.0`.
fn decimals(text: &str) -> Option<Vec<char>> {
    let cell = |word| {
        Some(without_point(word))
            .filter(|&whole| whole != word)
            .and_then(list::cell)
    };
    let words = text.split(is_ornament).filter(|word| !word.is_empty());
    let cells: Vec<char> = words.map(cell).collect::<Option<_>>()?;
    (cells.len() > 1).then_some(cells)
}

/// A spreadsheet leaves an empty cell blank: `,,,x,o,,`.
fn spreadsheet_cells(text: &str) -> Option<Vec<char>> {
    let parts: Vec<&str> = text.split([',', ';', '\t']).collect();
    let cells = one_each(&parts).filter(|cells| cells.len() > 1)?;
    let has_other_empties = cells.iter().any(|&it| it != ' ' && grid::is_empty(it));
    (!has_other_empties).then_some(cells)
}

fn numbered(text: &str) -> Option<(Option<usize>, Vec<char>)> {
    let words: Vec<&str> = words(text).collect();
    let number = |word: &str| {
        let digits = word.trim_end_matches([':', ')']);
        digits.parse().ok().filter(|_| is_digits(digits))
    };
    let (label, cells) = match &words[..] {
        [first, cells @ .., last] if first == last && !cells.iter().any(|it| is_digits(it)) => {
            (first, cells)
        }
        [first, cells @ ..] if number(first).is_some() => (first, cells),
        [cells @ .., last] => (last, cells),
        [] => return None,
    };
    Some((Some(number(label)?), marks(&cells.concat())?))
}
