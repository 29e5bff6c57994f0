//! The mid-end: everything that the console and the full-screen view have in common.
//!
//! A front end has the session [`read`](Session::read) text, hands it [`Action`]s, and shows its
//! [`View`] or its [`Event`]s. It never asks which [activity] is running. The session never waits
//! for input, sleeps or starts a thread: slow work is a [`Job`], which a front end runs where it
//! likes, handing back what it finds.

mod action;
mod activity;
mod autosaver;
mod choices;
mod coaching;
mod context;
mod dialogs;
mod dispatch;
mod files;
mod games;
mod input;
mod job;
mod notes;
mod options;
mod output;
mod progress;
mod rated;
mod reader;
mod recorder;
mod refusal;
pub(super) mod remote;
mod series;
mod settings;
mod stack;
mod study;
#[cfg(test)]
mod tests;
mod tree;
mod view;
mod work;

pub(crate) use action::{Action, Offer, Operand, ROWS, Rank, Verb};
pub(crate) use activity::Coin;
pub(crate) use choices::Choices;
pub(crate) use files::ListedGame;
pub(crate) use input::Input;
pub(crate) use job::{Job, JobReport, SharedPlayer};
pub(crate) use notes::add_verdicts;
pub(crate) use options::{
    Interface, LaunchOptions, Listen, Mode, Strength, read_best_of, read_names,
};
pub(crate) use progress::{CourseProgress, NewThing};
pub(crate) use refusal::Refusal;
pub(crate) use settings::Overrides;
pub(crate) use view::{
    BoardView, Choice, Dialog, Event, Extra, MenuItem, Message, Pace, Prompt, Reply, ReviewReport,
    Tone, Tree, View,
};

use self::action::Offers;
use self::activity::Start;
use self::context::Context;
use self::job::JobKind;
use self::stack::{Stack, Table};
use crate::app::wording::phrases::{self, AUTHORS};
use crate::app::wording::{self, description};
use crate::game::Rules;

pub(crate) struct Session {
    stack: Stack,
    cx: Context,
    /// The rules for which the player has already been told that `perfect` may have to estimate.
    beyond_proof: Vec<Rules>,
    /// Where the open game was last saved.
    file: Option<std::path::PathBuf>,
    has_quit: bool,
    /// Why a script could not go on.
    failure: Option<String>,
}

impl Session {
    pub(crate) fn new(options: LaunchOptions) -> Self {
        let cx = Context::new(options);
        let start = Start::new(cx.options.rules, &cx);
        Self {
            stack: Stack {
                game: None,
                replay: None,
                start,
                practice: None,
                demonstration: None,
            },
            cx,
            beyond_proof: Vec::new(),
            file: None,
            has_quit: false,
            failure: None,
        }
    }

    pub(crate) fn options(&self) -> &LaunchOptions {
        &self.cx.options
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(crate) fn is_full_screen(&self) -> bool {
        self.cx.out.has_keys()
    }

    /// Whether boards are told in words, so that nothing should be coloured or move.
    pub(crate) fn is_described(&self) -> bool {
        self.cx.out.describes
    }

    /// Carries out what a flag asks for, before the session [begins](Self::begin).
    pub(crate) fn prepare(&mut self, action: &Action) -> Result<(), Refusal> {
        self.dispatch(action)
    }

    /// Welcomes the player, and asks for a game unless the flags have brought something else.
    pub(crate) fn begin(&mut self) {
        let prepared = std::mem::take(&mut self.cx.out.events);
        let is_idle = self.stack.is_empty() && self.cx.out.dialog.is_none();
        // The welcome's hints hold only for an ordinary game at this computer.
        let is_ordinary = match self.stack.table() {
            Some(Table::Game(game)) => game.saved.remote.is_none(),
            Some(Table::Analysis(_)) => false,
            None => self.stack.practice.is_none(),
        };
        if is_ordinary {
            self.welcome(is_idle && self.cx.options.mode.is_none());
        }
        self.cx.out.events.extend(prepared);
        if self.cx.out.describes {
            self.cx.out.log(description::WORDS);
        }
        if is_idle {
            self.choose_game();
        }
        if is_idle && self.cx.out.has_keys() && self.cx.options.choose_a_game() {
            let _ = self.dispatch(&Verb::Play.action());
        }
        self.settle();
    }

    fn welcome(&mut self, asks_first_question: bool) {
        let (rules, out) = (self.stack.rules(), &mut self.cx.out);
        out.push(
            Tone::Heading,
            format!("Welcome to Connect Four, by {AUTHORS}."),
        );
        if rules.has_gravity() {
            out.log(format!(
                "Drop a disc by typing its bin's number: {}.",
                phrases::way_to_win(rules)
            ));
        }
        out.log("Type hint, undo or quit at any time, learn for lessons, or help for the rest.");
        if asks_first_question {
            out.log("Type tui to play full-screen, demo to watch, or custom for another board.");
            if !out.is_script() {
                out.log("Type host or join to play a friend on another computer.");
            }
        }
        if !out.is_script() && self.stack.game.is_none() {
            if let Some(saved) = self.resumable() {
                let game = phrases::capital(wording::unfinished_game(&saved));
                self.cx.out.log(game + ". Type resume to continue.");
            }
            if let Some(greeting) = self.greeting() {
                self.cx.out.log(greeting + " Type today to practise.");
            }
        }
    }

    /// Carries out an action, or refuses it and changes nothing. The player is told of a refusal.
    pub(crate) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if matches!(action, Action::Nothing) {
            return Ok(());
        }
        let (revision, mut old_news) = (self.cx.revision, std::mem::take(&mut self.cx.out.news));
        let result = self.perform(action);
        self.finish(&result);
        let out = &mut self.cx.out;
        if self.cx.revision == revision && out.news.is_empty() && self.cx.coaching.query.is_none() {
            old_news.retain(|message| message.tone != Tone::Refusal);
            out.news = old_news;
        }
        result
    }

    /// Takes what a job has found. If the session has moved on since the job began, it is dropped.
    pub(crate) fn take_report(&mut self, report: JobReport) -> Result<(), Refusal> {
        let Some(found) = report.found().filter(|_| !self.has_quit) else {
            return Ok(());
        };
        let (revision, mut old_news) = (self.cx.revision, std::mem::take(&mut self.cx.out.news));
        let result = self.take_found(found);
        self.finish(&result);
        old_news.retain(|message| self.cx.revision == revision || message.tone == Tone::Notice);
        self.cx.out.news.splice(..0, old_news);
        result
    }

    fn finish(&mut self, result: &Result<(), Refusal>) {
        if let Err(refusal) = result {
            self.cx.out.push(Tone::Refusal, phrases::sentence(refusal));
        }
        self.settle();
        self.cx.is_confirmed = false;
    }

    /// Runs after every action: shows the board, updates the rating and the record, and autosaves.
    /// Doing these in one place means that no action can forget them.
    fn settle(&mut self) {
        if self.cx.is_board_due && self.stack.front().task(&self.cx) != Some(JobKind::Advice) {
            self.cx.is_board_due = false;
            self.stack.front_mut().announce(&mut self.cx);
        }
        self.warn_if_beyond_proof();
        rated::judge(&mut self.stack, &mut self.cx);
        if rated::record_ending(&mut self.stack, &mut self.cx) {
            self.slide_head_start();
        }
        self.autosave();
        self.tell_friend();
        let news = std::mem::take(&mut self.cx.recorder.news);
        if !news.is_empty() {
            self.cx.out.push(Tone::Notice, news.join(" "));
        }
        // With nothing left open, the full-screen view returns to its menu. A console that was
        // opened for a lesson or for puzzles quits.
        if self.stack.is_empty() && self.cx.out.has_keys() {
            self.choose_game();
        }
        self.has_quit |= self.stack.is_empty() && self.cx.out.dialog.is_none();
    }

    /// The verbs that work now.
    fn offers(&self) -> Offers {
        let (mut offers, stack) = (Offers::default(), &self.stack);
        stack.front().offer(&mut offers, &self.cx);
        // The verbs of an activity that is covered by a demonstration, or by the console's opening
        // questions, still work but are not listed.
        let mut covered = Offers::default();
        if stack.demonstration.is_some() || !self.cx.out.has_keys() {
            stack.with_board().offer(&mut covered, &self.cx);
        }
        for offer in covered.iter() {
            offers.add(Rank::Hidden, &[offer.verb]);
        }
        self.offer_anywhere(&mut offers);
        offers.hide(&|verb| self.barred(verb).is_some());
        offers
    }

    pub(crate) fn view(&self) -> View {
        let (mut view, cx) = (self.stack.front().view(&self.cx), &self.cx);
        if self.stack.demonstration.is_none() {
            view.text.extend(cx.out.news.iter().cloned());
        }
        let row = cx.row.iter().map(|row| phrases::which_column(row));
        view.text.extend(row.map(Message::news));
        if cx.autosaver.is_failing {
            view.title += " (not saved)";
        }
        let progress = cx.job.as_ref().and_then(|job| job.progress);
        View {
            dialog: cx.out.dialog.clone(),
            offers: self.offers(),
            task: self.task().map(|kind| kind.task(progress)),
            has_quit: self.has_quit,
            ..view
        }
    }

    /// What the console asks next. There is nothing once the player has left the console.
    pub(crate) fn prompt(&self) -> Option<Prompt<'_>> {
        (!self.has_quit && !self.cx.out.has_keys()).then(|| match &self.cx.out.dialog {
            Some(dialog) => Prompt {
                wants_path: matches!(dialog.reply, Reply::Path(_)),
                ..dialog.prompt.clone().unwrap_or_default().into()
            },
            None => self.stack.front().prompt(&self.cx),
        })
    }

    /// The transcript since it was last taken.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.cx.out.events)
    }

    /// Reviews any finished games that the record is waiting for, and returns a parting message
    /// about whether the open game was saved.
    pub(crate) fn close(&mut self) -> Option<String> {
        self.take_meeting();
        self.review_for_the_record();
        match self.cx.autosaver.kept() {
            Some(state) => Some(phrases::kept(state)),
            None => (self.cx.autosaver.is_failing)
                .then(|| "This game could not be saved, and is lost.".to_owned()),
        }
    }
}
