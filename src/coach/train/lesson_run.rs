//! The way through one lesson: its steps in order, and after the last lesson's the drill.

use super::drill::Drill;
use super::exercise::{Exercise, Source};
use super::lesson::{Lesson, Step};
use crate::game::Game;

#[derive(Clone, Debug)]
pub(super) struct LessonRun {
    pub(super) lesson: &'static Lesson,
    /// How many of its steps have been reached. In the drill it is one more than there are.
    reached: usize,
    /// Whether an exercise was left open.
    pub(super) skipped: bool,
    pub(super) drill: Drill,
}

impl LessonRun {
    pub(super) fn new(lesson: &'static Lesson, seed: u64, missed: Vec<Game>) -> Self {
        Self {
            lesson,
            reached: 0,
            skipped: false,
            drill: Drill::new(seed, missed),
        }
    }

    /// The step in hand, with its number from 1.
    pub(super) fn step(&self) -> Option<(usize, &'static Step)> {
        let step = self.lesson.steps.get(self.reached.checked_sub(1)?)?;
        Some((self.reached, step))
    }

    pub(super) fn is_last(&self) -> bool {
        !self.lesson.drill && self.reached == self.lesson.steps.len()
    }

    /// Goes on from an exercise from `last`. A step that is only a page has no exercise.
    pub(super) fn next(&mut self, last: Option<Source>) -> Option<Exercise> {
        self.reached = self.reached.min(self.lesson.steps.len()) + 1;
        let Some((_, step)) = self.step() else {
            return Some(self.drill.next(last));
        };
        Some(Exercise {
            game: step.game(),
            goal: step.goal?,
            source: Source::Lesson(step),
        })
    }

    /// Whether closing an exercise from `source` completes the lesson. The drill takes a won game.
    pub(super) fn is_done_by(&self, source: Source, solved: bool) -> bool {
        match source {
            Source::Drill => solved,
            _ => self.is_last() && !self.skipped,
        }
    }
}
