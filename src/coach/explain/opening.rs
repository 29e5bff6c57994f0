//! The reason for a move in the opening, where no tactic, count or plan explains it.

use super::claim::Claim;
use super::survey::Survey;
use crate::game::{Game, Position, Square};

/// The opening lasts until one cell in this many is taken.
const OPENING: usize = 5;

/// Whether the game is in its opening, judged by the pieces on the board, since a game may start
/// from any position. Pieces that a variant starts with do not count.
pub(super) fn is_opening(game: &Game) -> bool {
    let given = Position::new(game.rules()).piece_count();
    game.current().piece_count() - given < (game.rules().cells() - given) / OPENING
}

impl Survey<'_> {
    /// What is known of an opening move that is no card of the course.
    pub(super) fn opening_claim(&self, square: Square) -> Option<Claim> {
        is_opening(self.game).then(|| self.centre(square))?
    }

    fn centre(&self, square: Square) -> Option<Claim> {
        let rules = self.game.rules();
        // An even width has two middles.
        let is_middle = |cell: Square| (2 * cell.column + 1).abs_diff(rules.width()) <= 1;
        let lines = |cell| rules.spans_through(cell).count();
        let is_behind = |other| lines(other) < lines(square) + usize::from(is_middle(other));
        let applies = is_middle(square) && self.board.moves().all(is_behind);
        applies.then_some(Claim::Centre)
    }
}
