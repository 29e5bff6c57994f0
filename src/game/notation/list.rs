//! A list in brackets: moves (`[3, 3, 4, 4]`), or the cells of a board, flat or row by row.

use super::error::malformed;
use super::grid::Grid;
use super::{Counting, PositionError, Reading, moves};
use crate::game::{Game, Rules, is_integer};
use crate::text::sanitize;
use crate::text::words::{is_separator, without_point, words};

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Reading {
    let inside = text.strip_prefix('[')?;
    Some(match inside.strip_suffix(']') {
        None => Err(malformed("a list that opens with [ has to end with ]")),
        Some(nested) if nested.contains('[') => rows(nested).and_then(|grid| grid.game(rules)),
        Some(items) => read_flat(rules, items, counting),
    })
}

fn items(list: &str) -> Vec<&str> {
    words(list)
        .map(|item| without_point(item.trim_matches('\'')))
        .collect()
}

pub(super) fn cell(item: &str) -> Option<char> {
    item.parse().ok().filter(|mark| ('0'..='2').contains(mark))
}

/// The board in a list of rows.
pub(super) fn rows(text: &str) -> Result<Grid, PositionError> {
    let rows = text.split_terminator(']');
    let rows = rows.map(|row| row.trim_matches(|it| it == '[' || is_separator(it)));
    let cells = |row| {
        let refusal = |item| malformed(sanitize::is_not(item, "a cell: write 0, 1 or 2"));
        let cells = items(row).into_iter();
        cells
            .map(|it| cell(it).ok_or_else(|| refusal(it)))
            .collect()
    };
    let rows = rows.filter(|row| !row.is_empty()).map(cells);
    rows.collect::<Result<_, _>>().map(Grid::new)
}

fn read_flat(rules: Rules, text: &str, counting: Counting) -> Result<Game, PositionError> {
    let items = items(text);
    let as_moves = match counting {
        Counting::Unsaid if rules.has_gravity() && items.iter().any(|it| is_integer(it)) => {
            Err(PositionError::CountingUnsaid)
        }
        _ => moves::play(rules, &items, counting),
    };
    // As moves, 0, 1 and 2 fill no more than three bins.
    let is_long = items.len() == rules.cells() || items.len() > 3 * rules.height();
    let cells: Option<Vec<char>> = items.iter().map(|item| cell(item)).collect();
    let Some(cells) = cells.filter(|_| is_long) else {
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
