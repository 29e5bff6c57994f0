//! Which puzzle comes next: how deep, and of which kind.

use super::exercise::{Exercise, Source};
use super::puzzle::Puzzle;
use super::puzzle_spec::PuzzleSpec;
use super::puzzles::{PuzzleError, Puzzles};
use super::topic::Topic;
use crate::coach::explain::Coach;
use crate::engine::Limit;
use crate::game::Rules;

/// The depth goes up by one each time this many puzzles are solved, and down by one for each
/// failure.
const SOLVED_FOR_A_STEP: usize = 2;
/// The greatest depth that a streak can reach. Deeper puzzles take a request or a high rating.
const DEEPEST_BY_STREAK: usize = 8;
/// When the player's rating sets the depth, one in this many puzzles is a defence.
const TURNS_FOR_A_DEFENCE: usize = 4;

/// The puzzles that the player asked for. With neither a depth nor a topic, they are a mixture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleChoice {
    pub(crate) depth: Option<usize>,
    pub(crate) topic: Option<Topic>,
}

#[derive(Clone, Debug)]
pub(super) struct PuzzleRun {
    puzzles: Puzzles,
    choice: PuzzleChoice,
    /// The depth that the player's rating calls for. Without a record the streak decides.
    pub(super) rated_depth: Option<usize>,
    /// The deepest puzzles that the board is thought to have.
    deepest: usize,
    /// The progress that sets the depth: a solved puzzle adds 1, and a failed one takes off
    /// `SOLVED_FOR_A_STEP`.
    credit: usize,
    generated: usize,
    has_defences: bool,
}

impl PuzzleChoice {
    /// Puzzles of a topic, or else the mixture, as deep as suits the player.
    pub(crate) fn of(topic: Option<Topic>) -> Self {
        Self { depth: None, topic }
    }

    /// The puzzle to look for, for a player who has earned a depth.
    pub(crate) fn wanted(self, earned: usize) -> PuzzleSpec {
        PuzzleSpec {
            topic: self.topic,
            depth: self.depth.unwrap_or(earned),
            or_near: self.depth.is_none() && self.topic.is_some(),
        }
    }
}

impl PuzzleRun {
    pub(super) fn new(coach: Coach, rules: Rules, seed: u64, choice: PuzzleChoice) -> Self {
        Self {
            puzzles: Puzzles::new(coach, rules, seed),
            choice,
            rated_depth: None,
            deepest: *Puzzle::DEPTHS.end(),
            credit: 0,
            generated: 0,
            has_defences: true,
        }
    }

    pub(super) fn next(&mut self, limit: &Limit) -> Result<Exercise, PuzzleError> {
        let is_mixture = self.choice == PuzzleChoice::default();
        self.generated += 1;
        let is_rated = is_mixture && self.rated_depth.is_some();
        let defence = match is_rated && self.generated.is_multiple_of(TURNS_FOR_A_DEFENCE) {
            true => self.defence(limit),
            false => None,
        };
        let puzzle = defence.map_or_else(|| self.chosen(limit), Ok)?;
        Ok(Exercise {
            source: Source::Puzzle(puzzle.depth),
            goal: puzzle.goal,
            game: puzzle.game,
        })
    }

    pub(super) fn count(&mut self, solved: bool) {
        let steps = self.deepest.min(DEEPEST_BY_STREAK) - Puzzle::DEPTHS.start();
        self.credit = match solved {
            true => (self.credit + 1).min(steps * SOLVED_FOR_A_STEP),
            false => self.credit.saturating_sub(SOLVED_FOR_A_STEP),
        };
    }

    fn earned_depth(&self) -> usize {
        let shallowest = *Puzzle::DEPTHS.start();
        let by_streak = shallowest + self.credit / SOLVED_FOR_A_STEP;
        (self.rated_depth.unwrap_or(by_streak)).clamp(shallowest, self.deepest)
    }

    /// Finds a puzzle of the kind that the player chose. If they chose neither depth nor topic, the
    /// depth is lowered until the board has such puzzles.
    fn chosen(&mut self, limit: &Limit) -> Result<Puzzle, PuzzleError> {
        loop {
            let wanted = self.choice.wanted(self.earned_depth());
            match self.puzzles.find(wanted, limit) {
                Err(PuzzleError::NotFound {
                    working_depth: Some(depth),
                    ..
                }) if self.choice == PuzzleChoice::default() => self.deepest = depth,
                result => return result,
            }
        }
    }

    /// Finds a defence puzzle. If a search finds none on this board, it is not tried again.
    fn defence(&mut self, limit: &Limit) -> Option<Puzzle> {
        let defences = PuzzleChoice::of(Some(Topic::Defence));
        let wanted = self
            .has_defences
            .then(|| defences.wanted(self.earned_depth()))?;
        let found = self.puzzles.find(wanted, limit);
        self.has_defences = !matches!(found, Err(PuzzleError::NotFound { .. }));
        found.ok()
    }
}
