//! Puzzles, lessons and the drill, which have a board of their own in front of the game.

use rand::RngExt;

use super::job::{Found, Request, Work};
use super::{Command, Event, Refusal, Session};
use crate::coach::{Achievement, Clue, Lesson, PuzzleChoice, Training};
use crate::game::{Game, Rules, Square};
use crate::store::record::{self, Attempt, Record, RecordError};

pub(super) struct Practice {
    training: Training,
    /// The training's board and, while it is being judged, the player's move.
    pub(super) board: Game,
    /// How many puzzles have been posed.
    posed: usize,
    /// The cells that the clues for this move have pointed to.
    clue_cells: Vec<Square>,
    /// The puzzle rating, where a record is kept.
    rating: Option<i32>,
}

#[derive(Clone, Copy)]
pub(super) enum PracticeRequest {
    Next,
    Attempt(Square),
    Clue,
    GiveUp,
}

/// A job works on a copy of the training, and hands it back with what came of it.
pub(super) type PracticeFound = (Training, Option<Event>);

impl Session {
    pub(crate) fn training(&self) -> Option<&Training> {
        Some(&self.practice.as_ref()?.training)
    }

    /// The number of the puzzle on the board, from 1.
    pub(crate) fn puzzle_number(&self) -> usize {
        self.practice.as_ref().map_or(0, |practice| practice.posed)
    }

    pub(crate) fn puzzle_rating(&self) -> Option<i32> {
        self.practice.as_ref()?.rating
    }

    /// Whether a puzzle is being looked for, or a move judged.
    pub(crate) fn is_practice_busy(&self) -> bool {
        matches!(self.jobs.request, Some(Request::Practice(_)))
    }

    /// The cells to light on the board of a puzzle or a lesson.
    pub(crate) fn practice_cells(&self) -> Vec<Square> {
        let cells = |it: &Practice| [it.training.cells(), it.clue_cells.clone()].concat();
        self.practice.as_ref().map(cells).unwrap_or_default()
    }

    /// Every lesson, and whether the player has done it.
    pub(crate) fn lessons(&mut self) -> Vec<(&'static Lesson, bool)> {
        let history = self.history();
        let is_done = |name| history.as_ref().is_some_and(|it| it.has_done(name));
        let lessons = Lesson::all().iter();
        lessons.map(|it| (it, is_done(&it.name))).collect()
    }

    /// The lesson to offer: the first that has not been done, or else the drill.
    pub(crate) fn lesson_to_do(&mut self) -> usize {
        let lessons = self.lessons();
        let undone = lessons.iter().position(|&(_, is_done)| !is_done);
        undone.map_or(lessons.len(), |index| index + 1)
    }

    /// The lesson that follows the one in hand, once that is at its last step.
    pub(crate) fn next_lesson(&self) -> Option<&'static Lesson> {
        let ended = self.training().filter(|it| it.is_last())?.lesson()?;
        Lesson::numbered(ended.number() + 1)
    }

    pub(super) fn start_puzzles(&mut self, rules: Option<Rules>, choice: PuzzleChoice) {
        let (rules, seed) = (rules.unwrap_or(self.rules()), self.practice_seed());
        let mut training = Training::of_puzzles(self.coach(), rules, seed, choice);
        let history = self.keeps_a_record().then(|| self.history()).flatten();
        let due = history.iter().flat_map(|it| it.due_mistakes(record::now()));
        training.bring_back(due.map(|mistake| mistake.position.into()).collect());
        self.start_practice(training);
        self.follow_rating();
    }

    pub(super) fn start_lesson(&mut self, number: usize) -> Result<(), Refusal> {
        let lesson = Lesson::numbered(number).ok_or(Refusal::NoSuchLesson(Lesson::all().len()))?;
        let due = self.history().map(|it| it.due_drills(record::now()));
        let (missed, seed) = (
            due.into_iter().flatten().map(Game::from),
            self.practice_seed(),
        );
        self.start_practice(Training::of_lesson(
            self.coach(),
            lesson,
            seed,
            missed.collect(),
        ));
        Ok(())
    }

    /// The first run follows from the seed alone, and each later one differs.
    fn practice_seed(&mut self) -> u64 {
        std::mem::replace(&mut self.options.seed, self.dice.random())
    }

    fn start_practice(&mut self, training: Training) {
        self.practice = Some(Practice {
            board: training.game().clone(),
            training,
            posed: 0,
            clue_cells: Vec::new(),
            rating: None,
        });
        self.turn_page();
        self.jobs.ask(Request::Practice(PracticeRequest::Next));
        self.events.push(Event::PracticeStarted);
    }

    pub(super) fn run_in_practice(&mut self, command: Command) -> Result<(), Refusal> {
        let next_lesson = self.next_lesson();
        let practice = self.practice.as_mut().ok_or(Refusal::NoPuzzle)?;
        let request = match (command, next_lesson) {
            _ if self.jobs.request.is_some() => return Err(Refusal::ComputersTurn),
            (Command::NextPuzzle, Some(lesson)) => return self.start_lesson(lesson.number()),
            (Command::NextPuzzle, None) => PracticeRequest::Next,
            (Command::Play(_) | Command::Hint | Command::GiveUp, _)
                if !practice.training.is_open() =>
            {
                return Err(Refusal::NoPuzzle);
            }
            (Command::Play(square), _) => {
                practice.board.play(square)?;
                PracticeRequest::Attempt(square)
            }
            (Command::Hint, _) => PracticeRequest::Clue,
            (Command::GiveUp, _) => PracticeRequest::GiveUp,
            _ => return Err(Refusal::NotInPractice),
        };
        self.jobs.ask(Request::Practice(request));
        Ok(())
    }

    pub(super) fn practise(&self, request: PracticeRequest) -> Option<Work> {
        let mut training = self.training()?.clone();
        let moves_before = training.game().moves().len();
        Some(Box::new(move |limit, report| {
            let event = match request {
                PracticeRequest::Next => {
                    let found = training.next_puzzle(limit);
                    Some(found.map_or_else(Event::NoPuzzle, |()| Event::PuzzlePosed))
                }
                PracticeRequest::Attempt(square) => {
                    let response = training.attempt(square, limit);
                    response.map(|response| Event::Judged(response, moves_before))
                }
                PracticeRequest::Clue => training.clue(limit).map(Event::Clue),
                PracticeRequest::GiveUp => training.give_up(limit).map(Event::GaveUp),
            };
            report(Found::Practice(Box::new((training, event))));
        }))
    }

    pub(super) fn take_practice(&mut self, (mut training, event): PracticeFound) {
        let achievements = training.take_achievements();
        if let Some(practice) = &mut self.practice {
            let is_posed = matches!(event, Some(Event::PuzzlePosed));
            practice.posed += usize::from(is_posed);
            match &event {
                Some(Event::Clue(Clue::Cells(cells))) => practice.clue_cells.clone_from(cells),
                Some(Event::Clue(Clue::Move(square))) => practice.clue_cells = vec![*square],
                _ if !is_posed
                    && training.is_open()
                    && training.game() == practice.training.game() => {}
                _ => practice.clue_cells.clear(),
            }
            practice.board = training.game().clone();
            practice.training = training;
        }
        if let Some(Event::NoPuzzle(_)) = event {
            self.practice = None;
        }
        self.turn_page();
        self.events.extend(event);
        for achievement in achievements {
            self.write_record(|record| enter(record, &achievement));
            match achievement {
                Achievement::Puzzle { .. } => self.follow_rating(),
                Achievement::Lesson(lesson) => self.events.push(Event::LessonDone(lesson)),
                Achievement::Drill { .. } => {}
            }
        }
    }

    /// Without a record the puzzles follow the streak.
    fn follow_rating(&mut self) {
        let history = self.keeps_a_record().then(|| self.history()).flatten();
        if let Some((practice, history)) = self.practice.as_mut().zip(history) {
            practice.training.follow(history.puzzle_depth());
            practice.rating = Some(history.puzzle_rating().value());
        }
    }
}

fn enter(record: &mut Record, achievement: &Achievement) -> Result<(), RecordError> {
    match *achievement {
        Achievement::Puzzle {
            ref game,
            idea,
            depth,
            solved,
            own_mistake,
        } => record.add_puzzle(Attempt {
            position: game.current(),
            idea: idea.name(),
            depth,
            solved,
            own_mistake,
        }),
        Achievement::Drill { ref game, passed } => record.add_drill(game.current(), passed),
        Achievement::Lesson(lesson) => record.add_lesson(&lesson.name),
    }
}
