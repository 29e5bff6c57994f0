//! The screen of the session's board: a game, an analysis or a puzzle.

mod bindings;
mod chart;
mod display;
mod help;
mod paste;
mod practice;
mod tree;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::aim::{self, Aim, Aimed};
use super::animation::{self, Animation};
use super::canvas::Canvas;
use super::view::{Context, Gesture, Request, View};
use crate::app::session::{BoardCommand, Command, Event, JobKind, Refusal};
use crate::app::wording::phrases;
use crate::game::{Game, Players};
pub(super) use help::help;

/// The least time from a person's move to the reply, so that the two can be told apart.
const REPLY_PAUSE: Duration = Duration::from_millis(450);
/// A warning stays at least so long, however fast the player types.
const WARNING_TIME: Duration = Duration::from_secs(5);

pub(super) struct Play {
    aim: Aim,
    animation: Option<Animation>,
    /// The board as it was last seen, to tell when a piece has been added to it.
    seen: Game,
    /// The computer's move is held back until then.
    due: Instant,
    /// What has happened, a paragraph at a time.
    news: Vec<String>,
    /// Stays until the first key after this time.
    warning: Option<(String, Instant)>,
    /// What the last key or paste asked for, which the next key may confirm.
    unconfirmed: Option<Unconfirmed>,
    /// Where this game was last saved.
    file: Option<PathBuf>,
    /// Pasted moves that wait for a person's turn.
    pasted: VecDeque<String>,
    /// The item of the tree or the chart that the mouse was last over.
    pointed: usize,
}

/// A command that costs the game, and so takes a second key.
struct Unconfirmed {
    question: String,
    key: char,
    command: Command,
}

impl Play {
    pub(super) fn new(context: &Context) -> Self {
        let board = context.session.board();
        Self {
            aim: Aim::near_centre(board),
            animation: None,
            seen: board.clone(),
            due: context.now + REPLY_PAUSE.min(context.delay),
            news: Vec::new(),
            warning: None,
            unconfirmed: None,
            file: None,
            pasted: VecDeque::new(),
            pointed: 0,
        }
    }

    /// Catches up with what the session did. Old news goes once the session `has_moved_on`.
    pub(super) fn observe(&mut self, events: &[Event], has_moved_on: bool, context: &Context) {
        let (mut news, mut warning) = (Vec::new(), None);
        for event in events {
            self.heed(event, context);
            match (event, display::news(event, &context.session)) {
                (Event::Trouble(_) | Event::Unrated(_) | Event::Tried(_), told) => {
                    warning = told.map(|it| (it, context.now + WARNING_TIME));
                }
                (Event::Ended(_), told) => news = Vec::from_iter(told),
                (_, told) => news.extend(told),
            }
        }
        self.warning = warning.or(self.warning.take());
        self.follow_board(context);
        if has_moved_on || !news.is_empty() {
            self.news = news;
        }
    }

    fn heed(&mut self, event: &Event, context: &Context) {
        match event {
            Event::Saved(path) => self.file = Some(path.clone()),
            Event::Started | Event::Loaded | Event::ReplayStarted | Event::Posed => {
                let warning = self.warning.take();
                *self = Self {
                    warning,
                    ..Self::new(context)
                };
            }
            Event::Moved { .. } => {
                let is_demo = context.session.game().players() == Players::DEMO;
                let pause = if is_demo { context.delay } else { REPLY_PAUSE };
                self.due = context.now + pause.min(context.delay);
            }
            Event::Hinted => {
                let hint = context.session.advice().hint.as_ref();
                self.aim = hint.map_or(self.aim, |hint| Aim::at(hint.square));
            }
            Event::Warned(..) | Event::Ended(_) => self.pasted.clear(),
            _ => {}
        }
    }

    /// Lets a piece fall that has been added to the board.
    fn follow_board(&mut self, context: &Context) {
        let board = context.session.board();
        if *board == self.seen {
            return;
        }
        let seen = std::mem::replace(&mut self.seen, board.clone());
        let is_one_more = board
            .moves()
            .split_last()
            .is_some_and(|it| it.1 == seen.moves());
        self.animation = Animation::of_last_move(board, context).filter(|_| is_one_more);
        if board.rules() != seen.rules() {
            self.aim = Aim::near_centre(board);
        }
        self.aim.leave_taken_box(board);
    }

    /// Whether what the running job has found may be shown yet.
    pub(super) fn is_ready(&self, context: &Context) -> bool {
        match context.session.task() {
            Some(JobKind::Move) => self.due <= context.now,
            // The player's disc comes to rest before it is answered.
            Some(JobKind::Exercise) => self.animation.is_none(),
            _ => true,
        }
    }

    fn steer(&mut self, gesture: &Gesture, context: &Context) -> Option<Request> {
        match self.aim.steer(gesture, context.session.board())? {
            Aimed::Chose(_) if !context.session.view().awaits_move => {}
            Aimed::Chose(Ok(square)) => {
                self.unconfirmed = None;
                return Some(Request::apply(BoardCommand::Play(square)));
            }
            Aimed::Chose(Err(cause)) => self.refused(cause.into()),
            Aimed::Moved => {}
        }
        Some(Request::Stay)
    }

    fn say(&mut self, text: impl ToString) -> Request {
        self.news = vec![phrases::sentence(text)];
        Request::Stay
    }
}

impl View for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        display::draw(self, canvas, context);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        let key = match *gesture {
            Gesture::Paste(ref text) => return Some(self.paste(text, context)),
            Gesture::PointAtItem(item) => {
                self.pointed = item;
                return Some(Request::Stay);
            }
            Gesture::Key(KeyCode::Char(key)) if aim::is_shortcut(key, context.session.rules()) => {
                None
            }
            _ => gesture.key(),
        };
        if let Some(pressed) = gesture.key() {
            self.warning.take_if(|(_, until)| *until <= context.now);
            self.pasted.clear();
            match (self.unconfirmed.take(), pressed) {
                (Some(it), KeyCode::Char(key)) if key == it.key => {
                    return Some(Request::Apply(it.command));
                }
                (Some(_), KeyCode::Char('n') | KeyCode::Esc) => return Some(Request::Stay),
                _ => {}
            }
        }
        match key.and_then(|key| bindings::find(key, &context.session)) {
            Some(binding) => Some((binding.run)(self, context)),
            None => self.steer(gesture, context),
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        self.animation.take_if(|it| it.end() <= context.now);
        self.next_pasted_move(context)
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        match context.session.task() {
            _ if self.animation.is_some() => Some(context.now + animation::FRAME),
            Some(JobKind::Move) if context.now < self.due => Some(self.due),
            Some(JobKind::Record | JobKind::Advice) | None => None,
            Some(_) => animation::next_spin(context),
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        let Refusal::WouldLeave(text) = refusal else {
            self.say(refusal);
            return;
        };
        self.unconfirmed = Some(Unconfirmed {
            question: format!("{} (y/n)", phrases::LEAVE_FOR_POSITION),
            key: 'y',
            command: Command::Paste {
                text,
                confirmed: true,
            },
        });
    }
}
