//! Move order far from the horizon: a small network, fitted to what proofs cost.
//!
//! The rows of weights for a position and a move are added up, sums below zero are dropped, and
//! the rest are weighed into one rating.

use super::features::{self, Features, ROWS};
use super::layout::NetworkLayout;
use crate::engine::exact::bits::{ColumnSet, Word};
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::node::Node;
use crate::engine::exact::weights::{Sums, Weights};

pub(crate) static WEIGHTS: &Weights = &Weights(*include_bytes!("../../../../assets/ordering.bin"));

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
    let rows = WEIGHTS.set::<ROWS>(layout.set(node));
    cpu.run(
        #[inline(always)]
        || {
            let (view, mut position) = (Features::of(layout, node), Sums::ZERO);
            view.position_rows(
                node,
                target,
                #[inline(always)]
                |row| position.add(&rows[row]),
            );
            for column in open {
                let ((child, leader_lines), mut sums) = (child(column), position);
                view.move_rows(
                    &child,
                    leader_lines,
                    #[inline(always)]
                    |row| sums.add(&rows[row]),
                );
                ratings[column] = sums.weigh(&rows[features::output_row(target)]) >> 2;
            }
        },
    );
}
