//! What the games of a match add up to, in words and in JSON.

use super::lineup::Clock;
use crate::app::wording;
use crate::game::{Game, Rules, Side};
use crate::player::{Level, Match, PlayerSpec, Rating, Results};
use serde_json::{Value, json};
use std::time::Duration;

/// A player that forfeits more than one game in so many is given no level. Its other games may be
/// no fair sample: many a bot fails just when it is losing.
const GAMES_FOR_EACH_FORFEIT: u32 = 10;

/// Players are indexed in the order in which they were named.
pub(super) struct Report<'a> {
    specs: [&'a PlayerSpec; 2],
    /// How many random moves start a game.
    opening: u8,
    forfeits: [u32; 2],
    /// The opponent of `auto`, and how strong it has shown itself.
    rated: Option<(usize, Rating)>,
}

impl<'a> Report<'a> {
    pub(super) fn new(specs: [&'a PlayerSpec; 2], opening: u8) -> Self {
        let auto = specs.iter().position(|&spec| *spec == PlayerSpec::Auto);
        Self {
            specs,
            opening,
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
        if let Some(loser) = game.resigned() {
            self.forfeits[usize::from(loser != side)] += 1;
        } else if let Some((player, rating)) = &mut self.rated {
            let this_game = Results::of(game, [side, side.other()][*player]);
            rating.add_game(rating.level(), this_game.score());
        }
    }

    /// The opponent of `auto` and its rating, unless it has forfeited too many games.
    fn fair_rating(&self, contest: &Match) -> Option<&(usize, Rating)> {
        let most_forfeits = contest.results().games() / GAMES_FOR_EACH_FORFEIT;
        (self.rated.as_ref()).filter(|(player, _)| self.forfeits[*player] <= most_forfeits)
    }

    pub(super) fn times(&self, clocks: [Clock; 2]) -> impl Iterator<Item = String> {
        self.specs
            .into_iter()
            .zip(clocks)
            .filter_map(|(spec, clock)| {
                let (mean, longest) = clock.times()?;
                let [mean, longest] = [mean, longest].map(short_time);
                Some(format!("{spec} took {mean} a move, and at most {longest}"))
            })
    }

    /// The score, of at least one game, and how far it can be trusted.
    pub(super) fn lines(&self, contest: &Match) -> Vec<String> {
        let (player, score) = (self.specs[0], percent(contest.results().score()));
        let ends = contest.margin().map(|(low, high)| [low, high]);
        let margin = margin_words(ends.map(|ends| ends.map(percent)));
        let as_side = |side| format!("{player} moving {side}: {}", contest.results_as(side));
        let mut lines = Vec::from(Side::BOTH.map(as_side));
        lines.push(format!("{player} scores {score} ({margin})"));
        let forfeits = self.specs.iter().zip(self.forfeits);
        for (spec, count) in forfeits.filter(|&(_, count)| count > 0) {
            let games = wording::count(count as usize, "game");
            lines.push(format!("{spec} forfeited {games}"));
        }
        if let Some((player, rating)) = self.fair_rating(contest) {
            let (spec, step) = (self.specs[*player], rating.level().step());
            let margin = margin_words(step_margin(rating, contest));
            let forfeits = if self.forfeits[*player] > 0 {
                ", forfeits aside"
            } else {
                ""
            };
            lines.push(format!(
                "{spec} plays like level {step} ({margin}){forfeits}"
            ));
        } else if self.rated.is_some() {
            lines.push("no level is given, since forfeits say nothing of strength".to_owned());
        }
        lines.extend(self.repeats(contest));
        lines
    }

    /// Says that games were repeated, and what to do if that has cost much.
    fn repeats(&self, contest: &Match) -> Option<String> {
        let (games, distinct) = (contest.results().games(), contest.distinct_games());
        let trials = f64::from(games) / if self.opening > 0 { 2.0 } else { 1.0 };
        let is_costly = (contest.sample_size()).is_none_or(|size| size < trials / 2.0);
        // No opening varies the games of a player that forfeits them all.
        let advice = match self.opening {
            _ if !is_costly || self.forfeits.iter().sum::<u32>() == games => "",
            0 => ": --opening 4 would vary them",
            _ => ": a longer --opening would vary them",
        };
        let differ = if distinct == 1 { "is" } else { "are" };
        (distinct < games as usize)
            .then(|| format!("{distinct} of the {games} games {differ} distinct{advice}"))
    }

    pub(super) fn json(&self, contest: &Match, rules: Rules, clocks: [Clock; 2]) -> Value {
        let counts = |of: Results| json!({"wins": of.wins, "draws": of.draws, "losses": of.losses});
        let all = contest.results();
        let plays_like = self.fair_rating(contest).map(|(player, rating)| {
            json!({
                "player": self.specs[*player].to_string(),
                "level": rating.level().step(),
                "margin": step_margin(rating, contest),
                "rating": rating.value(),
            })
        });
        let seconds = clocks.map(|clock| {
            let (mean, longest) = clock.times()?;
            Some(json!({"mean": mean.as_secs_f64(), "longest": longest.as_secs_f64()}))
        });
        json!({
            "players": self.specs.map(ToString::to_string),
            "variant": rules.variant().to_string(),
            "size": rules.size().to_string(),
            "connect": rules.connect(),
            "games": all.games(),
            "distinct_games": contest.distinct_games(),
            "wins": all.wins,
            "draws": all.draws,
            "losses": all.losses,
            "moving_first": counts(contest.results_as(Side::First)),
            "moving_second": counts(contest.results_as(Side::Second)),
            "score": all.score(),
            "margin": contest.margin(),
            "forfeits": self.forfeits,
            "plays_like": plays_like,
            "seconds_a_move": seconds,
        })
    }
}

fn step_margin(rating: &Rating, contest: &Match) -> Option<[usize; 2]> {
    let share = contest.sample_size()? / f64::from(contest.results().games());
    let (low, high) = rating.levels(share).into_inner();
    Some([low, high].map(Level::step))
}

fn margin_words(ends: Option<[impl std::fmt::Display; 2]>) -> String {
    match ends {
        Some([low, high]) => format!("error margin at 95% confidence: {low} to {high}"),
        None => "too few of the games differ for an error margin".to_owned(),
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn short_time(time: Duration) -> String {
    match 1000.0 * time.as_secs_f64() {
        ms @ ..0.1 => format!("{ms:.3} ms"),
        ms @ ..10.0 => format!("{ms:.1} ms"),
        ms @ ..1000.0 => format!("{ms:.0} ms"),
        ms => format!("{:.1} s", ms / 1000.0),
    }
}
