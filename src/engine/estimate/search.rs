//! Principal variation search to a fixed depth, then a quiescence search of the forcing moves.

use super::board::SearchBoard;
use super::eval;
use super::moves::{self, Candidate};
use super::spot::Spot;
use super::table::{Bound, EstimateEntry, EstimateTable};
use crate::engine::limit::Meter;

/// The points of a win by the first move of the game. Each later move is worth one less.
pub(super) const WIN: i32 = 100_000_000;

/// How many moves are tried in a position without gravity.
const BREADTH: usize = 12;

/// The number of pieces on the board before the winning move, if the points stand for a forced
/// win or loss.
pub(super) fn pieces_before_the_end(points: i32) -> Option<usize> {
    (points.abs() > WIN / 2).then(|| (WIN - points.abs()) as usize)
}

pub(super) struct AlphaBeta<'a> {
    pub(super) board: SearchBoard,
    pub(super) meter: Meter<'a>,
    /// How many threats in a row are tried past the depth of the search.
    pub(super) threat_depth: i32,
    table: EstimateTable,
    /// For each number of pieces, the move that last refuted a position.
    killers: Vec<Option<Spot>>,
    /// Move lists that are not in use, kept to save allocating them.
    spare_lists: Vec<Vec<Candidate>>,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(board: SearchBoard, meter: Meter<'a>) -> Self {
        Self {
            killers: vec![None; board.rules.cells()],
            board,
            meter,
            threat_depth: 0,
            table: EstimateTable::new(),
            spare_lists: Vec::new(),
        }
    }

    /// The points of a move that does not win at once, for the side that plays it. A result at
    /// or past an end of `alpha..beta` is only a bound. `None` means that the limit was reached.
    pub(super) fn try_move(
        &mut self,
        spot: Spot,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.board.play(spot);
        let reply = self.negamax(depth, -beta, -alpha);
        self.board.take_back(spot);
        Some(-reply?)
    }

    fn negamax(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.meter.count()?;
        let board = &self.board;
        let win_now = WIN - board.pieces() as i32;
        if board.empty_cells() == 0 {
            return Some(0);
        }
        if board.winning_spots(board.mover()).next().is_some() {
            return Some(win_now);
        }
        let dangers = {
            let mut spots = board.winning_spots(board.mover().other());
            (spots.next(), spots.next())
        };
        match dangers {
            (Some(_), Some(_)) => Some(-(win_now - 1)),
            // A forced block is no choice, so it uses up no depth.
            (Some(block), None) => self.try_move(block, depth, alpha, beta),
            _ if depth > 0 => self.try_every_move(depth, alpha, beta),
            _ => self.quiescence(depth, alpha, beta),
        }
    }

    fn try_every_move(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (hash, pieces) = (self.board.hash(), self.board.pieces());
        let stored_depth = u8::try_from(depth).unwrap_or(u8::MAX);
        let known = self.table.get(hash);
        if let Some(entry) = known.filter(|entry| entry.settles(stored_depth, alpha, beta)) {
            return Some(entry.points);
        }

        let mut list = self.spare_lists.pop().unwrap_or_default();
        moves::list_promising(&self.board, BREADTH, &mut list);
        for favourite in [self.killers[pieces], known.map(|entry| entry.best)] {
            if let Some(index) = list.iter().position(|&(spot, _)| Some(spot) == favourite) {
                list[..=index].rotate_right(1);
            }
        }

        let (mut best, mut most) = (list[0].0, self.try_move(list[0].0, depth - 1, alpha, beta)?);
        for &(spot, _) in &list[1..] {
            if most >= beta {
                break;
            }
            // The first move is usually the best, and showing that another is no better is cheap.
            let to_beat = alpha.max(most);
            let mut points = self.try_move(spot, depth - 1, to_beat, to_beat + 1)?;
            if to_beat < points && points < beta {
                points = self.try_move(spot, depth - 1, to_beat, beta)?;
            }
            if points > most {
                (best, most) = (spot, points);
            }
        }
        self.spare_lists.push(list);

        let bound = if most >= beta {
            self.killers[pieces] = Some(best);
            Bound::Lower
        } else if most <= alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };
        self.table.store(EstimateEntry {
            hash,
            points: most,
            best,
            depth: stored_depth,
            bound,
        });
        Some(most)
    }

    /// The static evaluation, unless a run of threats does better. `depth` counts down from 0.
    fn quiescence(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let mut most = eval::evaluate(&self.board);
        if most >= beta || -depth >= self.threat_depth {
            return Some(most);
        }
        let mut list = self.spare_lists.pop().unwrap_or_default();
        moves::list_threatening(&self.board, &mut list);
        for &(spot, _) in &list {
            most = most.max(self.try_move(spot, depth - 1, alpha.max(most), beta)?);
            if most >= beta {
                break;
            }
        }
        self.spare_lists.push(list);
        Some(most)
    }
}
