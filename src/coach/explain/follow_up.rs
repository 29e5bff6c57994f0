//! The one plan that a person can play to the end: answer every move on top of it.
//!
//! The follower then gets every second empty cell of each bin. If all the other cells together
//! give the leader no line, the leader cannot win. The solver uses the same rule to cut its search.

use super::what_if::above;
use crate::game::{Setup, Side, Square};

/// What the side that has just moved is sure of by following up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FollowUp {
    /// Two bins have an odd number of empty cells. Their lowest ones answer each other.
    pub(crate) swap: Option<[Square; 2]>,
    /// The cells that fall to the follower.
    pub(super) claimed: Vec<Square>,
    /// Whether they complete a line.
    pub(super) wins: bool,
}

impl FollowUp {
    /// The plan, if it keeps the leader, who is to move, from ever making a line.
    pub(super) fn find(board: &Setup, follower: Side) -> Option<Self> {
        let rules = board.rules();
        if !rules.has_gravity() {
            return None;
        }
        let (mut filled, mut claimed, mut odd) = (board.clone(), Vec::new(), Vec::new());
        for landing in board.moves() {
            let cell = |row| Square { row, ..landing };
            let upper_cells = |lowest: usize| (lowest + 1..rules.height()).step_by(2).map(cell);
            let fatal = |lowest| upper_cells(lowest).find(|&it| board.is_threat(follower, it));
            // A bin in which the game would end never fills, so its count does not matter.
            let is_odd = (rules.height() - landing.row) % 2 == 1 && fatal(landing.row).is_none();
            if is_odd {
                odd.push(landing);
                filled.put(follower.other(), landing);
            }
            let lowest = landing.row + usize::from(is_odd);
            let top = fatal(lowest).map_or(rules.height(), |it| it.row);
            for upper in upper_cells(lowest).take_while(|it| it.row <= top) {
                filled.put(follower.other(), cell(upper.row - 1));
                filled.put(follower, upper);
                claimed.push(upper);
            }
        }
        let swap = match odd[..] {
            [] => None,
            [one, other] => Some([one, other]),
            _ => return None,
        };
        let has_line = |side| {
            let mut pieces = rules.squares().filter(|&it| filled.holds(side, it));
            pieces.any(|it| filled.line_through(side, it).is_some())
        };
        (!has_line(follower.other())).then(|| Self {
            swap,
            claimed,
            wins: has_line(follower),
        })
    }

    /// The follower's answer to a move.
    pub(super) fn answer(&self, square: Square) -> Square {
        match self.swap {
            Some([one, other]) if square == one => other,
            Some([one, other]) if square == other => one,
            _ => above(square),
        }
    }

    /// The plan played to the end, against a leader who takes safe moves while there are any.
    pub(super) fn play_out(&self, board: &Setup, follower: Side) -> Vec<Square> {
        let (mut board, leader, mut line) = (board.clone(), follower.other(), Vec::new());
        loop {
            let safe = board.moves().find(|&it| board.is_safe(leader, it));
            let block = board.wins(follower).first().copied();
            let Some(lead) = safe.or(block).or(board.moves().next()) else {
                return line;
            };
            board.put(leader, lead);
            if let Some(&win) = board.wins(follower).first() {
                line.extend([lead, win]);
                return line;
            }
            board.put(follower, self.answer(lead));
            line.extend([lead, self.answer(lead)]);
        }
    }
}
