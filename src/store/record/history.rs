//! What the entries of a record add up to.

use std::collections::{BTreeMap, HashSet};
use std::ops::Add;

use super::entry::{Entry, Line, MistakeEntry};
use super::schedule::Schedule;
use super::{Contestant, Mistake, PastGame};
use crate::game::{Position, Rules};
use crate::player::{Level, Rating, Record as Results};

/// After so many wins or losses in a row, another level is suggested.
const RUN: usize = 3;

/// The rating of a puzzle is this much for each move of its depth, and as much again.
const RATING_PER_DEPTH: i32 = 200;
/// A puzzle this far below the player's rating is solved about two times in three.
const PUZZLE_LEAD: i32 = 120;
const SHALLOWEST_PUZZLE: usize = 2;

/// The coach's word for a mistake that only the score explains.
const NO_IDEA: &str = "none";

/// The most positions that are offered as due at one time.
const MOST_DUE: usize = 20;

/// A record as it stood when it was read.
#[derive(Clone, Debug)]
pub(crate) struct History {
    games: Vec<PastGame>,
    game_ids: HashSet<u64>,
    reviewed_ids: HashSet<u64>,
    best_moves: usize,
    reviewed_moves: usize,
    /// For each idea, the number of games in which it was the key mistake.
    mistakes_by_idea: BTreeMap<String, usize>,
    mistakes: Schedule<MistakeEntry>,
    drills: Schedule<()>,
    puzzle_rating: Rating,
    puzzles_solved: usize,
    puzzles_tried: usize,
    lessons: HashSet<String>,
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
        let beginner = depth_rating(SHALLOWEST_PUZZLE) + PUZZLE_LEAD;
        let mut history = Self {
            games: Vec::new(),
            game_ids: HashSet::new(),
            reviewed_ids: HashSet::new(),
            best_moves: 0,
            reviewed_moves: 0,
            mistakes_by_idea: BTreeMap::new(),
            mistakes: Schedule::new(),
            drills: Schedule::new(),
            puzzle_rating: Rating::around(beginner.into(), 400.0),
            puzzles_solved: 0,
            puzzles_tried: 0,
            lessons: HashSet::new(),
            skipped: Vec::new(),
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
        for (number, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match Line::parse(line) {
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
                if !self.reviewed_ids.insert(game.0.0) {
                    return;
                }
                self.best_moves += usize::from(best);
                self.reviewed_moves += usize::from(moves);
                if let Some(mistake) = mistake {
                    *self
                        .mistakes_by_idea
                        .entry(mistake.idea.clone())
                        .or_default() += 1;
                    self.mistakes.add(mistake.position.clone(), mistake, time);
                }
            }
            Entry::Puzzle {
                position,
                solved,
                own_mistake: true,
                ..
            } => {
                self.mistakes.tried(&position, solved, time);
            }
            Entry::Puzzle { depth, solved, .. } => {
                self.puzzle_rating
                    .add_result(depth_rating(depth.into()), solved.into());
                self.puzzles_solved += usize::from(solved);
                self.puzzles_tried += 1;
            }
            Entry::Lesson(name) => {
                self.lessons.insert(name);
            }
            Entry::Drill { position, passed } => {
                self.drills.tried(&position, passed, time);
                if !passed {
                    self.drills.add(position, (), time);
                }
            }
        }
    }

    /// Every finished game, the oldest first.
    pub(crate) fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub(crate) fn has_game(&self, id: u64) -> bool {
        self.game_ids.contains(&id)
    }

    /// The player's results against each opponent but people, rated or not, the weakest first.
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

    /// The results against all of those together.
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
        // Somebody who stays where they are is not told again after every game.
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

    /// The word for the idea that was most often the key mistake, and in how many games.
    pub(crate) fn costliest_idea(&self) -> Option<(&str, usize)> {
        let ideas = self
            .mistakes_by_idea
            .iter()
            .filter(|(idea, _)| *idea != NO_IDEA);
        let (idea, &games) = ideas.max_by_key(|&(_, games)| games)?;
        Some((idea, games))
    }

    /// How many puzzles were solved, and how many were tried. Own mistakes are not among them.
    pub(crate) fn puzzles(&self) -> (usize, usize) {
        (self.puzzles_solved, self.puzzles_tried)
    }

    pub(crate) fn puzzle_rating(&self) -> &Rating {
        &self.puzzle_rating
    }

    /// The depth of puzzle that suits the player. It may be more than any puzzle has.
    pub(crate) fn puzzle_depth(&self) -> usize {
        let suits = self.puzzle_rating.value() - PUZZLE_LEAD + RATING_PER_DEPTH / 2;
        let deeper = (SHALLOWEST_PUZZLE + 1..).take_while(|&depth| depth_rating(depth) <= suits);
        deeper.last().unwrap_or(SHALLOWEST_PUZZLE)
    }

    /// The player's own key mistakes that are due as puzzles, the latest first.
    pub(crate) fn due_mistakes(&self, now: u64) -> Vec<Mistake> {
        let due = self.mistakes.due(now).filter_map(|(position, mistake)| {
            Some(Mistake {
                number: mistake.number.into(),
                idea: mistake.idea.clone(),
                position: position.position()?,
            })
        });
        due.take(MOST_DUE).collect()
    }

    /// How many mistakes are due in all.
    pub(crate) fn due_mistake_count(&self, now: u64) -> usize {
        self.mistakes.due(now).len()
    }

    /// The missed positions of the drill that are due again, the latest first.
    pub(crate) fn due_drills(&self, now: u64) -> Vec<Position> {
        let due = self.drills.due(now);
        let positions = due.filter_map(|(position, ())| position.position());
        positions.take(MOST_DUE).collect()
    }

    pub(crate) fn has_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    /// The number, from 1, of each line that was passed over.
    pub(crate) fn skipped(&self) -> &[(usize, Skipped)] {
        &self.skipped
    }
}

fn depth_rating(depth: usize) -> i32 {
    RATING_PER_DEPTH * (depth as i32 + 1)
}
