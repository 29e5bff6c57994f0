//! What puzzles, lessons, cards and the drill add up to, and what is due again.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::History;
use super::entry::{Diagram, Entry, MistakeEntry};
use super::schedule::{DueKind, Schedule, local_day};
use crate::game::Position;
use crate::player::Rating;

/// A puzzle's rating is this number times one more than its depth.
const RATING_PER_DEPTH: i32 = 200;
/// A puzzle this far below the player's rating is solved about two times in three.
const PUZZLE_LEAD: i32 = 120;
const SHALLOWEST_PUZZLE: usize = 2;

/// The name of the idea of a mistake for which the coach has no reason but the score.
const NO_IDEA: &str = "none";

#[derive(Clone, Debug, Default)]
pub(super) struct Practice {
    schedule: Schedule,
    /// The positions that have been set as exercises. A puzzle counts for the rating only the
    /// first time that its position is set.
    seen: HashSet<Diagram>,
    puzzle_rating: PuzzleRating,
    ideas: BTreeMap<String, IdeaScore>,
    lessons: HashSet<String>,
    /// For each lesson, the number of the step that was last reached.
    steps: HashMap<String, u16>,
    /// The answers that were learnt for each position, with the local day of the first try at each.
    cards: HashMap<Diagram, HashMap<Option<String>, i32>>,
    beaten: HashSet<String>,
}

#[derive(Clone, Debug)]
struct PuzzleRating(Rating);

impl Default for PuzzleRating {
    fn default() -> Self {
        let beginner = depth_rating(SHALLOWEST_PUZZLE) + PUZZLE_LEAD;
        Self(Rating::around(beginner.into(), 400.0))
    }
}

/// How the player has done with one of the coach's ideas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct IdeaScore {
    /// How many new puzzles on this idea were solved, and how many were tried.
    pub(crate) solved: usize,
    pub(crate) tried: usize,
    /// In how many games the player's key mistake was to miss this idea.
    pub(crate) games: usize,
}

/// What the record has of one position of the strategy.
pub(crate) struct CardRecord<'a> {
    /// Each answer that was learnt for the position. Old records name no answer, and give `None`.
    pub(crate) answers: Vec<Option<&'a str>>,
    pub(crate) is_new_today: bool,
    /// The number of successes since the last miss.
    pub(crate) successes: usize,
    /// The days until the position is due: `None` if it is due now, and 0 if it is due later today.
    pub(crate) days_left: Option<usize>,
}

impl Practice {
    /// Adds a game's key mistake. It is due at once, since the player has not been shown the right
    /// move.
    pub(super) fn add_mistake(&mut self, time: u64, mistake: MistakeEntry) {
        self.ideas.entry(mistake.idea).or_default().games += 1;
        (self.schedule).make_due(mistake.position, DueKind::Mistake, time);
    }

    pub(super) fn add(&mut self, time: u64, entry: Entry) {
        let (position, kind, passed) = match entry {
            Entry::Game(_) | Entry::Review { .. } | Entry::Unrated(_) => return,
            Entry::Lesson(name) => return self.lessons.extend([name]),
            Entry::Step { lesson, number } => return self.steps.extend([(lesson, number)]),
            Entry::Beaten(name) => return self.beaten.extend([name]),
            Entry::Seen(position) => return self.seen.extend([position]),
            Entry::Puzzle {
                position,
                solved,
                own_mistake: true,
                ..
            } => (position, DueKind::Mistake, solved),
            Entry::Puzzle {
                position,
                idea,
                depth,
                solved,
                ..
            } => {
                let depth = usize::from(depth).clamp(1, position.rules().cells());
                if !self.seen.contains(&position) {
                    self.rate(idea, depth, solved);
                }
                (position, DueKind::Puzzle(depth), solved)
            }
            Entry::Drill { position, passed } => (position, DueKind::Drill, passed),
            Entry::Card {
                position,
                answer,
                passed,
            } => {
                if !self.cards.contains_key(&position) {
                    (self.schedule).make_due(position.clone(), DueKind::Card, time);
                }
                let answers = self.cards.entry(position.clone()).or_default();
                answers.entry(answer).or_insert_with(|| local_day(time));
                (position, DueKind::Card, passed)
            }
        };
        let is_new = self.seen.insert(position.clone());
        match passed {
            true => self.schedule.pass(&position, time),
            false if is_new && kind == DueKind::Drill => {
                self.schedule.make_due(position, kind, time);
            }
            false => self.schedule.miss(position, kind, time),
        }
    }

    fn rate(&mut self, idea: String, depth: usize, solved: bool) {
        (self.puzzle_rating.0).add_result(depth_rating(depth), solved.into());
        let score = self.ideas.entry(idea).or_default();
        score.solved += usize::from(solved);
        score.tried += 1;
    }
}

impl History {
    /// How many new puzzles were solved, and how many were tried.
    pub(crate) fn puzzles(&self) -> (usize, usize) {
        let scores = self.practice.ideas.values();
        scores.fold((0, 0), |(solved, tried), idea| {
            (solved + idea.solved, tried + idea.tried)
        })
    }

    pub(crate) fn puzzle_rating(&self) -> &Rating {
        &self.practice.puzzle_rating.0
    }

    /// The depth of puzzle that suits the player. It may be deeper than any puzzle that exists.
    pub(crate) fn puzzle_depth(&self) -> usize {
        let suits = self.puzzle_rating().value() - PUZZLE_LEAD + RATING_PER_DEPTH / 2;
        let deeper = (SHALLOWEST_PUZZLE + 1..).take_while(|&depth| depth_rating(depth) <= suits);
        deeper.last().unwrap_or(SHALLOWEST_PUZZLE)
    }

    /// The name of each idea that the player has met, with the player's score on it.
    pub(crate) fn ideas(&self) -> impl Iterator<Item = (&str, IdeaScore)> {
        let ideas = self
            .practice
            .ideas
            .iter()
            .filter(|&(word, _)| word != NO_IDEA);
        ideas.map(|(word, &score)| (word.as_str(), score))
    }

    /// The name of the idea that was most often the key mistake, and in how many games.
    pub(crate) fn costliest_idea(&self) -> Option<(&str, usize)> {
        let games = self.ideas().map(|(word, score)| (word, score.games));
        games
            .filter(|&(_, games)| games > 0)
            .max_by_key(|&(_, games)| games)
    }

    /// The due positions of the wanted kinds, with the one that fell due last coming first.
    pub(crate) fn due(
        &self,
        now: u64,
        is_wanted: fn(DueKind) -> bool,
    ) -> impl Iterator<Item = (Position, DueKind)> {
        let due = self.practice.schedule.due(now);
        due.filter(move |&(_, kind)| is_wanted(kind))
            .filter_map(|(diagram, kind)| Some((diagram.position()?, kind)))
    }

    /// How many positions [`due`](Self::due) would give. It is quicker, since no board is set up.
    pub(crate) fn due_count(&self, now: u64, is_wanted: fn(DueKind) -> bool) -> usize {
        let due = self.practice.schedule.due(now);
        due.filter(|&(_, kind)| is_wanted(kind)).count()
    }

    pub(crate) fn has_done(&self, lesson: &str) -> bool {
        self.practice.lessons.contains(lesson)
    }

    /// The index, from 0, of the step at which a lesson was left.
    pub(crate) fn step_reached(&self, lesson: &str) -> usize {
        let number = self.practice.steps.get(lesson);
        number.map_or(0, |number| number.saturating_sub(1).into())
    }

    pub(crate) fn has_cards(&self) -> bool {
        !self.practice.cards.is_empty()
    }

    /// The player's progress with a position's card or plan, if either was ever tried there.
    pub(crate) fn card(&self, position: &Position, now: u64) -> Option<CardRecord<'_>> {
        let diagram = Diagram::of(position);
        let answers = self.practice.cards.get(&diagram)?;
        let (successes, days_left) = self.practice.schedule.standing(&diagram, now)?;
        Some(CardRecord {
            answers: answers.keys().map(Option::as_deref).collect(),
            is_new_today: answers.values().all(|&day| day == local_day(now)),
            successes,
            days_left,
        })
    }

    /// Whether the player has beaten the drill's defence of this name without a mistake.
    pub(crate) fn has_beaten(&self, name: &str) -> bool {
        self.practice.beaten.contains(name)
    }
}

fn depth_rating(depth: usize) -> i32 {
    RATING_PER_DEPTH * (depth as i32 + 1)
}
