//! How the time for one answer is split: first a try at a proof, and then an estimate.

use super::{Limit, Solver};
use crate::game::{Game, Rules};
use std::time::Duration;

/// With this few empty cells, any position is solved in a moment.
const QUICK_ENDING: usize = 16;
/// With more empty cells than this a proof is a long shot, and gets little of the time.
const LIKELY_PROOF: usize = 48;
/// The tenths of the time that are spent. The last is a margin for stopping and replying.
const TENTHS: u32 = 9;

/// Whether every position under these rules is solved with no deadline, so that the perfect level,
/// hints and reviews never fall back on an estimate.
pub(crate) fn is_always_proven(rules: Rules) -> bool {
    Solver::supports(rules) && (rules == Rules::default() || rules.cells() <= QUICK_ENDING)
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

/// There is no bound for the classic game, which has its opening book, or for a short ending.
fn proof_tenths(game: &Game) -> Option<u32> {
    match game.rules().cells() - game.current().piece_count() {
        _ if !Solver::supports(game.rules()) => Some(0),
        _ if is_always_proven(game.rules()) => None,
        ..=QUICK_ENDING => None,
        empty_cells if empty_cells <= LIKELY_PROOF => Some(6),
        _ => Some(1),
    }
}
