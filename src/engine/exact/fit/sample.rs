//! What the network learns from: a question, and what each move would have cost.

use crate::engine::exact::node::{Bitboard, Glance, Node};
use crate::engine::exact::shape::Shape;
use crate::game::{Rules, Variant};
use std::sync::LazyLock;

/// The most columns of a board that is sampled.
pub(super) const COLUMNS: usize = 12;

/// The boards that are sampled. A sample names its board by its place here, so new ones go last.
pub(super) static BOARDS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let classic = [
        (7, 6),
        (8, 7),
        (9, 5),
        (8, 6),
        (7, 7),
        (9, 6),
        (6, 7),
        (10, 5),
        (8, 5),
        (7, 8),
    ];
    let classic = classic.map(|(width, height)| Rules::new(Variant::Classic, width, height, 4));
    let others = [
        Rules::new(Variant::Classic, 9, 6, 5),
        Rules::new(Variant::Plus, 7, 6, 4),
        Rules::new(Variant::Diag, 7, 6, 4),
        Rules::new(Variant::Classic, 9, 4, 4),
        Rules::new(Variant::Classic, 10, 4, 4),
        Rules::new(Variant::Classic, 8, 4, 4),
        Rules::new(Variant::Classic, 11, 4, 4),
        Rules::new(Variant::Classic, 12, 4, 4),
    ];
    let rules = classic.into_iter().chain(others).flatten();
    rules.map(Shape::new).collect()
});

/// A position in which some move reaches the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) board: usize,
    position: Bitboard<u64>,
    pub(super) target: i32,
    /// By column, the nodes that the move costs: positive if it reaches the target, negative if it
    /// does not or was given up on, and zero if it is not safe.
    pub(super) costs: [i32; COLUMNS],
}

impl Sample {
    const BYTES: usize = 24 + 4 * COLUMNS;

    /// A sample, unless no move succeeds or there is nothing to search.
    pub(super) fn new(
        board: usize,
        Bitboard { mine, taken }: Bitboard<u64>,
        target: i32,
        costs: [i32; COLUMNS],
    ) -> Option<Self> {
        let taken = taken & BOARDS.get(board)?.board as u64;
        let mine = mine & taken;
        let sample = Self {
            board,
            position: Bitboard { mine, taken },
            target,
            costs,
        };
        (costs.iter().any(|&cost| cost > 0) && sample.node().is_some()).then_some(sample)
    }

    pub(super) fn node(&self) -> Option<Node<u64>> {
        match self.position.glance(&BOARDS[self.board]) {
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
        let shape = &BOARDS[self.board];
        self.position.mine = shape.mirrored(self.position.mine);
        self.position.taken = shape.mirrored(self.position.taken);
        self.costs[..shape.width].reverse();
        self
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let words = [self.position.mine, self.position.taken].map(u64::to_le_bytes);
        let question = [self.board as i32, self.target].map(i32::to_le_bytes);
        let costs = self.costs.map(i32::to_le_bytes);
        [
            words.as_flattened(),
            question.as_flattened(),
            costs.as_flattened(),
        ]
        .concat()
    }

    pub(super) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let word = |index: usize| u64::from_le_bytes(bytes.as_chunks().0[index]);
        let number = |index: usize| i32::from_le_bytes(bytes[16..].as_chunks().0[index]);
        let (mine, taken) = (word(0), word(1));
        let costs = std::array::from_fn(|column| number(2 + column));
        Self::new(
            number(0) as usize,
            Bitboard { mine, taken },
            number(1),
            costs,
        )
    }
}
