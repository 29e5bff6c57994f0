//! Slow work, as jobs that can run on any thread and be cancelled.

use std::sync::{Arc, Mutex, PoisonError};

use super::event::Event;
use crate::coach::{Explanation, Hint, Review, Training, Value};
use crate::engine::Limit;
use crate::game::{Game, Square};
use crate::player::{Choice, Player, PlayerError};

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    /// The computer's move.
    Move,
    Hint,
    Why,
    Review,
    /// Finding an exercise, or judging a move in one.
    Exercise,
    /// What the coach keeps on show beside the board.
    Advice,
    /// The review of a finished game, for the record.
    Record,
}

pub(super) enum Found {
    Move(Result<Choice, PlayerError>),
    Value(Square, Value),
    GoodReplies(Vec<(Square, usize)>),
    Hint(Box<Hint>),
    BestLine(Vec<Square>),
    Explanation(Box<(Game, Explanation)>),
    Review(Box<Review>),
    /// A job works on a copy of the training, and hands it back with what came of it.
    Exercise(Box<(Training, Option<Event>)>),
    /// So many parts of so many are done.
    Progress(usize, usize),
    /// The last report of every job.
    Done,
}

pub(super) type Work = Box<dyn FnOnce(&Limit, &dyn Fn(Found)) + Send>;

/// The session cancels the job once its reports could no longer be used.
pub(crate) struct Job {
    pub(crate) kind: JobKind,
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
}

impl JobReport {
    /// How many parts of how many are done, if that is all that this says.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        match self.found {
            Found::Progress(done, all) => Some((done, all)),
            _ => None,
        }
    }

    /// A job that was cancelled has found nothing.
    pub(super) fn found(self) -> Option<Found> {
        (!self.limit.is_cancelled()).then_some(self.found)
    }
}

/// The job that is out. One runs at a time, so that none holds up a more urgent one.
pub(super) struct JobHandle {
    pub(super) kind: JobKind,
    pub(super) progress: Option<(usize, usize)>,
    limit: Limit,
}

impl JobHandle {
    /// Dropping the handle cancels the job.
    pub(super) fn start(kind: JobKind, work: Work) -> (Self, Job) {
        let limit = Limit::none();
        let handle = Self {
            kind,
            progress: None,
            limit: limit.clone(),
        };
        (handle, Job { kind, limit, work })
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

    /// The search for its move.
    pub(super) fn think(self, game: Game) -> Work {
        Box::new(move |limit, report| {
            let mut player = self.player.lock().unwrap_or_else(PoisonError::into_inner);
            report(Found::Move(player.choose(&game, limit)));
        })
    }
}
