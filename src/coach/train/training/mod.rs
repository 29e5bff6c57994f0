//! A run of exercises, whatever their sources, and how the player does at them.

mod order;
mod results;

use super::drill::{Challenge, Drill};
use super::exercise::{Achievement, Assignment, Exercise, Source};
use super::exercise_run::{Clue, ExerciseRun, Merit, Response};
use super::knowledge::Knowledge;
use super::lesson::{Bookmark, Lesson, named_cells};
use super::puzzle_run::{PuzzleChoice, PuzzleRun};
use crate::coach::explain::{Coach, Reason};
use crate::coach::strategy::Follower;
use crate::engine::Limit;
use crate::game::{Game, Rules, Square};
pub(crate) use results::{Stop, Summary};
use std::collections::VecDeque;

/// The kind of a run of exercises.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Course {
    /// An endless series of puzzles under these rules.
    Puzzles(Rules, PuzzleChoice),
    Lesson(&'static Lesson),
    /// The exercises that are due for review, and then the next new material.
    Today,
    /// The mistakes of one game.
    Mistakes,
}

#[derive(Clone, Debug)]
pub(crate) struct Training {
    coach: Coach,
    course: Course,
    queue: VecDeque<Assignment>,
    /// How long the queue was at the start.
    length: usize,
    knowledge: Knowledge,
    puzzles: PuzzleRun,
    drill: Drill,
    /// The positions that stopped the player in the drill. They come back after its next game.
    missed: Vec<Game>,
    /// The board while there is no exercise.
    page: Game,
    step: Option<Bookmark>,
    run: Option<ExerciseRun>,
    effort: Effort,
    /// Whether the player has skipped an exercise of the current lesson.
    has_skipped: bool,
    streak: usize,
    summary: Summary,
    is_over: bool,
    achievements: Vec<Achievement>,
}

/// How the current exercise is going.
#[derive(Clone, Debug, Default)]
struct Effort {
    is_open: bool,
    is_solved: bool,
    /// The positions in which the player made a wrong move or was told the right one.
    stops: Vec<Stop>,
    /// Whether the player has had help, after which solving the exercise earns no credit.
    helped: bool,
}

impl Training {
    pub(crate) fn new(coach: Coach, course: Course, queue: Vec<Assignment>, seed: u64) -> Self {
        let (rules, choice) = match course {
            Course::Puzzles(rules, choice) => (rules, choice),
            _ => Default::default(),
        };
        Self {
            puzzles: PuzzleRun::new(coach.clone(), rules, seed, choice),
            drill: Drill::new(seed),
            missed: Vec::new(),
            coach,
            course,
            page: match queue.first() {
                Some(Assignment::MistakesOf(review)) => review.game.clone(),
                _ => Game::new(rules),
            },
            length: queue.len(),
            knowledge: Knowledge::default(),
            queue: queue.into(),
            step: None,
            run: None,
            effort: Effort::default(),
            has_skipped: false,
            streak: 0,
            summary: Summary::default(),
            is_over: false,
            achievements: Vec::new(),
        }
    }

    /// Lets puzzles follow the depth that a rating calls for, and not the streak.
    pub(crate) fn follow(&mut self, depth: usize) {
        self.puzzles.rated_depth = Some(depth);
    }

    /// Tells the drill what was beaten in earlier runs.
    pub(crate) fn set_beaten(&mut self, beaten: Vec<Challenge>) {
        self.drill.beaten = beaten;
    }

    /// Sets what the player learnt of the strategy in earlier runs.
    pub(crate) fn set_knowledge(&mut self, knowledge: Knowledge) {
        self.summary.share_before = knowledge.share();
        self.knowledge = knowledge;
    }

    pub(crate) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The number of the current page or exercise, and how many the run began with.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.length.saturating_sub(self.queue.len()), self.length)
    }

    /// The games of the drill that have still to be won, as far as they may be tried yet.
    pub(crate) fn challenges_left(&self) -> Vec<Challenge> {
        Challenge::left(&self.drill.beaten)
    }

    pub(crate) fn course(&self) -> Course {
        self.course
    }

    pub(crate) fn game(&self) -> &Game {
        self.run.as_ref().map_or(&self.page, |run| &run.game)
    }

    /// The current exercise, open or not. There is none on a lesson's page or at the summary.
    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.run.as_ref().map(|run| &run.exercise)
    }

    /// Why the exercise's first move is right.
    pub(crate) fn reason(&self) -> Option<&Reason> {
        self.run.as_ref()?.reason.as_ref()
    }

    /// The follower of the strategy, or of a lesson's plan, in the current position.
    pub(crate) fn follower(&self) -> Option<Follower> {
        match &self.run {
            Some(run) => run.follower(),
            None => self.step?.step().follower(&self.page),
        }
    }

    /// The follower, if a plan has taken over and the player is to see it.
    pub(crate) fn shown_plan(&self) -> Option<Follower> {
        let is_shown = self.run.as_ref().is_none_or(|run| run.shows_plan);
        self.follower()
            .filter(|follower| is_shown && follower.drawing().is_some())
    }

    /// What there is to say for the move that solved the exercise.
    pub(crate) fn last_merit(&self) -> &Merit {
        self.run
            .as_ref()
            .map_or(&Merit::Plain, |run| &run.last_merit)
    }

    /// The move that the player is told to make.
    pub(crate) fn given_move(&self) -> Option<Square> {
        self.run.as_ref().filter(|_| self.is_open())?.given_move()
    }

    /// The current step of the lesson.
    pub(crate) fn step(&self) -> Option<Bookmark> {
        self.step
    }

    /// The cells that the lesson's page, or the end of the exercise, is about.
    pub(crate) fn cells(&self) -> Vec<Square> {
        match (self.step.map(Bookmark::step), self.reason()) {
            _ if self.is_open() => Vec::from_iter(self.given_move()),
            // A finished board shows its winning line.
            _ if self.game().is_over() => Vec::new(),
            // The marks of a plan would be hard to tell from lit cells.
            _ if self.shown_plan().is_some() => Vec::new(),
            (Some(step), _) if step.goal.is_none() => named_cells(&step.text),
            (Some(step), _) => named_cells(&step.answer),
            (None, Some(reason)) => reason.highlights(),
            (None, None) => Vec::new(),
        }
    }

    /// Whether there is an exercise that has been neither solved nor given up.
    pub(crate) fn is_open(&self) -> bool {
        self.effort.is_open
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.effort.is_solved
    }

    /// Whether the exercise is still waiting for its first right move.
    pub(crate) fn is_unbegun(&self) -> bool {
        self.is_open() && self.run.as_ref().is_some_and(ExerciseRun::is_at_start)
    }

    /// Whether the exercise has so far needed no second try and no clue.
    pub(crate) fn is_flawless(&self) -> bool {
        self.effort.stops.is_empty() && !self.effort.helped
    }

    pub(crate) fn stops(&self) -> &[Stop] {
        &self.effort.stops
    }

    /// The summary of the run, once the run is over.
    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.is_over.then_some(&self.summary)
    }

    /// How many moves the player has left to win with. None are left once the exercise is closed.
    pub(crate) fn moves_left(&self) -> usize {
        let open = self.run.as_ref().filter(|_| self.is_open());
        open.and_then(|run| run.target.moves_to_win(&run.game))
            .unwrap_or(0)
    }

    /// How many exercises in a row have been solved without a wrong move.
    pub(crate) fn streak(&self) -> usize {
        self.streak
    }

    /// Removes and returns the achievements gathered since the last call.
    pub(crate) fn take_achievements(&mut self) -> Vec<Achievement> {
        std::mem::take(&mut self.achievements)
    }

    /// Judges a move. Nothing happens if it is not legal or no exercise is open.
    pub(crate) fn attempt(&mut self, square: Square, limit: &Limit) -> Option<Response> {
        let run = self.run.as_mut().filter(|_| self.effort.is_open)?;
        let before = run.game.clone();
        let response = run.attempt(square, &mut self.drill, &self.knowledge, limit)?;
        match &response {
            Response::Right { .. } => self.pass_entry(&before),
            Response::Solved => {
                self.pass_entry(&before);
                self.close(true);
            }
            Response::WinsToo(_) => {}
            Response::Wrong(refutation) => self.stop(Some(refutation)),
        }
        Some(response)
    }

    /// A clue for the next move, that tells more each time.
    pub(crate) fn clue(&mut self, limit: &Limit) -> Option<Clue> {
        let run = self.run.as_mut().filter(|_| self.effort.is_open)?;
        let clue = run.clue(limit)?;
        // A plan that is due has to be recalled, so its drawing gives it away.
        let is_due = matches!(run.exercise.source, Source::Due(_));
        if matches!(clue, Clue::Move(_) | Clue::Rule(_)) || is_due && clue == Clue::Plan {
            self.stop(None);
        }
        self.take_help();
        Some(clue)
    }

    /// Closes the exercise, and gives the way from the board as it stands to the goal.
    pub(crate) fn give_up(&mut self, limit: &Limit) -> Option<Vec<Square>> {
        let run = self.run.as_ref().filter(|_| self.is_open())?;
        let line = run.solution(limit)?;
        self.stop(None);
        self.close(false);
        Some(line)
    }
}
