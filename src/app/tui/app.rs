//! Stacks the views, hands them their input and carries out their requests.

use std::path::PathBuf;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;

use super::canvas::{Canvas, Target, Targets};
use super::choices::Choices;
use super::dialog::Help;
use super::event::Input;
use super::play::Play;
use super::start::Start;
use super::theme::Theme;
use super::toss::CoinToss;
use super::view::{Context, Gesture, Request, View};
use super::worker::Workers;
use crate::app::session::{Command, Event, Launch, Session};
use crate::game::{Game, PositionError};

pub(super) struct App {
    context: Context,
    theme: Theme,
    data_folder: Option<PathBuf>,
    /// The game, which keeps its state while it is hidden.
    play: Play,
    /// The screen that hides the game.
    screen: Option<Box<dyn View>>,
    dialog: Option<Box<dyn View>>,
    targets: Targets,
    quit: bool,
}

impl App {
    pub(super) fn new(
        session: Session,
        launch: &Launch,
        theme: Theme,
        workers: Workers,
        data_folder: Option<PathBuf>,
    ) -> Result<Self, PositionError> {
        let flagged = Choices::from_flags(launch, &session);
        let remembered = || Choices::remembered(data_folder.as_deref()?);
        let context = Context {
            choices: flagged.or_else(remembered).unwrap_or_default(),
            session,
            workers,
            delay: launch.delay.unwrap_or(Launch::DEFAULT_DELAY),
            opened: Instant::now(),
            now: Instant::now(),
        };
        let mut app = Self {
            play: Play::new(&context),
            context,
            theme,
            data_folder,
            screen: None,
            dialog: None,
            targets: Targets::default(),
            quit: false,
        };
        if app.context.session.has_started() {
            app.observe(&[Event::Loaded]);
        } else if flagged.is_some() {
            app.seat_players(launch.game(launch.rules, Default::default())?);
        } else {
            app.show_start();
        }
        Ok(app)
    }

    pub(super) fn session(&self) -> &Session {
        &self.context.session
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quit
    }

    fn screen(&self) -> &dyn View {
        self.screen.as_deref().unwrap_or(&self.play)
    }

    fn topmost(&mut self) -> (&mut dyn View, &mut Context) {
        let over_the_game = self.dialog.as_deref_mut().or(self.screen.as_deref_mut());
        (over_the_game.unwrap_or(&mut self.play), &mut self.context)
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas {
            buffer,
            theme: self.theme,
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
            match view.advance(context) {
                Some(request) => self.carry_out(request),
                None => return,
            }
        }
    }

    pub(super) fn next_wake(&self) -> Option<Instant> {
        self.dialog
            .as_deref()
            .unwrap_or(self.screen())
            .next_wake(&self.context)
    }

    pub(super) fn handle(&mut self, input: Input, now: Instant) {
        self.context.now = now;
        for gesture in self.gestures(input) {
            let (view, context) = self.topmost();
            if let Some(request) = view
                .handle(&gesture, context)
                .or_else(|| everywhere(&gesture))
            {
                self.carry_out(request);
            }
        }
    }

    fn gestures(&self, input: Input) -> Vec<Gesture> {
        match input {
            Input::Key(code) => vec![Gesture::Key(code)],
            Input::Control(letter) => vec![Gesture::Control(letter)],
            Input::Paste(text) => vec![Gesture::Paste(text)],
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
            Request::NewGame => self.new_game(),
            Request::Start(game, remark) => {
                self.start(game);
                self.play.say(remark);
            }
            Request::Show(screen) => self.show(screen),
            Request::Dialog(dialog) => self.dialog = Some(dialog),
            Request::Back if self.dialog.is_some() => self.dialog = None,
            Request::Back if self.context.session.has_started() => self.screen = None,
            Request::Back => self.show_start(),
            Request::Quit => self.quit = true,
        }
    }

    fn show(&mut self, screen: Box<dyn View>) {
        self.play.stop_work(&mut self.context);
        (self.screen, self.dialog) = (Some(screen), None);
    }

    fn show_start(&mut self) {
        self.show(Box::new(Start::new(&self.context)));
    }

    fn apply(&mut self, command: Command) {
        match self.context.session.apply(command) {
            Ok(events) => self.observe(&events),
            Err(refusal) => self.topmost().0.refused(refusal),
        }
    }

    fn observe(&mut self, events: &[Event]) {
        (self.screen, self.dialog) = (None, None);
        for event in events {
            match event {
                Event::Loaded => self.context.choices = Choices::of_game_in(&self.context.session),
                Event::LevelChanged(level) => {
                    self.context.choices.level = Some(*level);
                    self.remember_choices();
                }
                _ => {}
            }
        }
        self.play.observe(events, &self.context);
    }

    fn remember_choices(&self) {
        if let Some(folder) = &self.data_folder {
            // A folder that cannot be written costs one warning, and the autosave gives that.
            let _ = self.context.choices.remember(folder);
        }
    }

    fn new_game(&mut self) {
        if let Ok(rules) = self.context.choices.rules() {
            self.remember_choices();
            self.seat_players(Game::new(rules));
        }
    }

    fn seat_players(&mut self, game: Game) {
        match self.context.choices.players() {
            Some(players) => self.start(game.with_players(players)),
            None => self.show(Box::new(CoinToss::new(game))),
        }
    }

    fn start(&mut self, game: Game) {
        self.apply(Command::Start(game));
        // Part of setting the game up, and so not news to the player.
        let _ = (self.context.session).prepare(Command::SetLevel(self.context.choices.level()));
    }
}

/// The keys that work in every view that has no use of its own for them.
fn everywhere(gesture: &Gesture) -> Option<Request> {
    match gesture.key()? {
        KeyCode::Char('q') => Some(Request::Quit),
        KeyCode::Char('?') | KeyCode::F(1) => Some(Request::dialog(Help::default())),
        KeyCode::Esc => Some(Request::Back),
        _ => None,
    }
}
