//! Orders the lines by how many games each adds for what it costs to learn, and writes them as text.

use super::outline::{Chance, Stage};
use super::tree::bin;
use crate::coach::strategy::board::Board;
use crate::coach::strategy::drawing::Drawing;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

/// The cost of learning a new plan and each of its marks, and the fixed cost of a line. A card costs 1.
const PLAN_COST: f32 = 0.4;
const MARK_COST: f32 = 0.15;
const LINE_COST: f32 = 0.3;

/// The replies to one move that share a plan, the likeliest first, or else one card.
struct Line {
    ends: Vec<usize>,
    /// The cards on the way, from the first.
    cards: Vec<usize>,
}

/// What the student has been taught so far.
struct Taught {
    stages: Vec<bool>,
    drawings: HashSet<Drawing>,
}

/// The rows of `assets/strategy.txt`.
pub(super) fn write(stages: &[Stage]) -> String {
    let (mut lines, mut text) = (lines(stages), String::new());
    let boards = Vec::from_iter(stages.iter().map(Stage::board));
    let is_block = |stage: &Stage| stage.answer.is_err() && !stage.is_card();
    let mut taught = Taught {
        stages: stages.iter().map(is_block).collect(),
        drawings: HashSet::new(),
    };
    while !lines.is_empty() {
        let before = guided(stages, &taught.stages);
        let pay = |line: &Line| {
            let is_new = |plan: Drawing| !taught.drawings.contains(&plan.folded());
            let plan = stages[line.ends[0]]
                .answer
                .ok()
                .filter(|&plan| is_new(plan));
            let cards = line.cards.iter().filter(|&&card| !taught.stages[card]);
            let cost = plan.map_or(0.0, |plan| PLAN_COST + MARK_COST * plan.count() as f32);
            let after = guided(stages, &line.learnt(&boards, &taught.stages));
            (after.person - before.person) / (cards.count() as f32 + cost + LINE_COST)
        };
        let pays = lines.iter().map(pay).enumerate();
        let best = pays.max_by(|one, other| one.1.total_cmp(&other.1));
        let line = lines.remove(best.map_or(0, |best| best.0));
        let learnt = line.learnt(&boards, &taught.stages);
        if learnt == taught.stages {
            continue;
        }
        let share = guided(stages, &learnt).varied - before.varied;
        let _ = writeln!(text, "\n{:.3}%", 100.0 * share.max(0.0));
        for &card in line.cards.iter().filter(|&&card| !taught.stages[card]) {
            let Stage { moves, answer, .. } = &stages[card];
            let moves = if moves.is_empty() { "start" } else { moves };
            let _ = writeln!(text, "{moves} card {}", bin(answer.unwrap_err()));
        }
        if let Ok(plan) = stages[line.ends[0]].answer {
            let ends = Vec::from_iter(line.ends.iter().map(|&end| stages[end].moves.as_str()));
            let _ = writeln!(
                text,
                "{}",
                format!("{} plan {plan}", ends.join(" ")).trim_end()
            );
            taught.drawings.insert(plan.folded());
        }
        taught.stages = learnt;
    }
    text
}

impl Line {
    /// The stages that are known once this line is.
    fn learnt(&self, boards: &[Board], known: &[bool]) -> Vec<bool> {
        let mut learnt = known.to_vec();
        self.ends.iter().for_each(|&end| learnt[end] = true);
        for &card in self.cards.iter().filter(|&&card| !known[card]) {
            let same = (0..boards.len()).filter(|&other| boards[other] == boards[card]);
            same.for_each(|other| learnt[other] = true);
        }
        learnt
    }
}

fn lines(stages: &[Stage]) -> Vec<Line> {
    let line = |ends: Vec<usize>| {
        let way = std::iter::successors(Some(ends[0]), |&stage| stages[stage].parent);
        let mut cards = Vec::from_iter(way.filter(|&stage| stages[stage].is_card()));
        cards.reverse();
        Line { ends, cards }
    };
    let mut families: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, stage) in stages.iter().enumerate() {
        if let Ok(plan) = stage.answer {
            families
                .entry((stage.parent, plan))
                .or_default()
                .push(index);
        }
    }
    let mut lines = Vec::new();
    for mut ends in families.into_values() {
        ends.sort_by(|&one, &other| stages[other].likelihood.total_cmp(&stages[one].likelihood));
        lines.push(line(ends));
    }
    // After some cards, every reply loses to tactics or leads into another line.
    for card in (0..stages.len())
        .rev()
        .filter(|&stage| stages[stage].is_card())
    {
        let has_it = |&other: &usize| stages[other].board() == stages[card].board();
        if !lines.iter().flat_map(|line| &line.cards).any(has_it) {
            lines.push(line(vec![card]));
        }
    }
    lines
}

/// The share of games in which only `known` stages are met.
fn guided(stages: &[Stage], known: &[bool]) -> Chance {
    let mut failure = vec![
        Chance {
            varied: 1.0,
            person: 1.0
        };
        stages.len()
    ];
    for stage in (0..stages.len()).rev().filter(|&stage| known[stage]) {
        let add = |sum: Chance, &(next, chance): &(usize, Chance)| Chance {
            varied: sum.varied + chance.varied * failure[next].varied,
            person: sum.person + chance.person * failure[next].person,
        };
        failure[stage] = stages[stage].next.iter().fold(Chance::default(), add);
    }
    Chance {
        varied: 1.0 - failure[0].varied,
        person: 1.0 - failure[0].person,
    }
}
