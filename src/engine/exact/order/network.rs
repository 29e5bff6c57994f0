//! Move order far from the horizon: a small network, fitted to what proofs cost.
//!
//! The rows of weights for a position and a move are added up, sums below zero are dropped, and
//! the rest are weighed into one rating. It is all in integers, so every processor agrees.

use super::features::{self, Features, ROWS};
use super::layout::{NetworkLayout, SETS};
use crate::engine::exact::bits::{ColumnSet, Word};
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::node::Node;

/// The weights in a row. Twice as many save 6% of the nodes on the classic board.
pub(crate) const WIDTH: usize = 64;
/// The size of all the weights.
pub(crate) const BYTES: usize = SETS * ROWS * WIDTH * 2;

/// Every row of each set in turn, each weight two bytes, low byte first. The alignment keeps a row
/// within two cache lines.
#[repr(align(64))]
pub(crate) struct Weights(pub(crate) [u8; BYTES]);

pub(crate) static WEIGHTS: Weights = Weights(*include_bytes!("../../../../assets/ordering.bin"));

/// Rates each `open` move, of which `child` gives the position and the leader's lines. Every kind
/// of board with one size of word calls the same copy, which keeps the build short.
#[inline(never)]
pub(super) fn rate<W: Word>(
    layout: &NetworkLayout,
    (node, target): (&Node<W>, i32),
    open: ColumnSet,
    child: &dyn Fn(usize) -> (Node<W>, W),
    ratings: &mut [i32],
    cpu: impl Cpu<W>,
) {
    let all_rows = WEIGHTS.0.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
    let rows = &all_rows.as_chunks::<ROWS>().0[layout.set(node)];
    cpu.run(
        #[inline(always)]
        || {
            let (view, mut position) = (Features::of(layout, node), [0; WIDTH]);
            view.position_rows(
                node,
                target,
                #[inline(always)]
                |row| add(&mut position, &rows[row]),
            );
            for column in open {
                let ((child, leader_lines), mut sums) = (child(column), position);
                view.move_rows(
                    &child,
                    leader_lines,
                    #[inline(always)]
                    |row| add(&mut sums, &rows[row]),
                );
                ratings[column] = weigh(&sums, &rows[features::output_row(target)]) >> 6;
            }
        },
    );
}

#[inline(always)]
fn add(sums: &mut [i16; WIDTH], row: &[[u8; 2]; WIDTH]) {
    for lane in 0..WIDTH {
        sums[lane] = sums[lane].wrapping_add(i16::from_le_bytes(row[lane]));
    }
}

#[inline(always)]
fn weigh(sums: &[i16; WIDTH], row: &[[u8; 2]; WIDTH]) -> i32 {
    let mut total = 0i32;
    for lane in 0..WIDTH {
        let (sum, weight) = (sums[lane].max(0), i16::from_le_bytes(row[lane]));
        total = total.wrapping_add(i32::from(sum) * i32::from(weight));
    }
    total
}
