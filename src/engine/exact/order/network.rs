//! Move order for the classic game: a small network, fitted to what proofs cost.
//!
//! The rows of weights for a position and a move are added up, sums below zero are dropped, and
//! the rest are weighed into one rating. It is all in integers, so every processor agrees.

use super::features::{self, MoveFacts, ROWS};
use crate::engine::exact::bits::Columns;
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::geometry::Geometry;

/// The weights in a row. Twice as many save 6% of the nodes and cost more than that in time.
pub(crate) const WIDTH: usize = 64;

/// Every row of the first player and then of the second, each weight two bytes, low byte first.
/// The alignment keeps a row within two cache lines.
#[repr(align(64))]
struct Weights([u8; 2 * ROWS * WIDTH * 2]);

static WEIGHTS: Weights = Weights(*include_bytes!("../../../../assets/ordering.bin"));

/// How promising each `open` move of a classic position is.
#[inline(always)]
pub(crate) fn rate<G: Geometry<Word = u64>>(
    children: &Children<G>,
    open: Columns,
    target: i32,
    cpu: impl Cpu<u64>,
) -> [i32; 8] {
    let all_rows = WEIGHTS.0.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
    let rows = &all_rows.as_chunks::<ROWS>().0[features::player(children.parent)];
    let mut position = [0; WIDTH];
    for row in features::position_rows(children.parent, target) {
        add(&mut position, &rows[row]);
    }
    let mut facts = MoveFacts::default();
    facts.work_out(children, cpu);
    let mut ratings = [0; 8];
    for column in open {
        let mut sums = position;
        for row in facts.rows(column) {
            add(&mut sums, &rows[row]);
        }
        ratings[column] = weigh(&sums, &rows[features::output_row(target)]) >> 6;
    }
    ratings
}

#[inline(always)]
fn add(sums: &mut [i16; WIDTH], row: &[[u8; 2]; WIDTH]) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(i16::from_le_bytes(weight));
    }
}

#[inline(always)]
fn weigh(sums: &[i16; WIDTH], row: &[[u8; 2]; WIDTH]) -> i32 {
    let mut total = 0i32;
    for (&sum, &weight) in sums.iter().zip(row) {
        total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(i16::from_le_bytes(weight)));
    }
    total
}
