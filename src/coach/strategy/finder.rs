//! Looks for a drawing that wins, or holds the draw, from some turns, by a local search that refutations guide.
//!
//! Each step changes one mark, so that the drawing leaves a line that refutes it and walks into as
//! few of the other known lines as it can. A line that stays in the way gains weight. Only a
//! drawing that escapes them all goes to the referee, who accepts it or adds a line.

use super::Follower;
use super::board::{Cells, EVERY_CELL, Turn, cell_of, each};
use super::drawing::{Drawing, Mark};
use super::oracle::Oracle;
use super::referee::{Referee, Refutation};
use crate::engine::{Limit, Solver};
use crate::game::{Game, Rules, Square};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The weight of a new refutation, and what it gains at each step that finds no improvement.
const FIRST_WEIGHT: u32 = 160;
const ADDED_WEIGHT: u32 = 32;
/// Costs in the units of a refutation's weight: of each mark, of a change that avoids a losing move
/// without correcting it, and of the most random noise that is added to a change.
const MARK_WEIGHT: u32 = 32;
const DETOUR_WEIGHT: u32 = 24;
const NOISE: u32 = 32;
/// A change that makes things worse by more than this is taken only one time in four.
const SETBACK: u32 = 232;
/// The most turns that the referee puts to the solver before it plays a drawing out.
const BREADTH: usize = 700;
/// A hint's search: its work, which takes about a sixth of a second, the size of its cache, the
/// most marks that it may use, and the fewest discs with which it is likely to find a plan.
const HINT_WORK: u64 = 6_000_000;
const HINT_CACHE_BITS: u32 = 16;
const HINT_MARKS: u32 = 5;
const HINT_DISCS: usize = 6;

pub(super) struct Finder {
    pub(super) referee: Referee,
    pub(super) rng: ChaCha8Rng,
    starts: Vec<Turn>,
    /// The lines known to refute drawings from `starts`, each with its weight.
    refutations: Vec<(Refutation, u32)>,
    readings: u64,
}

impl Drawing {
    pub(super) fn marked(&self) -> Cells {
        Mark::ALL.into_iter().map(|mark| self.cells(mark)).sum()
    }

    pub(super) fn count(&self) -> u32 {
        self.marked().count_ones()
    }
}

impl Follower {
    /// A follower in `game` with a plan that holds after the move `square`, if a short search finds
    /// one. The plan wins if `must_win`, and otherwise it at least draws.
    pub(crate) fn finding_plan(
        game: &Game,
        square: Square,
        must_win: bool,
        solver: &Solver,
        limit: &Limit,
    ) -> Option<Self> {
        (game.rules() == Rules::default() && game.current().piece_count() >= HINT_DISCS)
            .then_some(())?;
        let turn = Turn::of(game);
        let starts = Vec::from_iter(turn.board.with_mine(cell_of(square)).open_turns());
        starts.first()?;
        let oracle = Oracle::new(solver.clone(), limit.clone(), must_win, HINT_CACHE_BITS);
        let mut finder = Finder::new(oracle, 0);
        finder.referee.most_turns = HINT_WORK / 2;
        finder.start_from(&starts);
        let drawing = finder.search(Drawing::default(), HINT_MARKS, HINT_WORK)?;
        Some(Self::handed(
            turn,
            finder.shrunk(drawing, HINT_WORK / 8).renumbered(),
        ))
    }
}

impl Finder {
    pub(super) fn new(oracle: Oracle, seed: u64) -> Self {
        Self {
            referee: Referee::new(oracle),
            rng: ChaCha8Rng::seed_from_u64(seed),
            starts: Vec::new(),
            refutations: Vec::new(),
            readings: 0,
        }
    }

    /// The work so far, in units of about the time that it takes to read a drawing along a line.
    /// Budgets are in these and not in seconds, so that a seed repeats a run.
    pub(super) fn work(&self) -> u64 {
        self.readings + 4 * self.referee.turns + 500 * self.referee.oracle.searches
    }

    /// Sets the turns from which a drawing has to win.
    pub(super) fn start_from(&mut self, starts: &[Turn]) {
        self.starts = starts.to_vec();
        self.refutations.clear();
    }

    /// Whether a drawing wins from every start. Refutations are kept, to speed up later tests.
    #[cfg(feature = "fit")]
    pub(super) fn test(&mut self, drawing: &Drawing) -> bool {
        let mut known = self.refutations.iter();
        let refuted = known.rposition(|(line, _)| line.escape(drawing) == 0);
        self.readings += (self.refutations.len() - refuted.unwrap_or(0)) as u64 + 4;
        if let Some(index) = refuted {
            // A line that refutes one drawing is likely to refute the next.
            let nearer = (index + self.refutations.len()) / 2;
            self.refutations.swap(index, nearer);
        }
        refuted.is_none() && self.is_accepted(drawing)
    }

    fn is_accepted(&mut self, drawing: &Drawing) -> bool {
        let breadth = BREADTH.min(40 + 4 * self.refutations.len()) / self.starts.len();
        let Some(line) = self.referee.refute(drawing, &self.starts, breadth) else {
            return true;
        };
        self.refutations.push((line, FIRST_WEIGHT));
        false
    }

    /// Searches for a winning drawing of at most `most` marks, none of which can be removed.
    pub(super) fn search(&mut self, from: Drawing, most: u32, budget: u64) -> Option<Drawing> {
        let (mut drawing, end) = (from, self.work() + budget);
        let (mut escapes, mut tabu) = (Vec::new(), [0; 3]);
        while self.work() < end && !self.referee.oracle.limit.is_reached() {
            let unread = &self.refutations[escapes.len()..];
            escapes.extend(unread.iter().map(|(line, _)| line.escape(&drawing)));
            self.readings += 4 + unread.len() as u64 + escapes.len() as u64 / 8;
            let in_the_way = Vec::from_iter((0..escapes.len()).filter(|&line| escapes[line] == 0));
            let is_too_big = drawing.count() > most;
            let mut changes = if is_too_big {
                Vec::from_iter(each(drawing.marked()).map(|cell| (cell, None, 0)))
            } else if !in_the_way.is_empty() {
                let line = in_the_way[self.rng.random_range(..in_the_way.len())];
                self.ways_off(line, &drawing)
            } else if self.is_accepted(&drawing) {
                return Some(self.trimmed(drawing));
            } else {
                continue;
            };
            let recent = &tabu[..self.rng.random_range(1..=tabu.len())];
            changes.retain(|change| recent.iter().all(|cells| cells & change.0 == 0));
            let weight = |&line: &usize| self.refutations[line].1;
            let now = in_the_way.iter().map(weight).sum::<u32>() + MARK_WEIGHT * drawing.count();
            let best = self.best_change(&drawing, &changes, &escapes);
            if best.is_none_or(|(cost, ..)| cost >= now) {
                (in_the_way.iter()).for_each(|&line| self.refutations[line].1 += ADDED_WEIGHT);
            }
            tabu.rotate_right(1);
            tabu[0] = 0;
            if let Some((cost, cells, changed)) = best
                && (is_too_big || cost < now + SETBACK || self.rng.random_ratio(1, 4))
            {
                (drawing, tabu[0]) = (changed, cells);
                escapes.clear();
            }
        }
        None
    }

    /// The changes that make a drawing avoid a refutation: the cells, their mark and an extra cost.
    fn ways_off(&mut self, line: usize, drawing: &Drawing) -> Vec<(Cells, Option<Mark>, u32)> {
        let decisions = &self.refutations[line].0.0;
        let empty =
            (self.starts.iter()).fold(0, |all, start| all | EVERY_CELL & !start.board.taken);
        let safe = (decisions.iter()).fold(0, |all, decision| all | decision.choices.safe);
        let (pairs, singles): (Vec<_>, Vec<_>) =
            (Mark::ALL.into_iter()).partition(|mark| matches!(mark, Mark::Pair(_)));
        let mut changes = Vec::new();
        for cell in each((safe | safe << 1) & empty) {
            changes.extend(singles.iter().map(|&mark| (cell, Some(mark))));
            changes.push((cell, None));
        }
        // Pairs are many and seldom needed, so they are tried at only some of the steps.
        let pair = pairs.into_iter().find(|&pair| drawing.cells(pair) == 0);
        if pair.is_some() && self.rng.random_ratio(1, 4) {
            for decision in decisions
                .iter()
                .filter(|step| step.choices.last & empty != 0)
            {
                let partners = each(decision.choices.safe & !decision.moves);
                changes.extend(partners.map(|partner| (partner | decision.choices.last, pair)));
            }
        }
        self.readings += 3 * changes.len() as u64;
        let leaves = |(cells, mark)| {
            let changed = drawing.with(cells, mark);
            let mut steps = decisions.iter();
            let left = steps.rposition(|step| changed.read(&step.choices) & step.moves == 0)?;
            Some((cells, mark, if left == 0 { 0 } else { DETOUR_WEIGHT }))
        };
        changes.into_iter().filter_map(leaves).collect()
    }

    /// The cost of the cheapest change, its cells, and the drawing after it.
    fn best_change(
        &mut self,
        drawing: &Drawing,
        changes: &[(Cells, Option<Mark>, u32)],
        escapes: &[Cells],
    ) -> Option<(u32, Cells, Drawing)> {
        let (mut best, mut at_stake) = (None::<(u32, Cells, Drawing)>, Vec::new());
        for same_cells in changes.chunk_by(|one, other| one.0 == other.0) {
            // A line that the drawing escapes at other cells is not affected, and need not be read.
            let cells = same_cells[0].0;
            let touched = cells | drawing.marked() ^ drawing.with(cells, None).marked();
            let is_at_stake = |&line: &usize| escapes[line] == 0 || escapes[line] & touched != 0;
            at_stake.clear();
            at_stake.extend((0..escapes.len()).filter(is_at_stake));
            self.readings += escapes.len() as u64 / 8;
            for &(_, mark, handicap) in same_cells {
                let changed = drawing.with(cells, mark);
                let to_beat = best.map_or(u32::MAX, |(cost, ..)| cost);
                let mut cost =
                    MARK_WEIGHT * changed.count() + handicap + self.rng.random_range(..NOISE);
                for (line, weight) in at_stake.iter().map(|&line| &self.refutations[line]) {
                    if cost >= to_beat {
                        break;
                    }
                    self.readings += 1;
                    cost += weight * u32::from(line.escape(&changed) == 0);
                }
                if cost < to_beat {
                    best = Some((cost, cells, changed));
                }
            }
        }
        best
    }

    /// Removes every mark that a winning drawing does not need in order to win.
    pub(super) fn trimmed(&mut self, drawing: Drawing) -> Drawing {
        let mut trimmed = drawing;
        for cell in each(drawing.marked()) {
            let fewer = trimmed.with(cell, None);
            if (self.refutations.iter()).all(|(line, _)| line.escape(&fewer) != 0)
                && (self.starts.iter()).all(|&start| self.referee.holds(&fewer, start))
            {
                trimmed = fewer;
            }
        }
        match trimmed == drawing {
            true => drawing,
            false => self.trimmed(trimmed),
        }
    }

    /// The smallest winning drawing that searches of this budget find, one mark less at a time.
    pub(super) fn shrunk(&mut self, mut drawing: Drawing, budget: u64) -> Drawing {
        while drawing.count() > 1
            && let Some(smaller) = self.search(drawing, drawing.count() - 1, budget)
        {
            drawing = smaller;
        }
        drawing
    }
}
