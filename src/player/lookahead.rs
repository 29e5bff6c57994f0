//! The medium and hard levels: the estimating search, with short sight and a little whim.
//!
//! Neither reads the clock, so a seed repeats their games on any machine.

use super::Choice;
use crate::engine::Limit;
use crate::engine::estimate::{self, Sight};
use crate::game::{Game, Rules};
use rand::{Rng, RngExt};
use std::time::Duration;

/// How often the medium level thinks about the opponent's reply, beyond a win at once.
const MEDIUM_CARE: f64 = 0.7;
/// The most points by which a level may like or dislike a move for no reason.
const MEDIUM_WHIM: i32 = 20;
const HARD_WHIM: i32 = 8;

const HARD_SIGHT: Sight = Sight {
    depth: 7,
    threats: 2,
    timing: true,
};
const HARD_NODES: u64 = 30_000;

pub(super) fn medium(game: &Game, rng: &mut impl Rng, limit: &Limit) -> Choice {
    let depth = if rng.random_bool(MEDIUM_CARE) { 2 } else { 1 };
    let sight = Sight {
        depth,
        threats: 0,
        timing: false,
    };
    choose(game, sight, MEDIUM_WHIM, rng, limit)
}

pub(super) fn hard(game: &Game, think_time: Duration, rng: &mut impl Rng, limit: &Limit) -> Choice {
    let nodes = HARD_NODES.min(nodes_within(think_time, game.rules()));
    choose(game, HARD_SIGHT, HARD_WHIM, rng, &limit.with_nodes(nodes))
}

/// The search's move, give or take `whim` points, so that no two games need be alike.
pub(super) fn choose(
    game: &Game,
    sight: Sight,
    whim: i32,
    rng: &mut impl Rng,
    limit: &Limit,
) -> Choice {
    let best = estimate::best_move(game, sight, || rng.random_range(-whim..=whim), limit);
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
