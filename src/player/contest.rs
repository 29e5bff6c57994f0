//! What the results of many games add up to.

use crate::game::{Game, Outcome, Side};
use std::fmt;
use std::ops::Add;
#[cfg(test)]
use {
    super::{Computer, Level},
    crate::game::Rules,
};

/// Plays a whole game between `levels`, in turn order, and shows `watch` each position.
///
/// One computer plays both sides, so that there is one table and one seed.
#[cfg(test)]
pub(crate) fn play_game(
    rules: Rules,
    levels: [Level; 2],
    computer: &mut Computer,
    mut watch: impl FnMut(&Game),
) -> Outcome {
    let mut game = Game::new(rules);
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        watch(&game);
        computer.set_level(levels[game.side_to_move().index()]);
        game.play_computer(computer);
    }
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Results {
    /// Those of one side in one game: none, if it is not over.
    pub(crate) fn of(game: &Game, side: Side) -> Self {
        let mut results = Self::default();
        game.outcome().inspect(|&it| results.add_game(it, side));
        results
    }

    /// Those of a side, given those of the first.
    pub(crate) fn for_side(mut self, side: Side) -> Self {
        if side == Side::Second {
            std::mem::swap(&mut self.wins, &mut self.losses);
        }
        self
    }

    /// Counts a game in which the player had `side`.
    pub(crate) fn add_game(&mut self, outcome: Outcome, side: Side) {
        match outcome {
            Outcome::Win(winner) if winner == side => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    /// The share of the points, from 0 to 1, where a draw is half a win.
    pub(crate) fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The range that holds the true score with 95% confidence: Wilson's interval, which unlike
    /// the usual one does not shrink to nothing after a clean sweep. Draws only make it safer.
    pub(crate) fn margin(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (games, score) = (f64::from(self.games()), self.score());
        let centre = games * score + Z * Z / 2.0;
        let spread = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
        let share = |points: f64| (points / (games + Z * Z)).clamp(0.0, 1.0);
        (share(centre - spread), share(centre + spread))
    }

    pub(crate) fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

impl Add for Results {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} won, {} drawn, {} lost",
            self.wins, self.draws, self.losses
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_wilsons_interval() {
        let percents = |wins, draws, losses| {
            let (low, high) = Results {
                wins,
                draws,
                losses,
            }
            .margin();
            format!("{:.1} {:.1}", 100.0 * low, 100.0 * high)
        };
        assert_eq!(percents(40, 20, 40), "40.4 59.6");
        assert_eq!(percents(10, 0, 0), "72.2 100.0");
    }
}
