//! Which job is the most urgent, and where its reports go.

use std::cell::RefCell;

use super::activity::ActivityKind;
use super::coaching::{self, Query};
use super::command::Command;
use super::event::Event;
use super::job::{Found, Job, JobHandle, JobKind, JobReport};
use super::stack::OnBoard;
use super::state::Session;
use crate::coach::Review;
use crate::engine::Limit;

impl Session {
    /// The most urgent work, whether its job is out yet or not.
    pub(crate) fn task(&self) -> Option<JobKind> {
        let (coaching, activity) = (&self.host.coaching, self.activity());
        if let Some(query) = &coaching.query {
            Some(query.kind())
        } else if self.exercise().is_some_and(|it| it.is_busy()) {
            Some(JobKind::Exercise)
        } else if activity == ActivityKind::Game && self.in_play().is_thinking() {
            Some(JobKind::Move)
        } else if self.view().advice.is_some_and(|it| !it.is_complete) {
            Some(JobKind::Advice)
        } else {
            // A script's games are reviewed only as it ends.
            let owed = self.host.recorder.unreviewed();
            (self.options().on_terminal && owed.is_some()).then_some(JobKind::Record)
        }
    }

    /// How many parts of the job that is out are done, of how many.
    pub(crate) fn task_progress(&self) -> Option<(usize, usize)> {
        self.host.job.as_ref()?.progress
    }

    /// The job for the most urgent work, unless it is out already. Any other job is cancelled.
    pub(crate) fn job(&mut self) -> Option<Job> {
        let kind = self.task();
        if self.host.job.as_ref().map(|job| job.kind) == kind {
            return None;
        }
        self.stop_work();
        let (kind, coach) = (kind?, self.host.coach());
        let work = match kind {
            JobKind::Hint | JobKind::Why | JobKind::Review => {
                let told = (self.host.coaching.told.clone()).filter(|_| kind != JobKind::Review);
                (self.host.coaching.query.clone()?).work(coach.keeping_plan(told))
            }
            JobKind::Exercise => self.exercise()?.work()?,
            JobKind::Move => {
                let saved = &self.stack.game()?.saved;
                self.host.think(&saved.game, saved.level)
            }
            JobKind::Advice => {
                self.host.coaching.advice.values.clear();
                let (board, in_depth) = (self.board().clone(), self.stack.analysis().is_some());
                coaching::advise(coach, board, in_depth, self.options().on_terminal)
            }
            JobKind::Record => Query::Review(self.host.recorder.unreviewed()?.clone()).work(coach),
        };
        let (handle, job) = JobHandle::start(kind, work);
        self.host.job = Some(handle);
        Some(job)
    }

    /// Cancels the job that is out, until a front end asks for it again.
    pub(crate) fn stop_work(&mut self) {
        self.host.job = None;
    }

    /// Runs the most urgent job in place, and takes in all that it finds. Its events wait.
    pub(crate) fn finish_job(&mut self) {
        let reports = RefCell::new(Vec::new());
        if let Some(job) = self.job() {
            job.run(&|report| reports.borrow_mut().push(report));
        }
        for report in reports.into_inner() {
            // A report is never refused.
            let _ = self.prepare(Command::Found(report));
        }
    }

    /// Finishes the work that the record is still owed.
    pub(crate) fn close(&mut self) {
        self.stop_work();
        while let Some(game) = self.host.recorder.unreviewed()
            && let Some(review) = self.host.coach().review(game, &Limit::none(), |_, _| {})
        {
            self.host.recorder.add_review(&review);
        }
    }

    pub(super) fn take_report(&mut self, report: JobReport) {
        let (Some(found), host) = (report.found(), &mut self.host) else {
            return;
        };
        let advice = &mut host.coaching.advice;
        match found {
            Found::Move(choice) => {
                if let Some(OnBoard::Game(game)) = self.stack.on_board() {
                    game.take_move(choice, host);
                }
            }
            Found::Exercise(found) => {
                let (training, event) = *found;
                let has_none = matches!(event, Some(Event::NoPuzzle(_)));
                if let Some(OnBoard::Exercise(exercise)) = self.stack.on_board() {
                    exercise.take(training, event, host);
                }
                if has_none {
                    self.stack.close();
                }
            }
            Found::Value(square, value) => advice.values.push((square, value)),
            Found::GoodReplies(counts) => advice.good_replies = counts,
            Found::BestLine(line) => advice.best_line = line,
            Found::Hint(hint) => {
                let board = self.board().clone();
                let host = &mut self.host;
                host.coaching.take_hint(*hint, &board);
                (host.events).extend(host.coaching.query.take().map(|_| Event::Hinted));
            }
            Found::Explanation(found) => {
                host.coaching.remember_plan(&found.0, &found.1.reason);
                host.events.push(match host.coaching.query.take() {
                    Some(Query::Try(..)) => Event::Tried(found),
                    _ => Event::Explained(found),
                });
            }
            Found::Review(review) => self.take_review(*review),
            Found::Progress(done, all) => {
                host.job
                    .iter_mut()
                    .for_each(|job| job.progress = Some((done, all)));
            }
            // Whatever the job did not find, asking again would not find either.
            Found::Done => {
                advice.is_complete |= host
                    .job
                    .take()
                    .is_some_and(|job| job.kind == JobKind::Advice);
                host.coaching.query = None;
            }
        }
    }

    fn take_review(&mut self, review: Review) {
        self.host.recorder.add_review(&review);
        if review.game == *self.game() {
            self.host.coaching.review = Some(review);
        }
        self.stop_work();
        match self.host.coaching.query.take() {
            Some(Query::Review(_)) => self.host.events.push(Event::Reviewed),
            Some(Query::Retry(_)) => {
                let refusal = self.replay(None).err();
                self.host.events.extend(refusal.map(Event::Refused));
            }
            Some(Query::Annotate(game, path)) if game == *self.game() => {
                let refusal = self.write_file(&path, crate::store::Consent::Script).err();
                self.host.events.extend(refusal.map(Event::Refused));
            }
            _ => {}
        }
    }
}
