//! The steps that rely on the estimating search, with short sight and a little noise.
//!
//! None reads the clock, so a seed repeats their games on any machine.

use super::Choice;
use crate::engine::Limit;
use crate::engine::estimate::{self, SearchParams};
use crate::game::{Game, Rules};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

const MEDIUM_SIGHT: usize = 2;
/// A player with at least this sight knows odd and even threats.
const PARITY_SIGHT: usize = 5;
pub(super) const HARD_SIGHT: usize = 7;

/// How often the medium level thinks about the opponent's reply, beyond a win at once.
const MEDIUM_CARE: f64 = 0.7;

/// The most points by which a player may like or dislike a move for no reason.
const CASUAL_NOISE: i32 = 20;
const HARD_NOISE: i32 = 8;
/// Just enough to vary the openings.
pub(super) const LEAST_NOISE: i32 = 2;

const HARD_NODES: u64 = 30_000;
/// The threats in a row that the hard level follows past its sight.
const HARD_THREATS: u8 = 2;

/// The move of a player who looks `sight` moves ahead, which is at least two.
pub(super) fn choose(
    game: &Game,
    sight: usize,
    think_time: Duration,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    let params = |depth, threats| SearchParams {
        depth,
        threats,
        parity: depth >= PARITY_SIGHT,
    };
    let within = |nodes: u64| limit.with_nodes(nodes.min(nodes_within(think_time, game.rules())));
    let (params, noise, limit) = match sight {
        MEDIUM_SIGHT => {
            let depth = if rng.random_bool(MEDIUM_CARE) { 2 } else { 1 };
            (params(depth, 0), CASUAL_NOISE, limit.clone())
        }
        ..HARD_SIGHT => (params(sight, 0), CASUAL_NOISE, within(HARD_NODES)),
        HARD_SIGHT => (params(sight, HARD_THREATS), HARD_NOISE, within(HARD_NODES)),
        // No search gets that deep, so further sight is more nodes: twice as many every two moves.
        _ => {
            let nodes = HARD_NODES << (sight / 2).saturating_sub(HARD_SIGHT - 1);
            (SearchParams::FULL, LEAST_NOISE, within(nodes))
        }
    };
    search(game, params, noise, rng, &limit)
}

/// The search's move, give or take `noise` points, so that no two games need be alike.
fn search(
    game: &Game,
    params: SearchParams,
    noise: i32,
    rng: &mut ChaCha8Rng,
    limit: &Limit,
) -> Choice {
    let mut noise = || rng.random_range(-noise..=noise);
    let best = estimate::best(game.current(), params, &mut noise, limit);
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
