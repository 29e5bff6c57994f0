//! What the entries of a record add up to.

use std::collections::{BTreeMap, HashSet};
use std::ops::Add;

use super::entry::{Entry, RecordLine};
use super::practice::Practice;
use super::{Contestant, PastGame};
use crate::game::Rules;
use crate::player::{Level, Rating, Results};

/// After this many wins or losses in a row, another level is suggested.
const RUN: usize = 3;

/// A record as it stood when it was read.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    games: Vec<PastGame>,
    game_ids: HashSet<u64>,
    unrated_ids: HashSet<u64>,
    reviewed_ids: HashSet<u64>,
    best_moves: usize,
    reviewed_moves: usize,
    pub(super) practice: Practice,
    skipped: Vec<(usize, Skipped)>,
}

/// Why a line of the record was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skipped {
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl History {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let mut history = Self::default();
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
        for (number, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match RecordLine::parse(line) {
                Ok(line) => history.add(line.time, line.entry),
                Err(why) => history.skipped.push((number, why)),
            }
        }
        history
    }

    fn add(&mut self, time: u64, entry: Entry) {
        match entry {
            Entry::Game(entry) => {
                let game = PastGame { time, entry };
                // The first ending stands, so that taking back a loss does not erase it.
                if self.game_ids.insert(game.id()) {
                    self.games.push(game);
                }
            }
            Entry::Review {
                game,
                best,
                moves,
                mistake,
            } => {
                if !self.reviewed_ids.insert(game.0) {
                    return;
                }
                self.best_moves += usize::from(best);
                self.reviewed_moves += usize::from(moves);
                if let Some(mistake) = mistake {
                    self.practice.add_mistake(time, mistake);
                }
            }
            Entry::Unrated(game) => {
                self.unrated_ids.insert(game.0);
            }
            practice => self.practice.add(time, practice),
        }
    }

    /// Every finished game, the oldest first.
    pub(crate) fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub(crate) fn has_game(&self, id: u64) -> bool {
        self.game_ids.contains(&id)
    }

    /// Whether the game with this id stopped being rated while it was played.
    pub(crate) fn is_unrated(&self, id: u64) -> bool {
        self.unrated_ids.contains(&id)
    }

    /// The player's results, rated or not, against each opponent except a person at this computer.
    /// The computer's levels come first, from the weakest.
    pub(crate) fn results(&self) -> BTreeMap<Contestant, Results> {
        let mut results = BTreeMap::<_, Results>::new();
        for game in &self.games {
            if let Some((side, opponent)) = game.player_and_opponent() {
                results
                    .entry(opponent)
                    .or_default()
                    .add_game(game.outcome(), side);
            }
        }
        results
    }

    /// The player's results against all opponents together.
    pub(crate) fn total(&self) -> Results {
        self.results()
            .into_values()
            .fold(Results::default(), Add::add)
    }

    /// The level and the player's score in each rated game under some rules, the oldest first.
    pub(crate) fn rated_results(&self, rules: Rules) -> impl Iterator<Item = (Level, f64)> {
        let games = self.games.iter().filter(move |game| game.rules() == rules);
        games.filter_map(PastGame::rated_result)
    }

    /// The player's rating. Other rules have their own, since a draw with `perfect` in
    /// tic-tac-toe says nothing about the classic game.
    pub(crate) fn rating(&self, rules: Rules) -> Rating {
        let mut rating = Rating::of_person();
        for (level, score) in self.rated_results(rules) {
            rating.add_game(level, score);
        }
        rating
    }

    /// The rating after each rated game.
    pub(crate) fn ratings_over_time(&self, rules: Rules) -> Vec<i32> {
        let mut rating = Rating::of_person();
        let after = |(level, score)| {
            rating.add_game(level, score);
            rating.value()
        };
        self.rated_results(rules).map(after).collect()
    }

    /// The next step up or down, if the latest game completed a run of wins or losses at `level`.
    pub(crate) fn suggestion(&self, rules: Rules, level: Level) -> Option<Level> {
        let run = |score| {
            let games = self.games.iter().rev();
            let alike = |game: &&PastGame| {
                game.rules() == rules && game.rated_result() == Some((level, score))
            };
            games.take_while(alike).count()
        };
        // A player who stays at the level is told again only after another full run.
        let is_complete = |run: usize| run > 0 && run.is_multiple_of(RUN);
        match (is_complete(run(1.0)), is_complete(run(0.0))) {
            (true, _) => Level::from_step(level.step() + 1),
            (_, true) => Level::from_step(level.step() - 1),
            _ => None,
        }
    }

    /// How many of the player's reviewed moves were best, and how many were reviewed.
    pub(crate) fn best_moves(&self) -> (usize, usize) {
        (self.best_moves, self.reviewed_moves)
    }

    /// The number, from 1, of each line that was passed over.
    pub(crate) fn skipped(&self) -> &[(usize, Skipped)] {
        &self.skipped
    }
}
