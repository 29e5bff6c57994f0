//! What screens and dialogs have in common, and what they may ask of the app.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::canvas::Canvas;
use crate::app::paint::Theme;
use crate::app::session::{Command, Event, Refusal, Session};
use crate::game::Square;

/// A screen, or a dialog over one.
pub(super) trait View {
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request>;

    /// Whether its pieces are those of the game in play.
    fn shows_the_game(&self) -> bool {
        true
    }

    /// Catches up with the clock.
    fn advance(&mut self, _context: &mut Context) -> Option<Request> {
        None
    }

    /// When the view next changes by itself, if it does.
    fn next_wake(&self, _context: &Context) -> Option<Instant> {
        None
    }

    /// Hears why the session refused a command that this view asked for.
    fn refused(&mut self, _refusal: Refusal) {}

    /// Hears news that the board would show, if this view did not hide it.
    fn hear(&mut self, _event: &Event, _context: &Context) {}
}

/// What all views share.
pub(super) struct Context {
    pub(super) session: Session,
    pub(super) theme: Theme,
    /// How long a move of a demo takes.
    pub(super) delay: Duration,
    pub(super) opened: Instant,
    pub(super) now: Instant,
}

impl Context {
    pub(super) fn animates(&self) -> bool {
        !self.delay.is_zero()
    }
}

/// An input, with the mouse's position turned into what is drawn there.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Gesture {
    Key(KeyCode),
    Control(char),
    Paste(String),
    PointAtSquare(Square),
    ClickSquare(Square),
    /// Chooses a line of a list.
    PointAtItem(usize),
}

impl Gesture {
    /// The key, as it would be without Shift or Caps Lock.
    pub(super) fn key(&self) -> Option<KeyCode> {
        match *self {
            Self::Key(KeyCode::Char(letter)) => Some(KeyCode::Char(letter.to_ascii_lowercase())),
            Self::Key(code) => Some(code),
            _ => None,
        }
    }

    /// The step of (columns, rows) that an arrow key or one of `hjkl` stands for. Up is positive.
    pub(super) fn direction(&self) -> Option<(isize, isize)> {
        match self.key()? {
            KeyCode::Left | KeyCode::Char('h') => Some((-1, 0)),
            KeyCode::Right | KeyCode::Char('l') => Some((1, 0)),
            KeyCode::Up | KeyCode::Char('k') => Some((0, 1)),
            KeyCode::Down | KeyCode::Char('j') => Some((0, -1)),
            _ => None,
        }
    }

    /// The line of a list of `length` that is chosen after this, if the gesture chooses one.
    pub(super) fn item_after(&self, chosen: usize, length: usize) -> Option<usize> {
        match (self, self.direction()) {
            (&Self::PointAtItem(item), _) => Some(item).filter(|&item| item < length),
            (Self::Key(KeyCode::Tab), _) | (_, Some((_, -1))) => (chosen + 1).checked_rem(length),
            (Self::Key(KeyCode::BackTab), _) | (_, Some((_, 1))) => {
                (chosen + length).saturating_sub(1).checked_rem(length)
            }
            _ => None,
        }
    }

    pub(super) fn confirms(&self) -> bool {
        matches!(self, Self::Key(KeyCode::Enter | KeyCode::Char(' ')))
    }
}

pub(super) enum Request {
    /// The view has used the gesture, and needs nothing done.
    Stay,
    /// If the session accepts the command, any dialog closes.
    Apply(Command),
    /// Shows events that the view has held back.
    Observe(Vec<Event>),
    Show(Box<dyn View>),
    Dialog(Box<dyn View>),
    /// Closes the topmost view.
    Back,
    Quit,
}

impl Request {
    pub(super) fn apply(command: impl Into<Command>) -> Self {
        Self::Apply(command.into())
    }

    pub(super) fn show(screen: impl View + 'static) -> Self {
        Self::Show(Box::new(screen))
    }

    pub(super) fn dialog(dialog: impl View + 'static) -> Self {
        Self::Dialog(Box::new(dialog))
    }
}
