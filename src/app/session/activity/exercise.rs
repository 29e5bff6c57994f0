//! Puzzles, lessons and the drill, which have a board of their own in front of the game.

use super::view::BoardView;
use crate::app::session::command::{BoardCommand, ExerciseCommand};
use crate::app::session::event::Event;
use crate::app::session::host::Host;
use crate::app::session::job::{Found, Work};
use crate::app::session::refusal::Refusal;
use crate::coach::{Achievement, Clue, Lesson, PuzzleChoice, Training};
use crate::game::{Game, Rules, Square};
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
    pub(in crate::app::session) fn of_puzzles(
        rules: Rules,
        choice: PuzzleChoice,
        host: &mut Host,
    ) -> Self {
        let mut training = Training::of_puzzles(host.coach(), rules, host.next_seed(), choice);
        let history = host.recorder.kept_history();
        let due = history.iter().flat_map(|it| it.due_mistakes(record::now()));
        training.bring_back(due.map(|mistake| mistake.position.into()).collect());
        let mut exercise = Self::start(training, host);
        exercise.follow_rating(host);
        exercise
    }

    pub(in crate::app::session) fn of_lesson(lesson: &'static Lesson, host: &mut Host) -> Self {
        let due = (host.recorder.history()).map(|it| it.due_drills(record::now()));
        let missed = due.into_iter().flatten().map(Game::from).collect();
        let training = Training::of_lesson(host.coach(), lesson, host.next_seed(), missed);
        Self::start(training, host)
    }

    fn start(training: Training, host: &mut Host) -> Self {
        host.forget_board();
        host.events.push(Event::ExercisesStarted);
        Self {
            board: training.game().clone(),
            training,
            posed: 0,
            rating: None,
            clue_cells: Vec::new(),
            last_move: None,
            pending: Some(Pending::Next),
        }
    }

    pub(in crate::app::session) fn view(&self) -> BoardView<'_> {
        BoardView {
            lit: [self.training.cells(), self.clue_cells.clone()].concat(),
            awaits_move: self.training.is_open() && !self.is_busy(),
            ..BoardView::of(&self.board)
        }
    }

    /// Whether an exercise is being looked for, or a move judged.
    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    /// The lesson that follows the one in hand, once that is at its last step.
    pub(crate) fn next_lesson(&self) -> Option<&'static Lesson> {
        let ended = self.training.lesson().filter(|_| self.training.is_last())?;
        Lesson::numbered(ended.number() + 1)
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
            BoardCommand::Why(square) => {
                match self.last_move.as_ref().filter(|_| square.is_none()) {
                    Some((before, square)) => host.ask_why(before, Some(*square))?,
                    None => host.ask_why(&self.board, square)?,
                }
                // An explanation names the best move.
                self.training.take_help();
            }
            BoardCommand::Undo | BoardCommand::Redo => return Err(Refusal::NotInExercise),
        }
        Ok(())
    }

    pub(in crate::app::session) fn apply(
        &mut self,
        command: ExerciseCommand,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        self.check_is_ready()?;
        match (command, self.next_lesson()) {
            (ExerciseCommand::Next, Some(lesson)) => *self = Self::of_lesson(lesson, host),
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
                    let found = training.next_puzzle(limit);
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
        mut training: Training,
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
        let achievements = training.take_achievements();
        (self.board, self.training, self.pending) = (training.game().clone(), training, None);
        host.forget_board();
        host.events.extend(event);
        for achievement in achievements {
            host.recorder.add_achievement(&achievement);
            match achievement {
                Achievement::Puzzle { .. } => self.follow_rating(host),
                Achievement::Lesson(lesson) => host.events.push(Event::LessonDone(lesson)),
                Achievement::Drill { .. } => {}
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
