//! Stacks the views, hands them their input, and runs the session's jobs.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;

use super::canvas::{Canvas, Target, Targets};
use super::dialog;
use super::event::Input;
use super::line_view::LineView;
use super::play::{self, Play};
use super::start::Start;
use super::toss::CoinToss;
use super::view::{Context, Gesture, Request, View};
use super::worker::{Running, Workers};
use crate::app::paint::Theme;
use crate::app::session::{
    ActivityKind, Command, Event, JobKind, JobReport, LaunchOptions, Question, Session,
};
use crate::app::wording;

pub(super) struct App {
    context: Context,
    workers: Workers,
    job: Option<Running<JobReport>>,
    /// The session's board, which keeps its state while it is hidden.
    play: Play,
    /// The screen that hides the board.
    screen: Option<Box<dyn View>>,
    dialog: Option<Box<dyn View>>,
    /// The session's revision when the views last caught up with it.
    revision: Option<u64>,
    targets: Targets,
    quit: bool,
}

impl App {
    pub(super) fn new(session: Session, theme: Theme, workers: Workers) -> Self {
        let context = Context {
            delay: (session.options().delay).unwrap_or(LaunchOptions::DEFAULT_DELAY),
            session,
            theme,
            opened: Instant::now(),
            now: Instant::now(),
        };
        let mut app = Self {
            play: Play::new(&context),
            context,
            workers,
            job: None,
            screen: None,
            dialog: None,
            revision: None,
            targets: Targets::default(),
            quit: false,
        };
        let session = &mut app.context.session;
        let events = session.take_events();
        if session.activity() == ActivityKind::Idle && session.options().choose_a_game() {
            let choices = session.choices().clone();
            app.apply(Command::Begin(choices));
        } else {
            app.observe(&events);
        }
        let session = &mut app.context.session;
        if session.activity() == ActivityKind::Idle
            && let Some(greeting) = session.with_progress(wording::greeting)
        {
            app.screen = Some(Box::new(Start::new(&app.context).greeting(greeting)));
        }
        app
    }

    #[cfg(test)]
    pub(super) fn session(&self) -> &Session {
        &self.context.session
    }

    pub(super) fn into_session(self) -> Session {
        self.context.session
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quit
    }

    fn screen(&self) -> &dyn View {
        self.screen.as_deref().unwrap_or(&self.play)
    }

    fn topmost(&mut self) -> (&mut dyn View, &mut Context) {
        let over_the_board = self.dialog.as_deref_mut().or(self.screen.as_deref_mut());
        (over_the_board.unwrap_or(&mut self.play), &mut self.context)
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        // The start screen is about the next game, and has the logo's colours.
        let is_game = self.screen.as_ref().is_none_or(|it| it.shows_the_game());
        self.context.theme.swapped = is_game && self.context.session.swaps_colours();
        let mut canvas = Canvas {
            buffer,
            theme: self.context.theme,
            targets: Targets::default(),
        };
        self.screen().draw(&mut canvas, &self.context);
        if let Some(dialog) = &self.dialog {
            canvas.push_back();
            dialog.draw(&mut canvas, &self.context);
        }
        self.targets = canvas.targets;
    }

    /// Only the topmost view moves on, so a game waits while a dialog is open.
    pub(super) fn advance(&mut self, now: Instant) {
        self.context.now = now;
        loop {
            let (view, context) = self.topmost();
            match view.advance(context).or_else(|| self.next_finding()) {
                Some(request) => self.carry_out(request),
                None => return,
            }
        }
    }

    /// The session's work, which waits while the board is hidden unless it is for the record.
    pub(super) fn due_task(&self) -> Option<JobKind> {
        let is_hidden = self.screen.is_some() || self.dialog.is_some();
        let task = self.context.session.task();
        task.filter(|&task| !is_hidden || task == JobKind::Record)
    }

    /// Keeps the most urgent job running, and takes what it finds once the board is ready for it.
    fn next_finding(&mut self) -> Option<Request> {
        self.due_task()?;
        if let Some(job) = self.context.session.job() {
            self.job = Some(self.workers.start(|report| job.run(report)));
        }
        let job = self
            .job
            .as_ref()
            .filter(|_| self.play.is_ready(&self.context));
        Some(Request::Apply(Command::Found(job?.next_report()?)))
    }

    pub(super) fn next_wake(&self) -> Option<Instant> {
        let topmost = self.dialog.as_deref().unwrap_or(self.screen());
        topmost.next_wake(&self.context)
    }

    pub(super) fn handle_input(&mut self, input: Input, now: Instant) {
        self.context.now = now;
        for gesture in self.gestures(input) {
            let (view, context) = self.topmost();
            let request = view.handle(&gesture, context);
            if let Some(request) = request.or_else(|| everywhere(&gesture, context)) {
                self.carry_out(request);
            }
        }
    }

    fn gestures(&self, input: Input) -> Vec<Gesture> {
        match input {
            Input::Key(code) => vec![Gesture::Key(code)],
            Input::Control(letter) => vec![Gesture::Control(letter)],
            // Terminals end the lines of a paste with a carriage return.
            Input::Paste(text) => vec![Gesture::Paste(
                text.replace("\r\n", "\n").replace('\r', "\n"),
            )],
            Input::Point(at) => match self.targets.at(at) {
                Some(Target::Square(square)) => vec![Gesture::PointAtSquare(square)],
                Some(Target::Item(item, _)) => vec![Gesture::PointAtItem(item)],
                Some(Target::Key(_)) | None => Vec::new(),
            },
            Input::Click(at) => match self.targets.at(at) {
                Some(Target::Square(square)) => vec![Gesture::ClickSquare(square)],
                Some(Target::Item(item, code)) => {
                    vec![Gesture::PointAtItem(item), Gesture::Key(code)]
                }
                Some(Target::Key(code)) => vec![Gesture::Key(code)],
                None => Vec::new(),
            },
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Stay => {}
            Request::Apply(command) => self.apply(command),
            Request::Observe(events) => self.observe(&events),
            Request::Show(screen) => self.show(screen),
            Request::Dialog(dialog) => self.dialog = Some(dialog),
            Request::Back if self.dialog.take().is_some() => {}
            Request::Back if self.screen.take().is_some() => self.follow_activity(),
            Request::Back => self.apply(Command::Leave),
            Request::Quit => self.quit = true,
        }
    }

    /// The job that is out stops, which frees the processor while the board is hidden.
    fn show(&mut self, screen: Box<dyn View>) {
        self.context.session.stop_work();
        (self.screen, self.dialog) = (Some(screen), None);
    }

    fn apply(&mut self, command: Command) {
        let is_the_players = !matches!(command, Command::Found(_));
        match self.context.session.apply(command) {
            Ok(events) => {
                self.dialog.take_if(|_| is_the_players);
                self.observe(&events);
            }
            Err(refusal) => self.topmost().0.refused(refusal),
        }
    }

    fn observe(&mut self, events: &[Event]) {
        let revision = Some(self.context.session.revision());
        let has_moved_on = std::mem::replace(&mut self.revision, revision) != revision;
        if has_moved_on {
            self.screen = None;
            self.follow_activity();
        }
        self.play.observe(events, has_moved_on, &self.context);
        for event in events {
            match (event, &mut self.screen) {
                (Event::Reviewed, _) => self.apply(Command::Analyse(None)),
                (Event::LessonsOffered, _) => {
                    let list = dialog::lessons(&mut self.context);
                    self.carry_out(list);
                }
                (Event::NoPuzzle(_), Some(screen)) => screen.hear(event, &self.context),
                _ => {
                    let line = LineView::of(event, &self.context);
                    line.into_iter().for_each(|line| self.show(Box::new(line)));
                }
            }
        }
    }

    /// Puts up the screen for what the session is doing, unless that is on the board.
    fn follow_activity(&mut self) {
        match self.context.session.activity() {
            ActivityKind::Setup(Question::Toss) => self.show(Box::new(CoinToss::default())),
            // The start screen answers every other question at once.
            ActivityKind::Setup(_) => {
                let _ = self.context.session.apply(Command::Leave);
                self.revision = Some(self.context.session.revision());
                self.show(Box::new(Start::new(&self.context)));
            }
            ActivityKind::Idle => self.show(Box::new(Start::new(&self.context))),
            ActivityKind::Game | ActivityKind::Analysis | ActivityKind::Exercise => {}
        }
    }
}

/// The keys that work in every view that has no use of its own for them.
fn everywhere(gesture: &Gesture, context: &Context) -> Option<Request> {
    match gesture.key()? {
        KeyCode::Char('q') => Some(Request::Quit),
        KeyCode::Char('?') | KeyCode::F(1) => Some(Request::dialog(play::help(context))),
        KeyCode::Esc => Some(Request::Back),
        _ => None,
    }
}
