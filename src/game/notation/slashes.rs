//! Rows from the top, with a number for each run of empty cells: `7/7/7/7/3oo2/3xx2`.
//!
//! The side to move may follow, and then moves, after a colon or the word `moves`.

use std::fmt;

use super::error::malformed;
use super::grid::{Grid, Turn};
use super::marks::{self, EMPTY};
use super::{Counting, PositionError, Reading};
use crate::game::moves::is_digits;
use crate::game::{Game, Position, Rules, Square};
use crate::text::sanitize;
use crate::text::words::words;

pub(super) const BEFORE_MOVES: char = ':';

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Reading {
    let (board, moves) = (text.split_once(BEFORE_MOVES))
        .or_else(|| text.split_once(" moves"))
        .unwrap_or((text, ""));
    let words: Vec<_> = words(board).collect();
    let (rows, rest) = words.split_first()?;
    let is_row = |row: &str| {
        row.chars()
            .all(|character| character.is_ascii_digit() || marks::mark(character).is_some())
    };
    // One unreadable row is taken for a typing mistake in a board. With more, the text is something
    // else, such as a path.
    let odd_rows = rows.split('/').filter(|row| !is_row(row)).count();
    if rows.starts_with('/') {
        return None;
    }
    let slashes = rows.matches('/').count();
    if slashes == 0 || (slashes == 1 && (odd_rows > 0 || rules.height() > 2)) || odd_rows > 1 {
        return None;
    }
    let game = start(rules, rows, rest);
    Some(game.and_then(|mut game| game.play_moves(moves, counting).map(|()| game)))
}

fn start(rules: Rules, rows: &str, rest: &[&str]) -> Result<Game, PositionError> {
    let side = |word: &str| {
        // A number after the board is more likely a score than a side.
        let is_number = is_digits(word.trim_start_matches(['-', '+']));
        let side = Some(Turn::of(word)).filter(|turn| turn.is_clear() && !is_number);
        side.ok_or_else(|| malformed(sanitize::is_not(word, "a side to move, such as x or o")))
    };
    let mover = match *rest {
        [] => None,
        [word] | [word, "to", "move" | "play"] => Some(side(word)?),
        // FEN's move counters are ignored, since the board already shows how many moves were made.
        [word, full] if is_digits(full) => Some(side(word)?),
        [word, half, full] if is_digits(half) && is_digits(full) => Some(side(word)?),
        [word, extra, ..] => {
            side(word)?;
            let extra = sanitize::quoted(extra);
            return Err(malformed(format!("{extra} follows the side to move")));
        }
    };
    let rows: Result<_, _> = rows.split_terminator('/').map(row).collect();
    Grid::new(rows?).with_turn(mover).game(rules)
}

fn row(text: &str) -> Result<Vec<char>, PositionError> {
    let refusal = |wanted| malformed(sanitize::is_not(text, wanted));
    let mut cells = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let after = rest.trim_start_matches(|character: char| character.is_ascii_digit());
        if first.is_ascii_digit() {
            let run = rest[..rest.len() - after.len()].parse().ok();
            let run = run.filter(|run| (1..=Rules::MAX_SIDE).contains(run));
            let run = run.ok_or_else(|| refusal("a row: a number counts 1 to 26 empty cells"))?;
            cells.resize(cells.len() + run, EMPTY);
            rest = after;
        } else {
            let mark = marks::mark(first).ok_or_else(|| refusal("a row of x, o and numbers"))?;
            cells.push(if marks::is_blank(mark) { EMPTY } else { mark });
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(cells)
}

impl fmt::Display for Position {
    /// Writes the rows from the top with slashes, as in `7/7/7/7/3oo2/3xx2`. `x` moved first.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let row = |row| {
            let squares = (0..rules.width()).map(|column| Square { column, row });
            let sides: Vec<_> = squares.map(|square| self.side_at(square)).collect();
            let runs = sides.chunk_by(|left, right| left.is_none() && right.is_none());
            runs.map(|run| match run[0] {
                Some(side) => ["x", "o"][side.index()].to_owned(),
                None => run.len().to_string(),
            })
            .collect::<String>()
        };
        let mut rows: Vec<_> = (0..rules.height()).rev().map(row).collect();
        if rules.height() == 1 {
            // With no slash, a lone row would be read as moves.
            rows.push(String::new());
        }
        f.pad(&rows.join("/"))
    }
}
