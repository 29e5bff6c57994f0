//! The two slips that a beginner can be warned of without any search.

use super::plan::Plan;
use super::reason::{Point, Reason};
use crate::game::{Game, Setup, Square};

/// What is wrong with a legal move that misses a win in one, or that loses at once though another
/// move does not.
pub(crate) fn warning(game: &Game, square: Square) -> Option<Reason> {
    let (board, me) = (Setup::from(game.current()), game.side_to_move());
    if game.is_over() || !board.is_playable(square) || board.is_threat(me, square) {
        return None;
    }
    let point = if let Some(&win) = board.wins(me).first() {
        Point::Misses(Plan::read(&board, me, vec![win])?)
    } else {
        let after = board.with(me, square);
        // A threat that stood already is the one to look for first.
        let losses = after.wins(me.other()).into_iter();
        let loss = losses.min_by_key(|&it| !board.is_playable(it))?;
        board.moves().find(|&it| board.is_safe(me, it))?;
        Point::Allows(Plan::read(&after, me.other(), vec![loss])?)
    };
    Some(Reason::new(game, square, point))
}
