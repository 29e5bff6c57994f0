//! Which moves the estimating search tries, and in what order.

use super::board::SearchBoard;
use super::spot::{Rows, Spot, spots};
use std::cmp::Reverse;

/// Without gravity, only cells this close to a piece are tried.
const REACH: usize = 2;

/// A move, and how good it looks before any search.
pub(super) type Candidate = (Spot, i32);

/// Fills `list` with the moves to try, the most promising first. With gravity that is every legal
/// move; without, the `breadth` best of those near the pieces.
pub(super) fn list_promising(board: &SearchBoard, breadth: usize, list: &mut Vec<Candidate>) {
    list.clear();
    candidates(board).for_each(|spot| list.push((spot, priority(board, spot))));
    put_best_first(list);
    if !board.rules.has_gravity() {
        list.truncate(breadth);
    }
}

/// Fills `list` with the moves that leave a line one piece short.
pub(super) fn list_threatening(board: &SearchBoard, list: &mut Vec<Candidate>) {
    let threatening = candidates(board).filter(|&spot| board.makes_threat(spot));
    list.clear();
    threatening.for_each(|spot| list.push((spot, priority(board, spot))));
    put_best_first(list);
}

fn put_best_first(list: &mut [Candidate]) {
    list.sort_by_key(|&(_, priority)| Reverse(priority));
}

/// Callers use `for_each`, which runs this as two plain loops. Calling `next` is much slower.
fn candidates(board: &SearchBoard) -> impl Iterator<Item = Spot> {
    (0..board.rules.width()).flat_map(|column| {
        let mut rows = board.playable(column);
        if !board.rules.has_gravity() {
            rows &= near_the_pieces(board, column);
        }
        spots(column, rows)
    })
}

/// The rows of a column within reach of a piece, or on an empty board of the middle.
fn near_the_pieces(board: &SearchBoard, column: usize) -> Rows {
    let (width, height) = (board.rules.width(), board.rules.height());
    let pieces = |column| match board.pieces() {
        0 => Rows::from(column == width / 2) << (height / 2),
        _ => board.taken(column),
    };
    let neighbours = column.saturating_sub(REACH)..width.min(column + REACH + 1);
    let beside = neighbours.map(pieces).fold(0, |all, rows| all | rows);
    (0..REACH).fold(beside, |rows, _| rows | rows << 1 | rows >> 1)
}

fn priority(board: &SearchBoard, spot: Spot) -> i32 {
    let square = spot.square();
    let threats = |side| board.threats(side, square.column) >> square.row;
    let (mine, theirs) = (threats(board.mover()), threats(board.mover().other()));
    let (here, above) = (1, if board.rules.has_gravity() { 2 } else { 0 });
    if mine & here != 0 {
        i32::MAX
    } else if theirs & above != 0 {
        // The move lets the opponent win on top of it.
        -2
    } else if mine & above != 0 {
        // The move lets the opponent block a threat that was better kept.
        -1
    } else {
        board.gain(spot)
    }
}
