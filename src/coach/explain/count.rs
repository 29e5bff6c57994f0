//! Threats that win by themselves: two on top of each other, or one that the loser must play under.

use super::what_if::{above, lowest};
use super::zugzwang::ThreatSearch;
use crate::game::{Setup, Side, Square};
use std::collections::HashSet;

/// A person would not count more spare moves than this.
const MOST_SPARE_MOVES: usize = 10;

/// Threats that are proven to win without the help of any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) winner: Side,
    /// From left to right, or two on top of each other.
    pub(crate) threats: Vec<Square>,
    /// How many moves are left that are not under those threats. It is given only if they can be
    /// played in any order, and the game then ends just when it does with best play.
    pub(crate) spare_moves: Option<usize>,
    /// One way for the game to go, to the winning move.
    pub(super) line: Vec<Square>,
}

impl Count {
    /// The simplest threats that win for `winner`, unless a win in one is threatened. `quickest` is
    /// the number of moves that the winner needs with best play, if that is known.
    pub(super) fn find(
        board: &Setup,
        mover: Side,
        winner: Side,
        quickest: Option<usize>,
    ) -> Option<Self> {
        if Side::BOTH.iter().any(|&side| !board.wins(side).is_empty()) {
            return None;
        }
        let threats: Vec<_> = board.threats(winner).collect();
        // A stack wins by itself only if the winner is free to fill the bin under it.
        let can_climb_to = |cell| {
            !board.is_threat(winner.other(), cell) && !board.has_threat_below(winner.other(), cell)
        };
        let stacks = (threats.iter().map(|&lower| vec![lower, above(lower)]))
            .filter(|stack| threats.contains(&stack[1]) && can_climb_to(stack[0]));
        let is_lasting = |&cell: &Square| board.is_lasting_threat(winner, cell);
        let lasting = threats.iter().copied().filter(is_lasting);
        let all = lowest(lasting.clone());
        let spare_moves = quickest.and_then(|moves| spare_moves(board, mover, winner, &all, moves));
        let prove = |threats| Self::prove(board, mover, winner, threats);
        if spare_moves.is_some() {
            return prove(all).map(|count| Self {
                spare_moves,
                ..count
            });
        }
        let singles = lasting.map(|threat| vec![threat]);
        let together = (all.len() > 1).then_some(all);
        stacks.chain(singles).chain(together).find_map(prove)
    }

    fn prove(board: &Setup, mover: Side, winner: Side, threats: Vec<Square>) -> Option<Self> {
        let mut search = ThreatSearch::new(board, winner, &threats)?;
        search.wins(board, mover).then_some(())?;
        let line = board.play_out(mover, winner, |board, last| {
            let on_top = last.and_then(|last| board.landing(last.column));
            let mut moves: Vec<_> = on_top.into_iter().chain(board.moves()).collect();
            crate::sort::by_key(&mut moves, |&square| threats.contains(&above(square)));
            let still_wins =
                |&square: &Square| search.wins(&board.with(winner, square), winner.other());
            moves.into_iter().find(still_wins)
        });
        Some(Self {
            winner,
            threats,
            spare_moves: None,
            line,
        })
    }

    pub(crate) fn is_stacked(&self) -> bool {
        matches!(self.threats[..], [lower, upper] if upper == above(lower))
    }
}

/// The number of moves that are not under the `threats`, if counting them tells the whole story:
/// the winner gets the last, and then wins on its move number `quickest`.
fn spare_moves(
    board: &Setup,
    mover: Side,
    winner: Side,
    threats: &[Square],
    quickest: usize,
) -> Option<usize> {
    let is_spare = |&cell: &Square| {
        let closes = |threat: &Square| threat.column == cell.column && threat.row <= cell.row + 1;
        board.is_empty(cell) && !threats.iter().any(closes)
    };
    let spare: Vec<_> = board.rules().squares().filter(is_spare).collect();
    let adds_up = !threats.is_empty()
        && spare.len() <= MOST_SPARE_MOVES
        && (spare.len() % 2 == 1) == (mover == winner)
        && spare.len().div_ceil(2) + 1 == quickest;
    (adds_up && stays_quiet(board, mover, &spare, &mut HashSet::new())).then_some(spare.len())
}

/// Whether the `spare` cells can be filled in any order, with nobody ever able to win at once.
fn stays_quiet(board: &Setup, mover: Side, spare: &[Square], seen: &mut HashSet<Setup>) -> bool {
    if !seen.insert(board.clone()) {
        return true;
    }
    let mut moves = board.moves().filter(|square| spare.contains(square));
    Side::BOTH.iter().all(|&side| board.wins(side).is_empty())
        && moves.all(|square| stays_quiet(&board.with(mover, square), mover.other(), spare, seen))
}
