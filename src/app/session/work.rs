//! Which job is the most urgent, and where its reports go.

use super::Session;
use super::activity::{Activity, Demonstration, Next};
use super::coaching::{AfterReview, Query};
use super::context::Context;
use super::job::{Found, Job, JobHandle, JobKind};
use super::refusal::{Refusal, refuse};
use super::view::{BoardView, Tone};
use crate::app::wording::{self, Voice, strategy};
use crate::coach::{Coach, Explanation, Hint, Reason, Review};
use crate::engine::Limit;
use crate::game::Game;
use crate::store::Consent;

impl Session {
    /// The most urgent work, whether or not its job has been started. The computer does not move
    /// while a dialog covers the board.
    pub(super) fn task(&self) -> Option<JobKind> {
        let cx = &self.cx;
        let may_run = |kind: &JobKind| {
            cx.out.dialog.is_none() || !matches!(kind, JobKind::Move | JobKind::Demo)
        };
        // A script's games are reviewed only when the session closes.
        let is_owed = cx.options.on_terminal && cx.recorder.unreviewed().is_some();
        (cx.coaching.query.as_ref().map(Query::kind))
            .or_else(|| self.stack.front().task(cx).filter(may_run))
            .or(is_owed.then_some(JobKind::Record))
            .or_else(|| self.link_task())
            .filter(|_| !self.has_quit)
    }

    /// The job for the most urgent work, unless that job is already running. Any other job is
    /// cancelled.
    pub(crate) fn job(&mut self) -> Option<Job> {
        let (kind, cx) = (self.task(), &mut self.cx);
        if cx.job.as_ref().map(|job| job.kind) == kind {
            return None;
        }
        cx.job = None;
        let work = match (cx.coaching.query.clone(), kind?) {
            (Some(query), _) => query.work(cx),
            (None, JobKind::Record) => {
                Query::Review(cx.recorder.unreviewed()?.clone(), AfterReview::Retry).work(cx)
            }
            (None, JobKind::Friend | JobKind::Listen) => self.link_work()?,
            (None, _) => self.stack.front().work(cx)?,
        };
        let (handle, job) = JobHandle::start(kind?, work);
        self.cx.job = Some(handle);
        Some(job)
    }

    /// Reviews, on this thread, the finished games whose findings the record still lacks.
    pub(super) fn review_for_the_record(&mut self) {
        let cx = &mut self.cx;
        cx.job = None;
        while let Some(game) = cx.recorder.unreviewed()
            && let Some(review) =
                Coach::beside(&cx.computer).review(game, &Limit::none(), |_, _| {})
        {
            cx.recorder.add_review(&review);
        }
    }

    pub(super) fn take_found(&mut self, found: Found) -> Result<(), Refusal> {
        let advice = &mut self.cx.coaching.advice;
        match found {
            Found::Value(square, value) => advice.values.found.push((square, value)),
            Found::GoodReplies(counts) => advice.values.good_replies = counts,
            Found::BestLine(line) => advice.best_line = line,
            Found::Hint(hint) => self.take_hint(*hint),
            Found::Explanation(found) => self.take_explanation(&found.0, &found.1),
            Found::Review(review) => return self.take_review(*review),
            Found::Text(text) => {
                self.cx.coaching.query = None;
                self.take_in(self.import(&text.or_else(refuse)?)?);
            }
            Found::News => return self.take_news(),
            Found::Progress(done, all) => {
                (self.cx.job.iter_mut()).for_each(|job| job.progress = Some((done, all)))
            }
            // The question is dropped even if the job found no answer, since running it again would
            // find none either.
            Found::Done => {
                advice.values.is_complete |= self
                    .cx
                    .job
                    .take()
                    .is_some_and(|job| job.kind == JobKind::Advice);
                self.cx.coaching.query = None;
            }
            Found::Move(_) | Found::Exercise(_) => {
                let next = self.stack.front_mut().take(found, &mut self.cx);
                let has_no_puzzle = matches!(next, Err(Refusal::NoPuzzle { .. }));
                self.follow(if has_no_puzzle {
                    Next::Close
                } else {
                    Next::Stay
                });
                self.follow(next?);
            }
        }
        Ok(())
    }

    fn take_hint(&mut self, hint: Hint) {
        let (activity, cx) = (self.stack.with_board(), &mut self.cx);
        let text = wording::hint(activity.voice(), activity.board(), &hint);
        let text = with_plan_key(text, &hint.reason, activity, cx);
        cx.coaching.remember_plan(activity.board(), &hint.reason);
        cx.coaching.advice.hint = Some(hint);
        if cx.coaching.query.take().is_some() {
            // A script's output has only the game's own boards, so the board with the hint is
            // printed only for a person.
            if !cx.out.is_script() {
                cx.out.illustrate(activity.view(cx).board);
            }
            cx.out.say(text);
        }
    }

    /// Shows the board as the move would leave it, with the cells that matter lit.
    fn take_explanation(&mut self, before: &Game, explanation: &Explanation) {
        let (activity, cx, reason) = (self.stack.with_board(), &mut self.cx, &explanation.reason);
        cx.coaching.remember_plan(before, reason);
        let text = wording::why(activity.voice(), before, explanation);
        if let Some(Query::Try(..)) = cx.coaching.query.take() {
            return cx.out.push(Tone::Notice, text);
        }
        let text = with_plan_key(text, reason, activity, cx);
        let board = BoardView {
            is_swapped: activity.view(cx).board.is_swapped,
            ..BoardView::explaining(before, Some(reason))
        };
        let demonstration = Demonstration::new("Why", text, board, &reason.line, 1);
        match cx.out.is_script() || cx.out.describes {
            true => demonstration.introduce(cx),
            false => self.follow(Next::Show(demonstration)),
        }
    }

    fn take_review(&mut self, review: Review) -> Result<(), Refusal> {
        let cx = &mut self.cx;
        cx.recorder.add_review(&review);
        cx.job = None;
        let query = cx.coaching.query.take();
        if self
            .stack
            .table()
            .is_none_or(|table| table.game().saved.game != review.game)
        {
            return Ok(());
        }
        // The sentence would only puzzle someone who has not begun the strategy.
        let is_student = (cx.recorder.history()).is_some_and(|history| history.has_cards());
        let voice = Voice::of_game(&review.game, [None; 2]);
        cx.coaching.departure = strategy::departure_in(voice, &review).filter(|_| is_student);
        cx.coaching.review = Some(review.into());
        match query {
            Some(Query::Review(_, AfterReview::Show { is_full })) => self.review(is_full),
            Some(Query::Review(_, AfterReview::Retry)) => self.replay(None),
            Some(Query::Review(_, AfterReview::Practise)) => self.go_through_mistakes(),
            Some(Query::Review(_, AfterReview::Annotate(path))) => {
                self.write_file(&path, Consent::Script)
            }
            _ => Ok(()),
        }
    }
}

/// Adds the key to the signs of a reason's plan, where the plan is drawn on the board.
fn with_plan_key(text: String, reason: &Reason, activity: &dyn Activity, cx: &Context) -> String {
    match wording::plan_key(activity.voice(), activity.board(), reason) {
        Some(key) if cx.options.on_terminal && !cx.out.describes => format!("{text}\n{key}"),
        _ => text,
    }
}
