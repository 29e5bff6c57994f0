//! The turns of a game, whichever seat takes them: moves, warnings, resignation, undo and redo.

use std::iter;

use super::{Activity, Autoplay, GameActivity};
use crate::app::session::coaching::Query;
use crate::app::session::context::Context;
use crate::app::session::job::JobKind;
use crate::app::session::rated::Help;
use crate::app::session::reader::number;
use crate::app::session::refusal::{Refusal, refuse};
use crate::app::session::view::Tone;
use crate::app::wording::{self, phrases};
use crate::coach;
use crate::engine::Score;
use crate::game::{Game, Players, Seat, Side, Square};
use crate::player::{Choice, PlayerError};

pub(super) const COMPUTERS_TURN: &str = "it is the computer's turn";

impl GameActivity {
    /// Plays the move of a person at this computer.
    pub(super) fn play(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        if self.is_computers_turn() {
            return refuse(COMPUTERS_TURN);
        }
        self.refuse_while_friend_is_awaited()?;
        let before = self.saved.game.clone();
        before.after(square)?;
        if self.warns(before.side_to_move(), cx.choices.warn) {
            // The absence of a warning also tells the player something, so every checked move
            // counts as help.
            cx.help = Some(Help::Warnings);
            if self.holds_back(square, cx)? {
                return Ok(());
            }
        }
        self.make_move(square, None, cx)?;
        let retried = self.replay.as_ref().and_then(|replay| replay.retried);
        if retried == Some(before.moves().len()) && !self.saved.game.is_over() {
            cx.ask(Query::Try(before, square));
        }
        Ok(())
    }

    /// Warns of a bad move the first time that it is tried, and says whether the move was held
    /// back. A child may well just press the same key again, so on a terminal the second try also
    /// needs confirmation.
    fn holds_back(&self, square: Square, cx: &mut Context) -> Result<bool, Refusal> {
        let (game, name) = (&self.saved.game, self.saved.game.rules().move_name(square));
        if cx.coaching.advice.warned == Some(square) {
            if self.is_personal {
                cx.confirm(format!(
                    "There is a better move than {name}. Play {name} anyway?"
                ))?;
            }
            return Ok(false);
        }
        let Some(reason) = coach::warning(game, square) else {
            return Ok(false);
        };
        cx.coaching.advice.warned = Some(square);
        let advice = match self.is_personal {
            true => format!("Try a move other than {name}."),
            false => format!("If you do mean it, type {name} again."),
        };
        let warning = wording::warning(self.voice(), game, &reason);
        cx.out.push(Tone::Alarm, format!("{warning} {advice}"));
        Ok(true)
    }

    pub(crate) fn make_move(
        &mut self,
        square: Square,
        proof: Option<Score>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        self.saved.game.play(square)?;
        self.note_change(cx);
        self.has_dropped = true;
        let line = self.move_line(square, &self.claim(proof, cx), cx);
        // The move that ends the game goes only into the transcript, since the view shows the
        // result instead.
        match self.saved.game.is_over() {
            true => cx.out.log(line),
            false => cx.out.say(line),
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.refuse_while_friend_is_awaited()?;
        let game = &self.saved.game;
        if game.players() == Players::DEMO {
            return refuse("the computer plays both sides, so there is nobody to resign");
        }
        if cx.out.has_keys() && !game.is_over() {
            cx.confirm("Give up this game?")?;
        }
        self.give_up(
            game.players().lone_person().unwrap_or(game.side_to_move()),
            cx,
        )
    }

    pub(crate) fn give_up(&mut self, side: Side, cx: &mut Context) -> Result<(), Refusal> {
        self.saved.game.resign(side)?;
        self.note_change(cx);
        // The board is as it was, so the transcript needs only the result.
        cx.is_board_due = false;
        self.announce_result(cx);
        Ok(())
    }

    pub(crate) fn undo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let game = self.game_with_undo()?;
        let news = match game.withdraw_resignation() {
            Some(side) => {
                let whose = self.voice().who(&self.saved.game, side).possessive();
                format!("Took back {whose} resignation.")
            }
            None => {
                let moves = steps(game, Game::undo).ok_or("there is nothing to undo")?;
                phrases::undone(self.voice(), &self.saved.game, &moves)
            }
        };
        self.note_change(cx);
        cx.help = Some(Help::Undo);
        cx.out.say(news);
        Ok(())
    }

    pub(super) fn redo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let moves = steps(self.game_with_undo()?, Game::redo).ok_or("there is nothing to redo")?;
        if self.saved.game.undone_moves().is_empty() {
            self.autoplay = Autoplay::Running;
        }
        self.note_change(cx);
        for square in moves {
            let line = self.move_line(square, " again", cx);
            cx.out.say(line);
        }
        Ok(())
    }

    /// Repeats an undo or a redo as often as the operand asks, or until there is nothing left. Only
    /// a failure of the first step is an error.
    pub(super) fn repeat(
        &mut self,
        step: fn(&mut Self, &mut Context) -> Result<(), Refusal>,
        operand: &str,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        step(self, cx)?;
        let _ = (1..number(operand).unwrap_or(1)).try_for_each(|_| step(self, cx));
        Ok(())
    }

    fn game_with_undo(&mut self) -> Result<&mut Game, Refusal> {
        let saved = &mut self.saved;
        Ok((saved.undo.then_some(&mut saved.game)).ok_or("undo is turned off in this game")?)
    }

    pub(super) fn set_autoplay(&mut self, autoplay: Autoplay, cx: &mut Context) {
        self.autoplay = autoplay;
        cx.job
            .take_if(|job| job.kind == JobKind::Demo && self.is_paused());
    }

    /// Plays the computer's move. If the computer failed to give one, the game is paused.
    pub(super) fn take_computers_move(
        &mut self,
        choice: Result<Choice, PlayerError>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.autoplay == Autoplay::OneMove || choice.is_err() {
            self.autoplay = Autoplay::Paused;
        }
        match choice {
            Ok(choice) => (self.make_move(choice.square, choice.proof, cx))
                .inspect_err(|_| self.autoplay = Autoplay::Paused)?,
            Err(cause) => cx.out.push(
                Tone::Failure,
                phrases::sentence(cause) + " The game is kept.",
            ),
        }
        Ok(())
    }
}

/// Undoes or redoes one move, and a second if the first would leave the computer to move against a
/// person. Returns the moves.
fn steps(game: &mut Game, step: fn(&mut Game) -> Option<Square>) -> Option<Vec<Square>> {
    let first = step(game)?;
    let person_waits =
        game.players().lone_person().is_some() && game.seat_to_move() == Some(Seat::Computer);
    let second = person_waits.then(|| step(game)).flatten();
    Some(iter::once(first).chain(second).collect())
}
