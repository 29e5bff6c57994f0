//! A game in play: moves, undo, resignation, warnings and the computer's turn.

use std::iter;

use super::view::BoardView;
use crate::app::session::choices::Warn;
use crate::app::session::coaching::{Coaching, Query};
use crate::app::session::command::{BoardCommand, GameCommand};
use crate::app::session::event::Event;
use crate::app::session::host::Host;
use crate::app::session::job::JobKind;
use crate::app::session::options::Strength;
use crate::app::session::refusal::Refusal;
use crate::app::session::series;
use crate::coach;
use crate::engine::Score;
use crate::game::{Game, Players, Seat, Side, Square};
use crate::player::{Choice, PlayerError};
use crate::store::{Role, SavedGame};

pub(in crate::app::session) struct GameActivity {
    pub(crate) saved: SavedGame,
    /// The side of the player who comes first in the tally.
    pub(crate) home: Side,
    /// Whether a coin decides who starts a rematch.
    pub(crate) tosses: bool,
    /// Whether it has been in play in this run, so that its result belongs in the tally.
    pub(crate) is_tallied: bool,
    /// Whether it has ever been over, whatever was undone since. Its first ending stands.
    pub(crate) has_ended: bool,
    /// Whether other names or another length have been chosen since it ended.
    pub(crate) ends_its_match: bool,
    /// In a replay, how many moves come before the one that is tried again.
    pub(crate) retried: Option<usize>,
    pace: Pace,
}

/// Whether the computer moves when it is its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    Paused,
    OneMove,
}

impl GameActivity {
    pub(crate) fn new(mut saved: SavedGame) -> Self {
        saved.undo |= saved.game.rules().variant().facts().always_undo;
        Self {
            home: series::home_side(&saved),
            tosses: false,
            is_tallied: false,
            has_ended: saved.game.is_over(),
            ends_its_match: false,
            retried: None,
            pace: Pace::Running,
            saved,
        }
    }

    pub(crate) fn view<'a>(&'a self, coaching: &'a Coaching) -> BoardView<'a> {
        let (game, advice) = (&self.saved.game, &coaching.advice);
        let awaits_move = game.seat_to_move() == Some(Seat::Person);
        BoardView {
            advice: (coaching.shows_values && awaits_move).then_some(advice),
            awaits_move,
            ..BoardView::explaining(game, advice.hint.as_ref().map(|it| &it.reason))
        }
    }

    fn is_computers_turn(&self) -> bool {
        self.saved.game.seat_to_move() == Some(Seat::Computer)
    }

    /// Whether the computer is to move but waits to be told.
    pub(crate) fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.pace == Pace::Paused
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.is_computers_turn() && self.pace != Pace::Paused
    }

    pub(crate) fn apply_to_board(
        &mut self,
        command: BoardCommand,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        let advice = &host.coaching.advice;
        match command {
            BoardCommand::Play(square) => self.play(square, host),
            BoardCommand::Undo => self.undo(host),
            BoardCommand::Redo => self.redo(host),
            BoardCommand::Hint if self.is_thinking() => Err(Refusal::ComputersTurn),
            BoardCommand::Hint => host.ask_for_hint(&self.saved.game),
            BoardCommand::Why(square) => {
                let hinted = advice.hint.as_ref().map(|hint| hint.square);
                host.ask_why(&self.saved.game, square.or(advice.warned).or(hinted))
            }
        }
    }

    pub(crate) fn apply(&mut self, command: GameCommand, host: &mut Host) -> Result<(), Refusal> {
        self.pace = match command {
            GameCommand::Resign => return self.resign(host),
            GameCommand::Pause => Pace::Paused,
            GameCommand::Go => Pace::Running,
            GameCommand::GoOnce => Pace::OneMove,
        };
        (host.job).take_if(|job| job.kind == JobKind::Move && self.is_paused());
        Ok(())
    }

    /// Tells of a change to the game.
    fn announce(&mut self, event: Option<Event>, host: &mut Host) {
        let game = &self.saved.game;
        host.forget_board();
        host.events.extend(event);
        host.events.extend(game.outcome().map(Event::Ended));
        self.is_tallied |= !game.is_over() && self.saved.role == Role::Game;
        // The computer waits where its move would wipe out moves that can still be redone.
        if self.is_computers_turn() && !game.undone_moves().is_empty() {
            self.pace = Pace::Paused;
        } else if game.players() != Players::DEMO {
            self.pace = Pace::Running;
        }
    }

    /// Comes to the front. A game that was opened for analysis is from now on for play.
    pub(crate) fn open(&mut self, event: Event, host: &mut Host) {
        if self.saved.role == Role::Study {
            self.saved.role = Role::Game;
            self.has_ended |= self.saved.game.is_over();
        }
        self.announce(Some(event), host);
    }

    fn play(&mut self, square: Square, host: &mut Host) -> Result<(), Refusal> {
        if self.is_computers_turn() {
            return Err(Refusal::ComputersTurn);
        }
        let game = &self.saved.game;
        game.after(square)?;
        let is_meant = host.coaching.advice.warned == Some(square);
        let is_watched = !is_meant && self.warns(game.side_to_move(), host.choices.warn);
        match is_watched.then(|| coach::warning(game, square)).flatten() {
            Some(reason) => {
                host.coaching.advice.warned = Some(square);
                host.events.push(Event::Warned(square, reason.into()));
                Ok(())
            }
            None => {
                let retry = (self.retried == Some(game.moves().len())).then(|| game.clone());
                self.make_move(square, None, host)?;
                if let Some(before) = retry.filter(|_| !self.saved.game.is_over()) {
                    host.ask(Query::Try(before, square));
                }
                Ok(())
            }
        }
    }

    /// Whether the person on this side is warned of a move that anybody could see is bad.
    pub(crate) fn warns(&self, side: Side, warn: Warn) -> bool {
        let players = self.saved.game.players();
        let is_alone = players.lone_person().is_some();
        players.seat(side) == Seat::Person
            && match warn {
                Warn::Nobody => false,
                Warn::Everybody => true,
                Warn::Home => is_alone || side == self.home,
                Warn::Away => is_alone || side != self.home,
            }
    }

    /// Takes the computer's answer. Without a move the game waits.
    pub(crate) fn take_move(&mut self, choice: Result<Choice, PlayerError>, host: &mut Host) {
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
        let failure = match choice.map(|it| self.make_move(it.square, it.proof, host)) {
            Ok(Ok(())) => return,
            Ok(Err(refusal)) => Event::Refused(refusal),
            Err(cause) => Event::OpponentFailed(cause),
        };
        self.pace = Pace::Paused;
        host.events.push(failure);
    }

    fn make_move(
        &mut self,
        square: Square,
        proof: Option<Score>,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        self.saved.game.play(square)?;
        self.announce(Some(Event::Moved { square, proof }), host);
        Ok(())
    }

    fn resign(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let game = &mut self.saved.game;
        if game.players() == Players::DEMO {
            return Err(Refusal::NobodyToResign);
        }
        game.resign(game.players().lone_person().unwrap_or(game.side_to_move()))?;
        self.announce(None, host);
        Ok(())
    }

    fn undo(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let game = self.game_with_undo()?;
        let event = match game.withdraw_resignation() {
            Some(side) => Event::ResignationWithdrawn(side),
            None => Event::Undone(steps(game, Game::undo).ok_or(Refusal::NothingToUndo)?),
        };
        self.announce(Some(event), host);
        Ok(())
    }

    fn redo(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let moves = steps(self.game_with_undo()?, Game::redo).ok_or(Refusal::NothingToRedo)?;
        if self.saved.game.undone_moves().is_empty() {
            self.pace = Pace::Running;
        }
        self.announce(Some(Event::Redone(moves)), host);
        Ok(())
    }

    fn game_with_undo(&mut self) -> Result<&mut Game, Refusal> {
        let saved = &mut self.saved;
        (saved.undo.then_some(&mut saved.game)).ok_or(Refusal::UndoIsOff)
    }

    /// Seats the computer at a level, in place of another level or another program.
    pub(crate) fn set_level(&mut self, strength: Strength, host: &mut Host) {
        let saved = &mut self.saved;
        let game = &saved.game;
        let level = match strength {
            Strength::Level(level) => level,
            Strength::Auto => host.recorder.auto_level(game.rules()),
        };
        if !game.is_over() {
            let mut movers = (0..game.moves().len()).map(|index| game.mover(index));
            let has_played = movers.any(|side| game.players().seat(side) == Seat::Computer);
            let is_opponent = game.players().lone_person().is_some();
            saved.mixed_levels |= is_opponent && has_played && level != saved.level;
            saved.against_bot &= has_played;
        }
        (saved.level, saved.auto) = (level, strength == Strength::Auto);
    }
}

/// One step, and a second if the first would leave a person waiting for the computer.
fn steps(game: &mut Game, step: fn(&mut Game) -> Option<Square>) -> Option<Vec<Square>> {
    let first = step(game)?;
    let person_waits =
        game.players().lone_person().is_some() && game.seat_to_move() == Some(Seat::Computer);
    let second = person_waits.then(|| step(game)).flatten();
    Some(iter::once(first).chain(second).collect())
}
