//! What the results of many games add up to.

use crate::game::{Game, Outcome, Side};
use std::fmt;
use std::ops::Add;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The games that it won.
    pub wins: u32,
    /// The games that were drawn.
    pub draws: u32,
    /// The games that it lost.
    pub losses: u32,
}

impl Results {
    /// One side's result in one game. It is empty if the game is not over.
    pub(crate) fn of(game: &Game, side: Side) -> Self {
        let mut results = Self::default();
        game.outcome()
            .inspect(|&outcome| results.add_game(outcome, side));
        results
    }

    /// Turns the first side's results into those of `side`.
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
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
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
