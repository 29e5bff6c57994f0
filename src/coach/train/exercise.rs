//! An exercise is a position and a goal, wherever it came from.

use super::drill::Challenge;
use super::goal::Goal;
use super::knowledge::Knowledge;
use super::lesson::{Bookmark, Lesson};
use crate::coach::explain::{Idea, Review};
use crate::coach::strategy::{Entry, Line};
use crate::game::{Game, Square};
use std::sync::Arc;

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
    /// The cards of a line with their moves given.
    ShownLine(&'static Line),
    /// A line from the empty board: its cards from memory, and then its plan from the drawing.
    RecalledLine(&'static Line),
    /// A card or a plan that is due.
    Due(&'static Entry),
    /// A card that was learnt with another move.
    Changed(&'static Entry),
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

/// An item in the queue. It becomes a page or an exercise only when its turn comes, since that
/// takes a search.
#[derive(Clone, Debug)]
pub(crate) enum Assignment {
    Step(Bookmark),
    Position(Game, Source),
    NewPuzzle,
    DrillGame,
    /// Each mistake that a review has found.
    MistakesOf(Arc<Review>),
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
    /// A try at a card or a plan.
    Entry {
        entry: &'static Entry,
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

    /// The assignments that teach a line: it is shown from its first new card, if it has one, and
    /// then played from the empty board.
    pub(crate) fn line(
        line: &'static Line,
        knowledge: &Knowledge,
    ) -> impl Iterator<Item = Self> + use<> {
        let first_new = line.cards().find(|(_, card)| !knowledge.has(card));
        let shown =
            |(count, _)| Self::Position(line.game().first_moves(count), Source::ShownLine(line));
        let recalled = Self::Position(Game::default(), Source::RecalledLine(line));
        first_new.map(shown).into_iter().chain([recalled])
    }
}
