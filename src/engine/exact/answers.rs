//! The plan behind a proof by [pairing](super::pairing), in squares, for the coach to show.

use super::cpu::Portable;
use super::node::{Bitboard, Glance};
use super::pairing::Pairing;
use super::shape::Shape;
use crate::game::{Position, Square};

/// What the side that has just moved secures by answering every move.
pub(crate) struct Answers {
    /// Whether it answers in every column, and not only where it has claims.
    pub(crate) follows_up: bool,
    /// The cells that it is sure to get.
    pub(crate) claimed: Vec<Square>,
    /// Sets of cells in two columns. The opponent never gets a cell of one set in both.
    pub(crate) shared: Vec<Vec<Square>>,
}

impl Answers {
    /// Answers that leave the side to move no line. There are none where the next two moves
    /// settle the game.
    pub(crate) fn find(position: &Position, must_win: bool) -> Option<Self> {
        let rules = position.rules();
        let is_open = Shape::supports(rules) && position.outcome().is_none();
        let shape = is_open.then(|| Shape::new(rules))?;
        let Glance::Open(node) = Bitboard::of(&shape, position).glance(&shape) else {
            return None;
        };
        let mut pairing = Pairing::new(&shape, &node, must_win.into(), Portable);
        pairing.is_plain = true;
        let plan = pairing.plan()?;
        let squares = |&cells: &u128| {
            let squares = rules
                .squares()
                .filter(|&square| cells & shape.cell(square) != 0);
            squares.collect()
        };
        Some(Self {
            follows_up: plan.follows_up,
            claimed: squares(&plan.claimed),
            shared: pairing.pairs[..plan.pair_count]
                .iter()
                .map(squares)
                .collect(),
        })
    }
}
