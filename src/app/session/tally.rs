//! The count of results in this run.

use std::fmt;

use super::Mode;
use crate::game::{Game, Outcome, Side};

/// Results so far, kept apart for each [`Mode`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Results([Counts; 3]);

/// Wins of the person or else the first side, wins of the other, and draws.
type Counts = [usize; 3];

/// The results of the games played in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Labels and counts, such as `Player wins`, `Computer wins` and `Draws`.
    pub(crate) rows: [(String, usize); 3],
}

impl Results {
    pub(super) fn add(&mut self, game: &Game) {
        let home_side = game.players().lone_person().unwrap_or(Side::First);
        let column = match game.outcome() {
            None => return,
            Some(Outcome::Win(side)) => usize::from(side != home_side),
            Some(Outcome::Draw) => 2,
        };
        self.0[Mode::of(game.players()) as usize][column] += 1;
    }

    /// The tally of games with the same kind of players as this one.
    pub(super) fn tally(&self, game: &Game) -> Tally {
        let mode = Mode::of(game.players());
        let [home, away] = match mode {
            Mode::Computer => ["Player wins", "Computer wins"].map(String::from),
            _ => Side::BOTH.map(|side| format!("{} wins", game.symbol(side))),
        };
        let [wins, losses, draws] = self.0[mode as usize];
        Tally {
            rows: [(home, wins), (away, losses), ("Draws".into(), draws)],
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.rows.iter().map(|(name, n)| format!("{name} {n}"));
        f.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}
