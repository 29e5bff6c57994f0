//! The game screen, which follows the session's game.

mod advice;
mod display;
mod input;
mod opponent;

use std::mem;
use std::path::PathBuf;
use std::time::Instant;

use self::advice::Advice;
use self::opponent::Opponent;
use super::aim::Aim;
use super::animation::{self, Animation};
use super::canvas::Canvas;
use super::view::{Context, Gesture, Request, View};
use crate::app::session::{Command, Event, Refusal};
use crate::app::wording;
use crate::app::wording::phrases;
use crate::game::Game;

pub(super) struct Play {
    aim: Aim,
    opponent: Opponent,
    advice: Advice,
    animation: Option<Animation>,
    /// An earlier position that the player is looking at. The game waits meanwhile.
    earlier: Option<Game>,
    message: String,
    /// Stays until the player has pressed a key, however many moves the computer makes.
    warning: Option<String>,
    /// The last key asked to resign, and the next may confirm it.
    resigning: bool,
    /// Where this game was last saved.
    file: Option<PathBuf>,
}

impl Play {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            aim: Aim::near_centre(context.session.game()),
            opponent: Opponent::new(context),
            advice: Advice::default(),
            animation: None,
            earlier: None,
            message: String::new(),
            warning: None,
            resigning: false,
            file: None,
        }
    }

    pub(super) fn say(&mut self, message: String) {
        self.message = message;
    }

    /// Frees the processor while another screen is in front.
    pub(super) fn stop_work(&mut self, context: &mut Context) {
        context.session.stop_thinking();
        self.opponent.start_over(&context.session);
        self.advice.attend_to(None);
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
                    let played = wording::played_with_claim(game, square, session.level(), proof);
                    self.message = phrases::sentence(played);
                    self.animation = Animation::of_last_move(game, context);
                    self.aim.leave_taken_box(game);
                    self.opponent.see_move(context);
                }
                Event::Undone(moves) => self.rewind(phrases::undone(game, moves)),
                Event::Redone(moves) => self.rewind(phrases::redone(game, moves)),
                Event::ResignationWithdrawn(side) => self.message = phrases::plays_on(game, *side),
                Event::Ended(outcome) => self.message = display::conclusion(game, *outcome),
                Event::LevelChanged(level) => self.message = phrases::level(*level),
            }
            self.earlier = None;
            self.opponent.start_over(session);
        }
    }

    fn rewind(&mut self, message: String) {
        (self.animation, self.message) = (None, message);
    }

    fn computer_may_move(&self, context: &Context) -> bool {
        context.session.is_computers_turn() && !self.opponent.is_paused() && self.earlier.is_none()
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
}

impl View for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        display::draw(self, canvas, context);
    }

    fn handle(&mut self, gesture: &Gesture, context: &mut Context) -> Option<Request> {
        self.obey(gesture, context)
    }

    fn advance(&mut self, context: &mut Context) -> Option<Request> {
        self.animation.take_if(|it| it.end() <= context.now);
        self.hear_coach(context);
        if !self.computer_may_move(context) {
            return None;
        }
        let thought = self.opponent.answer(context)?;
        Some(Request::Apply(Command::Answer(thought)))
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        if self.animation.is_some() {
            Some(context.now + animation::FRAME)
        } else if self.computer_may_move(context) {
            self.opponent
                .held_until(context.now)
                .or(animation::next_spin(context))
        } else {
            animation::next_spin(context).filter(|_| self.advice.awaits_hint())
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        self.message = phrases::sentence(refusal);
    }
}
