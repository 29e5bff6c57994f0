//! `hint`, and what `hints on` adds to the board.

use super::{Console, Step};
use crate::app::session::Refusal;
use crate::app::wording;
use crate::coach::{self, Threat, Value};
use crate::engine::Limit;
use crate::game::{Game, MoveError, Seat, Side, Square};

const THINKING: &str = "The coach is thinking";

/// What the coach has to say of one board. The default is nothing.
#[derive(Default)]
pub(super) struct Hints {
    values: Vec<(Square, Value)>,
    threats: Vec<Threat>,
}

impl Hints {
    pub(super) fn has_values(&self) -> bool {
        !self.values.is_empty()
    }

    pub(super) fn label(&self, square: Square) -> Option<String> {
        let &(_, value) = self.values.iter().find(|(at, _)| *at == square)?;
        Some(wording::label(value))
    }

    /// The mark of a cell that would complete a line, and its side unless it serves both.
    pub(super) fn threat(&self, game: &Game, square: Square) -> Option<(char, Option<Side>)> {
        let threat = self.threats.iter().find(|it| it.square == square)?;
        let side = (threat.sides.len() == 1).then(|| threat.sides[0]);
        Some((wording::threat_mark(game, threat), side))
    }

    /// For a board that has no room for the values.
    pub(super) fn in_words(&self, game: &Game) -> String {
        let parts = self.values.iter().map(|&(square, value)| {
            format!(
                "{} {}",
                game.rules().move_name(square),
                wording::label(value)
            )
        });
        format!("Values: {}", parts.collect::<Vec<_>>().join(", "))
    }
}

impl Console<'_> {
    pub(super) fn hint(&mut self) -> Step {
        if !self.session.has_started() {
            return self.refuse(Refusal::NoGame);
        }
        let (coach, game) = (self.session.coach(), self.session.game().clone());
        match self.wait_for(THINKING, |_| coach.hint(&game, &Limit::none()))? {
            Some(hint) => self.tell(wording::hint(&game, &hint)),
            None => self.refuse(MoveError::GameOver),
        }
    }

    /// `hints` alone turns them the other way.
    pub(super) fn switch_hints(&mut self) -> Step {
        let wanted = self.dialogue.next_on_line_if(on_or_off);
        self.hints_on = wanted.unwrap_or(!self.hints_on);
        if !self.hints_on {
            return self.dialogue.say("Hints are off.");
        }
        let key = wording::LABEL_KEY;
        self.dialogue.say(format_args!(
            "Hints are on. {key}.\n\
             A cell marked ! would complete a line for its letter's side (* for either)."
        ))?;
        if self.session.has_started() && !self.session.game().is_over() {
            self.show_board()?;
        }
        Ok(())
    }

    /// The hints for the game's board. Only a person who has to move needs any.
    pub(super) fn hints(&mut self) -> Step<Hints> {
        if !self.hints_on || self.session.game().seat_to_move() != Some(Seat::Person) {
            return Ok(Hints::default());
        }
        let (coach, game) = (self.session.coach(), self.session.game().clone());
        let values = self.wait_for(THINKING, |_| coach.values(&game, &Limit::none(), |_, _| {}))?;
        Ok(Hints {
            values: values.unwrap_or_default(),
            threats: coach::threats(&game),
        })
    }
}

fn on_or_off(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}
