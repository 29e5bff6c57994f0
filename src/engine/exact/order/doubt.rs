//! Move order near the root, where a move that fails costs most: the value network's doubts count
//! against each move.

use crate::engine::exact::bits::{ColumnSet, Word};
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::node::Node;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::value::{Judge, LOG_ODDS_UNIT};

/// Log-odds from which a move is as good as sure, so that only the cost of its proof matters.
const SURE: i32 = 4 * LOG_ODDS_UNIT;
/// What a move's rating loses for each step that its log-odds fall short of that.
const WEIGHT: i32 = 24;
/// A move that is rated this far below one that has been judged is not worth judging.
const MARGIN: i32 = 2048;
/// What such a move's rating loses, so that it comes after every move that has been judged.
const UNJUDGED: i32 = 1 << 20;

/// Lowers the rating of each `open` move that may not reach `target`.
#[inline(never)]
pub(super) fn lower<W: Word>(
    shape: &Shape,
    (node, target): (&Node<W>, i32),
    mut open: ColumnSet,
    ratings: &mut [i32],
    cpu: impl Cpu<W>,
) {
    let Some(judge) = Judge::new(shape, cpu) else {
        return;
    };
    let mut best = -UNJUDGED;
    while let Some(column) = open.max_by_key(|&column| ratings[column]) {
        open.remove(column);
        if ratings[column] < best - MARGIN {
            ratings[column] -= UNJUDGED;
            continue;
        }
        let cell = node.moves & W::of(shape.column(column));
        let log_odds = judge.after(node, cell).log_odds(target);
        ratings[column] -= WEIGHT * (SURE - log_odds).max(0);
        best = best.max(ratings[column]);
    }
}
