//! How the time for a review is shared out among its stages and its positions.

use crate::engine::cores;
use std::time::{Duration, Instant};

/// The tenths of the whole time by which each stage ends. The last tenth is a margin.
const PROOFS_END: u32 = 4;
const ESTIMATES_END: u32 = 7;
const REASONS_END: u32 = 9;

/// The clock of one review. Whatever time a stage leaves over goes to the next.
pub(super) struct Pace {
    started: Instant,
    /// The most that one position gets in any stage.
    each: Duration,
    whole: Duration,
    pub(super) cores: usize,
}

impl Pace {
    pub(super) fn start(each: Duration, whole: Duration) -> Self {
        Self {
            started: Instant::now(),
            each,
            whole,
            cores: cores(),
        }
    }

    /// The pace for a single position, which gets all of `time` in every stage.
    pub(super) fn for_one(time: Duration) -> Self {
        let pace = Self::start(time, Duration::MAX);
        Self { cores: 1, ..pace }
    }

    /// The thinking time for a proof. Proofs get harder towards the start of the game, so the one
    /// in hand is the likeliest to succeed, and nothing is saved for the others.
    pub(super) fn for_proof(&self) -> Duration {
        self.share(PROOFS_END, 1)
    }

    /// The time for an estimate, when this many `positions` still need one.
    pub(super) fn for_estimate(&self, positions: usize) -> Duration {
        self.share(ESTIMATES_END, positions)
    }

    /// The thinking time for the reason for a move, when this many `moves` still need one.
    pub(super) fn for_reason(&self, moves: usize) -> Duration {
        // Most reasons are found at once, so the others can have more than an equal share.
        self.share(REASONS_END, moves.div_ceil(4))
    }

    pub(super) fn each(&self) -> Duration {
        self.each
    }

    fn share(&self, end: u32, tasks: usize) -> Duration {
        let left = (self.whole / 10 * end).saturating_sub(self.started.elapsed());
        (left / tasks.div_ceil(self.cores).max(1) as u32).min(self.each)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_shares_the_whole_time_and_a_short_one_keeps_to_the_time_for_each() {
        let hours = |count: u64| Duration::from_secs(count * 3600);
        let pace = Pace {
            cores: 2,
            ..Pace::start(hours(25), hours(100))
        };
        assert_eq!([pace.for_proof(), pace.for_estimate(4)], [hours(25); 2]);
        assert!((hours(6)..=hours(7)).contains(&pace.for_estimate(20)));
        assert_eq!(Pace::for_one(hours(1)).for_estimate(600), hours(1));
        assert!(Pace::start(hours(1), Duration::ZERO).for_proof().is_zero());
    }
}
