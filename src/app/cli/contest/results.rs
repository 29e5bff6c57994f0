//! What the games of a match add up to, in words and in JSON.

use crate::app::wording;
use crate::game::{Game, Rules, Side};
use crate::player::{Level, PlayerSpec, Rating, Results};
use serde_json::{Value, json};

/// Players are indexed in the order in which they were named.
pub(super) struct MatchResults {
    /// The first player's games, by the side that it had.
    by_side: [Results; 2],
    forfeits: [u32; 2],
    /// The opponent of `auto`, and how strong it has shown itself.
    rated: Option<(usize, Rating)>,
}

impl MatchResults {
    pub(super) fn new(specs: [&PlayerSpec; 2]) -> Self {
        let auto = specs.iter().position(|&spec| *spec == PlayerSpec::Auto);
        Self {
            by_side: Default::default(),
            forfeits: [0; 2],
            rated: auto.map(|auto| (1 - auto, Rating::of_program())),
        }
    }

    /// The step that `auto` plays next.
    pub(super) fn auto_level(&self) -> Level {
        (self.rated.as_ref()).map_or(Level::default(), |(_, rating)| rating.level())
    }

    /// Counts a finished game in which the first player had `side`. A forfeit is a resignation.
    pub(super) fn add_game(&mut self, game: &Game, side: Side) {
        let Some(outcome) = game.outcome() else {
            return;
        };
        self.by_side[side.index()].add_game(outcome, side);
        if let Some(loser) = game.resigned() {
            self.forfeits[usize::from(loser != side)] += 1;
        }
        if let Some((player, rating)) = &mut self.rated {
            let this_game = Results::of(game, [side, side.other()][*player]);
            rating.add_game(rating.level(), this_game.score());
        }
    }

    pub(super) fn total(&self) -> Results {
        self.by_side[0] + self.by_side[1]
    }

    pub(super) fn lines(&self, specs: [&PlayerSpec; 2]) -> Vec<String> {
        let (player, all, [first, second]) = (specs[0], self.total(), self.by_side);
        let (score, (low, high)) = (all.score(), all.margin());
        let [score, low, high] = [score, low, high].map(|share| format!("{:.1}%", 100.0 * share));
        let mut lines = vec![
            format!("{player} moving first: {first}"),
            format!("{player} moving second: {second}"),
            format!("{player} scores {score} (error margin at 95% confidence: {low} to {high})"),
        ];
        for (spec, count) in specs.iter().zip(self.forfeits).filter(|it| it.1 > 0) {
            let games = wording::count(count as usize, "game");
            lines.push(format!("{spec} forfeited {games}"));
        }
        if let Some((player, rating)) = &self.rated {
            let (low, high) = rating.levels().into_inner();
            let [step, low, high] = [rating.level(), low, high].map(Level::step);
            lines.push(format!(
                "{} plays like level {step} (error margin at 95% confidence: {low} to {high})",
                specs[*player]
            ));
        }
        lines.push(format!("{} {} {}", all.wins, all.draws, all.losses));
        lines
    }

    pub(super) fn json(&self, specs: [&PlayerSpec; 2], rules: Rules) -> Value {
        let counts = |it: Results| json!({"wins": it.wins, "draws": it.draws, "losses": it.losses});
        let all = self.total();
        let plays_like = self.rated.as_ref().map(|(player, rating)| {
            let (low, high) = rating.levels().into_inner();
            json!({
                "player": specs[*player].to_string(),
                "level": rating.level().step(),
                "margin": [low.step(), high.step()],
                "rating": rating.value(),
            })
        });
        json!({
            "players": specs.map(ToString::to_string),
            "variant": rules.variant().to_string(),
            "size": rules.size().to_string(),
            "connect": rules.connect(),
            "games": all.games(),
            "wins": all.wins,
            "draws": all.draws,
            "losses": all.losses,
            "moving_first": counts(self.by_side[0]),
            "moving_second": counts(self.by_side[1]),
            "score": all.score(),
            "margin": all.margin(),
            "forfeits": self.forfeits,
            "plays_like": plays_like,
        })
    }
}
