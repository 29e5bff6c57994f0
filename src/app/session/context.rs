//! What every activity may use: the settings, the computer, the coach, the record and the output.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::action::Verb;
use super::autosaver::Autosaver;
use super::choices::Choices;
use super::coaching::{Advice, Coaching, Query};
use super::job::{JobHandle, SharedPlayer};
use super::options::LaunchOptions;
use super::output::Output;
use super::rated::Help;
use super::recorder::Recorder;
use super::refusal::Refusal;
use crate::player::{Computer, Level};

pub(super) struct Context {
    pub(super) options: LaunchOptions,
    /// What the next game will be, unless the player changes it.
    pub(super) choices: Choices,
    pub(super) computer: Computer,
    /// Another program, which takes the computer's place.
    pub(super) bot: Option<SharedPlayer>,
    pub(super) coaching: Coaching,
    pub(super) job: Option<JobHandle>,
    pub(super) recorder: Recorder,
    pub(super) autosaver: Autosaver,
    pub(super) dice: ChaCha8Rng,
    pub(super) out: Output,
    /// A counter that goes up whenever the board in front changes.
    pub(super) revision: u64,
    /// Whether the board in front has yet to be added to the transcript.
    pub(super) is_board_due: bool,
    /// The row of a move whose column has yet to be given.
    pub(super) row: Option<String>,
    /// Whether the player has confirmed the action that is being carried out.
    pub(super) is_confirmed: bool,
    /// The help, if any, that the current action has given the player. It makes the game unrated.
    pub(super) help: Option<Help>,
}

impl Context {
    pub(super) fn new(options: LaunchOptions) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(options.seed);
        let computer = Computer::new(Level::default(), dice.random()).with_books(&options.books);
        let mut choices = Choices::at_launch(&options);
        if options.describe {
            choices.choose(&options, &|choices| choices.describes = true);
        }
        let mut out = Output::default();
        out.interface = options.interface;
        out.describes = choices.describes && !out.has_keys();
        Self {
            choices,
            computer: computer.with_think_time(options.think_time),
            bot: None,
            coaching: Coaching::default(),
            job: None,
            recorder: Recorder::new(&options),
            autosaver: Autosaver::new(&options),
            dice,
            out,
            revision: 0,
            is_board_due: false,
            row: None,
            is_confirmed: false,
            help: None,
            options,
        }
    }

    /// Notes that the board in front has changed, and drops all that was known or asked about it.
    pub(super) fn change_board(&mut self) {
        self.revision += 1;
        (self.job, self.coaching.query, self.row) = (None, None, None);
        self.coaching.advice = Advice::default();
        self.is_board_due = true;
    }

    /// Gives the coach a question, which goes before any other work.
    pub(super) fn ask(&mut self, query: Query) {
        (self.job, self.coaching.query) = (None, Some(query));
    }

    /// Fails with `Refusal::NeedsYes` unless the current action has been confirmed. The session
    /// then asks the question, and repeats the action after a yes.
    pub(super) fn confirm(&self, question: impl ToString) -> Result<(), Refusal> {
        match self.is_confirmed {
            true => Ok(()),
            false => Err(Refusal::NeedsYes(question.to_string())),
        }
    }

    /// How a sentence tells the player to use a verb: `Type review` or `Press w`.
    pub(super) fn how_to(&self, verb: Verb) -> String {
        match verb.row().keys().next().filter(|_| self.out.has_keys()) {
            Some(key) => format!("Press {key}"),
            None => format!("Type {}", verb.row().words().next().unwrap_or_default()),
        }
    }

    /// Changes a setting, for this run and on a terminal for later runs too.
    pub(super) fn choose(&mut self, change: &dyn Fn(&mut Choices)) {
        self.choices.choose(&self.options, change);
    }
}
