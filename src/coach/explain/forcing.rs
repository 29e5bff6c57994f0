//! Threat-space search: wins in which every move is a threat, so that every reply is forced.

use super::what_if::above;
use crate::game::{Game, Setup, Side, Square};

/// The longest chain that is looked for, in the attacker's moves.
pub(super) const LONGEST_CHAIN: usize = 12;
/// What one search may cost, in cells: each position visited costs a whole board.
const EFFORT: usize = 150_000;

/// The shortest such win for `attacker`, moving now, in at most `moves` of its own. With `first`,
/// it has to start there.
pub(super) fn forcing_line(
    board: &Setup,
    attacker: Side,
    first: Option<Square>,
    moves: usize,
) -> Option<Vec<Square>> {
    let mut search = ChainSearch {
        attacker,
        positions_left: EFFORT / board.rules().cells(),
        was_cut_short: true,
    };
    for depth in 1..=moves.min(LONGEST_CHAIN) {
        if !std::mem::take(&mut search.was_cut_short) {
            break;
        }
        if let Some(mut line) = search.reversed_line(board, first, depth) {
            line.reverse();
            return Some(line);
        }
    }
    None
}

/// The first move of the shortest such win for the side to move.
pub(super) fn forcing_move(game: &Game, moves: usize) -> Option<Square> {
    let line = forcing_line(
        &Setup::from(game.current()),
        game.side_to_move(),
        None,
        moves,
    )?;
    Some(line[0])
}

struct ChainSearch {
    attacker: Side,
    positions_left: usize,
    /// Whether a deeper search could find more.
    was_cut_short: bool,
}

impl ChainSearch {
    fn reversed_line(
        &mut self,
        board: &Setup,
        only: Option<Square>,
        depth: usize,
    ) -> Option<Vec<Square>> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let is_allowed = |&square: &Square| only.is_none_or(|first| first == square);
        if let Some(win) = board.wins(attacker).into_iter().find(is_allowed) {
            return Some(vec![win]);
        }
        if depth == 1 {
            self.was_cut_short = true;
            return None;
        }
        for square in board.moves().filter(is_allowed) {
            if only.is_none() && !may_threaten(board, attacker, square) {
                continue;
            }
            self.positions_left = self.positions_left.checked_sub(1)?;
            let mut after = board.with(attacker, square);
            if let Some(&block) = after.wins(attacker).first()
                && after.wins(defender).is_empty()
            {
                after.put(defender, block);
                if let Some(mut line) = self.reversed_line(&after, None, depth - 1) {
                    line.extend([block, square]);
                    return Some(line);
                }
            }
        }
        None
    }
}

/// A quick test, passed by every move that would leave `side` a new way to win at once.
fn may_threaten(board: &Setup, side: Side, square: Square) -> bool {
    let (rules, mut spans) = (board.rules(), board.rules().spans_through(square));
    board.is_threat(side, above(square))
        || spans.any(|span| board.pieces_on(side, span) == Some(rules.connect() - 2))
}
