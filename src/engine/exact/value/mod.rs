//! Judging a position without a proof. In the solver that steers the search, and never changes its
//! answer.

pub(super) mod network;
pub(super) mod planes;
mod playout;
#[cfg(test)]
mod tests;
pub(crate) mod tree;

use super::bits::Word;
use super::cpu::Cpu;
use super::node::{Glance, Node};
use super::shape::Shape;
pub(super) use network::LOG_ODDS_UNIT;
use network::{Family, Judgement};

/// The log-odds of what is certain.
const CERTAIN: i32 = 16 * LOG_ODDS_UNIT;

/// The value network, set to judge the moves of one game.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a, C> {
    shape: &'a Shape,
    family: Family,
    cpu: C,
}

/// Where a move leads, once all forced moves are made.
pub(super) struct Outlook<W> {
    /// Whether the side that made the move is the one to move there.
    pub(super) moves_again: bool,
    pub(super) glance: Glance<W>,
    /// There is one if the score is open.
    judgement: Option<Judgement>,
}

impl<'a, C> Judge<'a, C> {
    /// There is none for rules that the network has not been fitted to.
    pub(super) fn new(shape: &'a Shape, cpu: C) -> Option<Self> {
        Family::of(shape).map(|family| Self { shape, family, cpu })
    }

    /// The outlook after the safe move in `cell`.
    pub(super) fn after<W: Word>(&self, node: &Node<W>, cell: W) -> Outlook<W>
    where
        C: Cpu<W>,
    {
        let (glance, moves_again) = node.bitboard().after(cell).settle(self.shape);
        let judgement = match &glance {
            Glance::Score(_) => None,
            Glance::Open(node) => Some(Judgement::of(self.family, self.shape, node, self.cpu)),
        };
        Outlook {
            moves_again,
            glance,
            judgement,
        }
    }
}

impl<W: Word> Outlook<W> {
    /// The logarithm of the odds that the side which made the move scores at least `target`.
    pub(super) fn log_odds(&self, target: i32) -> i32 {
        let (sign, target) = if self.moves_again {
            (1, target)
        } else {
            (-1, 1 - target)
        };
        let (lower, upper) = match &self.glance {
            Glance::Score(score) => (*score, *score),
            Glance::Open(node) => (node.loss_in(2), node.win_in(2)),
        };
        sign * match &self.judgement {
            _ if target <= lower => CERTAIN,
            Some(judgement) if target <= upper => judgement.log_odds(target),
            _ => -CERTAIN,
        }
    }
}
