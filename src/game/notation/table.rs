//! A board as one row of a table: its cells from the top, perhaps under a heading that names the
//! columns.

use super::error::malformed;
use super::grid::Grid;
use super::settings::StatedRules;
use super::{Counting, Label, PositionError, Reading, marks, moves, uci};
use crate::game::{Rules, Side, Square};
use crate::sort;
use crate::text::sanitize;
use crate::text::words::{is_separator, words};

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Reading {
    let mut lines = text.lines().filter(|line| words(line).next().is_some());
    match (lines.next()?, lines.next(), lines.count()) {
        (row, None, _) => bare_row(rules, row, counting),
        (heading, ..) if !is_heading(rules, heading) => None,
        (heading, Some(row), 0) => uci::read(rules, row, counting)
            .or_else(|| Some(grid(rules, heading, row).and_then(|grid| grid.game(rules)))),
        (.., more) => Some(Err(malformed(format!(
            "the table holds {} positions: solve reads one a line from its input",
            more + 1
        )))),
    }
}

/// Whether a line names a column for each cell, as `pos_01,pos_02` and so on does.
pub(crate) fn is_heading(rules: Rules, line: &str) -> bool {
    let names = fields(line);
    let mut cells = Vec::from_iter(names.iter().filter(|name| is_numbered(name)));
    let count = cells.len();
    sort::ascending(&mut cells);
    cells.dedup();
    // A list of moves may also name every cell, so a line that is a legal game is no heading.
    (count, cells.len()) == (rules.cells(), rules.cells())
        && names.iter().all(|name| !name.contains(['{', '[', '.']))
        && moves::read(rules, line, Counting::Unsaid).is_err()
        && (names.len() > count || cells.iter().any(|name| square(rules, name).is_none()))
}

/// What a last column called `winner` says. It holds the winner's mark, or 0 for a draw.
pub(super) fn winner(rules: Rules, heading: &str, row: &str) -> Option<Label> {
    words(heading)
        .last()
        .filter(|name| name.eq_ignore_ascii_case("winner"))?;
    let mark = marks::cell(words(row).last()?)?;
    let game = read(rules, &format!("{heading}\n{row}"), Counting::Unsaid)?.ok()?;
    let cells = cells(rules, heading, row).ok()?;
    let piece = cells.iter().position(|&cell| cell == mark);
    let side = piece.and_then(|index| game.side_at(from_the_top(rules, index)));
    Some(Label::Result {
        side: side.or(Some(Side::Second)),
        signs: [i32::from(!marks::is_blank(mark)); 2],
    })
}

fn bare_row(rules: Rules, row: &str, counting: Counting) -> Reading {
    let cells: Option<Vec<char>> = match words(row).collect::<Vec<_>>()[..] {
        [run] => run.chars().map(marks::mark).collect(),
        ref words => words.iter().map(|word| marks::cell(word)).collect(),
    };
    let cells = cells.filter(|cells| cells.len() >= rules.cells())?;
    // A row whose marks could all be moves is not read as a board, so that its error is about the
    // faulty move.
    let is_move = |&mark: &char| match mark {
        '0' => counting == Counting::FromZero && rules.width() <= 3,
        _ => "12ab".contains(mark),
    };
    let is_board = !cells.iter().all(is_move) && !row.trim_matches(is_separator).contains('/');
    is_board.then(|| Grid::by_rows(rules, &cells)?.game(rules))
}

fn grid(rules: Rules, heading: &str, row: &str) -> Result<Grid, PositionError> {
    let settings: StatedRules = fields(heading).into_iter().zip(fields(row)).collect();
    settings.check_rules(rules)?;
    let cells = cells(rules, heading, row)?;
    let turn = settings.turn(cells.iter().any(char::is_ascii_digit));
    Ok(Grid::by_rows(rules, &cells)?.with_turn(turn))
}

/// The cells of a row, in reading order from the top. Columns with names such as `d1` or `pos_39`
/// are sorted by name, so their order in the table does not matter.
fn cells(rules: Rules, heading: &str, row: &str) -> Result<Vec<char>, PositionError> {
    let (names, values) = (fields(heading), fields(row));
    if names.len() != values.len() {
        let (names, values) = (names.len(), values.len());
        return Err(malformed(format!(
            "the row has {values} columns, and the heading has {names}"
        )));
    }
    let mut columns = Vec::from_iter(names.into_iter().zip(values));
    columns.retain(|(name, _)| is_numbered(name));
    if columns
        .iter()
        .all(|(name, _)| square(rules, name).is_some())
    {
        sort::by_key(&mut columns, |(name, _)| {
            square(rules, name).map(|at| (!at.row, at.column))
        });
    } else if columns
        .windows(2)
        .all(|pair| stem(pair[0].0) == stem(pair[1].0))
    {
        sort::by_key(&mut columns, |(name, _)| {
            name[stem(name).len()..].parse::<usize>().ok()
        });
    }
    let cell = |(name, value): (&str, &str)| {
        let cause = || sanitize::is_not(value, "a cell, such as 0, 1 or -1");
        let mark = marks::cell(if value.is_empty() { "." } else { value });
        mark.ok_or_else(|| malformed(format!("column {}: {}", sanitize::quoted(name), cause())))
    };
    columns.into_iter().map(cell).collect()
}

fn fields(line: &str) -> Vec<&str> {
    const BETWEEN: [char; 3] = [',', ';', '\t'];
    let fields = line
        .split(BETWEEN)
        .map(|field| field.trim_matches(is_separator));
    match line.contains(BETWEEN) {
        true => fields.collect(),
        false => words(line).collect(),
    }
}

fn is_numbered(name: &str) -> bool {
    name.ends_with(|character: char| character.is_ascii_digit()) && !name.starts_with("Unnamed")
}

/// A column's name without its number.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|character: char| character.is_ascii_digit())
}

fn square(rules: Rules, name: &str) -> Option<Square> {
    let mut squares = rules.squares();
    squares.find(|&square| rules.cell_name(square).eq_ignore_ascii_case(name))
}

fn from_the_top(rules: Rules, index: usize) -> Square {
    let (column, row) = (index % rules.width(), index / rules.width());
    let row = rules.height() - 1 - row;
    Square { column, row }
}
