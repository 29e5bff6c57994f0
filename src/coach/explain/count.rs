//! Who runs out of safe moves, and under which threat.

use super::what_if::{above, lowest};
use super::zugzwang::ThreatSearch;
use crate::game::{Setup, Side, Square};

const SHORT_COUNT: usize = 12;

/// Threats that are proven to win without the help of any other, and the moves left before that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) winner: Side,
    /// From left to right, or two on top of each other.
    pub(crate) threats: Vec<Square>,
    /// The empty cells that can be filled without playing under any threat.
    pub(crate) safe: Vec<Square>,
    /// Other threats of either side, and the cells that giving them up adds to the safe ones.
    pub(crate) given_up: Vec<Square>,
    pub(crate) freed: usize,
    /// Who gets the last of all those cells. If that is the loser, the winner gives up a threat.
    pub(crate) last: Side,
    /// One way for the game to go, to the winning move.
    pub(super) line: Vec<Square>,
}

impl Count {
    /// The simplest count that wins for `winner`, unless a win in one is threatened.
    pub(super) fn find(board: &Setup, mover: Side, winner: Side) -> Option<Self> {
        if Side::BOTH.iter().any(|&side| !board.wins(side).is_empty()) {
            return None;
        }
        let threats: Vec<_> = board.threats(winner).collect();
        let count = |threats: Vec<Square>| Self::unproven(board, mover, winner, threats);
        let stacks = threats.iter().filter(|&&it| threats.contains(&above(it)));
        let lasting = (threats.iter().copied()).filter(|&it| board.is_lasting_threat(winner, it));
        let all = count(lowest(lasting.clone()));
        let singles = lasting.map(|it| count(vec![it]));
        let mut counts: Vec<_> = std::iter::once(all.clone()).chain(singles).collect();
        counts.dedup();
        counts.retain(|it| it.last == winner && !it.threats.is_empty());
        counts.extend((all.last != winner && all.threats.len() > 1).then_some(all));
        // Nobody gives up a cell that both need: to play under it is to lose.
        let is_shared = |&cell: &Square| Side::BOTH.iter().all(|&it| board.is_threat(it, cell));
        counts.retain(|it| !it.given_up.iter().any(is_shared));
        (stacks.map(|&it| count(vec![it, above(it)])))
            .chain(counts)
            .find_map(|it| it.prove(board, mover))
    }

    fn unproven(board: &Setup, mover: Side, winner: Side, threats: Vec<Square>) -> Self {
        let is_closed_by = |threats: &[Square], cell: Square| {
            (threats.iter()).any(|it| it.column == cell.column && it.row <= cell.row + 1)
        };
        let empty = board.rules().squares().filter(|&it| board.is_empty(it));
        let open: Vec<_> = empty.filter(|&it| !is_closed_by(&threats, it)).collect();
        let is_threat = |&&cell: &&Square| Side::BOTH.iter().any(|&it| board.is_threat(it, cell));
        let given_up: Vec<_> = open.iter().filter(is_threat).copied().collect();
        let mut safe = open.clone();
        safe.retain(|&it| !is_closed_by(&given_up, it) && !is_threat(&&above(it)));
        Self {
            winner,
            threats,
            freed: open.len() - safe.len(),
            last: [mover.other(), mover][open.len() % 2],
            safe,
            given_up,
            line: Vec::new(),
        }
    }

    fn prove(mut self, board: &Setup, mover: Side) -> Option<Self> {
        let winner = self.winner;
        let mut search = ThreatSearch::new(board, winner, &self.threats)?;
        search.wins(board, mover).then_some(())?;
        self.line = board.play_out(mover, winner, |board, last| {
            let on_top = last.and_then(|it| board.landing(it.column));
            let mut moves: Vec<_> = on_top.into_iter().chain(board.moves()).collect();
            crate::sort::by_key(&mut moves, |it| !self.safe.contains(it));
            (moves.into_iter()).find(|&it| search.wins(&board.with(winner, it), winner.other()))
        });
        Some(self)
    }

    pub(crate) fn is_stacked(&self) -> bool {
        matches!(self.threats[..], [lower, upper] if upper == above(lower))
    }

    /// Whether a person would count the cells, and not go by the threat's row.
    pub(crate) fn is_short(&self) -> bool {
        self.safe.len() + self.freed <= SHORT_COUNT
    }
}
