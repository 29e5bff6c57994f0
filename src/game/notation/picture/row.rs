//! One line of a picture, read as a row of cells.

use crate::game::moves::is_digits;
use crate::game::notation::marks;
use crate::text::words::{is_separator, words};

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
    /// The row's index among the lines of the picture.
    pub(super) line: usize,
    /// The number that is written beside the row, in [`Layout::Numbered`].
    pub(super) number: Option<usize>,
    pub(super) cells: Vec<char>,
}

impl Row {
    pub(super) fn read(line: usize, text: &str, layout: Layout) -> Option<Self> {
        let parts: Vec<&str> = text.split(BARS).collect();
        let (number, cells) = match (layout, &parts[..]) {
            (Layout::Framed, [all]) => (None, spreadsheet_cells(all).or_else(|| cells(all))?),
            (Layout::Framed, [_, inside, _]) => (None, cells(inside)?),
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
        !self.cells.iter().all(|&mark| marks::is_usually_empty(mark))
    }

    /// The mark that this row uses for an empty cell, if it has one.
    pub(super) fn empty_mark(&self) -> Option<char> {
        self.cells
            .iter()
            .copied()
            .find(|&mark| marks::is_usually_empty(mark))
    }

    /// Whether the row could also be a heading of bin names. On a narrow board, names such as `1 2`
    /// or `a b` are all valid marks.
    pub(super) fn could_be_heading(&self) -> bool {
        matches!(
            self.cells[..],
            ['1', '2'] | ['0', '1'] | ['0', '1', '2'] | ['a', 'b']
        )
    }
}

/// Splits a line into the part that may be a row of `width` cells, and the text beside that part.
pub(super) fn split(line: &str, width: usize) -> (&str, String) {
    if let [first, _, .., last] = line.split(BARS).collect::<Vec<_>>()[..] {
        // Without a frame, the outer parts are cells.
        let text = [first, last].map(|part| {
            if one_each(&[part]).is_some() {
                ""
            } else {
                part
            }
        });
        return (line, text.join(" "));
    }
    let is_gap = |character: char| is_ornament(character) && !"<>".contains(character);
    let start = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    let words = line.split(is_gap).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.map(|word| (start(word), word)));
    let size = |&(_, word): &(usize, &str)| match cells(word) {
        Some(cells) if cells.len() == width => width,
        _ => usize::from(is_digits(word) || is_symbol(word)),
    };
    let runs = words.chunk_by(|left, right| size(left).min(size(right)) > 0);
    let sized = runs.map(|run| (run.iter().map(size).sum::<usize>(), run));
    let Some((cells, mut run)) = sized
        .max_by_key(|&(cells, _)| cells)
        .filter(|&(cells, _)| cells >= width)
    else {
        return (line, String::new());
    };
    let end = |(start, word): (usize, &str)| start + word.len();
    // The text may open with what looks like one more cell: `x to move`, `- the top row`.
    if let [.., before, last] = *run
        && let after = line[end(last)..].trim()
        && (cells > width && after.contains(char::is_alphabetic))
        && (last.0 > end(before) + 1 || last.1 == "-" || after.starts_with("to "))
    {
        run = &run[..run.len() - 1];
    }
    let (start, end) = (run[0].0, end(run[run.len() - 1]));
    let beside = format!("{} {}", &line[..start], &line[end..]);
    (&line[start..end], beside)
}

/// Whether a word is a cell written as a symbol or a number, and not as a word such as `red`.
fn is_symbol(word: &str) -> bool {
    marks::cell(word).is_some() && word.matches(char::is_alphabetic).count() < 2
}

/// Whether a line is blank, or a stroke of a frame.
pub(super) fn is_frame(text: &str) -> bool {
    let is_stroke = |character| {
        "+-=_:~–—".contains(character) || BARS.contains(&character) || is_ornament(character)
    };
    text.chars().all(is_stroke)
}

/// Whether a line has bars with nothing but space between them.
pub(super) fn has_blank_cells(text: &str) -> bool {
    let parts = Vec::from_iter(text.split(BARS));
    matches!(&parts[..], [_, inside @ .., _] if inside.iter().any(|part| part.trim().is_empty()))
}

/// Whether most of a line is marks, so that it was probably meant as a row.
pub(super) fn is_nearly_a_row(text: &str) -> bool {
    let characters = || {
        text.chars()
            .filter(|character| !is_ornament(*character) && !BARS.contains(character))
    };
    let marks = characters().filter_map(marks::mark).count();
    !is_frame(text) && 2 * marks > characters().count()
}

/// What may stand around a mark: space, brackets, box drawing, blocks, and emoji selectors.
fn is_ornament(character: char) -> bool {
    is_separator(character)
        || "[](){}<>'`\u{fe0e}\u{fe0f}".contains(character)
        || ('\u{2500}'..='\u{259f}').contains(&character)
}

/// Reads a cell from each word, as in `0. -1. 1.`, or failing that from each character.
fn cells(text: &str) -> Option<Vec<char>> {
    let words = || text.split(is_ornament).filter(|word| !word.is_empty());
    let by_words: Option<Vec<char>> = words().map(marks::cell).collect();
    let by_characters = || words().flat_map(str::chars).map(marks::mark).collect();
    by_words
        .filter(|cells| cells.len() > 1)
        .or_else(by_characters)
}

/// Reads one cell from each part. A blank part is an empty cell.
fn one_each(parts: &[&str]) -> Option<Vec<char>> {
    let cell = |part: &&str| match part.trim_matches(is_ornament) {
        "" if part.contains('─') => None,
        "" => Some(' '),
        word => marks::cell(word),
    };
    parts.iter().map(cell).collect()
}

/// Reads a row that was saved by a spreadsheet, which leaves an empty cell blank: `,,,x,o,,`.
fn spreadsheet_cells(text: &str) -> Option<Vec<char>> {
    let parts: Vec<&str> = text.split([',', ';', '\t']).collect();
    let cells = one_each(&parts).filter(|cells| cells.len() > 1)?;
    let has_other_empties = cells
        .iter()
        .any(|&mark| mark != ' ' && marks::is_usually_empty(mark));
    (!has_other_empties).then_some(cells)
}

fn numbered(text: &str) -> Option<(Option<usize>, Vec<char>)> {
    let words: Vec<&str> = words(text).collect();
    let number = |word: &str| {
        let digits = word.trim_end_matches([':', ')']);
        digits.parse().ok().filter(|_| is_digits(digits))
    };
    let (label, cells) = match &words[..] {
        [first, cells @ .., last] if first == last && !cells.iter().any(|word| is_digits(word)) => {
            (first, cells)
        }
        [first, cells @ ..] if number(first).is_some() => (first, cells),
        [cells @ .., last] => (last, cells),
        [] => return None,
    };
    Some((Some(number(label)?), self::cells(&cells.join(" "))?))
}
