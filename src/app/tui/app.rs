//! Turns input into the session's actions, runs its jobs, and draws its view.

use std::collections::VecDeque;
use std::panic::resume_unwind;
use std::sync::mpsc::Sender;
use std::time::Instant;

use ratatui::buffer::Buffer;

use super::animation::Clock;
use super::board_screen::BoardScreen;
use super::canvas::{Canvas, Target, Targets};
use super::dialog::DialogBox;
use super::gesture::Gesture;
use super::menu::Menu;
use super::toss::{self, Toss};
use super::wakeup::{self, Wakeup};
use crate::app::paint::Theme;
use crate::app::session::{
    self, Action, Event, Extra, JobReport, Operand, Pace, Session, Verb, View,
};
use crate::app::term::{Input, KeyCode};

pub(super) struct App {
    pub(super) session: Session,
    /// The session's view, as of its last change.
    pub(super) view: View,
    theme: Theme,
    clock: Clock,
    queue: Sender<Wakeup>,
    /// The reports that have arrived, and that the session has yet to be given.
    reports: VecDeque<JobReport>,
    board: BoardScreen,
    menu: Menu,
    dialog: Option<DialogBox>,
    /// The coin toss animation. The game has already started, but is hidden until this ends.
    toss: Option<Toss>,
    /// Pasted moves that wait for a person's turn.
    pasted: session::Input<'static>,
    targets: Targets,
}

impl App {
    pub(super) fn new(session: Session, theme: Theme, queue: Sender<Wakeup>) -> Self {
        let (view, clock) = (session.view(), Clock::new(session.options().delay));
        let mut app = Self {
            board: BoardScreen::new(&view.board.game, clock),
            session,
            view,
            theme,
            clock,
            queue,
            reports: VecDeque::new(),
            menu: Menu::default(),
            dialog: None,
            toss: None,
            pasted: session::Input::of(""),
            targets: Targets::default(),
        };
        app.catch_up();
        app
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let (view, swapped) = (&self.view, self.view.board.is_swapped);
        let mut canvas = Canvas {
            buffer,
            theme: Theme {
                swapped: swapped && self.toss.is_none(),
                ..self.theme
            },
            targets: Targets::default(),
        };
        match (&self.toss, &view.extra) {
            (Some(toss), _) => toss.draw(&mut canvas, self.clock),
            (_, Extra::Coin(tally)) => toss::draw_question(&mut canvas, view, &tally.to_string()),
            (_, Extra::Menu(items)) => self.menu.draw(&mut canvas, view, items),
            _ => self.board.draw(&mut canvas, view, self.clock),
        }
        if let Some(dialog) = &self.dialog {
            canvas.push_back();
            dialog.draw(&mut canvas, view);
        }
        self.targets = canvas.targets;
    }

    /// Catches up with the clock, with the job that is running, and with any pasted moves.
    pub(super) fn advance(&mut self, now: Instant) {
        self.clock.now = now;
        self.board.advance(self.clock);
        self.toss.take_if(|toss| toss.end() <= now);
        while self.toss.is_none() && (self.take_report() || self.play_pasted_move()) {}
    }

    /// Keeps the session's most urgent job running, and passes on its next report once any pause
    /// before the reply is over. Says whether there was a report.
    fn take_report(&mut self) -> bool {
        if let Some(job) = self.session.job() {
            wakeup::start(job, self.queue.clone());
        }
        let is_due = self.board.due(&self.view, self.clock).is_none();
        let Some(report) = is_due.then(|| self.reports.pop_front()).flatten() else {
            return false;
        };
        // The session itself tells the player of a refusal.
        let _ = self.session.take_report(report);
        self.catch_up();
        true
    }

    /// Plays the next pasted move if it is a person's turn, and says whether it tried. A word that
    /// is not a move discards the rest of the paste, whose moves would go to the wrong sides.
    fn play_pasted_move(&mut self) -> bool {
        let is_due =
            self.view.board.awaits_move && self.dialog.is_none() && self.pasted.skip_to_word();
        if is_due {
            self.read_pasted();
        }
        is_due
    }

    fn read_pasted(&mut self) {
        let action = self.session.read(&mut self.pasted);
        let moves = self.view.board.game.moves().len();
        let is_move = matches!(action, Action::Play(_));
        let is_half = matches!(action, Action::Row(_));
        // Pasted text is never a command, so it cannot answer yes or no to anything either.
        if is_move || is_half || matches!(action, Action::Paste(_) | Action::Refuse(_)) {
            self.act(action);
        }
        if !(is_half || is_move && self.view.board.game.moves().len() > moves) {
            self.pasted = session::Input::of("");
        }
    }

    pub(super) fn next_wake(&self) -> Option<Instant> {
        match &self.toss {
            Some(toss) => Some(toss.next_wake(self.clock)),
            None => self.board.next_wake(&self.view, self.clock),
        }
    }

    pub(super) fn handle(&mut self, wakeup: Wakeup, now: Instant) {
        self.clock.now = now;
        match wakeup {
            Wakeup::Report(Ok(report)) => self.reports.push_back(report),
            Wakeup::Report(Err(panic)) => resume_unwind(panic),
            Wakeup::Input(input) => self.handle_input(input),
        }
    }

    fn handle_input(&mut self, input: Input) {
        let gestures = match input {
            Input::Key(code) => vec![Gesture::Key(code)],
            // Ctrl-C quits from any screen or dialog, and like `q` asks first if a game would be lost.
            Input::Control('c') => return self.act(Verb::Quit.action()),
            Input::Control(letter) => vec![Gesture::Control(letter)],
            // Terminals end the lines of a paste with a carriage return.
            Input::Paste(text) => vec![Gesture::Paste(
                text.replace("\r\n", "\n").replace('\r', "\n"),
            )],
            Input::Point(at) => match self.targets.at(at) {
                Some(Target::Square(square)) => vec![Gesture::PointAtSquare(square)],
                Some(Target::Item(item, _)) => vec![Gesture::PointAtItem(item)],
                _ => return,
            },
            Input::Click(at) => match self.targets.at(at) {
                Some(Target::Square(square)) => vec![Gesture::ClickSquare(square)],
                Some(Target::Item(item, code)) => {
                    vec![Gesture::PointAtItem(item), Gesture::Key(code)]
                }
                Some(Target::Key(code)) => vec![Gesture::Key(code)],
                Some(Target::Action(action)) => return self.act(action),
                None => return,
            },
            Input::Alt(_) | Input::Repaint | Input::End => return,
        };
        for gesture in gestures {
            if gesture.key().is_some() {
                self.pasted = session::Input::of("");
            }
            let action = self.action_for(&gesture);
            self.act(action.unwrap_or(Action::Nothing));
        }
    }

    fn action_for(&mut self, gesture: &Gesture) -> Option<Action> {
        if let Some(dialog) = &mut self.dialog {
            return dialog.handle(gesture, self.session.options().counting);
        }
        let verb = gesture
            .key_name()
            .and_then(|name| self.view.offers.for_key(&name));
        if self.toss.is_some() && verb != Some(Verb::Quit) {
            self.toss.take_if(|_| gesture.key().is_some());
            return None;
        }
        let read = |text: &str| self.session.read(&mut session::Input::of(text));
        let board = &self.view.board;
        let word = gesture.move_word(self.view.board.game.rules());
        match (&self.view.extra, gesture, verb) {
            (_, Gesture::Paste(text), _) => {
                self.pasted = session::Input::of(text);
                let is_replying = (self.view.task).is_some_and(|task| task.pace == Pace::Reply);
                if self.pasted.has_word() && !is_replying {
                    self.read_pasted();
                }
                None
            }
            (Extra::Coin(_), _, _)
                if !matches!(verb, Some(Verb::Back | Verb::Help | Verb::Quit)) =>
            {
                gesture
                    .key_name()
                    .filter(|name| name.chars().count() == 1)
                    .map(|letter| read(&letter))
            }
            (Extra::Menu(items), _, None) => self.menu.handle(gesture, items),
            _ if word.is_some() => word.filter(|_| board.awaits_move).map(|word| read(&word)),
            (.., Some(verb)) => Some(Action::Choose(verb)),
            // Esc also takes back the first half of a move.
            (_, Gesture::Key(KeyCode::Esc), _) => Some(Action::Dismiss),
            _ => self.board.steer(gesture, board),
        }
    }

    fn act(&mut self, action: Action) {
        let action = match action {
            Action::Nothing => return,
            Action::Choose(verb) if matches!(verb.row().operand, Operand::Aim) => {
                verb.with(self.board.aimed_move(&self.view.board.game))
            }
            Action::Play(square) => {
                self.board.aim_at(square);
                action
            }
            action => action,
        };
        // The session itself tells the player of a refusal.
        let _ = self.session.act(action);
        self.catch_up();
    }

    /// Fetches the session's new view, and starts any animation that the change calls for.
    fn catch_up(&mut self) {
        let old = std::mem::replace(&mut self.view, self.session.view());
        for event in self.session.take_events() {
            let is_shown = |text: &str| self.view.text.iter().any(|shown| shown.text == text);
            self.menu.has_news |= matches!(&event, Event::Say(message) if is_shown(&message.text));
            if let (Event::Tossed(coin, news), Extra::Coin(tally)) = (event, &old.extra) {
                self.toss = self.clock.animates().then(|| Toss {
                    title: old.title.clone(),
                    dashboard: tally.to_string(),
                    coin,
                    news,
                    thrown: self.clock.now,
                });
            }
        }
        if !matches!(self.view.extra, Extra::Menu(_)) {
            self.menu = Menu::default();
        }
        self.board.follow(&self.view.board, &old.board, self.clock);
        self.dialog = match (self.dialog.take(), &self.view.dialog) {
            (Some(open), Some(dialog)) if open.dialog.id == dialog.id => Some(open),
            (_, dialog) => dialog.clone().map(DialogBox::new),
        };
    }
}
