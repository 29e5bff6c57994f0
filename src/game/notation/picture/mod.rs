//! A picture of one board, rows from the top, among whatever title, frame and numbers it has.

mod row;

use std::ops::RangeInclusive;

use row::{Layout, Row};

use super::error::malformed;
use super::grid::{Grid, Turn};
use super::settings::StatedRules;
use super::{PositionError, caption, marks};
use crate::game::{Game, Rules};
use crate::sort;
use crate::text::sanitize;
use crate::text::words::{without_comment, words};

/// If two layouts read a picture equally well, the later one in this list is used.
const LAYOUTS: [Layout; 3] = [Layout::Numbered, Layout::Open, Layout::Framed];

pub(super) fn read(rules: Rules, text: &str) -> Result<Game, PositionError> {
    grid(rules, text)?.game(rules)
}

pub(super) fn grid(rules: Rules, text: &str) -> Result<Grid, PositionError> {
    let text = &marks::with_emoji(text);
    let lines: Vec<&str> = text.lines().map(without_comment).collect();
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
    StatedRules::from_iter(text.lines().flat_map(caption::rules)).check_rules(rules)?;
    if let Some(moves) = lines[bottom + 1..]
        .iter()
        .find(|line| is_moves(rules, line))
    {
        let moves = sanitize::quoted(moves.trim());
        return Err(malformed(format!(
            "{moves} under the board looks like moves, which a picture cannot have"
        )));
    }
    let turn = turn(rules, text, top..=bottom, width);
    Ok(Grid::new(rows.into_iter().map(|row| row.cells).collect()).with_turn(turn))
}

/// Finds the caption that says whose turn it is. Text below the rows is preferred, then text beside
/// them, then text above.
fn turn(rules: Rules, text: &str, rows: RangeInclusive<usize>, width: usize) -> Option<Turn> {
    let unless_heading = |line| if is_heading(rules, line) { "" } else { line };
    let lines = Vec::from_iter(text.lines().map(unless_heading));
    let (above, below) = (&lines[..*rows.start()], &lines[rows.end() + 1..]);
    let beside = Vec::from_iter(lines[rows].iter().map(|line| row::split(line, width).1));
    let beside = Vec::from_iter(beside.iter().map(String::as_str));
    let places = [
        below.to_vec(),
        beside,
        above.iter().rev().copied().collect(),
    ];
    let nearest = |lines: &Vec<&str>| {
        let turns = lines.iter().filter_map(|line| caption::turn(line));
        turns.min_by_key(|turn| !turn.is_clear())
    };
    let mut said = Vec::from_iter(places.iter().filter_map(nearest));
    let around = places.concat();
    sort::by_key(&mut said, |turn| !turn.is_clear());
    let mut turn = (said.first().cloned()).or_else(|| caption::lone_side(&around))?;
    turn.names.extend(caption::aliases(&around, &turn.names));
    let disagrees = |other: &&Turn| {
        other.is_clear() && other.claim == turn.claim && !turn.names.contains(&other.names[0])
    };
    if let Some(other) = said.iter().find(disagrees) {
        (turn.names, turn.text) = (Vec::new(), format!("{} / {}", other.text, turn.text));
    }
    Some(turn)
}

/// Whether a line is a short list of moves. A line with a word for every bin does not count, since
/// it may be the bins' names.
fn is_moves(rules: Rules, line: &str) -> bool {
    let game = Game::new(rules);
    (2..rules.width()).contains(&words(line).count())
        && words(line).all(|word| game.parse_move(word).is_ok())
}

/// Whether a text looks like a picture, even an invalid one. Rows of the wrong size need an empty
/// cell, which tells them from a list of moves on several lines.
pub(super) fn is_one(rules: Rules, text: &str) -> bool {
    let text = marks::with_emoji(text);
    let rows = find_rows(rules, &Vec::from_iter(text.lines().map(without_comment)));
    let has_gaps = rows.iter().any(|row| row.empty_mark().is_some());
    fits(rules, &rows) || (rows.len() > 2 && rows[0].cells.len() > 2 && has_gaps)
}

/// What a lone line could be in a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// A blank line, or a stroke of the frame.
    Frame,
    /// The names of the bins.
    Heading,
    Row {
        width: usize,
        /// Whether the row has an empty cell, which tells it from a list of moves.
        has_gap: bool,
    },
    /// A line that says whose turn it is.
    Caption,
}

pub(super) fn part(rules: Rules, line: &str) -> Option<Part> {
    let line = marks::with_emoji(line);
    let drawn = without_comment(&line);
    if row::is_frame(drawn) && !row::has_blank_cells(drawn) {
        return Some(caption::turn(&line).map_or(Part::Frame, |_| Part::Caption));
    } else if is_heading(rules, drawn) {
        return Some(Part::Heading);
    }
    let texts = [drawn, row::split(drawn, rules.width()).0];
    let readings = LAYOUTS.map(|layout| texts.map(|text| Row::read(0, text, layout)));
    let rows = readings.into_iter().flatten().flatten();
    let row = rows.filter(|row| row.cells.len() > 2 || row.cells.len() == rules.width());
    match row.max_by_key(|row| row.cells.len() == rules.width()) {
        Some(row) => Some(Part::Row {
            width: row.cells.len(),
            // A spreadsheet pads a row of moves with blank cells, so a space counts as an empty
            // cell only between bars.
            has_gap: (row.empty_mark())
                .is_some_and(|mark| mark != ' ' || row::has_blank_cells(drawn)),
        }),
        None => caption::turn(&line).map(|_| Part::Caption),
    }
}

fn is_heading(rules: Rules, line: &str) -> bool {
    let line = line.to_lowercase();
    let names = line.trim_start().trim_start_matches("bin");
    let names =
        String::from_iter(words(names).flat_map(|word| word.matches(char::is_alphanumeric)));
    let numbers = |first| {
        String::from_iter(
            (first..)
                .take(rules.width())
                .map(|number: u8| number.to_string()),
        )
    };
    let letters = String::from_iter(('a'..='z').take(rules.width()));
    rules.width() > 2 && [numbers(0), numbers(1), letters].contains(&names)
}

fn fits(rules: Rules, rows: &[Row]) -> bool {
    rows.len() == rules.height() && rows[0].cells.len() == rules.width()
}

/// The rows in the layout that fits the rules, or failing that in the one that finds the most.
/// Text beside the rows is cut off only if they do not fit as they are.
fn find_rows<'a>(rules: Rules, lines: &[&'a str]) -> Vec<Row> {
    let best = |lines: &[&str]| {
        let readings = LAYOUTS.map(|layout| rows_in(layout, rules, lines));
        let merit = |rows: &Vec<Row>| (fits(rules, rows), rows.len());
        readings.into_iter().max_by_key(merit).unwrap_or_default()
    };
    let (rows, cut) = (best(lines), |line: &&'a str| {
        row::split(line, rules.width()).0
    });
    let without_text = (!fits(rules, &rows)).then(|| best(&Vec::from_iter(lines.iter().map(cut))));
    without_text
        .filter(|rows| fits(rules, rows))
        .unwrap_or(rows)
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
        // If every row starts and ends with a blank, those are margins outside a frame and not
        // cells. The exception is a width of 3, which would leave a board of one column.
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

/// Removes the horizontal rules that were read as rows. A line of dashes is kept as an empty row
/// only if the other rows also use dashes for their empty cells.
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
    sort::ascending(&mut values);
    let runs = values.chunk_by(T::eq);
    runs.max_by_key(|run| run.len()).map(|run| run[0])
}
