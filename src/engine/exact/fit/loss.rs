//! What a set of ratings costs, and how to change them so that they cost less.
//!
//! Suppose that moves are drawn one after another, with odds that grow with their ratings, until
//! one reaches the target. The loss grows with the nodes that this is expected to take. So a wrong
//! move that is quickly refuted is a small fault, and a right move with a long proof can be a
//! large one.

use super::sample::{COLUMNS, Sample};
use std::array::from_fn;

/// The loss is the expected cost to this power. A logarithm would underrate very costly mistakes.
const POWER: f32 = 0.2;
/// A sample counts by its cost to this power, since costly ones are few.
const IMPORTANCE: f32 = 0.35;
/// The weight of a plain pull towards the cheapest moves. Without it, a confident mistake would
/// have no slope, and would stay.
const PULL: f32 = 0.1;

/// How many times the cost of the best order the order of these ratings has.
pub(super) fn waste(ratings: &[f32; COLUMNS], sample: &Sample) -> f32 {
    let mut columns: [usize; COLUMNS] = from_fn(|column| column);
    columns.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
    let costs = columns.map(|column| sample.costs[column] as f32);
    let failures: f32 = costs.iter().take_while(|&&cost| cost <= 0.0).sum();
    let proof = costs.into_iter().find(|&cost| cost > 0.0).unwrap_or(0.0);
    (1.0 - failures + proof) / (1.0 + sample.cheapest_success() as f32)
}

/// How the loss changes with each move's rating.
#[inline(always)]
pub(super) fn slopes(ratings: &[f32; COLUMNS], sample: &Sample) -> [f32; COLUMNS] {
    let top = ratings.iter().copied().fold(f32::MIN, f32::max);
    let odds = shares(ratings.map(|rating| (rating - top).max(-30.0).exp()));
    let costs = sample.costs.map(|cost| cost as f32);
    let cheapest = sample.cheapest_success() as f32;

    let (expected, slopes) = expected_cost(odds, costs);
    let scale = (expected / (1.0 + cheapest)).powf(POWER) / expected;
    let aims = shares(costs.map(|cost| {
        if cost > 0.0 {
            (cheapest / cost).powi(3)
        } else {
            0.0
        }
    }));
    let importance = cheapest.powf(IMPORTANCE);
    from_fn(|column| importance * (scale * slopes[column] + PULL * (odds[column] - aims[column])))
}

/// The nodes that drawing moves by these odds is expected to take, and its slope by each rating.
#[inline(always)]
fn expected_cost(odds: [f32; COLUMNS], costs: [f32; COLUMNS]) -> (f32, [f32; COLUMNS]) {
    let successes = || (0..COLUMNS).filter(|&column| costs[column] > 0.0);
    let success_odds: f32 = successes().map(|column| odds[column]).sum();
    let share = |column: usize| odds[column] / success_odds;
    let proof: f32 = successes()
        .map(|column| share(column) * costs[column])
        .sum();

    // A failure is paid for if it is drawn before every success.
    let (mut expected, mut slopes) = (1.0 + proof, [0.0; COLUMNS]);
    for column in (0..COLUMNS).filter(|&column| costs[column] < 0.0) {
        let chance = odds[column] / (odds[column] + success_odds);
        expected -= costs[column] * chance;
        slopes[column] = -costs[column] * chance * (1.0 - chance);
    }
    let failure_slope: f32 = slopes.iter().sum();
    for column in successes() {
        slopes[column] = share(column) * (costs[column] - proof - failure_slope);
    }
    (expected, slopes)
}

#[inline(always)]
fn shares(parts: [f32; COLUMNS]) -> [f32; COLUMNS] {
    let whole: f32 = parts.iter().sum();
    parts.map(|part| part / whole)
}
