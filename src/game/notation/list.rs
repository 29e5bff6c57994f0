//! A list in brackets: moves (`[3, 3, 4, 4]`), or the cells of a board, flat or row by row.

use super::error::malformed;
use super::grid::{Grid, PLANES};
use super::{Counting, PositionError, Reading, marks, moves};
use crate::game::{Game, Rules, is_integer};
use crate::text::sanitize;
use crate::text::words::{is_separator, without_point, words};

/// What NumPy and PyTorch print around a list.
const WRAPPERS: [&str; 3] = ["array(", "np.array(", "tensor("];

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Reading {
    let wrapped = WRAPPERS
        .iter()
        .find_map(|wrapper| text.strip_prefix(wrapper));
    let wrapped = wrapped.filter(|inner| inner.ends_with(')'));
    let text = wrapped
        .and_then(|inner| inner.get(..=inner.rfind(']')?))
        .unwrap_or(text);
    Some(match text.strip_prefix('[')?.strip_suffix(']') {
        None => Err(malformed("a list that opens with [ has to end with ]")),
        Some(nested) if nested.contains('[') => {
            rows(rules, text).and_then(|grid| grid.game_either_way_up(rules))
        }
        Some(items) => read_flat(rules, items, counting),
    })
}

/// The board in a list of rows.
pub(super) fn rows(rules: Rules, text: &str) -> Result<Grid, PositionError> {
    let row = |(number, row)| cells(row, &format!("row {number}"));
    let is_cell =
        |character: char| character != '[' && !character.is_whitespace() && character != ',';
    let rows = text.split(']').filter(|row| row.contains(is_cell));
    let rows = (1..).zip(rows).map(row);
    let rows: Vec<Vec<char>> = rows.collect::<Result<_, _>>()?;
    let (width, height) = (rules.width(), rules.height());
    let has_shape =
        |count, length| rows.len() == count && rows.iter().all(|row| row.len() == length);
    let opening = text.chars().take_while(|&character| !is_cell(character));
    if has_shape(height, width) {
        Ok(Grid::new(rows))
    } else if opening.filter(|&bracket| bracket == '[').count() > 2 {
        Err(malformed(format!("the lists are three deep: {PLANES}")))
    } else if has_shape(width, height) {
        Err(malformed(format!(
            "there are {width} lists of {height} cells: a list for each column is not read, so give \
             one for each row, or --size if the board is not {width}x{height}"
        )))
    } else {
        Ok(Grid::new(rows))
    }
}

/// The board in one list of its cells.
pub(super) fn flat(rules: Rules, list: &str) -> Result<Grid, PositionError> {
    Grid::by_rows(rules, &cells(list, "the board")?)
}

/// The cells in a list. `whole` is the name of the list in an error message.
fn cells(list: &str, whole: &str) -> Result<Vec<char>, PositionError> {
    // After splitting at quotation marks, every second part is a quoted string. A blank string is
    // an empty cell.
    let parts = list.split(['\'', '"']).enumerate();
    let parts = parts.map(|(at, part)| {
        if at % 2 == 1 && part.trim().is_empty() {
            "."
        } else {
            part
        }
    });
    let items = parts.flat_map(|part| {
        part.split(|character| is_separator(character) || "[]".contains(character))
    });
    let cell = |(number, item)| {
        let cause = || sanitize::is_not(item, "a cell, such as 0, 1 or 2");
        marks::cell(item).ok_or_else(|| malformed(format!("cell {number} of {whole}: {}", cause())))
    };
    let items = items.filter(|item| !item.is_empty());
    (1..).zip(items).map(cell).collect()
}

fn read_flat(rules: Rules, text: &str, counting: Counting) -> Result<Game, PositionError> {
    let items = words(text).map(|item| without_point(item.trim_matches('\'')));
    let items: Vec<&str> = items.collect();
    let as_moves = match counting {
        Counting::Unsaid if rules.has_gravity() && items.iter().any(|item| is_integer(item)) => {
            Err(PositionError::CountingUnsaid)
        }
        _ => moves::play(rules, &items, counting),
    };
    // Read as moves, the numbers 0, 1 and 2 can fill only three bins, so a longer list of them must
    // be a board.
    let is_long =
        |cells: &Vec<char>| cells.len() == rules.cells() || cells.len() > 3 * rules.height();
    let Some(cells) = cells(text, "the list").ok().filter(is_long) else {
        return as_moves;
    };
    let as_board = Grid::by_rows(rules, &cells).and_then(|grid| grid.game(rules));
    match (as_moves, as_board) {
        (Ok(_), Ok(_)) => Err(malformed(
            "the list could be moves or a board: leave out the brackets for moves, \
             or --count-from for a board",
        )),
        (Ok(game), Err(_)) => Ok(game),
        (Err(_), board) => board,
    }
}
