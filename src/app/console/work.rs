//! Runs the session's jobs in place, with a spinner on a terminal.

use std::cell::RefCell;
use std::time::Instant;

use super::{Console, Flow};
use crate::app::session::{Command, JobKind};
use crate::app::wording::phrases;
use crate::game::Players;

impl Console<'_> {
    /// Runs the most urgent job to its end, and shows what came of it.
    pub(super) fn work(&mut self) -> Flow {
        let Some(job) = self.session.job() else {
            return Ok(());
        };
        let is_demo = job.kind == JobKind::Move && self.session.game().players() == Players::DEMO;
        let message = phrases::busy_with(job.kind);
        self.dialogue.flush()?;
        let (started, findings) = (Instant::now(), RefCell::new(Vec::new()));
        let spinner = self.look.spinner(message.to_owned());
        job.run(&|finding| match finding.progress() {
            Some((done, all)) => spinner.set_message(format!("{message}: {done} of {all}")),
            None => findings.borrow_mut().push(finding),
        });
        drop(spinner);
        if is_demo {
            let watched = self.watch_demo(self.look.delay.saturating_sub(started.elapsed()));
            watched.inspect_err(|_| self.session.stop_work())?;
        }
        let mut events = Vec::new();
        for finding in findings.into_inner() {
            events.extend(
                self.session
                    .apply(Command::Found(finding))
                    .into_iter()
                    .flatten(),
            );
        }
        self.report(&events)
    }

    /// Runs jobs for as long as they are of a kind that `is_wanted`.
    pub(super) fn work_on(&mut self, is_wanted: fn(JobKind) -> bool) -> Flow {
        while self.session.task().is_some_and(is_wanted) {
            self.work()?;
        }
        Ok(())
    }
}
