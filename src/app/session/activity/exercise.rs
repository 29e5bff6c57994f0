//! Exercises, which have a board of their own in front of the game.

use super::view::BoardView;
use crate::app::session::command::{BoardCommand, ExerciseCommand};
use crate::app::session::event::Event;
use crate::app::session::host::Host;
use crate::app::session::job::{Found, Work};
use crate::app::session::progress::CourseProgress;
use crate::app::session::refusal::Refusal;
use crate::coach::{Achievement, Assignment, Clue, Course, Source, Training};
use crate::game::{Game, Square};
use crate::store::record;

pub(crate) struct ExerciseActivity {
    pub(crate) training: Training,
    /// How many exercises have been posed.
    pub(crate) posed: usize,
    /// The puzzle rating, where a record is kept.
    pub(crate) rating: Option<i32>,
    /// The training's board and, while it is being judged, the player's move.
    board: Game,
    /// The cells that the clues for this move have pointed to.
    clue_cells: Vec<Square>,
    /// The move that was last tried or shown, with the position before it.
    last_move: Option<(Game, Square)>,
    pending: Option<Pending>,
}

/// What the player is waiting for.
#[derive(Clone, Copy)]
enum Pending {
    Next,
    Verdict(Square),
    Clue,
    Solution,
}

impl ExerciseActivity {
    /// `game` is the one whose mistakes are to be gone through, if that is the course.
    pub(in crate::app::session) fn new(course: Course, game: &Game, host: &mut Host) -> Self {
        let history = host.recorder.history().unwrap_or_default();
        let progress = CourseProgress::at(&history, record::now());
        let queue = match course {
            // A script's puzzles follow from its seed alone.
            Course::Puzzles(..) if !host.recorder.is_kept() => Vec::new(),
            Course::Puzzles(rules, _) => progress.among_puzzles(rules),
            Course::Lesson(lesson) => progress.lesson(lesson),
            Course::Today => progress.today(),
            Course::Mistakes => vec![Assignment::MistakesOf(game.clone())],
        };
        let mut training = Training::new(host.coach(), course, queue, host.next_seed());
        training.set_beaten(progress.beaten());
        host.forget_board();
        host.events.push(Event::ExercisesStarted);
        let mut activity = Self {
            board: training.game().clone(),
            training,
            posed: 0,
            rating: None,
            clue_cells: Vec::new(),
            last_move: None,
            pending: Some(Pending::Next),
        };
        activity.follow_rating(host);
        activity
    }

    pub(in crate::app::session) fn view(&self) -> BoardView<'_> {
        BoardView {
            plan: None,
            lit: [self.training.cells(), self.clue_cells.clone()].concat(),
            awaits_move: self.training.is_open() && !self.is_busy(),
            ..BoardView::of(&self.board)
        }
    }

    /// Whether an exercise is being looked for, or a move judged.
    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    pub(in crate::app::session) fn apply_to_board(
        &mut self,
        command: BoardCommand,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        self.check_is_ready()?;
        match command {
            BoardCommand::Play(square) => {
                self.check_is_open()?;
                let before = self.board.clone();
                self.board.play(square)?;
                self.last_move = Some((before, square));
                self.wait_for(Pending::Verdict(square), host);
            }
            BoardCommand::Hint => {
                self.check_is_open()?;
                self.wait_for(Pending::Clue, host);
            }
            BoardCommand::Why(square) => self.ask_why(square, host)?,
            BoardCommand::Undo | BoardCommand::Redo => return Err(Refusal::NotInExercise),
        }
        Ok(())
    }

    fn ask_why(&mut self, square: Option<Square>, host: &mut Host) -> Result<(), Refusal> {
        let (board, square) = match self.last_move.as_ref().filter(|_| square.is_none()) {
            Some((before, square)) => (before, Some(*square)),
            None => (&self.board, square),
        };
        host.ask_why(board, square)?;
        // An explanation names the best move. In the drill, one of a move that is past is free.
        let is_drill =
            (self.training.exercise()).is_some_and(|it| matches!(it.source, Source::Drill(_)));
        if !is_drill || *board == self.board {
            self.training.take_help();
            self.record_achievements(host);
        }
        Ok(())
    }

    pub(in crate::app::session) fn apply(
        &mut self,
        command: ExerciseCommand,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        self.check_is_ready()?;
        match (command, self.training.next_lesson()) {
            (ExerciseCommand::Next, Some(lesson)) => {
                *self = Self::new(Course::Lesson(lesson), &self.board, host);
            }
            (ExerciseCommand::Next, None) => self.wait_for(Pending::Next, host),
            (ExerciseCommand::GiveUp, _) => {
                self.check_is_open()?;
                self.wait_for(Pending::Solution, host);
            }
        }
        Ok(())
    }

    fn check_is_ready(&self) -> Result<(), Refusal> {
        (!self.is_busy())
            .then_some(())
            .ok_or(Refusal::ComputersTurn)
    }

    fn check_is_open(&self) -> Result<(), Refusal> {
        (self.training.is_open().then_some(())).ok_or(Refusal::NoExercise)
    }

    fn wait_for(&mut self, pending: Pending, host: &mut Host) {
        self.pending = Some(pending);
        (host.job, host.coaching.query) = (None, None);
    }

    pub(in crate::app::session) fn work(&self) -> Option<Work> {
        let (pending, mut training) = (self.pending?, self.training.clone());
        let moves_before = training.game().moves().len();
        Some(Box::new(move |limit, report| {
            let event = match pending {
                Pending::Next => {
                    let found = training.advance(limit);
                    Some(found.map_or_else(Event::NoPuzzle, |()| Event::Posed))
                }
                Pending::Verdict(square) => {
                    let response = training.attempt(square, limit);
                    response.map(|response| Event::Judged(response, moves_before))
                }
                Pending::Clue => training.clue(limit).map(Event::Clue),
                Pending::Solution => training.give_up(limit).map(Event::GaveUp),
            };
            report(Found::Exercise(Box::new((training, event))));
        }))
    }

    /// Takes the training back from a job, with what came of it.
    pub(in crate::app::session) fn take(
        &mut self,
        training: Training,
        event: Option<Event>,
        host: &mut Host,
    ) {
        let is_same_move = training.is_open() && training.game() == self.training.game();
        if !is_same_move || matches!(event, Some(Event::Posed)) {
            self.clue_cells.clear();
        }
        match &event {
            Some(Event::Posed) => (self.posed, self.last_move) = (self.posed + 1, None),
            Some(Event::Clue(Clue::Cells(cells))) => self.clue_cells.clone_from(cells),
            Some(Event::Clue(Clue::Move(square))) => self.clue_cells = vec![*square],
            Some(Event::GaveUp(line)) => {
                self.last_move = line.first().map(|&it| (self.board.clone(), it));
            }
            _ => {}
        }
        (self.board, self.training, self.pending) = (training.game().clone(), training, None);
        host.forget_board();
        host.events.extend(event);
        self.record_achievements(host);
    }

    fn record_achievements(&mut self, host: &mut Host) {
        for achievement in self.training.take_achievements() {
            host.recorder.add_achievement(&achievement);
            match achievement {
                Achievement::Puzzle { .. } => self.follow_rating(host),
                Achievement::Lesson(lesson) => host.events.push(Event::LessonDone(lesson)),
                _ => {}
            }
        }
    }

    /// Without a record the puzzles follow the streak.
    fn follow_rating(&mut self, host: &mut Host) {
        if let Some(history) = host.recorder.kept_history() {
            self.training.follow(history.puzzle_depth());
            self.rating = Some(history.puzzle_rating().value());
        }
    }
}
