//! The estimating search, for any board: it looks one move deeper at a time until it is stopped.
//!
//! Its points are guesses, and a different type from a proven [`Score`]. Where it happens to see
//! to the end of the game, it gives the score as well.

mod board;
mod eval;
mod line_weights;
mod moves;
mod search;
mod spot;
mod table;
#[cfg(test)]
mod tests;
mod timed;

use super::limit::{Limit, Meter};
use super::score::Score;
use crate::game::{Position, Square};
use crate::sort;
use board::SearchBoard;
use search::{AlphaBeta, WIN, pieces_before_the_end};
use std::cmp::Reverse;
pub(crate) use timed::{best_within, each_move_within};

/// How many first moves are weighed on a board without gravity.
const FIRST_MOVES: usize = 25;
/// The nodes for a quick search, which is enough to put the natural moves first.
const GLANCE_NODES: u64 = 500;

/// How much a search sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchParams {
    /// The depth in moves of either side, not counting forced blocks.
    pub(crate) depth: usize,
    /// How many threats in a row are followed beyond `depth`.
    pub(crate) threats: u8,
    /// Whether the search weighs odd and even rows, which decide whose threats win as the board
    /// fills.
    pub(crate) parity: bool,
}

impl SearchParams {
    /// A search that goes as deep as its limit allows.
    pub(crate) const FULL: Self = Self {
        depth: usize::MAX,
        threats: 6,
        parity: true,
    };
}

/// What the search makes of one move, for the side that plays it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) square: Square,
    /// The move's points, where 100 is a clear advantage. A win that was seen outweighs any
    /// advantage.
    pub(crate) points: i32,
    pub(crate) proof: Option<Score>,
    /// What the player adds to the points, unless they stand for a win or a loss.
    noise: i32,
}

impl Estimate {
    /// Whether the search has seen a forced win or loss, though maybe not the quickest.
    pub(crate) fn is_decided(&self) -> bool {
        is_decided(self.points)
    }

    fn noisy_points(&self) -> i32 {
        self.points + if self.is_decided() { 0 } else { self.noise }
    }
}

/// The move that looks best in an unfinished position, once `noise` is added to each move's points.
///
/// However soon the limit is reached, the move takes a win in one and avoids a loss in one.
pub(crate) fn best(
    position: &Position,
    params: SearchParams,
    noise: &mut dyn FnMut() -> i32,
    limit: &Limit,
) -> Estimate {
    deepen(position, params, Interest::BestMove, noise, limit)[0]
}

/// An estimate of each move of an unfinished position, the best first. On a large board without
/// gravity, only of the most promising ones.
pub(crate) fn each_move(position: &Position, limit: &Limit) -> Vec<Estimate> {
    deepen(
        position,
        SearchParams::FULL,
        Interest::EveryMove,
        &mut || 0,
        limit,
    )
}

/// Every legal move, those that look best first. Among equally good moves this picks the one
/// that a person would, and it spares the solver most of the bad ones.
pub(crate) fn ranked_moves(position: &Position) -> Vec<Square> {
    let estimates = each_move(position, &Limit::none().with_nodes(GLANCE_NODES));
    let rank = |&square: &Square| {
        estimates
            .iter()
            .position(|estimate| estimate.square == square)
    };
    let mut moves = position.legal_moves();
    sort::by_key(&mut moves, |square| rank(square).unwrap_or(usize::MAX));
    moves
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Interest {
    /// Only the best move gets exact points. The other moves get upper bounds.
    BestMove,
    EveryMove,
}

fn deepen(
    position: &Position,
    params: SearchParams,
    interest: Interest,
    noise: &mut dyn FnMut() -> i32,
    limit: &Limit,
) -> Vec<Estimate> {
    let board = SearchBoard::new(position, params.parity);
    let deepest = params.depth.min(board.empty_cells());
    let mut first_moves = Vec::new();
    moves::list_promising(&board, FIRST_MOVES, &mut first_moves);
    let unsearched = first_moves.iter().map(|&(spot, _)| Estimate {
        square: spot.square(),
        points: 0,
        proof: None,
        noise: noise(),
    });
    let mut estimates: Vec<_> = unsearched.collect();

    // The first round is tiny, and no limit may cut it short.
    let unlimited = Limit::none();
    let mut search = AlphaBeta::new(board, Meter::new(&unlimited));
    search_round(&mut search, position, 1, interest, &mut estimates);
    search.meter = Meter::new(limit);
    search.threat_depth = params.threats.into();
    for depth in 2..=deepest {
        if is_settled(&estimates, interest)
            || search_round(&mut search, position, depth, interest, &mut estimates).is_none()
        {
            break;
        }
    }
    estimates
}

/// Searches each move to `depth` and puts the best first. `None` means that it was cut short.
fn search_round(
    search: &mut AlphaBeta,
    position: &Position,
    depth: usize,
    interest: Interest,
    estimates: &mut [Estimate],
) -> Option<()> {
    let mut round = estimates.to_vec();
    for index in 0..round.len() {
        let Estimate { square, noise, .. } = round[index];
        let to_beat = match round[0].noisy_points() {
            _ if index == 0 || interest == Interest::EveryMove => -WIN,
            best if is_decided(best) => best,
            best => best - noise,
        };
        let points = if position.completes_line(position.side_to_move(), square) {
            WIN - position.piece_count() as i32
        } else {
            search.try_move(square.into(), depth as i32 - 1, to_beat, WIN)?
        };
        round[index].points = points;
        round[index].proof = proof(position, points, depth);
        if points > to_beat && interest == Interest::BestMove {
            // The last round's best went first, so a move that beats it is safe to play even if
            // this round is never finished.
            round[..=index].rotate_right(1);
            estimates.copy_from_slice(&round);
            estimates[0].proof = None;
        }
    }
    if interest == Interest::EveryMove {
        sort::by_key(&mut round, |estimate| Reverse(estimate.points));
    }
    estimates.copy_from_slice(&round);
    Some(())
}

/// Whether looking deeper could change nothing that was asked for.
fn is_settled(estimates: &[Estimate], interest: Interest) -> bool {
    let loses = |estimate: &Estimate| estimate.is_decided() && estimate.points < 0;
    match interest {
        Interest::BestMove => {
            estimates[0].proof.is_some()
                || !loses(&estimates[0]) && estimates[1..].iter().all(loses)
        }
        Interest::EveryMove => estimates.iter().all(|estimate| estimate.proof.is_some()),
    }
}

fn is_decided(points: i32) -> bool {
    pieces_before_the_end(points).is_some()
}

/// The exact score behind a move's points, if a search to `depth` can have missed nothing.
fn proof(position: &Position, points: i32, depth: usize) -> Option<Score> {
    let (cells, pieces) = (position.rules().cells(), position.piece_count());
    // Without gravity most moves go untried, but never one that wins or blocks at once.
    let sure_depth = if position.rules().has_gravity() {
        depth
    } else {
        1
    };
    match pieces_before_the_end(points) {
        // A win two moves sooner would have been within sight.
        Some(end) if end - pieces <= sure_depth + 1 => Some(Score(
            points.signum() * Score::win_after(end, cells).value(),
        )),
        None if cells - pieces <= sure_depth => Some(Score::DRAW),
        _ => None,
    }
}
