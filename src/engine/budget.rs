//! How the time for one answer is split: first a try at a proof, and then an estimate.

use super::exact::book;
use super::limit::Limit;
use super::solver::Solver;
use crate::game::{Game, Rules, Variant};
use std::time::Duration;

/// With this few empty cells, any position is solved in a moment.
const QUICK_ENDING: usize = 16;
/// Connect four on this many cells is solved in a moment, or else has a book.
const SMALL_CLASSIC: usize = 36;
/// A fraction of a second.
const TIE_BREAK_NODES: u64 = 400_000;
/// With more empty cells than this a proof is a long shot, and gets little of the time.
const LIKELY_PROOF: usize = 48;
/// The tenths of the time that are spent. The last is a margin for stopping and replying.
const TENTHS: u32 = 9;

/// Whether every position under these rules is solved with no deadline, so that the perfect level,
/// hints and reviews never fall back on an estimate.
pub(crate) fn is_always_proven(rules: Rules) -> bool {
    let is_small_classic = (rules.variant(), rules.connect()) == (Variant::Classic, 4)
        && rules.width().max(rules.height()) <= 7
        && rules.cells() <= SMALL_CLASSIC;
    // The book for five in a row makes one proof quick, but not the hundreds that a review takes.
    let has_deep_book = rules.variant() != Variant::Five && book::built_in(rules).is_some();
    is_small_classic || rules.cells() <= QUICK_ENDING || has_deep_book
}

/// Whether at least the perfect level's moves and the hints are always proven under these rules.
pub(crate) fn is_best_move_proven(rules: Rules) -> bool {
    is_always_proven(rules) || book::built_in(rules).is_some()
}

/// The limit for proving one best move.
pub(crate) fn best_move_limit(game: &Game, think_time: Duration, limit: &Limit) -> Limit {
    if is_best_move_proven(game.rules()) {
        limit.child()
    } else {
        proof_limit(game, think_time, limit)
    }
}

/// The limit for choosing among moves that are proven equal. Only the classic game has a book deep
/// enough to compare them all at once.
pub(crate) fn tie_break_limit(game: &Game, limit: &Limit) -> Limit {
    if game.rules() == Rules::default() {
        limit.child()
    } else {
        limit.with_nodes(TIE_BREAK_NODES)
    }
}

/// The limit for a proof that starts now.
pub(crate) fn proof_limit(game: &Game, think_time: Duration, limit: &Limit) -> Limit {
    match proof_tenths(game) {
        Some(tenths) => limit.with_time(think_time / 10 * tenths),
        None => limit.child(),
    }
}

/// The limit for an estimate that starts now. A proof that overran takes nothing from it.
pub(crate) fn estimate_limit(game: &Game, think_time: Duration, limit: &Limit) -> Limit {
    limit.with_time(think_time / 10 * (TENTHS - proof_tenths(game).unwrap_or(0)))
}

/// There is no bound where a book covers the slow positions, or for a short ending.
fn proof_tenths(game: &Game) -> Option<u32> {
    match game.rules().cells() - game.current().piece_count() {
        _ if !Solver::supports(game.rules()) => Some(0),
        _ if is_always_proven(game.rules()) => None,
        ..=QUICK_ENDING => None,
        empty_cells if empty_cells <= LIKELY_PROOF => Some(6),
        _ => Some(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_named_games_and_the_smaller_classic_boards_are_always_proven() {
        let is_proven = |variant, width, height, connect| {
            is_always_proven(Rules::new(variant, width, height, connect).unwrap())
        };
        for &variant in Variant::ALL {
            let game = Game::new(Rules::standard(variant));
            assert!(!best_move_limit(&game, Duration::ZERO, &Limit::none()).has_deadline());
            assert_eq!(is_always_proven(game.rules()), variant != Variant::Five);
        }
        for (width, height) in (4..=7).flat_map(|width| (4..=7).map(move |height| (width, height)))
        {
            assert_eq!(
                is_proven(Variant::Classic, width, height, 4),
                width * height < 49
            );
        }
        assert!(!is_proven(Variant::Classic, 7, 6, 5) && !is_proven(Variant::Plus, 8, 6, 4));
        // Five in a row has this size and length too, but its book is for its own starting pieces.
        assert!(!is_proven(Variant::Classic, 9, 6, 5));
        assert!(!is_proven(Variant::TicTacToe, 5, 5, 4));
    }
}
