//! How much the games of a match tell, when some are repeats and some share an opening.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A match with repeats gets a margin only if its effective sample size is at least this.
const LEAST_SIZE: f64 = 10.0;

/// A trial is one independent draw: a game, or the pair that share an opening. Trials that
/// went the same way are one observation, with the weight of all their games.
#[derive(Clone, Debug, Default)]
pub(super) struct Trials {
    /// How many games each observation has, by the fingerprint of its trials.
    weights: HashMap<u64, u32>,
    trials: u32,
    /// The fingerprint of the trial under way, and its games so far.
    last: Option<(u64, u32)>,
}

impl Trials {
    /// Counts a game, as a trial of its own or as part of the last one.
    pub(super) fn add(&mut self, game: impl Hash, joins_last: bool) {
        let earlier = self.last.filter(|_| joins_last);
        match earlier {
            Some((key, games)) => *self.weights.entry(key).or_default() -= games,
            None => self.trials += 1,
        }
        let key = fingerprint((earlier, game));
        let games = earlier.map_or(0, |(_, games)| games) + 1;
        *self.weights.entry(key).or_default() += games;
        self.last = Some((key, games));
    }

    /// How many independent games would tell as much: Kish's effective sample size. There is none
    /// without games, or if repeats have left too little.
    pub(super) fn size(&self) -> Option<f64> {
        let weights = || self.weights.values().map(|&games| f64::from(games));
        let size =
            weights().sum::<f64>().powi(2) / weights().map(|weight| weight * weight).sum::<f64>();
        // A short match is not refused its margin over one chance repeat.
        let has_few_repeats = size > 0.75 * f64::from(self.trials);
        (size >= LEAST_SIZE || has_few_repeats).then_some(size)
    }
}

pub(super) fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The range that holds the true score with 95% confidence: Wilson's interval, which unlike the
/// usual one does not shrink to nothing after a clean sweep. Draws only make it safer.
pub(super) fn margin(score: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let centre = games * score + Z * Z / 2.0;
    let spread = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
    let share = |points: f64| (points / (games + Z * Z)).clamp(0.0, 1.0);
    (share(centre - spread), share(centre + spread))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    fn size(games: impl IntoIterator<Item = u32>, in_pairs: bool) -> Option<f64> {
        let mut sample = Trials::default();
        for (index, game) in games.into_iter().enumerate() {
            sample.add(game, in_pairs && index % 2 == 1);
        }
        sample.size()
    }

    #[test]
    fn the_margin_is_wilsons_interval() {
        let percents = |score, games| {
            let (low, high) = margin(score, games);
            format!("{:.1} {:.1}", 100.0 * low, 100.0 * high)
        };
        assert_eq!(percents(0.5, 100.0), "40.4 59.6");
        assert_eq!(percents(1.0, 10.0), "72.2 100.0");
    }

    #[test]
    fn a_repeat_adds_nothing_and_a_pair_counts_once() {
        assert_eq!(size(0..3, false), Some(3.0));
        assert_eq!(size(0..100, true), Some(50.0));
        assert_eq!(size((0..1000).map(|game| game % 20), false), Some(20.0));
        assert_eq!(size((0..1000).map(|game| game % 20), true), Some(10.0));
        assert_eq!(size((0..1000).map(|game| game % 2), false), None);
        assert_eq!(size([], false), None);
        // Fifty games differ, but one of them all but makes the score.
        assert_eq!(size((0..1000).map(|game| game.min(49)), false), None);
    }

    #[test]
    fn the_margin_holds_the_true_score_however_unevenly_games_repeat() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let holds = |_: &u32| {
            let results: [bool; 40] = std::array::from_fn(|_| rng.random_bool(0.6));
            let games = [(); 400].map(|()| (40.0 * rng.random::<f64>().powi(2)) as u32);
            let wins = games.iter().filter(|&&game| results[game as usize]).count();
            let (low, high) = margin(wins as f64 / 400.0, size(games, false).unwrap());
            (low..=high).contains(&0.6)
        };
        let held = (0..1000).filter(holds).count();
        assert!((930..=985).contains(&held), "{held}");
    }
}
