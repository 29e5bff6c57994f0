//! How far one undo or redo goes.

use std::iter;

use super::{Event, Refusal};
use crate::game::{Game, Seat, Square};
use crate::store::SavedGame;

pub(super) fn undo(saved: &mut SavedGame) -> Result<Event, Refusal> {
    let game = game_with_undo(saved)?;
    if let Some(side) = game.withdraw_resignation() {
        return Ok(Event::ResignationWithdrawn(side));
    }
    let moves = steps(game, Game::undo).ok_or(Refusal::NothingToUndo)?;
    Ok(Event::Undone(moves))
}

pub(super) fn redo(saved: &mut SavedGame) -> Result<Event, Refusal> {
    let moves = steps(game_with_undo(saved)?, Game::redo).ok_or(Refusal::NothingToRedo)?;
    Ok(Event::Redone(moves))
}

fn game_with_undo(saved: &mut SavedGame) -> Result<&mut Game, Refusal> {
    (saved.undo.then_some(&mut saved.game)).ok_or(Refusal::UndoIsOff)
}

/// One step, and a second if the first would leave a person waiting for the computer.
fn steps(game: &mut Game, step: fn(&mut Game) -> Option<Square>) -> Option<Vec<Square>> {
    let first = step(game)?;
    let person_waits =
        game.players().lone_person().is_some() && game.seat_to_move() == Some(Seat::Computer);
    let second = person_waits.then(|| step(game)).flatten();
    Some(iter::once(first).chain(second).collect())
}
