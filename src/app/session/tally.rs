//! The count of results between two players: in this run, or in a match.

use std::fmt;

use super::options::Mode;
use crate::game::Side;
use crate::player::Results;
use crate::store::SavedGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// The home player's first.
    pub(crate) names: [String; 2],
    /// Those of the home player.
    pub(crate) results: Results,
}

impl Tally {
    /// Of the players of a game, of whom the one on the `home` side has these results.
    pub(super) fn new(saved: &SavedGame, home: Side, results: Results) -> Self {
        let sides = [home, home.other()];
        let names = match (&saved.names, Mode::of(saved.game.players())) {
            (Some(names), _) => sides.map(|side| names[side.index()].clone()),
            (None, Mode::Computer) => ["Player", "Computer"].map(String::from),
            (None, _) => sides.map(|side| saved.game.symbol(side).to_string()),
        };
        Self { names, results }
    }

    /// Labels and counts, such as `Player wins`, `Computer wins` and `Draws`.
    pub(crate) fn rows(&self) -> [(String, u32); 3] {
        let ([home, away], results) = (&self.names, self.results);
        [
            (format!("{home} wins"), results.wins),
            (format!("{away} wins"), results.losses),
            ("Draws".to_owned(), results.draws),
        ]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.rows().map(|(name, count)| format!("{name} {count}"));
        f.write_str(&parts.join(", "))
    }
}
