//! The estimating search, for any board: it looks one move deeper at a time until it is stopped.
//!
//! Its points are guesses, and a different type from a proven [`Score`]. Where it happens to see
//! to the end of the game, it gives the score as well.

mod judge;
mod moves;
mod position;
mod search;
mod table;
mod worth;

use super::limit::Meter;
use super::{Limit, Score};
use crate::game::{Game, Square};
use position::Position;
use search::{Search, WIN, pieces_before_the_end};
use std::cmp::Reverse;

/// How many first moves are weighed on a board without gravity.
const FIRST_MOVES: usize = 25;
/// Enough of a search to put the natural moves first.
const GLANCE_NODES: u64 = 500;

/// How much a search sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// Moves of either side, not counting forced blocks.
    pub(crate) depth: usize,
    /// Threats in a row that are followed beyond that.
    pub(crate) threats: u8,
    /// Whether it knows whose threats come good as the board fills: the odd and even rows.
    pub(crate) timing: bool,
}

impl Sight {
    /// As far as the limit allows.
    pub(crate) const FULL: Self = Self {
        depth: usize::MAX,
        threats: 6,
        timing: true,
    };
}

/// What the search makes of one move, for the side that plays it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) square: Square,
    /// A hundred are a clear advantage. A win that the search has seen outweighs any advantage.
    pub(crate) points: i32,
    pub(crate) proof: Option<Score>,
    /// What the player adds to the points, unless they stand for a win or a loss.
    liking: i32,
}

impl Estimate {
    /// Whether the search has seen a forced win or loss, though maybe not the quickest.
    pub(crate) fn is_decided(&self) -> bool {
        is_decided(self.points)
    }

    fn appeal(&self) -> i32 {
        self.points + if self.is_decided() { 0 } else { self.liking }
    }
}

/// The move that looks best in an unfinished game, once `liking` is added to each move's points.
///
/// However soon the limit is reached, the move takes a win in one and avoids a loss in one.
pub(crate) fn best_move(
    game: &Game,
    sight: Sight,
    liking: impl FnMut() -> i32,
    limit: &Limit,
) -> Estimate {
    deepen(game, sight, Interest::BestMove, liking, limit)[0]
}

/// An estimate of each move of an unfinished game, the best first. On a large board without
/// gravity, only of the most promising ones.
pub(crate) fn every_move(game: &Game, limit: &Limit) -> Vec<Estimate> {
    deepen(game, Sight::FULL, Interest::EveryMove, || 0, limit)
}

/// Every legal move, those that look best first. Among equally good moves this picks the one
/// that a person would, and it spares the solver most of the bad ones.
pub(crate) fn natural_order(game: &Game) -> Vec<Square> {
    let estimates = every_move(game, &Limit::none().with_nodes(GLANCE_NODES));
    let rank = |&square: &Square| estimates.iter().position(|it| it.square == square);
    let mut moves = game.legal_moves();
    moves.sort_by_key(|square| rank(square).unwrap_or(usize::MAX));
    moves
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Interest {
    /// The other moves get only upper bounds.
    BestMove,
    EveryMove,
}

fn deepen(
    game: &Game,
    sight: Sight,
    interest: Interest,
    mut liking: impl FnMut() -> i32,
    limit: &Limit,
) -> Vec<Estimate> {
    let position = Position::new(game, sight.timing);
    let deepest = sight.depth.min(position.empty_cells());
    let mut first_moves = Vec::new();
    moves::list_promising(&position, FIRST_MOVES, &mut first_moves);
    let unsearched = first_moves.iter().map(|&(spot, _)| Estimate {
        square: spot.square(),
        points: 0,
        proof: None,
        liking: liking(),
    });
    let mut estimates: Vec<_> = unsearched.collect();

    // The first round is tiny, and no limit may cut it short.
    let unlimited = Limit::none();
    let mut search = Search::new(position, Meter::new(&unlimited));
    search_round(&mut search, game, 1, interest, &mut estimates);
    search.meter = Meter::new(limit);
    search.threat_depth = sight.threats.into();
    for depth in 2..=deepest {
        if is_settled(&estimates, interest)
            || search_round(&mut search, game, depth, interest, &mut estimates).is_none()
        {
            break;
        }
    }
    estimates
}

/// Searches each move to `depth` and puts the best first. `None` means that it was cut short.
fn search_round(
    search: &mut Search,
    game: &Game,
    depth: usize,
    interest: Interest,
    estimates: &mut [Estimate],
) -> Option<()> {
    let mut round = estimates.to_vec();
    for index in 0..round.len() {
        let Estimate { square, liking, .. } = round[index];
        let to_beat = match round[0].appeal() {
            _ if index == 0 || interest == Interest::EveryMove => -WIN,
            appeal if is_decided(appeal) => appeal,
            appeal => appeal - liking,
        };
        let points = if game.completes_line(game.side_to_move(), square) {
            WIN - game.current().piece_count() as i32
        } else {
            search.try_move(square.into(), depth as i32 - 1, to_beat, WIN)?
        };
        round[index].points = points;
        round[index].proof = proof(game, points, depth);
        if points > to_beat && interest == Interest::BestMove {
            // The last round's best went first, so a move that beats it is safe to play even if
            // this round is never finished.
            round[..=index].rotate_right(1);
            estimates.copy_from_slice(&round);
            estimates[0].proof = None;
        }
    }
    if interest == Interest::EveryMove {
        round.sort_by_key(|estimate| Reverse(estimate.points));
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
fn proof(game: &Game, points: i32, depth: usize) -> Option<Score> {
    let (cells, pieces) = (game.rules().cells(), game.current().piece_count());
    // Without gravity most moves go untried, but never one that wins or blocks at once.
    let sure_depth = if game.rules().has_gravity() { depth } else { 1 };
    match pieces_before_the_end(points) {
        // A win two moves sooner would have been within sight.
        Some(end) if end - pieces <= sure_depth + 1 => Some(Score(
            points.signum() * Score::win_after(end, cells).value(),
        )),
        None if cells - pieces <= sure_depth => Some(Score::DRAW),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minimax::Minimax;
    use crate::engine::samples;
    use crate::game::{Rules, Variant};

    fn game(variant: Variant, side: usize, connect: usize, position: &str) -> Game {
        Game::from_position(Rules::new(variant, side, side, connect).unwrap(), position).unwrap()
    }

    fn choice(game: &Game, nodes: u64) -> String {
        let estimate = best_move(game, Sight::FULL, || 0, &Limit::none().with_nodes(nodes));
        game.rules().move_name(estimate.square)
    }

    #[test]
    fn whatever_it_calls_proven_agrees_with_minimax() {
        let mut proofs = 0;
        for (game, nodes) in samples::endgames(200).zip([1, 200, 100_000].into_iter().cycle()) {
            let scores = Minimax::default().score_moves(&game);
            let top = scores.iter().map(|&(_, score)| score).max();
            let limit = || Limit::none().with_nodes(nodes);
            let mut likings = [30, -30, 0].into_iter().cycle();
            let best = best_move(&game, Sight::FULL, || likings.next().unwrap(), &limit());
            assert!(best.proof.is_none() || best.proof == top, "{game:?}");
            for estimate in every_move(&game, &limit()).into_iter().chain([best]) {
                if let Some(score) = estimate.proof {
                    assert!(scores.contains(&(estimate.square, score)), "{game:?}");
                    proofs += 1;
                }
            }
        }
        assert!(proofs > 300, "only {proofs} proofs");
    }

    #[test]
    fn wins_and_blocks_on_the_largest_boards_with_no_time_at_all() {
        assert_eq!(choice(&game(Variant::Classic, 26, 4, "zazaza"), 0), "26");
        assert_eq!(choice(&game(Variant::Classic, 26, 4, "zazaz"), 0), "26");
        let four = game(Variant::TicTacToe, 26, 5, "z1 m9 y2 m10 x3 m11 w4");
        assert_eq!(choice(&four, 0), "v5");
    }

    #[test]
    fn stops_an_open_three_in_five_in_a_row() {
        let three = game(Variant::TicTacToe, 15, 5, "g8 a1 h8 a15 i8");
        assert!(["f8", "j8"].contains(&choice(&three, 5000).as_str()));
    }
}
