//! A puzzle and its solution.

use super::goal::Goal;
use crate::game::{Game, Square};
use std::ops::RangeInclusive;

/// A position in which exactly one move wins within a number of moves, and none wins sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) game: Game,
    /// What the player has to do. Within the crate a puzzle may also be a defence, in which the
    /// wrong moves lose within `depth` moves.
    pub(super) goal: Goal,
    pub(super) depth: usize,
    pub(crate) solution: Square,
}

impl Puzzle {
    pub(crate) const DEPTHS: RangeInclusive<usize> = 2..=12;

    /// The game up to the puzzle. The side to move has to solve it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The one right move.
    pub fn solution(&self) -> Square {
        self.solution
    }
}
