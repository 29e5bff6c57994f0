//! Answers a stream of positions on many threads, in input order and constant memory.
//!
//! Each worker reads a line, answers it and submits the answer to the [`OrderedOutput`], so nothing
//! is handed from thread to thread. A supervisor wakes every few milliseconds to do what would be
//! too slow to do for every line: it starts the other workers, flushes the output, shows progress,
//! and gives idle threads to the searches that are left.

mod flags;
mod input;
mod output;
mod question;
mod worker;

use super::rule_flags::RuleFlags;
use super::style::Style;
use crate::engine::{Limit, SolverOptions};
use crate::game::{Counting, Rules};
pub(super) use flags::{PositionFlags, StartFlags};
use indicatif::HumanCount;
pub(super) use input::{BatchInput, next_position};
use output::OrderedOutput;
pub(super) use question::{Problem, ending};
use std::io::Write;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;
pub(super) use worker::Worker;

/// The supervisor's pauses start short, so that a brief batch gets its threads, and then double.
const FIRST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(16);

/// A stream of positions to answer.
pub(super) struct Batch {
    pub(super) rules: Rules,
    /// The rule flags that were given. A position may state its own rules, as long as they do not
    /// contradict these.
    pub(super) rule_flags: Option<RuleFlags>,
    pub(super) source: BatchInput,
    /// The number of threads, or `None` for one on each core.
    pub(super) threads: Option<usize>,
    pub(super) counting: Counting,
    /// Whether each position is followed by a label.
    pub(super) labelled: bool,
    /// With `--answer-all`, the style in which errors are written to the output. Otherwise they go
    /// to standard error.
    pub(super) refusal_style: Option<Style>,
}

/// What is written for one position.
pub(super) struct Reply {
    line: Option<String>,
    /// An error to report on standard error.
    fault: Option<anyhow::Error>,
    failed: bool,
}

impl Reply {
    /// An answer, and perhaps a fault to report beside it.
    pub(super) fn new(line: String, fault: Option<anyhow::Error>) -> Self {
        let (line, failed) = (Some(line), fault.is_some());
        Self {
            line,
            fault,
            failed,
        }
    }
}

impl From<String> for Reply {
    fn from(line: String) -> Self {
        Self::new(line, None)
    }
}

/// The counts for a finished batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) answered: u64,
    /// Positions that were bad, finished or wrongly labelled.
    pub(super) failed: u64,
    pub(super) nodes: u64,
}

impl Totals {
    pub(super) fn status(self) -> ExitCode {
        match self.failed {
            0 => ExitCode::SUCCESS,
            _ => ExitCode::FAILURE,
        }
    }
}

impl Batch {
    /// A batch that takes its positions one at a time.
    pub(super) fn new(rules: Rules, source: BatchInput) -> Self {
        Self {
            rules,
            rule_flags: None,
            source,
            threads: Some(1),
            counting: Counting::Unsaid,
            labelled: false,
            refusal_style: None,
        }
    }

    /// Writes a line to `output` for each position: what `answer` makes of it.
    pub(super) fn run<R: Into<Reply>>(
        self,
        mut output: impl Write + Send,
        answer: impl Fn(&Problem, &Worker) -> R + Sync,
    ) -> anyhow::Result<Totals> {
        let answer = |question: &Problem, worker: &Worker| answer(question, worker).into();
        self.run_showing(&mut output, &answer, &|| None)
    }

    /// Like [`run`](Self::run), with any `detail` added to the progress line. It is not generic, so
    /// that it is compiled only once for all commands.
    pub(super) fn run_showing(
        mut self,
        output: &mut (dyn Write + Send),
        answer: &(dyn Fn(&Problem, &Worker) -> Reply + Sync),
        detail: &(dyn Fn() -> Option<String> + Sync),
    ) -> anyhow::Result<Totals> {
        let limit = Limit::none();
        let output = OrderedOutput::new(output, limit.clone());
        let source = std::mem::replace(&mut self.source, BatchInput::StandardInput);
        let every_line = self.refusal_style.is_some();
        let entries = input::entries(source, self.rules, every_line, self.labelled, &output);
        let input = Mutex::new((0..).zip(entries));
        let work = |worker: &Worker| {
            while output.wait_for_room() {
                let Some((place, entry)) = lock(&input).next() else {
                    return output.note_end_of_input();
                };
                output.submit(
                    place,
                    self.reply(&entry, &|problem| answer(problem, worker)),
                );
            }
        };

        let first = Worker::new(&limit);
        thread::scope(|scope| {
            let (on_duty, first_is_done) = mpsc::channel();
            let (first, work, output, limit) = (&first, &work, &output, &limit);
            let threads = self.threads;
            scope.spawn(move || {
                supervise(threads, first, work, output, limit, detail, first_is_done)
            });
            work(first);
            drop(on_duty);
        });
        drop(input);
        output.close()
    }
}

/// The supervisor's loop, which runs until every worker is done. Nothing is ever sent on
/// `first_is_done`: the channel disconnects when the first worker finishes.
fn supervise(
    threads: Option<usize>,
    first: &Worker,
    work: &(impl Fn(&Worker) + Sync),
    output: &OrderedOutput,
    limit: &Limit,
    detail: &dyn Fn() -> Option<String>,
    first_is_done: Receiver<()>,
) {
    let goes_on = |pause| first_is_done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
    if !goes_on(FIRST_PAUSE) {
        return;
    }
    let threads = threads.unwrap_or_else(SolverOptions::every_core);
    let others: Vec<_> = (1..threads).map(|_| Worker::new(limit)).collect();
    thread::scope(|scope| {
        let (on_duty, others_are_done) = mpsc::channel::<()>();
        for worker in &others {
            let on_duty = on_duty.clone();
            // If the system has no more threads to give, the workers so far do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                work(worker);
                drop(on_duty);
            });
        }
        drop(on_duty);

        let everyone: Vec<_> = others.iter().chain([first]).collect();
        let mut pause = FIRST_PAUSE;
        while goes_on(pause)
            || others_are_done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout)
        {
            let searching = everyone
                .iter()
                .filter(|worker| worker.is_searching())
                .count();
            let spare = output.has_idle_workers();
            let share = if spare { threads / searching.max(1) } else { 1 };
            everyone.iter().for_each(|worker| worker.set_threads(share));
            output.tick(searching > 0 || !spare, |answered| {
                let searched = format!("{} positions searched", HumanCount(limit.nodes()));
                match (answered, detail()) {
                    (0, Some(detail)) => format!("{searched}; {detail}"),
                    _ => format!("{} answered, {searched}", HumanCount(answered)),
                }
            });
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    });
}

/// Locks a mutex even if it is poisoned. A panic in one worker already ends the whole batch, so the
/// other workers need not panic too.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::SolveError;

    fn run(positions: &[&str], threads: usize, answer: fn(&Problem, &Worker) -> String) -> String {
        let batch = Batch {
            threads: Some(threads),
            ..Batch::new(
                Rules::default(),
                BatchInput::List(positions.iter().map(|&text| text.to_owned()).collect()),
            )
        };
        let mut output = Vec::new();
        let totals = batch.run(&mut output, answer).unwrap();
        assert_eq!(totals.answered, positions.len() as u64);
        String::from_utf8(output).unwrap()
    }

    #[test]
    fn answers_keep_their_order_when_later_ones_are_known_first() {
        let output = run(&["444", "1", "22", "3"], 3, |question, _| {
            thread::sleep(Duration::from_millis(10 * question.text.len() as u64));
            question.text.to_owned()
        });
        assert_eq!(output, "444\n1\n22\n3\n");
    }

    #[test]
    fn the_last_hard_position_gets_every_thread() {
        let output = run(&["1", "44", "2"], 4, |question, worker| {
            let found = worker.search(Some(Duration::from_secs(20)), |threads, limit| {
                if question.text == "44" && threads < 4 {
                    while !limit.is_reached() {
                        thread::sleep(FIRST_PAUSE);
                    }
                    return Err(SolveError::Stopped);
                }
                Ok(threads)
            });
            found.unwrap().to_string()
        });
        assert_eq!(output, "1\n4\n1\n");
    }
}
