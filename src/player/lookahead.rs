//! The medium and hard levels: the estimating search, with short sight and a little noise.
//!
//! Neither reads the clock, so a seed repeats their games on any machine.

use super::Choice;
use crate::engine::Limit;
use crate::engine::estimate::{self, SearchParams};
use crate::game::{Game, Rules};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

/// How often the medium level thinks about the opponent's reply, beyond a win at once.
const MEDIUM_CARE: f64 = 0.7;
/// The most points by which a level may like or dislike a move for no reason.
const MEDIUM_NOISE: i32 = 20;
const HARD_NOISE: i32 = 8;
/// Just enough to vary the openings.
pub(super) const DEEP_NOISE: i32 = 2;

const HARD_PARAMS: SearchParams = SearchParams {
    depth: 7,
    threats: 2,
    parity: true,
};
const HARD_NODES: u64 = 30_000;
const DEEP_NODES: u64 = 200_000;

pub(super) fn medium(game: &Game, rng: &mut ChaCha8Rng, limit: &Limit) -> Choice {
    let depth = if rng.random_bool(MEDIUM_CARE) { 2 } else { 1 };
    let params = SearchParams {
        depth,
        threats: 0,
        parity: false,
    };
    choose(game, params, MEDIUM_NOISE, rng, limit)
}

pub(super) fn hard(
    game: &Game,
    think_time: Duration,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    let nodes = HARD_NODES.min(nodes_within(think_time, game.rules()));
    choose(game, HARD_PARAMS, HARD_NOISE, rng, &limit.with_nodes(nodes))
}

/// The search's move, give or take `noise` points, so that no two games need be alike.
pub(super) fn choose(
    game: &Game,
    params: SearchParams,
    noise: i32,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    let best = estimate::best(
        game.current(),
        params,
        &mut || rng.random_range(-noise..=noise),
        limit,
    );
    Choice {
        square: best.square,
        proof: best.proof,
    }
}

/// As many nodes as even a slow machine searches in `time`.
fn nodes_within(time: Duration, rules: Rules) -> u64 {
    let micros_a_node = if rules.has_gravity() { 4 } else { 40 };
    u64::try_from(time.as_micros() / micros_a_node).unwrap_or(u64::MAX)
}

/// The furthest that a step below `perfect` sees where there is no proof to be had.
pub(super) fn deep(
    game: &Game,
    think_time: Duration,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    let nodes = DEEP_NODES.min(nodes_within(think_time, game.rules()));
    choose(
        game,
        SearchParams::FULL,
        DEEP_NOISE,
        rng,
        &limit.with_nodes(nodes),
    )
}
