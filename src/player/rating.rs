//! A player's strength on the Elo scale, worked out from results against known opponents.
//!
//! It is a Bayesian filter: it holds the chance of each possible rating, and each result reweighs
//! them. So the first games move it far, and it knows its own margin.

use super::Level;
use std::ops::RangeInclusive;

/// The possible ratings are the multiples of this, from 0 to well above `perfect`.
const SPACING: f64 = 50.0;
const POINTS: usize = 65;

/// A lead of this many points makes the odds ten to one.
const ELO_SCALE: f64 = 400.0;
/// The standard deviation of the change in a person's strength from one game to the next.
const DRIFT: f64 = 25.0;

/// What is known about one player's strength.
#[derive(Clone, Debug)]
pub(crate) struct Rating {
    /// The chance of each possible rating. They add up to 1.
    chances: [f64; POINTS],
    drift: f64,
}

impl Rating {
    /// A newcomer: probably a casual player, but perhaps anything.
    pub(crate) fn of_person() -> Self {
        Self::around(1000.0, 800.0)
    }

    /// A program, whose strength does not change from game to game.
    pub(crate) fn of_program() -> Self {
        Self {
            drift: 0.0,
            ..Self::around(1500.0, 1500.0)
        }
    }

    /// A person whose rating is guessed to be `mean`, with this standard deviation.
    pub(crate) fn around(mean: f64, deviation: f64) -> Self {
        let bell = |index| (-((rating_at(index) - mean) / deviation).powi(2) / 2.0).exp();
        let mut rating = Self {
            chances: std::array::from_fn(bell),
            drift: DRIFT,
        };
        rating.normalise();
        rating
    }

    /// Counts a game against a level. The `score` is 1 for a win, 0.5 for a draw and 0 for a loss.
    pub(crate) fn add_game(&mut self, level: Level, score: f64) {
        self.add_result(level.rating(), score);
    }

    /// Counts a result against anything that has a rating.
    pub(crate) fn add_result(&mut self, opponent: i32, score: f64) {
        self.let_drift();
        let mut odds = 10_f64.powf(-f64::from(opponent) / ELO_SCALE);
        let growth = 10_f64.powf(SPACING / ELO_SCALE);
        for chance in &mut self.chances {
            let weight = match score {
                1.0.. => odds,
                ..=0.0 => 1.0,
                _ => odds.sqrt(),
            };
            *chance *= weight / (1.0 + odds);
            odds *= growth;
        }
        self.normalise();
    }

    /// The rating.
    pub(crate) fn value(&self) -> i32 {
        self.mean_of(|rating| rating).round() as i32
    }

    /// How far the true rating may be from that, with about 95% confidence.
    pub(crate) fn margin(&self) -> i32 {
        let value = f64::from(self.value());
        // The spacing of the possible ratings bounds how well one can be known.
        let variance = self.mean_of(|rating| (rating - value).powi(2)) + SPACING.powi(2) / 12.0;
        (2.0 * variance.sqrt()).round() as i32
    }

    /// The step against which the player scores nearest to half.
    pub(crate) fn level(&self) -> Level {
        nearest_level(self.value())
    }

    /// The steps at the two ends of the [`margin`](Self::margin), widened for repeated games:
    /// `share` is the effective sample size, divided by the number of games.
    pub(crate) fn levels(&self, share: f64) -> RangeInclusive<Level> {
        let (value, margin) = (self.value(), f64::from(self.margin()) / share.sqrt());
        let margin = margin.round() as i32;
        nearest_level(value - margin)..=nearest_level(value + margin)
    }

    /// Lets a little of each chance flow to its neighbours, so that old results fade.
    fn let_drift(&mut self) {
        let share = (self.drift / SPACING).powi(2) / 2.0;
        let before = self.chances;
        for (index, pair) in before.windows(2).enumerate() {
            let flow = share * (pair[0] - pair[1]);
            self.chances[index] -= flow;
            self.chances[index + 1] += flow;
        }
    }

    fn normalise(&mut self) {
        let sum: f64 = self.chances.iter().sum();
        // A chance of zero could never grow again, whatever happened later.
        self.chances = self.chances.map(|chance| (chance / sum).max(1e-200));
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        let chances = self.chances.iter().enumerate();
        chances
            .map(|(index, chance)| chance * value(rating_at(index)))
            .sum()
    }
}

fn rating_at(index: usize) -> f64 {
    index as f64 * SPACING
}

fn nearest_level(rating: i32) -> Level {
    let steps = Level::STEPS.iter().copied();
    let nearest = steps.min_by_key(|level| level.rating().abs_diff(rating));
    nearest.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    /// Plays the step that `rating` picks, with the chances that Elo's formula gives.
    fn play(rating: &mut Rating, player: Level, rng: &mut ChaCha8Rng) -> f64 {
        let opponent = rating.level();
        let lead = f64::from(player.rating() - opponent.rating());
        let score = f64::from(rng.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / ELO_SCALE))));
        rating.add_game(opponent, score);
        score
    }

    #[test]
    fn a_player_of_any_strength_scores_about_half_from_the_eleventh_game() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for &player in Level::STEPS {
            let mut points = 0.0;
            for _ in 0..100 {
                let mut rating = Rating::of_person();
                let scores = Vec::from_iter((0..30).map(|_| play(&mut rating, player, &mut rng)));
                points += scores[10..].iter().sum::<f64>();
            }
            let score = points / 2000.0;
            assert!((0.42..0.58).contains(&score), "{player}: {score}");
        }
    }

    #[test]
    fn it_follows_a_player_who_improves_after_many_games() {
        let (mut rating, mut rng) = (Rating::of_person(), ChaCha8Rng::seed_from_u64(2));
        for (player, games) in [(Level::Easy, 1000), (Level::Medium, 60)] {
            for _ in 0..games {
                play(&mut rating, player, &mut rng);
            }
            assert!(rating.level().step().abs_diff(player.step()) <= 1);
        }
    }

    #[test]
    fn a_programs_margin_holds_its_step_and_is_narrow() {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        for &player in Level::STEPS {
            let mut rating = Rating::of_program();
            for _ in 0..100 {
                play(&mut rating, player, &mut rng);
            }
            let levels = rating.levels(1.0);
            assert!(levels.contains(&player), "{player}: {levels:?}");
            assert!(levels.end().step() - levels.start().step() <= 2);
        }
    }

    #[test]
    fn a_win_raises_it_a_loss_lowers_it_and_a_draw_moves_it_towards_the_opponent() {
        let after = |score| {
            let mut rating = Rating::of_person();
            rating.add_game(Level::Hard, score);
            rating.value()
        };
        assert!(
            [
                after(0.0),
                Rating::of_person().value(),
                after(0.5),
                after(1.0)
            ]
            .is_sorted()
        );
    }
}
