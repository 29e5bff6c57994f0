//! The one door through which a session is changed.

use super::activity::ActivityKind;
use super::coaching::Query;
use super::command::{AnalysisCommand, BoardCommand, Command};
use super::event::Event;
use super::host::Host;
use super::job::JobKind;
use super::refusal::Refusal;
use super::stack::OnBoard;
use super::state::Session;
use crate::coach::Course;

impl Session {
    /// Carries out a command, or refuses it and changes nothing.
    pub(crate) fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Refusal> {
        self.prepare(command.into())?;
        Ok(self.take_events())
    }

    /// Like [`apply`](Self::apply), but the events wait for a front end to take them.
    pub(crate) fn prepare(&mut self, command: Command) -> Result<(), Refusal> {
        let waiting = self.host.events.len();
        self.run(command)?;
        // These follow from the state that a command leaves, so no command can forget them.
        self.admit_limits();
        self.judge_rating(waiting);
        self.record_ending();
        self.autosave();
        Ok(())
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.host.events);
        events.append(&mut self.host.recorder.events);
        events
    }

    /// Takes the first waiting event of some kind, and leaves the others.
    pub(crate) fn take_event(&mut self, is_wanted: fn(&Event) -> bool) -> Option<Event> {
        let index = self.host.events.iter().position(is_wanted)?;
        Some(self.host.events.remove(index))
    }

    fn run(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Answer(answer) => self.answer(answer)?,
            Command::Board(command) => self.apply_to_board(command)?,
            Command::Game(command) => self.on_board(|activity, host| match activity {
                OnBoard::Game(game) => game.apply(command, host),
                OnBoard::Analysis(..) => Err(Refusal::NotInGame),
                OnBoard::Exercise(_) => Err(Refusal::NotInExercise),
            })?,
            Command::Analysis(AnalysisCommand::PlayOn(strength)) => self.play_on(strength)?,
            Command::Analysis(AnalysisCommand::Cut) => {
                self.on_board(|activity, host| match activity {
                    OnBoard::Analysis(analysis, saved) => analysis.cut(saved, host),
                    _ => Err(Refusal::NotInAnalysis),
                })?
            }
            Command::Exercise(command) => self.apply_to_exercise(command)?,

            Command::New => self.ask_for_game(),
            Command::Begin(choices) => self.begin(choices)?,
            Command::Rematch => self.rematch()?,
            Command::Paste { text, confirmed } => self.paste(text, confirmed)?,
            Command::Analyse(game) => self.analyse(game.map(|it| *it)),
            Command::Walk(walk) => self.walk(walk)?,
            Command::Comment(text) => self.set_comment(&text)?,
            Command::Review => self.ask_for_review()?,
            Command::Replay(number) => self.replay(number)?,
            Command::Puzzles(rules, choice) => {
                let rules = rules.unwrap_or(self.rules());
                self.practise(Course::Puzzles(rules, choice));
            }
            Command::Learn(Some(number)) => self.start_lesson(number)?,
            Command::Learn(None) => self.host.events.push(Event::LessonsOffered),
            Command::Today => self.practise(Course::Today),
            Command::Mistakes => self.go_through_mistakes()?,
            Command::Back => self.go_back()?,
            Command::Leave => self.leave(),

            Command::SetLevel(strength) => self.set_level(strength),
            Command::SetNames(names) => self.set_match(names, self.choices().best_of),
            Command::SetBestOf(games) => self.set_match(self.choices().names.clone(), games),
            Command::SetHandicap(handicap) => self.set_handicap(handicap),
            Command::SetWarnings(warn) => {
                self.host.choices.warn = warn;
                self.host.events.push(Event::WarningsChanged);
            }
            Command::Describe(describes) => {
                (self.host.choices).choose(&self.host.options, &|it| it.describes = describes);
            }
            Command::TellThreats(tells) => self.host.choices.tells_threats = tells,
            Command::ShowValues(shown) => self.show_values(shown)?,
            Command::Override(overrides) => self.override_with(overrides),

            Command::Save { path, overwrite } => self.save(path, overwrite)?,
            Command::Load(path) => self.load(path)?,
            Command::Resume => self.resume()?,
            Command::Open(listed) => self.open(listed)?,
            Command::Found(report) => self.take_report(report),
        }
        Ok(())
    }

    /// Hands over to the activity that has the board. If that changes, a set-up in front is given up.
    pub(super) fn on_board(
        &mut self,
        act: impl FnOnce(OnBoard, &mut Host) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let revision = self.revision();
        act(
            self.stack.on_board().ok_or(Refusal::NoGame)?,
            &mut self.host,
        )?;
        if self.revision() != revision {
            (self.stack).close_while(|kind| matches!(kind, ActivityKind::Setup(_)));
        }
        Ok(())
    }

    fn apply_to_board(&mut self, command: BoardCommand) -> Result<(), Refusal> {
        self.on_board(|activity, host| match activity {
            OnBoard::Game(game) => game.apply_to_board(command, host),
            OnBoard::Analysis(analysis, saved) => analysis.apply_to_board(command, saved, host),
            OnBoard::Exercise(exercise) => exercise.apply_to_board(command, host),
        })
    }

    fn show_values(&mut self, shown: bool) -> Result<(), Refusal> {
        match self.stack.on_board() {
            Some(OnBoard::Exercise(_)) => return Err(Refusal::NotInExercise),
            Some(OnBoard::Analysis(analysis, _)) => analysis.is_coached = shown,
            Some(OnBoard::Game(_)) | None => self.host.coaching.shows_values = shown,
        }
        self.host.job.take_if(|job| job.kind == JobKind::Advice);
        self.host.events.push(Event::ValuesSwitched);
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        if let Some(query) = self.host.coaching.query.take() {
            self.host.job = None;
            // The player did not ask for this one, so it is not what they are leaving.
            if !matches!(query, Query::Try(..)) {
                return;
            }
        }
        let front = self.activity();
        if let ActivityKind::Setup(_) | ActivityKind::Exercise = front {
            self.stack.close();
            self.host.forget_board();
            self.host.events.extend(match (front, self.activity()) {
                (ActivityKind::Exercise, ActivityKind::Game) => Some(Event::Returned),
                (ActivityKind::Exercise, ActivityKind::Analysis) => Some(Event::Walked),
                _ => None,
            });
        } else {
            // With nothing in front of the game, there is nothing to leave.
            let _ = self.go_back();
        }
    }

    fn autosave(&mut self) {
        if self.autosaver.writes
            && let Some(sitting) = self.stack.sitting(self.warnings())
        {
            self.host.events.extend(self.autosaver.keep(sitting));
        }
    }
}
