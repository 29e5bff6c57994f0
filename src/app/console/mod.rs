//! The line console: the same dialogue on a terminal and in a pipe.
//!
//! The console prints the session's events, shows the session's prompt, and passes it the words
//! that are typed.

mod dialogue;
mod fall;
mod look;
mod picture;
mod report;
mod review;

use std::io::{self, BufWriter, IsTerminal};
use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anstream::AutoStream;

use self::dialogue::Dialogue;
use self::look::Look;
pub(crate) use self::review::review_text;
use crate::app::session::{Job, JobReport, Pace, Session};

struct Console<'a> {
    session: &'a mut Session,
    dialogue: Dialogue<'a>,
    look: Look,
    /// The job that runs while the player types, which ends with its reports.
    meanwhile: Option<JoinHandle<Vec<JobReport>>>,
}

/// Plays on standard input and output until the player leaves, the input ends, or the session
/// goes on full-screen.
pub(crate) fn run(session: &mut Session) -> anyhow::Result<()> {
    let look = Look::detect(session.options(), session.is_described());
    let is_typed = look.on_terminal && io::stdin().is_terminal();
    // `look` decides on escape codes. This stream makes them work on older Windows consoles.
    let output = BufWriter::new(AutoStream::always(io::stdout()));
    let mut dialogue = Dialogue::new(io::stdin().lock(), output, is_typed);
    // The editor writes its whole line again for every key, and a screen reader would repeat it.
    if !look.describes {
        dialogue.edit_lines();
    }
    Console::new(session, dialogue, look).run()
}

/// What the console prints for these lines.
#[cfg(any(fuzzing, test))]
pub(crate) fn transcript(session: &mut Session, lines: &[u8]) -> String {
    let mut output = Vec::new();
    let look = Look {
        describes: session.is_described(),
        ..Look::default()
    };
    let dialogue = Dialogue::new(lines, &mut output, false);
    let _ = Console::new(session, dialogue, look).converse();
    String::from_utf8(output).unwrap()
}

impl<'a> Console<'a> {
    fn new(session: &'a mut Session, dialogue: Dialogue<'a>, look: Look) -> Self {
        Self {
            session,
            dialogue,
            look,
            meanwhile: None,
        }
    }

    fn run(mut self) -> anyhow::Result<()> {
        let ending = self.converse();
        let flushed = self.dialogue.flush();
        if self.session.is_full_screen() {
            return ending.and(flushed);
        }
        let farewell = self.session.close();
        ending.and(flushed)?;
        farewell
            .into_iter()
            .try_for_each(|line| self.dialogue.say(line))?;
        self.dialogue.say("Goodbye, and thanks for playing!")?;
        self.dialogue.flush()
    }

    fn converse(&mut self) -> anyhow::Result<()> {
        loop {
            if self.look.describes != self.session.is_described() {
                self.look = Look::detect(self.session.options(), self.session.is_described());
            }
            report::print(
                self.session.take_events(),
                &mut self.dialogue,
                &mut self.look,
            )?;
            let goes_on = match self.session.job() {
                Some(job) if job.task.pace == Pace::Meanwhile => {
                    self.meanwhile = Some(thread::Builder::new().spawn(|| job.finish(&|_, _| {}))?);
                    true
                }
                Some(job) => self.work(job)?,
                None => self.take_reports() || self.take_words()?,
            };
            if !goes_on {
                return Ok(());
            }
        }
    }

    /// Has the session read and carry out one action. Says whether there was one to read.
    fn take_words(&mut self) -> anyhow::Result<bool> {
        let Some(prompt) = self.session.prompt() else {
            return Ok(false);
        };
        let badge = prompt
            .turn
            .map(|game| self.look.badge(game, game.side_to_move()));
        let text = badge.unwrap_or_default() + &prompt.text;
        let has_news = self.meanwhile.as_ref().map(|job| || job.is_finished());
        let has_news = has_news.as_ref().map(|check| check as &dyn Fn() -> bool);
        if !(self.dialogue).wait_for_words(&text, prompt.wants_path, has_news)? {
            return Ok(has_news.is_some_and(|has_news| has_news()));
        }
        let action = self.session.read(&mut self.dialogue.input);
        self.dialogue.echo(&text)?;
        // The session itself tells the player of a refusal.
        let _ = self.session.act(action);
        Ok(true)
    }

    /// Hands the session what the job beside the prompt has found, if it has ended. Says whether it has.
    fn take_reports(&mut self) -> bool {
        let Some(job) = self.meanwhile.take_if(|job| job.is_finished()) else {
            return false;
        };
        for report in job.join().unwrap_or_else(|panic| resume_unwind(panic)) {
            let _ = self.session.take_report(report);
        }
        true
    }

    /// Runs a job to its end, with a spinner on a terminal. Says whether the console goes on.
    fn work(&mut self, job: Job) -> anyhow::Result<bool> {
        self.dialogue.flush()?;
        let (task, started) = (job.task, Instant::now());
        let spinner = self.look.spinner(task.label.to_owned());
        let reports = job
            .finish(&|done, all| spinner.set_message(format!("{}: {done} of {all}", task.label)));
        drop(spinner);
        let pause = self.look.delay.saturating_sub(started.elapsed());
        if task.pace == Pace::Demo && self.is_interrupted_within(pause) && !self.take_words()? {
            return Ok(false);
        }
        for report in reports {
            let _ = self.session.take_report(report);
        }
        Ok(true)
    }

    /// Waits out a pause, unless a new line is typed. Words that were typed ahead wait their turn.
    fn is_interrupted_within(&mut self, pause: Duration) -> bool {
        if self.dialogue.input.has_word() {
            std::thread::sleep(pause);
            return false;
        }
        self.dialogue.line_typed_within(pause)
    }
}
