//! Slow work, as jobs that can run on any thread and be cancelled.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

use super::activity::Progress;
use super::view::{Pace, Task};
use crate::coach::{Explanation, Hint, Review, Training, Value};
use crate::engine::Limit;
use crate::game::{Game, Square};
use crate::player::{Choice, Player, PlayerError};
use crate::store::LoadError;

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JobKind {
    /// The computer's move.
    Move,
    /// The computer's move in a demo, where it plays both sides.
    Demo,
    Hint,
    Why,
    Review,
    /// Finding an exercise, or judging a move in one.
    Exercise,
    /// What the coach keeps on show beside the board.
    Advice,
    /// The review of a finished game, for the record.
    Record,
    /// Reading a pipe, which may never end.
    Read,
    /// A script's wait for a friend on another computer.
    Friend,
    /// A person's wait for a friend on another computer. The person may do other things meanwhile.
    Listen,
}

impl JobKind {
    pub(super) fn task(self, progress: Option<(usize, usize)>) -> Task {
        let (pace, label) = match self {
            Self::Move | Self::Exercise => (Pace::Reply, "Thinking"),
            Self::Demo => (Pace::Demo, "Thinking"),
            Self::Hint => (Pace::Asked, "Looking for a hint"),
            Self::Why => (Pace::Asked, "The coach is thinking"),
            Self::Review => (Pace::Asked, "Judging the moves"),
            Self::Read => (Pace::Asked, "Waiting for a game to arrive"),
            Self::Friend => (Pace::Asked, "Waiting for your friend"),
            Self::Listen => (Pace::Meanwhile, "Waiting for your friend"),
            Self::Advice => (Pace::Background, "The coach is thinking"),
            Self::Record => (Pace::Background, "Judging the moves"),
        };
        Task {
            pace,
            label,
            progress,
        }
    }
}

pub(super) enum Found {
    Move(Result<Choice, PlayerError>),
    Value(Square, Value),
    GoodReplies(Vec<(Square, usize)>),
    Hint(Box<Hint>),
    BestLine(Vec<Square>),
    Explanation(Box<(Game, Explanation)>),
    Review(Box<Review>),
    Exercise(Box<(Training, Option<Progress>)>),
    Text(Result<String, LoadError>),
    /// The wait for news of a friend on another computer is over.
    News,
    /// How many parts are done, and how many there are.
    Progress(usize, usize),
    /// The last report of every job.
    Done,
}

pub(super) type Work = Box<dyn FnOnce(&Limit, &dyn Fn(Found)) + Send>;

/// Slow work for a front end to run. The session cancels a job once its reports could no longer be
/// used.
pub(crate) struct Job {
    pub(crate) task: Task,
    limit: Limit,
    work: Work,
}

/// One result of a [`Job`], to be handed back to the session.
pub(crate) struct JobReport {
    found: Found,
    limit: Limit,
}

impl Job {
    pub(crate) fn run(self, report: &dyn Fn(JobReport)) {
        let limit = &self.limit;
        let report = |found| {
            let limit = limit.clone();
            report(JobReport { found, limit });
        };
        (self.work)(limit, &report);
        report(Found::Done);
    }

    /// Runs the job and returns its reports, except that `progress` is told at once how many of the
    /// job's parts are done, and how many there are.
    pub(crate) fn finish(self, progress: &dyn Fn(usize, usize)) -> Vec<JobReport> {
        let reports = RefCell::new(Vec::new());
        self.run(&|report| match report.found {
            Found::Progress(done, all) => progress(done, all),
            _ => reports.borrow_mut().push(report),
        });
        reports.into_inner()
    }
}

impl JobReport {
    /// The report's content, or `None` if its job has been cancelled.
    pub(super) fn found(self) -> Option<Found> {
        (!self.limit.is_cancelled()).then_some(self.found)
    }
}

/// The session's handle on the running job. Only one job runs at a time, so that none slows down a
/// more urgent one.
pub(super) struct JobHandle {
    pub(super) kind: JobKind,
    pub(super) progress: Option<(usize, usize)>,
    limit: Limit,
}

impl JobHandle {
    /// Creates a job and its handle. Dropping the handle cancels the job.
    pub(super) fn start(kind: JobKind, work: Work) -> (Self, Job) {
        let limit = Limit::none();
        let handle = Self {
            kind,
            progress: None,
            limit: limit.clone(),
        };
        let task = kind.task(None);
        (handle, Job { task, limit, work })
    }
}

impl Drop for JobHandle {
    fn drop(&mut self) {
        self.limit.cancel();
    }
}

/// A player that outlasts any one job, such as another program.
#[derive(Clone)]
pub(crate) struct SharedPlayer {
    pub(super) name: String,
    player: Arc<Mutex<Box<dyn Player>>>,
}

impl SharedPlayer {
    pub(crate) fn new(name: String, player: Box<dyn Player>) -> Self {
        let player = Arc::new(Mutex::new(player));
        Self { name, player }
    }

    /// The work of choosing this player's move in `game`.
    pub(super) fn think(self, game: Game) -> Work {
        Box::new(move |limit, report| {
            let mut player = self.player.lock().unwrap_or_else(PoisonError::into_inner);
            report(Found::Move(player.choose(&game, limit)));
        })
    }
}
