//! An exercise is a position and a goal, wherever it came from.

use super::goal::Goal;
use super::lesson::{Lesson, Step};
use crate::coach::explain::Idea;
use crate::game::Game;

/// Where an exercise came from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    /// A generated puzzle of this depth.
    Puzzle(usize),
    /// A position in which the player once went wrong in a game.
    OwnMistake,
    Lesson(&'static Step),
    /// A whole game of the drill.
    Drill,
    /// A position in which the player let the win go in the drill.
    DrillMiss,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) goal: Goal,
    pub(crate) source: Source,
}

/// Something that the player did, for the record.
#[derive(Clone, Debug)]
pub(crate) enum Achievement {
    Puzzle {
        game: Game,
        idea: Idea,
        depth: usize,
        solved: bool,
        own_mistake: bool,
    },
    Drill {
        game: Game,
        passed: bool,
    },
    /// A lesson has been done.
    Lesson(&'static Lesson),
}
