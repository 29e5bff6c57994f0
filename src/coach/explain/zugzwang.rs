//! Proves that certain threats are enough for a win.
//!
//! The search plays a game that is harder for the winner than the real one: every line of the loser's
//! counts, but the winner can win only on those threats.

use crate::game::{Setup, Side, Square};
use std::collections::HashMap;

/// The most positions in one search. It gives up in about a fiftieth of a second.
const EFFORT: usize = 60_000;

/// A set of cells, or of lines.
type Set = u128;

const fn only(member: usize) -> Set {
    1 << member
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ThreatState {
    empty: Set,
    /// The loser's lines on which the winner has no piece.
    open: Set,
}

pub(super) struct ThreatSearch {
    winner: Side,
    height: usize,
    columns: Vec<Set>,
    threats: Set,
    /// The cells of each of the loser's lines, and the lines through each cell.
    lines: Vec<Set>,
    lines_through: Vec<Set>,
    /// For each state already searched, whether the winner wins. The state needs no side to move,
    /// since the number of empty cells gives it.
    known: HashMap<ThreatState, bool>,
}

impl ThreatSearch {
    /// Prepares a search. Returns `None` without gravity, or with too many cells or lines for a
    /// `Set`.
    pub(super) fn new(board: &Setup, winner: Side, threats: &[Square]) -> Option<Self> {
        let (rules, most) = (board.rules(), Set::BITS as usize);
        let lines: Vec<_> = board.open_lines(winner.other()).take(most + 1).collect();
        if !rules.has_gravity() || rules.cells().max(lines.len()) > most {
            return None;
        }
        let height = rules.height();
        let lines: Vec<_> = lines
            .iter()
            .map(|line| cells(height, line.cells()))
            .collect();
        let through = |cell: usize| {
            let on_line = lines
                .iter()
                .enumerate()
                .filter(|&(_, line)| line >> cell & 1 == 1);
            on_line.map(|(index, _)| only(index)).sum()
        };
        let column = |at| cells(height, rules.squares().filter(|cell| cell.column == at));
        Some(Self {
            winner,
            height,
            columns: (0..rules.width()).map(column).collect(),
            threats: cells(height, threats.iter().copied()),
            lines_through: (0..rules.cells()).map(through).collect(),
            lines,
            known: HashMap::new(),
        })
    }

    /// Whether the threats are proven to win on this board, or on a later one.
    pub(super) fn wins(&mut self, board: &Setup, mover: Side) -> bool {
        let squares = || board.rules().squares();
        let own = squares().filter(|&cell| board.holds(self.winner, cell));
        let spoiled = members(cells(self.height, own)).map(|cell| self.lines_through[cell]);
        let state = ThreatState {
            empty: cells(self.height, squares().filter(|&cell| board.is_empty(cell))),
            open: !spoiled.fold(0, |all, lines| all | lines),
        };
        self.search(state, mover == self.winner, 0) == Some(true)
    }

    /// Whether the winner wins from `state`, trying `answer` first. `None` once the effort is
    /// spent.
    fn search(&mut self, state: ThreatState, winner_moves: bool, answer: Set) -> Option<bool> {
        if let Some(&wins) = self.known.get(&state) {
            return Some(wins);
        }
        let landing = |column: &Set| (state.empty & column) & (state.empty & column).wrapping_neg();
        let playable: Set = self.columns.iter().map(landing).sum();
        let losses = members(playable).filter(|&cell| self.completes_line(state, cell));
        let (wins, losses): (_, Set) = (playable & self.threats, losses.map(only).sum());
        let (own, urgent) = if winner_moves {
            (wins, losses)
        } else {
            (losses, wins)
        };
        if own != 0 || state.empty & self.threats == 0 {
            return Some(own != 0 && winner_moves);
        } else if self.known.len() >= EFFORT {
            return None;
        }
        let moves = if urgent == 0 { playable } else { urgent };
        let mut wins = !winner_moves;
        for cell in members(moves & answer).chain(members(moves & !answer)) {
            let after = ThreatState {
                empty: state.empty & !only(cell),
                open: state.open & !(self.lines_through[cell] * Set::from(winner_moves)),
            };
            if self.search(after, !winner_moves, only(cell) << 1)? == winner_moves {
                wins = winner_moves;
                break;
            }
        }
        self.known.insert(state, wins);
        Some(wins)
    }

    fn completes_line(&self, state: ThreatState, cell: usize) -> bool {
        let mut lines = members(state.open & self.lines_through[cell]);
        lines.any(|line| self.lines[line] & state.empty == only(cell))
    }
}

fn cells(height: usize, squares: impl Iterator<Item = Square>) -> Set {
    squares
        .map(|cell| only(cell.column * height + cell.row))
        .sum()
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
