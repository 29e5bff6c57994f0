//! What the network learns from: a question, and what each move would have cost.

use crate::engine::exact::node::{Bitboard, Glance, Node};
use crate::engine::exact::shape::Shape;

/// A classic position in which some move reaches the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    position: Bitboard<u64>,
    pub(super) target: i32,
    /// By column, the nodes that the move costs: positive if it reaches the target, negative if it
    /// does not or was given up on, and zero if it is not safe.
    pub(super) costs: [i32; 7],
}

impl Sample {
    const BYTES: usize = 48;

    /// A sample, unless no move succeeds or there is nothing to search.
    pub(super) fn new(position: Bitboard<u64>, target: i32, costs: [i32; 7]) -> Option<Self> {
        let sample = Self {
            position,
            target,
            costs,
        };
        (costs.iter().any(|&cost| cost > 0) && sample.node().is_some()).then_some(sample)
    }

    pub(super) fn node(&self) -> Option<Node<u64>> {
        match self.position.glance(&Shape::CLASSIC) {
            Glance::Open(node) => Some(node),
            Glance::Score(_) => None,
        }
    }

    pub(super) fn cheapest_success(&self) -> i32 {
        self.costs
            .into_iter()
            .filter(|&cost| cost > 0)
            .min()
            .unwrap_or(1)
    }

    pub(super) fn mirrored(mut self) -> Self {
        self.position.mine = Shape::CLASSIC.mirrored(self.position.mine);
        self.position.taken = Shape::CLASSIC.mirrored(self.position.taken);
        self.costs.reverse();
        self
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let words = [self.position.mine, self.position.taken].map(u64::to_le_bytes);
        let costs = self.costs.map(i32::to_le_bytes);
        [
            words.as_flattened(),
            &self.target.to_le_bytes(),
            costs.as_flattened(),
        ]
        .concat()
    }

    pub(super) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let (words, numbers) = (bytes.as_chunks::<8>().0, bytes[16..].as_chunks::<4>().0);
        let on_board = |word| u64::from_le_bytes(word) & Shape::CLASSIC.board as u64;
        let [mine, taken] = [words[0], words[1]].map(on_board);
        let costs = std::array::from_fn(|column| i32::from_le_bytes(numbers[1 + column]));
        Self::new(
            Bitboard { mine, taken },
            i32::from_le_bytes(numbers[0]),
            costs,
        )
    }
}
