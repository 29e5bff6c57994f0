//! What comes next, and how it becomes an exercise.

use super::{Course, Effort, Training};
use crate::coach::explain::Review;
use crate::coach::strategy::Follower;
use crate::coach::train::exercise::{Achievement, Assignment, Exercise, Source};
use crate::coach::train::exercise_run::ExerciseRun;
use crate::coach::train::goal::Goal;
use crate::coach::train::lesson::Lesson;
use crate::coach::train::puzzle_run::PuzzleChoice;
use crate::coach::train::puzzles::PuzzleError;
use crate::engine::{Limit, Score};
use crate::game::Game;

/// The most missed positions that are practised between two games of the drill.
const MISSES_BETWEEN_GAMES: usize = 5;

impl Training {
    /// The lesson that follows, once this one is at its last step.
    pub(crate) fn next_lesson(&self) -> Option<&'static Lesson> {
        match self.course {
            Course::Lesson(lesson) if !lesson.drill && self.queue.is_empty() => {
                Lesson::numbered(lesson.number() + 1)
            }
            _ => None,
        }
    }

    /// Goes on to the next exercise or page, or to the summary. Skipping a puzzle costs nothing.
    pub(crate) fn advance(&mut self, limit: &Limit) -> Result<(), PuzzleError> {
        self.has_skipped = self.step.is_some() && (self.has_skipped || self.is_open());
        // A card or plan that is skipped was due all the same, and was not recalled.
        let source = self.exercise().map(|exercise| exercise.source);
        self.summary.due += usize::from(self.is_open() && matches!(source, Some(Source::Due(_))));
        (self.page, self.step) = (self.game().clone(), None);
        let mut exercise = None;
        while exercise.is_none() && self.step.is_none() && !self.is_over {
            match self.next_assignment() {
                Some(assignment) => exercise = self.set(assignment, limit)?,
                None => self.is_over = true,
            }
        }
        let run = exercise.map(|exercise: Exercise| {
            let solver = self.coach.puzzle_solver(exercise.game.rules())?;
            ExerciseRun::new(&self.coach, solver, exercise, limit).ok_or(PuzzleError::Stopped)
        });
        self.run = run.transpose()?;
        self.effort = Effort {
            is_open: self.run.is_some(),
            ..Effort::default()
        };
        Ok(())
    }

    fn next_assignment(&mut self) -> Option<Assignment> {
        match (self.course, self.exercise().map(|exercise| exercise.source)) {
            // In mixed puzzles, exercises that are due alternate with new puzzles.
            (Course::Puzzles(_, choice), last) => {
                let is_its_turn = matches!(last, None | Some(Source::Puzzle(_)));
                let is_wanted = is_its_turn && choice == PuzzleChoice::default();
                let due = is_wanted.then(|| self.queue.pop_front()).flatten();
                Some(due.unwrap_or(Assignment::NewPuzzle))
            }
            (Course::Lesson(lesson), last) if lesson.drill => {
                if let Some(Source::Drill(_)) = last {
                    let missed = self
                        .missed
                        .drain(..self.missed.len().min(MISSES_BETWEEN_GAMES));
                    (self.queue)
                        .extend(missed.map(|game| Assignment::Position(game, Source::DrillMiss)));
                }
                Some(self.queue.pop_front().unwrap_or(Assignment::DrillGame))
            }
            _ => self.queue.pop_front(),
        }
    }

    /// Turns an assignment into an exercise. Returns `None` for a lesson's page, for a position
    /// with no fair goal, and for a game's mistakes, which are queued instead.
    fn set(&mut self, next: Assignment, limit: &Limit) -> Result<Option<Exercise>, PuzzleError> {
        let (game, goal, source) = match next {
            Assignment::Step(at) => {
                if at.index > 0 && !self.has_skipped {
                    self.achievements.push(Achievement::Step(at));
                }
                (self.page, self.step) = (at.step().game(), Some(at));
                (self.page.clone(), at.step().goal, Source::Lesson(at))
            }
            Assignment::Position(game, source) => {
                let goal = self.goal_in(&game, source, limit)?;
                (game, goal, source)
            }
            Assignment::NewPuzzle => return self.puzzles.next(limit).map(Some),
            Assignment::DrillGame => {
                let source = Source::Drill(self.drill.next_challenge(&self.knowledge));
                (Game::default(), Some(Goal::Win), source)
            }
            Assignment::MistakesOf(review) => {
                self.queue_mistakes(&review);
                return Ok(None);
            }
        };
        Ok(goal.map(|goal| Exercise { game, goal, source }))
    }

    fn goal_in(
        &self,
        game: &Game,
        source: Source,
        limit: &Limit,
    ) -> Result<Option<Goal>, PuzzleError> {
        let solver = self.coach.puzzle_solver(game.rules())?;
        let brief = self.coach.brief_limit(game, limit);
        Ok(match source {
            Source::ShownLine(_)
            | Source::RecalledLine(_)
            | Source::Due(_)
            | Source::Changed(_) => Some(Goal::Recall),
            // A puzzle is a win of its depth, or else a defence against one.
            Source::MissedPuzzle(depth) => {
                let goals = [Goal::WinIn(depth), Goal::Survive(depth)].into_iter();
                let mut goals = goals
                    .filter(|&goal| goal != Goal::WinIn(depth) || goal.target(game) > Score::DRAW);
                goals.find(|goal| {
                    let found =
                        solver.first_reaching(game, game.legal_moves(), goal.target(game), &brief);
                    matches!(found, Ok(Some(_)))
                })
            }
            _ => Goal::best_in(game, &solver, &brief),
        })
    }

    /// Queues the mistakes of a game as exercises. A deep mistake in the opening is left out,
    /// unless the strategy has the answer.
    fn queue_mistakes(&mut self, review: &Review) {
        let audience = review.audience();
        for mistake in review.moves.iter().filter(|played| played.is_mistake()) {
            let before = review.position_before(mistake.number);
            let has_entry =
                Follower::of(&before).is_some_and(|follower| follower.entry().is_some());
            if (mistake.is_instructive() || has_entry) && audience.contains(&mistake.side) {
                let source = Source::Reviewed(mistake.played);
                self.queue.push_back(Assignment::Position(before, source));
            }
        }
    }
}
