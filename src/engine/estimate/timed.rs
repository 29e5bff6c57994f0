//! The strongest estimates that fit a time limit. Where the value network knows the rules, the
//! estimating search only looks for forced wins and losses, and a tree search judges the rest.

use super::{Estimate, SearchParams, best, each_move};
use crate::engine::exact::value::tree::{self, Verdict};
use crate::engine::{Limit, estimate_limit};
use crate::game::Game;
use crate::sort;
use std::cmp::Reverse;
use std::time::Duration;

/// The points for a tree search's worth of 1, chosen so that a nearly sure win is a winning lead.
const FULL_WORTH: f32 = 500.0;
/// A move with under half the visits of the most visited stays at least this many points behind it,
/// unless its result is settled.
const UNTRIED: i32 = 5;
/// The search for forced wins and losses gets the thinking time divided by this.
const TACTICS_SHARE: u32 = 16;

/// The move that looks best in an unfinished game, once `noise` is added to each move's points.
pub(crate) fn best_within(
    game: &Game,
    noise: &mut dyn FnMut() -> i32,
    think_time: Duration,
    limit: &Limit,
) -> Estimate {
    let in_time = estimate_limit(game, think_time, limit);
    let with_noise = |estimate| Estimate {
        noise: noise(),
        ..estimate
    };
    let judged = by_network(game, think_time, &in_time).unwrap_or_default();
    let judged = judged
        .into_iter()
        .map(with_noise)
        .min_by_key(|estimate| Reverse(estimate.noisy_points()));
    judged.unwrap_or_else(|| best(game.current(), SearchParams::FULL, noise, &in_time))
}

/// An estimate of each move of an unfinished game, the best first.
pub(crate) fn each_move_within(game: &Game, think_time: Duration, limit: &Limit) -> Vec<Estimate> {
    let in_time = estimate_limit(game, think_time, limit);
    by_network(game, think_time, &in_time).unwrap_or_else(|| each_move(game.current(), &in_time))
}

/// The tree search's estimates. It is `None` if the network does not know the rules, or if the game
/// is decided already, since only the estimating search can tell how soon it ends.
fn by_network(game: &Game, think_time: Duration, limit: &Limit) -> Option<Vec<Estimate>> {
    tree::knows(game.rules()).then_some(())?;
    let mut estimates = each_move(game.current(), &limit.with_time(think_time / TACTICS_SHARE));
    let is_open = |estimate: &&Estimate| !estimate.is_decided() && estimate.proof.is_none();
    estimates.first().filter(is_open)?;
    let open: Vec<_> = estimates
        .iter()
        .filter(is_open)
        .map(|estimate| estimate.square)
        .collect();

    let verdicts = tree::verdicts(game.current(), &open, limit)?;
    let points = |verdict: &Verdict| (FULL_WORTH * verdict.worth) as i32;
    let surest = verdicts.iter().max_by_key(|verdict| verdict.visits)?;
    for verdict in &verdicts {
        let estimate = estimates
            .iter_mut()
            .find(|estimate| estimate.square == verdict.square)?;
        estimate.points = points(verdict);
        if !verdict.is_settled && 2 * verdict.visits < surest.visits {
            estimate.points = estimate.points.min(points(surest) - UNTRIED);
        }
    }
    sort::by_key(&mut estimates, |estimate| Reverse(estimate.points));
    Some(estimates)
}
