//! The game screen: keys into commands, and the pace at which the computer answers.

mod advice;
mod display;

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use self::advice::Advice;
use super::aim::{Aim, Aimed};
use super::animation::{self, Animation};
use super::canvas::Canvas;
use super::dialog::{FileDialog, LevelDialog};
use super::puzzles::Puzzles;
use super::review::Reviewing;
use super::start::Start;
use super::view::{Context, Gesture, Request, View};
use super::worker::Task;
use crate::game::{Game, MoveError, Players, Seat};
use crate::session::{Command, Event, Refusal, Thought};
use crate::{commentary, phrases};

/// The least time from a person's move to the reply, so that the two can be told apart.
const REPLY_PAUSE: Duration = Duration::from_millis(450);

/// Whether the computer makes its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    Paused,
    OneMove,
}

pub(super) struct Play {
    aim: Aim,
    advice: Advice,
    animation: Option<Animation>,
    /// An earlier position that the player is looking at. The game waits meanwhile.
    earlier: Option<Game>,
    message: String,
    /// Stays until the player has pressed a key, however many moves the computer makes.
    warning: Option<String>,
    /// The last key asked to resign, and the next may confirm it.
    resigning: bool,
    pace: Pace,
    thinking: Option<Task<Thought>>,
    /// The computer's move is held back until then.
    reply_due: Instant,
    /// Where this game was last saved.
    file: Option<PathBuf>,
}

impl Play {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            aim: Aim::at_centre(context.session.game().rules()),
            advice: Advice::default(),
            animation: None,
            earlier: None,
            message: String::new(),
            warning: None,
            resigning: false,
            pace: Pace::Running,
            thinking: None,
            reply_due: context.now + REPLY_PAUSE.min(context.delay),
            file: None,
        }
    }

    pub(super) fn say(&mut self, message: String) {
        self.message = message;
    }

    /// Frees the processor while another screen is in front.
    pub(super) fn stop_work(&mut self, context: &mut Context) {
        self.thinking = None;
        self.advice.attend_to(None);
        context.session.stop_thinking();
    }

    /// Catches up with what the session did.
    pub(super) fn observe(&mut self, events: &[Event], context: &Context) {
        let session = &context.session;
        let game = session.game();
        for event in events {
            match event {
                Event::Saved(path) => {
                    self.message = phrases::saved(path);
                    self.file = Some(path.clone());
                    // The one event after which the session lets the computer go on thinking.
                    continue;
                }
                Event::AutosaveFailed(warning) => self.warning = Some(warning.clone()),
                Event::Started | Event::Loaded | Event::ReplayStarted | Event::Returned => {
                    let advice = mem::take(&mut self.advice);
                    *self = Self {
                        advice,
                        ..Self::new(context)
                    };
                    self.message = display::introduction(event, game);
                }
                &Event::Moved { square, proof } => {
                    self.message =
                        phrases::played_with_claim(game, square, session.level(), proof) + ".";
                    self.begin_move(context);
                }
                Event::Undone(moves) => self.rewind(phrases::undone(game, moves)),
                Event::Redone(moves) => self.rewind(phrases::redone(game, moves)),
                Event::ResignationWithdrawn(side) => self.message = phrases::plays_on(game, *side),
                Event::Ended(outcome) => self.message = display::conclusion(game, *outcome),
                Event::LevelChanged(level) => self.message = phrases::level(*level),
            }
            (self.thinking, self.earlier) = (None, None);
            if session.is_paused() {
                self.pace = Pace::Paused;
            } else if game.players() != Players::DEMO {
                self.pace = Pace::Running;
            }
        }
    }

    fn begin_move(&mut self, context: &Context) {
        let game = context.session.game();
        self.animation = Animation::of_last_move(game, context);
        self.aim.leave_taken_box(game);
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
        let pause = if game.players() == Players::DEMO {
            context.delay
        } else {
            REPLY_PAUSE.min(context.delay)
        };
        self.reply_due = context.now + pause;
    }

    fn rewind(&mut self, message: String) {
        (self.animation, self.message) = (None, message);
    }

    fn computer_may_move(&self, context: &Context) -> bool {
        context.session.is_computers_turn() && self.pace != Pace::Paused && self.earlier.is_none()
    }

    fn shown<'a>(&'a self, context: &'a Context) -> &'a Game {
        self.earlier.as_ref().unwrap_or(context.session.game())
    }

    /// Has the coach look at the board, unless the computer needs the processor for its move.
    fn brief_coach(&mut self, context: &Context) {
        let shown = self.earlier.as_ref().unwrap_or(context.session.game());
        let is_open = !shown.is_over() && !self.computer_may_move(context);
        self.advice.attend_to(Some(shown).filter(|_| is_open));
    }

    fn hear_coach(&mut self, context: &Context) {
        self.brief_coach(context);
        self.advice.gather_values(context);
        if let Some((square, words)) = self.advice.take_hint() {
            (self.aim, self.message) = (Aim::at(square), words);
        }
    }

    fn ask_coach(&mut self, key: KeyCode, context: &mut Context) -> Option<Request> {
        let game = context.session.game();
        match key {
            KeyCode::Char('i') if self.shown(context).is_over() => {
                self.refused(MoveError::GameOver.into());
            }
            KeyCode::Char('i') if self.computer_may_move(context) => {
                self.refused(Refusal::ComputersTurn);
            }
            KeyCode::Char('i') => {
                self.brief_coach(context);
                self.advice.ask_for_hint(context);
            }
            KeyCode::Char('v') => self.advice.toggle_values(),
            KeyCode::Char('w') if game.moves().is_empty() => {
                self.message = commentary::NOTHING_TO_REVIEW.to_owned();
            }
            KeyCode::Char('w') => return Some(Request::show(Reviewing::new(context))),
            KeyCode::Char('p') => return Some(Request::show(Puzzles::new(game.rules(), context))),
            _ => return None,
        }
        Some(Request::Stay)
    }

    /// Shows the position after so many moves, without changing the game.
    fn look_at(&mut self, moves: usize, game: &Game) {
        let mut earlier = game.clone();
        while earlier.moves().len() > moves {
            earlier.undo();
        }
        self.earlier = (moves < game.moves().len()).then_some(earlier);
        self.animation = None;
        let last_move = |game: &Game| Some(phrases::played(game, game.last_move()?) + ".");
        self.message = last_move(self.earlier.as_ref().unwrap_or(game)).unwrap_or_default();
    }

    fn step(&mut self, gesture: &Gesture, context: &Context) -> Option<Request> {
        let (session, game) = (&context.session, context.session.game());
        let shown = self.shown(context).moves().len();
        let moves = match gesture.key()? {
            KeyCode::Esc if self.earlier.is_none() && session.is_replay() => {
                return Some(Request::Apply(Command::Return));
            }
            KeyCode::Esc => game.moves().len(),
            _ => gesture.step_from(shown, game.moves().len())?,
        };
        self.look_at(moves, game);
        if moves > game.moves().len() && game.players() == Players::DEMO {
            if session.is_paused() {
                return Some(Request::Apply(Command::Redo));
            }
            (self.pace, self.reply_due) = (Pace::OneMove, context.now);
        }
        Some(Request::Stay)
    }

    fn steer(&mut self, gesture: &Gesture, context: &Context) -> Option<Request> {
        let game = context.session.game();
        let computer_can_wait = game.players() == Players::DEMO || self.pace == Pace::Paused;
        if gesture.confirms() && computer_can_wait && self.earlier.is_none() {
            self.pace = if self.pace == Pace::Paused {
                Pace::Running
            } else {
                Pace::Paused
            };
            return Some(Request::Stay);
        }
        match self.aim.steer(gesture, game)? {
            Aimed::Moved => {}
            Aimed::Chose(_) if self.earlier.is_some() => self.look_at(game.moves().len(), game),
            Aimed::Chose(_) if game.seat_to_move() != Some(Seat::Person) => {}
            Aimed::Chose(Ok(square)) => return Some(Request::Apply(Command::Play(square))),
            Aimed::Chose(Err(cause)) => self.refused(cause.into()),
        }
        Some(Request::Stay)
    }

    fn command(&mut self, key: KeyCode, context: &Context) -> Option<Request> {
        let session = &context.session;
        Some(match key {
            KeyCode::Char('u') | KeyCode::Backspace => Request::Apply(Command::Undo),
            KeyCode::Char('r') => Request::Apply(Command::Redo),
            KeyCode::Char('x') => {
                self.resigning = true;
                Request::Stay
            }
            KeyCode::Char('s') => Request::dialog(FileDialog::save(self.file.clone())),
            KeyCode::Char('o') => Request::dialog(FileDialog::load()),
            KeyCode::Char('d') => Request::dialog(LevelDialog::new(session.level())),
            KeyCode::Char('n') => Request::show(Start::new(context)),
            KeyCode::Char('a') if session.game().is_over() => Request::NewGame,
            _ => return None,
        })
    }
}

impl View for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        display::draw(self, canvas, context);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        if let Some(key) = gesture.key() {
            self.warning = None;
            if mem::take(&mut self.resigning) && key == KeyCode::Char('x') {
                return Some(Request::Apply(Command::Resign));
            }
        }
        (self.steer(gesture, context))
            .or_else(|| self.step(gesture, context))
            .or_else(|| self.ask_coach(gesture.key()?, context))
            .or_else(|| self.command(gesture.key()?, context))
    }

    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        self.animation
            .take_if(|animation| animation.end() <= context.now);
        self.hear_coach(context);
        if !self.computer_may_move(context) {
            return None;
        }
        if self.thinking.is_none() {
            let job = context.session.think()?;
            self.thinking = Some(context.workers.start(|_, report| report(job.run())));
            return None;
        }
        let due = self
            .thinking
            .as_ref()
            .filter(|_| self.reply_due <= context.now);
        let thought = due?.next_report()?;
        self.thinking = None;
        Some(Request::Apply(Command::Answer(thought)))
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        if self.animation.is_some() {
            Some(context.now + animation::FRAME)
        } else if self.advice.awaits_hint() {
            animation::next_spin(context)
        } else if !self.computer_may_move(context) {
            None
        } else if context.now < self.reply_due {
            Some(self.reply_due)
        } else {
            animation::next_spin(context)
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        self.message = phrases::sentence(refusal);
    }
}
