//! An exercise is a position and a goal, wherever it came from.

use super::drill::Challenge;
use super::goal::Goal;
use super::lesson::{Bookmark, Lesson};
use super::repertoire::{Card, Variation};
use crate::coach::explain::Idea;
use crate::game::{Game, Square};

/// Where an exercise came from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    /// A new puzzle of this depth.
    Puzzle(usize),
    /// A puzzle of this depth that was missed before.
    MissedPuzzle(usize),
    /// A position in which the player once went wrong in a game.
    OwnMistake,
    /// A mistake of the game that is being gone through, with the move that was played.
    Reviewed(Square),
    Lesson(Bookmark),
    /// A line of the repertoire with its moves given, and then the same from memory.
    ShownLine(Variation),
    RecalledLine(Variation),
    /// A card that is due.
    Card(&'static Card),
    /// A whole game of the drill.
    Drill(Challenge),
    /// A position in which the player was stopped in the drill.
    DrillMiss,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) goal: Goal,
    pub(crate) source: Source,
}

/// Something that waits its turn. It becomes a page or an exercise only then, as that takes a search.
#[derive(Clone, Debug)]
pub(crate) enum Assignment {
    Step(Bookmark),
    Position(Game, Source),
    NewPuzzle,
    DrillGame,
    /// Each mistake of a game.
    MistakesOf(Game),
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
    /// A new puzzle has had help.
    Seen(Game),
    Drill {
        game: Game,
        passed: bool,
    },
    Card {
        card: &'static Card,
        passed: bool,
    },
    Beaten(Challenge),
    /// A step of a lesson has been reached, with no exercise skipped on the way.
    Step(Bookmark),
    /// A lesson has been done.
    Lesson(&'static Lesson),
}

impl Assignment {
    /// The steps of a lesson.
    pub(crate) fn steps(lesson: &'static Lesson) -> impl Iterator<Item = Self> {
        (0..lesson.steps.len()).map(move |index| Self::Step(Bookmark { lesson, index }))
    }

    /// A line is shown from its first card, and then played from the empty board.
    pub(crate) fn line(line: Variation) -> [Self; 2] {
        [
            Self::Position(line.cards()[0].game.clone(), Source::ShownLine(line)),
            Self::Position(Game::default(), Source::RecalledLine(line)),
        ]
    }
}
