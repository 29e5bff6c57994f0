//! The session itself, and the one door through which commands reach it.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::autosaver::Autosaver;
use super::coaching::Coaching;
use super::job::Jobs;
use super::play::{Pace, SharedPlayer};
use super::practice::Practice;
use super::progress::Progress;
use super::round::Round;
use super::setup::Setup;
use super::tally::Results;
use super::{Analysis, Choices, Command, Event, LaunchOptions, Question, Refusal, Step};
use crate::game::{Game, Rules};
use crate::player::{Computer, Level};
use crate::store::SavedGame;

/// What is in front of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// No game has started, and none is being set up.
    Idle,
    Setup(Question),
    Game,
    Analysis,
    Practice,
}

pub(crate) struct Session {
    pub(super) options: LaunchOptions,
    /// What the next game will be, unless the player changes it.
    pub(super) choices: Choices,
    /// An empty board until a game is started.
    pub(super) round: Round,
    pub(super) started: bool,
    /// The game that a replay was made from.
    pub(super) set_aside: Option<Round>,
    pub(super) earlier_results: Results,

    // What may stand in front of the game, the foremost first.
    pub(super) practice: Option<Practice>,
    pub(super) analysis: Option<Analysis>,
    pub(super) setup: Option<Setup>,
    pub(super) revision: u64,

    pub(super) computer: Computer,
    /// For each side, a player that takes the computer's place.
    pub(super) guests: [Option<SharedPlayer>; 2],
    pub(super) pace: Pace,
    /// The rules under which the player knows that `perfect` may have to estimate.
    pub(super) beyond_proof: Vec<Rules>,
    pub(super) coaching: Coaching,
    pub(super) jobs: Jobs,
    pub(super) autosaver: Autosaver,
    pub(super) progress: Progress,
    pub(super) dice: ChaCha8Rng,
    /// Events that wait to be handed to the front end.
    pub(super) events: Vec<Event>,
}

impl Session {
    pub(crate) fn new(options: LaunchOptions) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(options.seed);
        let computer = Computer::new(Level::default(), dice.random()).with_books(&options.books);
        let choices = Choices::at_launch(&options);
        let saved = SavedGame::new(Game::new(options.rules));
        Self {
            choices,
            round: Round::new(saved, false),
            started: false,
            set_aside: None,
            earlier_results: Results::default(),
            practice: None,
            analysis: None,
            setup: None,
            revision: 0,
            computer: computer.with_think_time(options.think_time),
            guests: [None, None],
            pace: Pace::Running,
            beyond_proof: Vec::new(),
            coaching: Coaching::default(),
            jobs: Jobs::default(),
            autosaver: Autosaver::new(&options),
            progress: Progress::new(&options),
            dice,
            events: Vec::new(),
            options,
        }
    }

    pub(crate) fn options(&self) -> &LaunchOptions {
        &self.options
    }

    pub(crate) fn activity(&self) -> Activity {
        match &self.setup {
            _ if self.practice.is_some() => Activity::Practice,
            _ if self.analysis.is_some() => Activity::Analysis,
            Some(setup) => Activity::Setup(setup.question),
            None if self.started => Activity::Game,
            None => Activity::Idle,
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.started
    }

    /// A number that changes whenever the board in front or the activity does.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round.saved.game
    }

    /// The board in front: that of a puzzle, of the analysis or of the game.
    pub(crate) fn board(&self) -> &Game {
        match (&self.practice, &self.analysis) {
            (Some(practice), _) => &practice.board,
            (_, Some(analysis)) => &analysis.board,
            _ => self.game(),
        }
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub(crate) fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.prepare(command)?;
        Ok(self.take_events())
    }

    /// Like [`apply`](Self::apply), but the events wait for a front end to take them.
    pub(crate) fn prepare(&mut self, command: Command) -> Result<(), Refusal> {
        let waiting = self.events.len();
        self.run(command)
            .inspect_err(|_| self.events.truncate(waiting))?;
        if self.events.len() > waiting {
            self.autosave();
        }
        Ok(())
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Takes the first waiting event of some kind, and leaves the others.
    pub(crate) fn take_event(&mut self, is_wanted: fn(&Event) -> bool) -> Option<Event> {
        let index = self.events.iter().position(is_wanted)?;
        Some(self.events.remove(index))
    }

    fn run(&mut self, command: Command) -> Result<(), Refusal> {
        let analysing = self.analysis.is_some();
        match command {
            Command::Found(finding) => self.take_finding(finding),
            Command::New => self.ask_for_game(),
            Command::Begin(choices) => self.begin(choices)?,
            Command::Leave => self.leave(),
            Command::Puzzles(rules, choice) => self.start_puzzles(rules, choice),
            Command::Learn(Some(number)) => self.start_lesson(number)?,
            Command::Learn(None) => self.events.push(Event::LessonsOffered),
            _ if self.practice.is_some() => self.run_in_practice(command)?,
            Command::NextPuzzle | Command::GiveUp => return Err(Refusal::NoPuzzle),

            Command::Answer(answer) => self.answer(answer)?,
            Command::SetUp(game) => self.set_up(game),
            Command::Load(path) => self.load(path)?,
            Command::Resume => self.resume()?,
            Command::Open(listed) => self.open(listed)?,
            Command::Analyse(position) => self.analyse(position),
            Command::SetLevel(strength) => self.set_level(strength),
            Command::SetNames(names) => self.set_match(names, self.choices.best_of),
            Command::SetBestOf(games) => self.set_match(self.choices.names.clone(), games),
            Command::SetWarnings(warn) => self.set_warnings(warn),
            Command::ShowValues(shown) => self.show_values(shown),
            _ if !self.started => return Err(Refusal::NoGame),

            Command::Play(square) if analysing => self.try_move(square)?,
            Command::Undo if analysing => self.walk(Step::Back)?,
            Command::Redo if analysing => self.walk(Step::Forward)?,
            Command::Walk(step) => self.walk(step)?,
            Command::Cut => self.cut_line()?,
            Command::PlayOn(strength) => self.play_on(strength)?,

            Command::Rematch => self.rematch(),
            Command::Play(square) => self.play(square)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Resign => self.resign()?,
            Command::Pause => self.set_pace(Pace::Paused),
            Command::Go => self.set_pace(Pace::Running),
            Command::GoOnce => self.set_pace(Pace::OneMove),
            Command::Hint => self.ask_for_hint()?,
            Command::Why(square) => self.ask_why(square)?,
            Command::Review => self.ask_for_review()?,
            Command::Replay(number) => self.replay(number)?,
            Command::Back => self.go_back()?,
            Command::Save { path, overwrite } => self.save(path, overwrite)?,
        }
        Ok(())
    }

    fn leave(&mut self) {
        if self.practice.take().is_some() {
            self.turn_page();
            self.events.extend(match self.activity() {
                Activity::Game => Some(Event::Returned),
                Activity::Analysis => Some(Event::Walked),
                _ => None,
            });
        } else if self.jobs.withdraw_request() {
        } else if self.analysis.is_none() && self.setup.take().is_some() {
            self.turn_page();
        } else {
            // With nothing in front of the game, there is nothing to leave.
            let _ = self.go_back();
        }
    }

    /// The board in front has changed, so all that was known or asked about it is dropped.
    pub(super) fn turn_page(&mut self) {
        self.revision += 1;
        self.jobs.cancel();
        self.coaching.forget_board();
    }

    /// Tells of a change to the game, which brings it to the front.
    pub(super) fn game_changed(&mut self, event: Option<Event>) {
        (self.practice, self.analysis, self.setup) = (None, None, None);
        self.turn_page();
        self.round.is_analysis = false;
        self.round.counts |= !self.game().is_over() && !self.is_replay();
        self.events.extend(event);
        self.events.extend(self.game().outcome().map(Event::Ended));
        self.settle_pace();
    }
}
