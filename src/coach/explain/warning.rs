//! The two slips that a beginner can be warned of without any search.

use super::attack::Attack;
use super::claim::{Claim, Reason};
use crate::game::{Game, Setup, Square};

/// What is wrong with a legal move that misses a win in one, or that loses at once though another
/// move does not.
pub(crate) fn warning(game: &Game, square: Square) -> Option<Reason> {
    let (board, me) = (Setup::from(game.current()), game.side_to_move());
    if game.is_over() || !board.is_playable(square) || board.is_threat(me, square) {
        return None;
    }
    let claim = if let Some(win) = Attack::find(&board, me, None, 1) {
        Claim::Misses(Reason::of_attack(game, win))
    } else {
        let loss = Attack::find(&board.with(me, square), me.other(), None, 1)?;
        board.moves().find(|&it| board.is_safe(me, it))?;
        Claim::Allows(Reason::of_attack(&game.after(square).ok()?, loss))
    };
    Some(Reason::new(game, square, vec![claim]))
}
