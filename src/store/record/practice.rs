//! What puzzles, lessons and the drill add up to, and what to practise next.

use std::collections::HashSet;

use super::entry::{Entry, MistakeEntry};
use super::schedule::Schedule;
use super::{History, Mistake};
use crate::game::Position;
use crate::player::Rating;

/// The rating of a puzzle is this much for each move of its depth, and as much again.
const RATING_PER_DEPTH: i32 = 200;
/// A puzzle this far below the player's rating is solved about two times in three.
const PUZZLE_LEAD: i32 = 120;
const SHALLOWEST_PUZZLE: usize = 2;

/// The most positions that are offered as due at one time.
const MOST_DUE: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Practice {
    mistakes: Schedule<MistakeEntry>,
    drills: Schedule<()>,
    puzzle_rating: Rating,
    puzzles_solved: usize,
    puzzles_tried: usize,
    lessons: HashSet<String>,
}

impl Practice {
    pub(super) fn new() -> Self {
        let beginner = depth_rating(SHALLOWEST_PUZZLE) + PUZZLE_LEAD;
        Self {
            mistakes: Schedule::new(),
            drills: Schedule::new(),
            puzzle_rating: Rating::around(beginner.into(), 400.0),
            puzzles_solved: 0,
            puzzles_tried: 0,
            lessons: HashSet::new(),
        }
    }

    pub(super) fn add_mistake(&mut self, time: u64, mistake: MistakeEntry) {
        self.mistakes.add(mistake.position.clone(), mistake, time);
    }

    pub(super) fn add(&mut self, time: u64, entry: Entry) {
        match entry {
            Entry::Game(_) | Entry::Review { .. } | Entry::Unrated(_) => {}
            Entry::Puzzle {
                position,
                solved,
                own_mistake: true,
                ..
            } => {
                self.mistakes.tried(&position, solved, time);
            }
            Entry::Puzzle { depth, solved, .. } => {
                self.puzzle_rating
                    .add_result(depth_rating(depth.into()), solved.into());
                self.puzzles_solved += usize::from(solved);
                self.puzzles_tried += 1;
            }
            Entry::Lesson(name) => {
                self.lessons.insert(name);
            }
            Entry::Drill { position, passed } => {
                self.drills.tried(&position, passed, time);
                if !passed {
                    self.drills.add(position, (), time);
                }
            }
        }
    }
}

impl History {
    /// How many puzzles were solved, and how many were tried. Own mistakes are not among them.
    pub(crate) fn puzzles(&self) -> (usize, usize) {
        (self.practice.puzzles_solved, self.practice.puzzles_tried)
    }

    pub(crate) fn puzzle_rating(&self) -> &Rating {
        &self.practice.puzzle_rating
    }

    /// The depth of puzzle that suits the player. It may be more than any puzzle has.
    pub(crate) fn puzzle_depth(&self) -> usize {
        let suits = self.practice.puzzle_rating.value() - PUZZLE_LEAD + RATING_PER_DEPTH / 2;
        let deeper = (SHALLOWEST_PUZZLE + 1..).take_while(|&depth| depth_rating(depth) <= suits);
        deeper.last().unwrap_or(SHALLOWEST_PUZZLE)
    }

    /// The player's own key mistakes that are due as puzzles, the latest first.
    pub(crate) fn due_mistakes(&self, now: u64) -> Vec<Mistake> {
        let due = self
            .practice
            .mistakes
            .due(now)
            .filter_map(|(position, mistake)| {
                Some(Mistake {
                    number: mistake.number.into(),
                    idea: mistake.idea.clone(),
                    position: position.position()?,
                })
            });
        due.take(MOST_DUE).collect()
    }

    /// How many mistakes are due in all.
    pub(crate) fn due_mistake_count(&self, now: u64) -> usize {
        self.practice.mistakes.due(now).len()
    }

    /// The missed positions of the drill that are due again, the latest first.
    pub(crate) fn due_drills(&self, now: u64) -> Vec<Position> {
        let due = self.practice.drills.due(now);
        let positions = due.filter_map(|(position, ())| position.position());
        positions.take(MOST_DUE).collect()
    }

    pub(crate) fn has_done(&self, lesson: &str) -> bool {
        self.practice.lessons.contains(lesson)
    }
}

fn depth_rating(depth: usize) -> i32 {
    RATING_PER_DEPTH * (depth as i32 + 1)
}
