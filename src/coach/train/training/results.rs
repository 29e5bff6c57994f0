//! What an exercise counts for: in the streak, in the summary and in the record.

use super::Training;
use crate::coach::explain::{Idea, Proof, Value};
use crate::coach::strategy::{Entry, Follower};
use crate::coach::train::exercise::{Achievement, Source};
use crate::coach::train::exercise_run::WrongMove;
use crate::coach::train::lesson::Lesson;
use crate::game::{Game, Square};

/// A position in which the player went wrong, or had to be given the move.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    pub(crate) game: Game,
    /// The first wrong move, and its value if that is known.
    pub(crate) tried: Option<(Square, Option<Value>)>,
    pub(crate) missed_a_win: bool,
    /// The lesson that would have helped.
    pub(crate) lesson: &'static Lesson,
}

/// How a whole run went.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    /// How many exercises were solved or given up, and how many were solved with no wrong move and
    /// no clue.
    pub(crate) closed: usize,
    pub(crate) flawless: usize,
    /// The cards and plans that were due, and those of them that were recalled.
    pub(crate) due: usize,
    pub(crate) recalled: usize,
    /// The lines that were played from the empty board to their end.
    pub(crate) lines: usize,
    /// The share of games that the player's lines guided before the run.
    pub(crate) share_before: f32,
}

impl Training {
    /// Notes help, after which solving the exercise counts for nothing.
    pub(crate) fn take_help(&mut self) {
        if let Some(exercise) = self
            .exercise()
            .filter(|_| self.is_open() && self.is_flawless())
            && let Source::Puzzle(_) = exercise.source
        {
            (self.achievements).push(Achievement::Seen(exercise.game.clone()));
        }
        self.effort.helped |= self.is_open();
    }

    /// Counts the first miss in the position on the board.
    pub(super) fn stop(&mut self, refutation: Option<&WrongMove>) {
        let (game, is_first) = (self.game().clone(), self.stops().is_empty());
        let Some(source) = self.exercise().map(|exercise| exercise.source) else {
            return;
        };
        if self.has_stopped_in(&game) || self.given_move().is_some() {
            return;
        }
        self.streak = 0;
        let entry = entry_in(&game);
        match source {
            // A game of the drill can go wrong in many places, and each comes back.
            Source::Drill(_) | Source::DrillMiss => {
                self.missed
                    .retain(|missed| missed.current() != game.current());
                self.missed.push(game.clone());
                match entry.filter(|entry| self.knowledge.has(entry)) {
                    Some(entry) => self.count_entry(entry, false),
                    None => {
                        let (game, passed) = (game.clone(), false);
                        self.achievements.push(Achievement::Drill { game, passed });
                    }
                }
            }
            Source::RecalledLine(_) | Source::Due(_) => {
                if let Some(entry) = entry.filter(|entry| !self.has_missed(entry)) {
                    self.count_entry(entry, false);
                }
            }
            _ if is_first => self.count(false),
            _ => {}
        }
        self.effort.stops.push(Stop {
            tried: refutation.map(|wrong| (wrong.line[0], wrong.value)),
            missed_a_win: refutation.is_some_and(|wrong| wrong.missed_a_win),
            lesson: lesson_for(&game, refutation),
            game,
        });
    }

    fn has_stopped_in(&self, game: &Game) -> bool {
        (self.stops().last()).is_some_and(|stop| stop.game.moves() == game.moves())
    }

    fn has_missed(&self, entry: &Entry) -> bool {
        (self.stops().iter()).any(|stop| entry_in(&stop.game) == Some(entry))
    }

    /// Counts a right move in `game`, if it was a card's or the last of a plan's.
    pub(super) fn pass_entry(&mut self, game: &Game) {
        let Some(entry) = entry_in(game).filter(|entry| entry.is_card() || self.game().is_over())
        else {
            return;
        };
        match self.exercise().map(|exercise| exercise.source) {
            Some(Source::RecalledLine(_)) if !self.has_missed(entry) => {
                self.count_entry(entry, true)
            }
            Some(Source::Due(_)) if self.is_flawless() => self.count_entry(entry, true),
            Some(Source::Drill(_)) if self.is_flawless() && self.knowledge.has(entry) => {
                self.count_entry(entry, true);
            }
            // The new move has not been recalled yet, so its intervals start again.
            Some(Source::Changed(_)) => self.count_entry(entry, false),
            _ => {}
        }
    }

    fn count_entry(&mut self, entry: &'static Entry, passed: bool) {
        self.knowledge.count(entry, passed);
        self.achievements.push(Achievement::Entry { entry, passed });
    }

    pub(super) fn close(&mut self, solved: bool) {
        (self.effort.is_open, self.effort.is_solved) = (false, solved);
        let is_flawless = solved && self.is_flawless();
        if is_flawless {
            self.streak += 1;
            self.count(true);
        }
        let done = match self.exercise().map(|exercise| exercise.source) {
            // Playing the moves that one is given tests nothing.
            Some(Source::ShownLine(_) | Source::Changed(_)) => return,
            Some(Source::RecalledLine(_)) => {
                self.summary.lines += usize::from(solved);
                None
            }
            Some(Source::Due(_)) => {
                self.summary.due += 1;
                self.summary.recalled += usize::from(is_flawless);
                None
            }
            Some(Source::Lesson(at)) if at.is_last() && !self.has_skipped => Some(at.lesson),
            Some(Source::Drill(_)) if solved => Some(Lesson::of_the_drill()),
            _ => None,
        };
        self.achievements.extend(done.map(Achievement::Lesson));
        self.summary.closed += 1;
        self.summary.flawless += usize::from(is_flawless);
    }

    /// Records the exercise's result, which is counted only once.
    fn count(&mut self, solved: bool) {
        let Some(exercise) = self.exercise().cloned() else {
            return;
        };
        let (game, idea) = (
            exercise.game,
            self.reason().map_or(Idea::None, |reason| reason.idea),
        );
        let puzzle = |game, depth, own_mistake| Achievement::Puzzle {
            game,
            idea,
            depth,
            solved,
            own_mistake,
        };
        self.achievements.push(match exercise.source {
            Source::Puzzle(depth) => {
                self.puzzles.count(solved);
                puzzle(game, depth, false)
            }
            Source::MissedPuzzle(depth) => puzzle(game, depth, false),
            Source::OwnMistake | Source::Reviewed(_) => puzzle(game, exercise.goal.depth(), true),
            Source::DrillMiss => Achievement::Drill {
                game,
                passed: solved,
            },
            Source::Drill(challenge) => {
                self.drill.beaten.push(challenge);
                Achievement::Beaten(challenge)
            }
            _ => return,
        });
    }
}

/// The card for the position, or the plan that has taken over.
fn entry_in(game: &Game) -> Option<&'static Entry> {
    Follower::of(game)?.entry()
}

fn lesson_for(game: &Game, refutation: Option<&WrongMove>) -> &'static Lesson {
    let idea = match refutation.and_then(|wrong| wrong.value) {
        _ if refutation.is_some_and(|wrong| wrong.missed_a_win) => Idea::Win,
        Some(Value::Proven(Proof::Loss(1))) if game.must_block() => Idea::Block,
        Some(Value::Proven(Proof::Loss(1))) => Idea::PoisonedCell,
        Some(Value::Proven(Proof::Loss(2..=4))) => Idea::Prevention,
        _ => Idea::None,
    };
    let chapter = entry_in(game).map(|entry| Lesson::chapter_of(entry.game()));
    (Lesson::teaching(idea).or(chapter)).unwrap_or_else(|| Lesson::of_the_middle_game(game))
}
