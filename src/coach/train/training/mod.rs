//! A run of exercises, be they puzzles, a lesson or the drill, and how the player does at them.

mod results;

use super::exercise::{Achievement, Exercise, Source};
use super::exercise_run::{Clue, ExerciseRun, Response};
use super::goal::Goal;
use super::lesson::{Lesson, Step, named_cells};
use super::lesson_run::LessonRun;
use super::puzzle_run::{PuzzleChoice, PuzzleRun};
use super::puzzles::PuzzleError;
use crate::coach::explain::{Coach, Reason};
use crate::engine::{Limit, Solver};
use crate::game::{Game, Rules, Square};

#[derive(Clone, Debug)]
pub(crate) struct Training {
    coach: Coach,
    course: Course,
    /// The board while there is no exercise: a lesson's page, or the empty one.
    page: Game,
    task: Option<ExerciseRun>,
    standing: Standing,
    streak: usize,
    achievements: Vec<Achievement>,
}

#[derive(Clone, Debug)]
enum Course {
    Puzzles(Box<PuzzleRun>),
    Lesson(Box<LessonRun>),
}

/// How the exercise in hand is going.
#[derive(Clone, Copy, Debug, Default)]
struct Standing {
    is_open: bool,
    is_solved: bool,
    /// It has seen a wrong move, or one was given away.
    slipped: bool,
    /// A clue was asked for, so that solving it counts for nothing either way.
    helped: bool,
}

impl Training {
    pub(crate) fn of_puzzles(coach: Coach, rules: Rules, seed: u64, choice: PuzzleChoice) -> Self {
        let run = PuzzleRun::new(coach.clone(), rules, seed, choice);
        Self::of(coach, rules, Course::Puzzles(Box::new(run)))
    }

    /// `missed` are the positions that the drill is to bring back, if the lesson leads to it.
    pub(crate) fn of_lesson(
        coach: Coach,
        lesson: &'static Lesson,
        seed: u64,
        missed: Vec<Game>,
    ) -> Self {
        let course = Course::Lesson(Box::new(LessonRun::new(lesson, seed, missed)));
        Self::of(coach, Rules::default(), course)
    }

    fn of(coach: Coach, rules: Rules, course: Course) -> Self {
        Self {
            coach,
            course,
            page: Game::new(rules),
            task: None,
            standing: Standing::default(),
            streak: 0,
            achievements: Vec::new(),
        }
    }

    /// Lets puzzles follow the depth that a rating calls for, and not the streak.
    pub(crate) fn follow(&mut self, depth: usize) {
        if let Course::Puzzles(run) = &mut self.course {
            run.rated_depth = Some(depth);
        }
    }

    /// Sets the player's own mistakes among the puzzles.
    pub(crate) fn bring_back(&mut self, mut mistakes: Vec<Game>) {
        mistakes.retain(|game| game.rules() == self.page.rules());
        if let Course::Puzzles(run) = &mut self.course {
            run.mistakes = mistakes;
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.task.as_ref().map_or(&self.page, |task| &task.game)
    }

    /// The exercise in hand, open or not. A lesson's page has none.
    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.task.as_ref().map(|task| &task.exercise)
    }

    /// Why the exercise's first move is right.
    pub(crate) fn reason(&self) -> Option<&Reason> {
        self.task.as_ref()?.reason.as_ref()
    }

    /// What the reply to the last wrong move does.
    pub(crate) fn refutation(&self) -> Option<&Reason> {
        self.task.as_ref()?.refutation.as_ref()
    }

    fn lesson_run(&self) -> Option<&LessonRun> {
        match &self.course {
            Course::Lesson(run) => Some(run),
            Course::Puzzles(_) => None,
        }
    }

    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        Some(self.lesson_run()?.lesson)
    }

    /// The lesson's step in hand, with its number from 1.
    pub(crate) fn step(&self) -> Option<(usize, &'static Step)> {
        self.lesson_run()?.step()
    }

    /// The cells that the lesson's page, or the end of the exercise, is about.
    pub(crate) fn cells(&self) -> Vec<Square> {
        match (self.step(), self.reason()) {
            // A finished board shows its winning line.
            _ if self.is_open() || self.game().is_over() => Vec::new(),
            (Some((_, step)), _) if step.goal.is_none() => named_cells(&step.text),
            (Some((_, step)), _) => named_cells(&step.answer),
            (None, reason) => reason.map(|it| it.cells.clone()).unwrap_or_default(),
        }
    }

    /// Whether there is an exercise that has been neither solved nor given up.
    pub(crate) fn is_open(&self) -> bool {
        self.standing.is_open
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.standing.is_solved
    }

    /// Whether the exercise is still waiting for its first right move.
    pub(crate) fn is_unbegun(&self) -> bool {
        self.is_open() && self.task.as_ref().is_some_and(ExerciseRun::is_at_start)
    }

    /// Whether the exercise has so far needed no second try and no clue.
    pub(crate) fn is_flawless(&self) -> bool {
        !self.standing.slipped && !self.standing.helped
    }

    /// Whether this is a lesson's last step. Puzzles and the drill have none.
    pub(crate) fn is_last(&self) -> bool {
        self.lesson_run().is_some_and(LessonRun::is_last)
    }

    /// How many moves the player has left to win with. None are left once the exercise is closed.
    pub(crate) fn moves_left(&self) -> usize {
        let open = self.task.as_ref().filter(|_| self.is_open());
        open.and_then(|task| task.target.moves_to_win(&task.game))
            .unwrap_or(0)
    }

    /// Whether the goal is to win with this very move. The reply to any other would give it away.
    pub(crate) fn is_one_move_from_winning(&self) -> bool {
        self.exercise()
            .is_some_and(|it| matches!(it.goal, Goal::WinIn(_)))
            && self.moves_left() == 1
    }

    /// How many exercises in a row have been solved without a wrong move.
    pub(crate) fn streak(&self) -> usize {
        self.streak
    }

    /// What the player has done since this was last asked.
    pub(crate) fn take_achievements(&mut self) -> Vec<Achievement> {
        std::mem::take(&mut self.achievements)
    }

    /// Goes on to the next exercise or page. Skipping an open puzzle costs nothing.
    pub(crate) fn next_puzzle(&mut self, limit: &Limit) -> Result<(), PuzzleError> {
        if self.is_last() {
            return Ok(());
        }
        let last = self.exercise().map(|exercise| exercise.source);
        let exercise = match &mut self.course {
            Course::Puzzles(run) => Some(run.next(&self.coach, last, limit)?),
            Course::Lesson(run) => {
                run.skipped |= self.standing.is_open;
                run.next(last)
            }
        };
        if let Some((_, step)) = self.step() {
            self.page = step.game();
        }
        let task = exercise.map(|exercise| {
            let solver = self.coach.puzzle_solver(self.page.rules())?;
            ExerciseRun::new(&self.coach, solver, exercise, limit).ok_or(PuzzleError::Stopped)
        });
        self.task = task.transpose()?;
        self.standing = Standing {
            is_open: self.task.is_some(),
            ..Standing::default()
        };
        Ok(())
    }

    /// Judges a move. Nothing happens if it is not legal or no exercise is open.
    pub(crate) fn attempt(&mut self, square: Square, limit: &Limit) -> Option<Response> {
        let task = self.task.as_mut().filter(|_| self.standing.is_open)?;
        let source = task.exercise.source;
        let mut defend = |game: &Game, solver: &Solver| match (&mut self.course, source) {
            (Course::Lesson(run), Source::Drill) => run.drill.defence(game, solver, limit),
            _ => None,
        };
        let response = task.attempt(square, &mut defend, limit)?;
        match response {
            Response::Right { .. } => {}
            Response::Wrong { .. } => self.slip(),
            Response::Solved => self.close(true),
        }
        Some(response)
    }

    /// Notes help from elsewhere, after which solving the exercise counts for nothing.
    pub(crate) fn take_help(&mut self) {
        self.standing.helped |= self.is_open();
    }

    /// A clue for the next move, that tells more each time.
    pub(crate) fn clue(&mut self, limit: &Limit) -> Option<Clue> {
        let task = self.task.as_mut().filter(|_| self.standing.is_open)?;
        let clue = task.clue(limit)?;
        self.standing.helped = true;
        if let Clue::Move(_) = clue {
            self.slip();
        }
        Some(clue)
    }

    /// Closes the exercise, and gives best play from the board as it stands to the goal.
    pub(crate) fn give_up(&mut self, limit: &Limit) -> Option<Vec<Square>> {
        let task = self.task.as_ref().filter(|_| self.is_open())?;
        let line = task.solution(limit)?;
        self.slip();
        self.close(false);
        Some(line)
    }
}
