//! Slow work, as jobs that can run on any thread and be cancelled.

use std::cell::RefCell;

use super::coaching::CoachFound;
use super::practice::{PracticeFound, PracticeRequest};
use super::{Activity, Command, Session};
use crate::engine::Limit;
use crate::game::{Game, Square};
use crate::player::{Choice, PlayerError};

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The computer's move.
    Move,
    Hint,
    Why,
    Review,
    /// Finding a puzzle, or judging a move in one.
    Practice,
    /// What the coach keeps on show beside the board.
    Advice,
    /// The review of a finished game, for the record.
    Record,
}

/// Work that the player has asked for and is waiting on.
#[derive(Clone)]
pub(super) enum Request {
    Hint,
    /// The position before the move, and the move.
    Why(Box<Game>, Square),
    Review,
    /// A review, and then a replay of its key mistake.
    Retry,
    Practice(PracticeRequest),
}

pub(super) enum Found {
    Move(Result<Choice, PlayerError>),
    Coach(CoachFound),
    Practice(Box<PracticeFound>),
    /// So many parts of so many are done.
    Progress(usize, usize),
    /// The last finding of every job.
    Done,
}

pub(super) type Work = Box<dyn FnOnce(&Limit, &dyn Fn(Found)) + Send>;

/// The session cancels the job once its findings could no longer be used.
pub(crate) struct Job {
    pub(crate) task: Task,
    limit: Limit,
    work: Work,
}

/// One result of a [`Job`], for [`Command::Found`](super::Command::Found).
pub(crate) struct Finding {
    found: Found,
    limit: Limit,
}

impl Job {
    pub(crate) fn run(self, report: &dyn Fn(Finding)) {
        let limit = &self.limit;
        let report = |found| {
            let limit = limit.clone();
            report(Finding { found, limit });
        };
        (self.work)(limit, &report);
        report(Found::Done);
    }
}

impl Finding {
    /// How many parts of how many are done, if that is all that this says.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        match self.found {
            Found::Progress(done, all) => Some((done, all)),
            _ => None,
        }
    }
}

/// One job runs at a time, so that none holds up a more urgent one.
#[derive(Default)]
pub(super) struct Jobs {
    pub(super) request: Option<Request>,
    running: Option<(Task, Limit)>,
    progress: Option<(usize, usize)>,
}

impl Jobs {
    pub(super) fn ask(&mut self, request: Request) {
        self.restart();
        self.request = Some(request);
    }

    /// Says whether there was a request.
    pub(super) fn withdraw_request(&mut self) -> bool {
        self.request.take().inspect(|_| self.restart()).is_some()
    }

    /// Stops the job that is out. Whatever is still wanted is handed out again.
    pub(super) fn restart(&mut self) {
        self.progress = None;
        if let Some((_, limit)) = self.running.take() {
            limit.cancel();
        }
    }

    pub(super) fn stop_if(&mut self, task: Task) {
        if self.running.as_ref().is_some_and(|it| it.0 == task) {
            self.restart();
        }
    }

    pub(super) fn cancel(&mut self) {
        self.request = None;
        self.restart();
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.restart();
    }
}

impl Session {
    /// The most urgent work, whether its job is out yet or not.
    pub(crate) fn task(&self) -> Option<Task> {
        let moves = self.activity() == Activity::Game && self.is_computers_turn();
        Some(match self.jobs.request {
            Some(Request::Hint) => Task::Hint,
            Some(Request::Why(..)) => Task::Why,
            Some(Request::Review | Request::Retry) => Task::Review,
            Some(Request::Practice(_)) => Task::Practice,
            None if moves && !self.is_paused() => Task::Move,
            None if self.wants_advice() => Task::Advice,
            None => self.progress.unreviewed().map(|_| Task::Record)?,
        })
    }

    /// How many parts of the job that is out are done, of how many.
    pub(crate) fn task_progress(&self) -> Option<(usize, usize)> {
        self.jobs.progress
    }

    /// The job for the most urgent work, unless it is out already. Any other job is cancelled.
    pub(crate) fn job(&mut self) -> Option<Job> {
        let task = self.task();
        if self.jobs.running.as_ref().map(|it| it.0) == task {
            return None;
        }
        self.jobs.restart();
        let task = task?;
        let work = match (self.jobs.request.clone(), task) {
            (Some(Request::Hint), _) => self.find_hint(),
            (Some(Request::Why(game, square)), _) => self.explain(*game, square),
            (Some(Request::Review | Request::Retry), _) => self.review_of(self.game().clone()),
            (Some(Request::Practice(request)), _) => self.practise(request)?,
            (None, Task::Move) => self.think(),
            (None, Task::Advice) => self.advise(),
            (None, _) => self.review_of(self.progress.unreviewed()?.clone()),
        };
        let limit = Limit::none();
        self.jobs.running = Some((task, limit.clone()));
        Some(Job { task, limit, work })
    }

    pub(super) fn take_finding(&mut self, Finding { found, limit }: Finding) {
        match found {
            _ if limit.is_cancelled() => {}
            Found::Move(choice) => self.take_move(choice),
            Found::Coach(found) => self.hear_coach(found),
            Found::Practice(found) => self.take_practice(*found),
            Found::Progress(done, all) => self.jobs.progress = Some((done, all)),
            // Whatever the job did not find, asking again would not find either.
            Found::Done => {
                let task = self.jobs.running.as_ref().map(|it| it.0);
                self.coaching.advice.is_complete |= task == Some(Task::Advice);
                self.jobs.cancel();
            }
        }
    }

    /// Runs the most urgent job in place, and takes in all that it finds. Its events wait.
    pub(crate) fn finish_job(&mut self) {
        let findings = RefCell::new(Vec::new());
        if let Some(job) = self.job() {
            job.run(&|finding| findings.borrow_mut().push(finding));
        }
        for finding in findings.into_inner() {
            // A finding is never refused.
            let _ = self.prepare(Command::Found(finding));
        }
    }

    /// Cancels the job that is out, until a front end asks for it again.
    pub(crate) fn stop_work(&mut self) {
        self.jobs.restart();
    }
}
