//! A puzzle and its solution.

use super::goal::Goal;
use crate::game::{Game, Square};
use std::ops::RangeInclusive;

/// A position in which exactly one move wins within a number of moves, and none wins sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) game: Game,
    /// Within the crate there are also defences, in which every other move loses within `depth`.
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
