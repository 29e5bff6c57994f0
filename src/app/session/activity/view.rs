//! The one view of its board that an activity offers.

use crate::app::session::coaching::Advice;
use crate::game::{Game, Square};

pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    /// What the coach has found so far, where values and threats belong on the board.
    pub(crate) advice: Option<&'a Advice>,
    /// The cells that a reason, a clue or a lesson is about.
    pub(crate) lit: Vec<Square>,
    /// Whether a move that the player makes now would be taken.
    pub(crate) awaits_move: bool,
}

impl<'a> BoardView<'a> {
    /// A board to look at, with nothing on it but its pieces.
    pub(crate) fn of(game: &'a Game) -> Self {
        Self {
            game,
            advice: None,
            lit: Vec::new(),
            awaits_move: false,
        }
    }
}
