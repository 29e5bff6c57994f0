//! The one view of its board that an activity offers.

use crate::app::session::coaching::Advice;
use crate::coach::{Plan, Reason};
use crate::game::{Game, Square};

pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    /// What the coach has found so far, where values and threats belong on the board.
    pub(crate) advice: Option<&'a Advice>,
    /// The cells that a reason, a clue or a lesson is about.
    pub(crate) lit: Vec<Square>,
    /// The plan of that reason.
    pub(crate) plan: Option<&'a Plan>,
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
            plan: None,
            awaits_move: false,
        }
    }

    /// The same board with the cells and the plan of a reason on it.
    pub(crate) fn explaining(game: &'a Game, reason: Option<&'a Reason>) -> Self {
        Self {
            lit: reason.map(|it| it.cells.clone()).unwrap_or_default(),
            plan: reason.and_then(Reason::plan),
            ..Self::of(game)
        }
    }
}
