//! Wins by threats alone, and the ways in which a win can end.

use super::forcing::forcing_line;
use super::what_if::above;
use crate::game::{Setup, Side, Span, Square};

/// A win in which every reply is forced, so that one line is the whole proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    /// The moves of both sides, from the attacker's first to the winning one.
    pub(crate) line: Vec<Square>,
    pub(crate) ending: Ending,
}

/// Why the loser cannot stop the winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The winner is to move.
    AtOnce(Square),
    /// Two threats that can both be played.
    TwoThreats([Square; 2]),
    /// Two threats at the ends of one run on the bottom row.
    OpenThree([Square; 2]),
    /// Two threats, one on top of the other: blocking the lower one lets the winner play the upper.
    Stacked([Square; 2]),
    /// The loser has no safe move, and plays under this threat.
    Zugzwang(Square),
}

impl Attack {
    /// The shortest attack of a side that moves now, in at most `moves` of its own. With `first`,
    /// it has to start there.
    pub(super) fn find(
        board: &Setup,
        attacker: Side,
        first: Option<Square>,
        moves: usize,
    ) -> Option<Self> {
        let line = forcing_line(board, attacker, first, moves)?;
        let ending = Ending::of_line(board, attacker, &line)?;
        Some(Self { line, ending })
    }

    pub(crate) fn first(&self) -> Square {
        self.line[0]
    }

    /// The attacker's own moves, the last included.
    pub(crate) fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

impl Ending {
    /// How some moves, begun by `first`, end in a win. There is no ending if the loser's last move
    /// was an oversight.
    pub(super) fn of_line(board: &Setup, first: Side, line: &[Square]) -> Option<Self> {
        let (&win, rest) = line.split_last()?;
        let Some((_, before_defence)) = rest.split_last() else {
            return Some(Self::AtOnce(win));
        };
        let winner = [first, first.other()][rest.len() % 2];
        let (board, loser) = (board.after_line(first, before_defence), winner.other());
        if !board.wins(loser).is_empty() || board.moves().any(|reply| board.is_safe(loser, reply)) {
            return None;
        }
        Some(match board.wins(winner)[..] {
            [] => Self::Zugzwang(win),
            [lower] => Self::Stacked([lower, above(lower)]),
            [from, to, ..] if is_open_three(&board, winner, Span { from, to }) => {
                Self::OpenThree([from, to])
            }
            [one, other, ..] => Self::TwoThreats([one, other]),
        })
    }

    /// The threats.
    pub(crate) fn cells(self) -> Vec<Square> {
        match self {
            Self::AtOnce(cell) | Self::Zugzwang(cell) => vec![cell],
            Self::TwoThreats(both) | Self::OpenThree(both) | Self::Stacked(both) => both.into(),
        }
    }
}

fn is_open_three(board: &Setup, side: Side, run: Span) -> bool {
    let rules = board.rules();
    (rules.has_gravity(), rules.connect()) == (true, 4)
        && (run.from.row, run.to.row, run.length()) == (0, 0, 5)
        && run.cells().filter(|&cell| board.holds(side, cell)).count() == 3
}
