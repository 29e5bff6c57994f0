//! A picture of one board, rows from the top, among whatever title, frame and numbers it has.

mod row;

use row::{Layout, Row};

use super::PositionError;
use super::error::malformed;
use super::grid::{self, Grid};
use crate::game::{Game, Rules};
use crate::text::sanitize;

/// The words that may stand around a side's name in a line that says whose turn it is.
const TURN_WORDS: [&str; 13] = [
    "player", "side", "to", "move", "moves", "play", "go", "turn", "next", "your", "it", "is", "s",
];

pub(super) fn read(rules: Rules, text: &str) -> Result<Game, PositionError> {
    let lines: Vec<&str> = text.lines().collect();
    let rows = find_rows(rules, &lines);
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(malformed(match sanitize::is_garbled(text) {
            true => sanitize::NOT_TEXT,
            false => "there is no board in it: draw a row a line, with cells such as . x o",
        }));
    };
    let (top, bottom, width) = (first.line, last.line, first.cells.len());
    let is_short = rows.len() < rules.height();
    let is_spoilt_row = |&index: &usize| match lines.get(index) {
        _ if rows.binary_search_by_key(&index, |row| row.line).is_ok() => false,
        Some(line) if (top..bottom).contains(&index) => !row::is_frame(line),
        line => is_short && line.is_some_and(|line| row::is_nearly_a_row(line)),
    };
    if let Some(index) = (top.saturating_sub(1)..=bottom + 1).find(is_spoilt_row) {
        let wanted = format!("a row of {width} cells");
        let cause = sanitize::is_not(lines[index].trim(), &wanted);
        return Err(malformed(format!("line {}: {cause}", index + 1)));
    }
    let grid = Grid::new(rows.into_iter().map(|row| row.cells).collect());
    let captions = lines[..top].iter().chain(&lines[bottom + 1..]);
    let mut named: Vec<char> = captions.filter_map(|line| side_to_move(line)).collect();
    named.sort_unstable();
    named.dedup();
    named = named
        .into_iter()
        .filter_map(|it| grid.own_mark(it))
        .collect();
    // A line such as `Player A` beside one for B says nothing of the turn.
    let mover = named.first().copied().filter(|_| named.len() == 1);
    grid.with_mover(mover).game(rules)
}

/// Whether a text is a picture, good or bad. Moves on several lines leave no cell empty.
pub(super) fn is_one(rules: Rules, text: &str) -> bool {
    let rows = find_rows(rules, &text.lines().collect::<Vec<_>>());
    let has_gaps = rows.iter().any(|row| row.empty_mark().is_some());
    fits(rules, &rows) || (rows.len() > 2 && rows[0].cells.len() > 2 && has_gaps)
}

/// Whether a lone line is a row of a picture of this board, with an empty cell in it.
pub(super) fn is_row(rules: Rules, text: &str) -> bool {
    let row = Row::read(0, text, Layout::Framed);
    row.is_some_and(|row| row.cells.len() == rules.width() && row.empty_mark().is_some())
}

fn fits(rules: Rules, rows: &[Row]) -> bool {
    rows.len() == rules.height() && rows[0].cells.len() == rules.width()
}

/// The rows in the layout that fits the rules, or failing that in the one that finds the most.
fn find_rows(rules: Rules, lines: &[&str]) -> Vec<Row> {
    let layouts = [Layout::Numbered, Layout::Open, Layout::Framed];
    let readings = layouts.map(|layout| rows_in(layout, rules, lines));
    let merit = |rows: &Vec<Row>| (fits(rules, rows), rows.len());
    readings.into_iter().max_by_key(merit).unwrap_or_default()
}

fn rows_in(layout: Layout, rules: Rules, lines: &[&str]) -> Vec<Row> {
    let read = |(index, line): (usize, &&str)| Row::read(index, line, layout);
    let mut rows: Vec<Row> = lines.iter().enumerate().filter_map(read).collect();
    let width = commonest(rows.iter().map(|row| row.cells.len()).collect());
    rows.retain(|row| Some(row.cells.len()) == width);
    drop_strokes(rules, &mut rows);
    if rows.len() > rules.height() && rows[0].could_be_heading() {
        rows.remove(0);
    }
    if rows.len() > rules.height() {
        rows.pop_if(|last| last.could_be_heading());
    }
    let is_sound = match layout {
        Layout::Framed => true,
        // Blank margins are cells only where a lone column would make no sense.
        Layout::Open => {
            let has_margins = |row: &Row| row.cells[0] == ' ' && row.cells.ends_with(&[' ']);
            width == Some(3) || !rows.iter().all(has_margins)
        }
        Layout::Numbered => {
            let numbers: Vec<usize> = rows.iter().filter_map(|row| row.number).collect();
            numbers.is_sorted_by(|above, below| above.checked_sub(*below) == Some(1))
                || numbers.is_sorted_by(|above, below| below.checked_sub(*above) == Some(1))
        }
    };
    if is_sound { rows } else { Vec::new() }
}

/// A line of dashes is an empty row only where the other rows mark their empty cells so.
fn drop_strokes(rules: Rules, rows: &mut Vec<Row>) {
    let with_pieces = || rows.iter().filter(|row| row.has_pieces());
    let empty = match with_pieces().find_map(Row::empty_mark) {
        None if with_pieces().count() == rules.height() => None,
        None => commonest(rows.iter().filter_map(Row::empty_mark).collect()),
        mark => mark,
    };
    let is_stroke = |row: &Row| matches!(row.cells[0], '-' | '_' | ' ') && !row.has_pieces();
    rows.retain(|row| !is_stroke(row) || row.empty_mark() == empty);
}

fn commonest<T: Copy + Ord>(mut values: Vec<T>) -> Option<T> {
    values.sort_unstable();
    let runs = values.chunk_by(T::eq);
    runs.max_by_key(|run| run.len()).map(|run| run[0])
}

/// The side that a line such as `o to move` or `Turn: yellow` names.
fn side_to_move(line: &str) -> Option<char> {
    let line = line.to_lowercase();
    let is_gap = |it: char| it.is_whitespace() || it.is_ascii_punctuation() || it == '’';
    let words = line.split(is_gap);
    let mut rest = words.filter(|word| !word.is_empty() && !TURN_WORDS.contains(word));
    let side = grid::side_named(rest.next()?)?;
    rest.next().is_none().then_some(side)
}
