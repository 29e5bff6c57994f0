//! What the keys and the mouse do on the game screen.

use std::mem;

use crossterm::event::KeyCode;

use super::Play;
use crate::app::session::{Command, Refusal};
use crate::app::tui::aim::Aimed;
use crate::app::tui::dialog::{FileDialog, LevelDialog};
use crate::app::tui::move_list;
use crate::app::tui::puzzles::Puzzles;
use crate::app::tui::review::Reviewing;
use crate::app::tui::start::Start;
use crate::app::tui::view::{Context, Gesture, Request, View};
use crate::app::wording;
use crate::app::wording::phrases;
use crate::game::{Game, MoveError, Players, Seat};

impl Play {
    pub(super) fn obey(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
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

    fn steer(&mut self, gesture: &Gesture, context: &Context) -> Option<Request> {
        let game = context.session.game();
        let computer_can_wait = game.players() == Players::DEMO || self.opponent.is_paused();
        if gesture.confirms() && computer_can_wait && self.earlier.is_none() {
            self.opponent.toggle_pause();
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
            self.opponent.step(context.now);
        }
        Some(Request::Stay)
    }

    /// Shows the position after so many moves, without changing the game.
    fn look_at(&mut self, moves: usize, game: &Game) {
        self.earlier =
            (moves < game.moves().len()).then(|| move_list::rewound(game.clone(), moves));
        self.animation = None;
        let last_move = |game: &Game| Some(phrases::played(game, game.last_move()?) + ".");
        self.message = last_move(self.earlier.as_ref().unwrap_or(game)).unwrap_or_default();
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
                self.message = wording::NOTHING_TO_REVIEW.to_owned();
            }
            KeyCode::Char('w') => return Some(Request::show(Reviewing::new(context))),
            KeyCode::Char('p') => return Some(Request::show(Puzzles::new(game.rules(), context))),
            _ => return None,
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
