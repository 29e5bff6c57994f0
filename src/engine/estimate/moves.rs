//! Which moves the estimating search tries, and in what order.

use super::position::{Position, Rows, Spot, spots};
use std::cmp::Reverse;

/// Without gravity, only cells this close to a piece are worth a thought.
const REACH: usize = 2;

/// A move, and how good it looks before any search.
pub(super) type Candidate = (Spot, i32);

/// Fills `list` with the moves to try, the most promising first. With gravity that is every legal
/// move; without, the `breadth` best of those near the pieces.
pub(super) fn list_promising(position: &Position, breadth: usize, list: &mut Vec<Candidate>) {
    list.clear();
    list.extend(worth_a_thought(position).map(|spot| (spot, promise(position, spot))));
    list.sort_by_key(|&(_, promise)| Reverse(promise));
    if !position.rules.has_gravity() {
        list.truncate(breadth);
    }
}

/// Fills `list` with the moves that leave a line one piece short.
pub(super) fn list_threatening(position: &Position, list: &mut Vec<Candidate>) {
    let threatening = worth_a_thought(position).filter(|&spot| position.makes_threat(spot));
    list.clear();
    list.extend(threatening.map(|spot| (spot, promise(position, spot))));
    list.sort_by_key(|&(_, promise)| Reverse(promise));
}

fn worth_a_thought(position: &Position) -> impl Iterator<Item = Spot> {
    (0..position.rules.width()).flat_map(|column| {
        let mut rows = position.playable(column);
        if !position.rules.has_gravity() {
            rows &= near_the_pieces(position, column);
        }
        spots(column, rows)
    })
}

/// The rows of a column within reach of a piece, or on an empty board of the middle.
fn near_the_pieces(position: &Position, column: usize) -> Rows {
    let (width, height) = (position.rules.width(), position.rules.height());
    let pieces = |column| match position.pieces() {
        0 => Rows::from(column == width / 2) << (height / 2),
        _ => position.taken(column),
    };
    let neighbours = column.saturating_sub(REACH)..width.min(column + REACH + 1);
    let beside = neighbours.map(pieces).fold(0, |all, rows| all | rows);
    (0..REACH).fold(beside, |rows, _| rows | rows << 1 | rows >> 1)
}

fn promise(position: &Position, spot: Spot) -> i32 {
    let square = spot.square();
    let threats = |side| position.threats(side, square.column) >> square.row;
    let (mine, theirs) = (threats(position.mover()), threats(position.mover().other()));
    let (here, above) = (1, if position.rules.has_gravity() { 2 } else { 0 });
    if mine & here != 0 {
        i32::MAX
    } else if theirs & above != 0 {
        // It lets the opponent win.
        -2
    } else if mine & above != 0 {
        // It lets the opponent block a threat that was better kept.
        -1
    } else {
        position.gain(spot)
    }
}
