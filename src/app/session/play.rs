//! Playing the game: moves, undo, resignation, and the computer's turn.

use std::iter;
use std::sync::{Arc, Mutex, PoisonError};

use super::job::{Found, Work};
use super::{Event, Refusal, Session, Task};
use crate::engine::Score;
use crate::game::{Game, Players, Seat, Square};
use crate::player::{Choice, Player, PlayerError};

/// A player that outlasts any one move, such as another program.
#[derive(Clone)]
pub(crate) struct SharedPlayer {
    name: String,
    player: Arc<Mutex<Box<dyn Player>>>,
}

impl SharedPlayer {
    pub(crate) fn new(name: String, player: Box<dyn Player>) -> Self {
        let player = Arc::new(Mutex::new(player));
        Self { name, player }
    }
}

/// Whether the computer moves when it is its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Running,
    Paused,
    OneMove,
}

impl Session {
    /// Has other players make the computer's moves, for the first side and for the second.
    pub(crate) fn invite(&mut self, guests: [SharedPlayer; 2]) {
        self.guests = guests.map(Some);
        self.round.saved.against_bot = true;
    }

    /// What the player in the computer's place is called, if there is one.
    pub(crate) fn guest_name(&self) -> Option<&str> {
        Some(&self.guests.iter().flatten().next()?.name)
    }

    pub(crate) fn allows_undo(&self) -> bool {
        self.round.saved.undo
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.game().seat_to_move() == Some(Seat::Computer)
    }

    /// Whether the computer is to move but waits for [`Go`](super::Command::Go).
    pub(crate) fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.pace == Pace::Paused
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        if self.is_paused() {
            self.jobs.stop_if(Task::Move);
        }
    }

    /// The computer waits where its move would wipe out moves that can still be redone.
    pub(super) fn settle_pace(&mut self) {
        if self.is_computers_turn() && !self.game().undone_moves().is_empty() {
            self.pace = Pace::Paused;
        } else if self.game().players() != Players::DEMO {
            self.pace = Pace::Running;
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), Refusal> {
        if self.is_computers_turn() {
            return Err(Refusal::ComputersTurn);
        }
        self.game().after(square)?;
        if self.holds_back(square) {
            return Ok(());
        }
        self.make_move(square, None)
    }

    /// The search for the computer's move.
    pub(super) fn think(&mut self) -> Work {
        let game = self.game().clone();
        let guest = self.guests[game.side_to_move().index()].clone();
        let player = guest.unwrap_or_else(|| {
            let mut computer = self.computer.fork();
            computer.set_level(self.level());
            SharedPlayer::new(String::new(), Box::new(computer))
        });
        Box::new(move |limit, report| {
            let mut player = player.player.lock().unwrap_or_else(PoisonError::into_inner);
            report(Found::Move(player.choose(&game, limit)));
        })
    }

    pub(super) fn take_move(&mut self, choice: Result<Choice, PlayerError>) {
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
        let failure = match choice.map(|choice| self.make_move(choice.square, choice.proof)) {
            Ok(Ok(())) => return,
            Ok(Err(refusal)) => Event::Refused(refusal),
            Err(cause) => Event::OpponentFailed(cause),
        };
        self.pace = Pace::Paused;
        self.events.push(failure);
    }

    fn make_move(&mut self, square: Square, proof: Option<Score>) -> Result<(), Refusal> {
        self.round.saved.game.play(square)?;
        self.game_changed(Some(Event::Moved { square, proof }));
        self.finish();
        Ok(())
    }

    pub(super) fn resign(&mut self) -> Result<(), Refusal> {
        let game = &mut self.round.saved.game;
        if game.players() == Players::DEMO {
            return Err(Refusal::NobodyToResign);
        }
        let side = game.players().lone_person().unwrap_or(game.side_to_move());
        game.resign(side)?;
        self.game_changed(None);
        self.finish();
        Ok(())
    }

    /// The one place where a game comes to its end, however often it is over after that.
    fn finish(&mut self) {
        if self.game().is_over() && !self.round.finished && !self.is_replay() {
            self.round.finished = true;
            self.events.push(Event::Finished);
            self.record_game();
        }
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let game = self.game_with_undo()?;
        let event = match game.withdraw_resignation() {
            Some(side) => Event::ResignationWithdrawn(side),
            None => Event::Undone(steps(game, Game::undo).ok_or(Refusal::NothingToUndo)?),
        };
        self.mark_assisted();
        self.game_changed(Some(event));
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let moves = steps(self.game_with_undo()?, Game::redo).ok_or(Refusal::NothingToRedo)?;
        if self.game().undone_moves().is_empty() {
            self.set_pace(Pace::Running);
        }
        self.game_changed(Some(Event::Redone(moves)));
        Ok(())
    }

    fn game_with_undo(&mut self) -> Result<&mut Game, Refusal> {
        let saved = &mut self.round.saved;
        (saved.undo.then_some(&mut saved.game)).ok_or(Refusal::UndoIsOff)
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
