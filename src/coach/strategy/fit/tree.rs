//! Chooses the cards: a search of the opening for the winning moves after which plans come soonest.
//!
//! A turn is settled by a plan, or by a card and whatever settles each reply. Its cost is that of
//! the cheaper way. Each step descends from the empty board and ends in an attempt to find a plan.
//! It picks a card's move by a multi-armed bandit rule, and a reply at random, favouring costly
//! ones.

use crate::coach::strategy::board::{Board, Cells, Turn, column, each, mirrored, square_of};
use crate::coach::strategy::drawing::Drawing;
use crate::coach::strategy::finder::Finder;
use crate::coach::strategy::oracle::Oracle;
use crate::engine::{Limit, Solver, SolverOptions};
use crate::game::Rules;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

/// The cost of a plan, and of each of its marks, where a card costs 1. A plan costs less than a
/// card because drawings are later shared between turns.
const PLAN_COST: f32 = 0.3;
const MARK_COST: f32 = 0.16;
const MOST_MARKS: u32 = 12;
/// The work budgets of the first attempt to find a plan for a turn, and of the longest attempt.
const FIRST_ATTEMPT: u64 = 250_000;
const LONGEST_ATTEMPT: u64 = 60_000_000;
/// A single plan is unlikely to replace a subtree that costs more than this many cards.
const MOST_REPLACED: f32 = 30.0;
/// The size of the oracle's cache, which takes 64 MB.
const CACHE_BITS: u32 = 23;
const EXPLORATION: f32 = 0.6;
/// Positions whose card is fixed, each with its bin. The lessons teach one answer to both of these
/// first replies, and the first line of all should end in a tiny plan. Each is worth a few more items.
const TAUGHT: [(&str, char); 4] = [("42", '6'), ("43", '6'), ("444347", '4'), ("44434744", '3')];

pub(super) struct Node {
    /// The first sequence of moves that was found to reach the turn.
    moves: String,
    pub(super) turn: Turn,
    pub(super) plan: Option<Drawing>,
    /// The winning moves, once the node is expanded.
    branches: Vec<Branch>,
    /// The work on a plan for this turn, and on the turns after it.
    work_here: u64,
    work_below: u64,
    /// How many attempts there were at a smaller plan.
    polishings: u32,
    /// The node's cost, with a guess for each unsettled turn. `proven` counts those as infinite.
    estimate: f32,
    proven: f32,
}

struct Branch {
    cell: Cells,
    /// The nodes of the turns after this move that tactics do not win.
    children: Vec<usize>,
    visits: f32,
}

pub(super) struct Tree {
    pub(super) finder: Finder,
    nodes: Vec<Node>,
    /// A turn and its mirror image share a node.
    index: HashMap<Turn, usize>,
    /// Every drawing that has won anywhere.
    pub(super) drawings: BTreeSet<Drawing>,
}

impl Node {
    fn plan_cost(&self) -> f32 {
        let cost = |plan: Drawing| PLAN_COST + MARK_COST * plan.count() as f32;
        let is_taught = TAUGHT.iter().any(|&(position, _)| position == self.moves);
        (self.plan.filter(|_| !is_taught)).map_or(f32::INFINITY, cost)
    }

    /// Guesses the cost of an unsettled turn. Early turns cost more, and so do those for which a
    /// long search has found no plan.
    fn guess(&self) -> f32 {
        let hardness = (1.0 + 1.45f32.powi(15 - self.moves.len() as i32)).min(80.0);
        match self.work_here {
            0 => 0.7 + 0.3 * hardness,
            work => 1.0 + hardness * (0.6 + 0.25 * (work as f32 / FIRST_ATTEMPT as f32).log2()),
        }
    }

    /// Whether to look for a plan at this turn now. The bigger the subtree that a plan would
    /// replace, the less likely one is to exist, and the less work is spent on it.
    fn is_due_an_attempt(&self) -> bool {
        let is_leaf = self.branches.is_empty();
        let is_small = self.estimate < MOST_REPLACED || is_leaf && self.moves.len() >= 8;
        let share = (6.0 / self.estimate).min(1.0);
        let is_behind = self.work_here <= (self.work_below as f32 * share) as u64
            || is_leaf && self.work_here < 4 * FIRST_ATTEMPT;
        self.moves.len() >= 6 && is_small && is_behind
    }

    /// The weight with which this turn is picked from among its siblings for more work.
    fn promise(&self) -> f32 {
        match self.plan {
            Some(_) => {
                0.3 * (self.estimate - PLAN_COST).max(0.0) / (1 + self.polishings.pow(2)) as f32
            }
            None if self.work_here == 0 && self.branches.is_empty() => 4.0 * self.estimate,
            None if self.proven.is_infinite() => 1.5 * self.estimate,
            None => self.estimate,
        }
    }
}

impl Tree {
    /// Goes on from a [checkpoint](Self::checkpoint), which may be empty.
    pub(super) fn new(checkpoint: &str, seed: u64) -> Option<Self> {
        let solver = Solver::with_options(Rules::default(), SolverOptions::default().threads(1));
        let oracle = Oracle::new(solver.ok()?, Limit::none(), true, CACHE_BITS);
        let mut tree = Self {
            finder: Finder::new(oracle, seed),
            nodes: Vec::new(),
            index: HashMap::new(),
            drawings: BTreeSet::new(),
        };
        tree.node_of("")?;
        let rows = Vec::from_iter(checkpoint.lines().map(|row| Vec::from_iter(row.split(','))));
        // Each node has to face the way that its row does, so all are made before any is expanded.
        let nodes: Option<Vec<_>> = rows.iter().map(|row| tree.node_of(row[0])).collect();
        for (node, row) in nodes?.into_iter().zip(&rows) {
            let [_, here, below, polishings, plan, branches @ ..] = &row[..] else {
                return None;
            };
            tree.nodes[node].work_here = here.parse().ok()?;
            tree.nodes[node].work_below = below.parse().ok()?;
            tree.nodes[node].polishings = polishings.parse().ok()?;
            tree.nodes[node].plan = plan.parse().ok();
            tree.drawings.extend(tree.nodes[node].plan);
            for branch in branches {
                let (bin, visits) = branch.split_once(':')?;
                let cell = landing(tree.nodes[node].turn.board, bin.parse().ok()?)?;
                tree.add_branch(node, cell, visits.parse().ok()?);
            }
        }
        tree.update_all();
        Some(tree)
    }

    /// All that has been found, as a row for each node that has had any work.
    pub(super) fn checkpoint(&self) -> String {
        let mut text = String::new();
        for node in (self.nodes.iter()).filter(|node| node.work_here + node.work_below > 0) {
            let plan = node.plan.map_or("?".to_owned(), |plan| plan.to_string());
            let Node {
                moves,
                work_here,
                work_below,
                polishings,
                ..
            } = node;
            let _ = write!(text, "{moves},{work_here},{work_below},{polishings},{plan}");
            for branch in &node.branches {
                let _ = write!(text, ",{}:{}", bin(branch.cell), branch.visits);
            }
            text.push('\n');
        }
        text
    }

    /// The cost of the best whole strategy. It is infinite until there is one.
    pub(super) fn cost(&self) -> f32 {
        self.nodes[0].proven
    }

    pub(super) fn improve(&mut self, budget: u64) {
        let end = self.finder.work() + budget;
        for step in 1.. {
            // Until the strategy is whole, every other step goes straight to a gap in it.
            self.descend(0, &[], step % 2 == 0 && self.cost().is_infinite());
            // A node with several parents is updated only in the one that the step came through.
            if step % 500 == 0 || self.finder.work() > end {
                self.update_all();
                if self.finder.work() > end {
                    break;
                }
            }
        }
    }

    /// The card's move or, if that is cheaper, the plan for a turn of the best strategy.
    pub(super) fn settle(&self, turn: Turn) -> Result<Drawing, Cells> {
        let node = &self.nodes[self.index[&turn.min(turn.mirrored())]];
        let faces_us = node.turn == turn;
        if let Some(plan) = node.plan.filter(|_| node.plan_cost() <= node.proven) {
            return Ok(if faces_us { plan } else { plan.mirrored() });
        }
        let cost = |branch: &&Branch| self.branch_cost(node, branch, |child| child.proven);
        let best = (node.branches.iter()).min_by(|one, other| cost(one).total_cmp(&cost(other)));
        let cell = best.expect("the strategy is whole").cell;
        Err(if faces_us { cell } else { mirrored(cell) })
    }

    fn node_of(&mut self, moves: &str) -> Option<usize> {
        let mut turn = Turn::default();
        for (count, bin) in moves.chars().enumerate() {
            let cell = landing(turn.board, bin)?;
            match count % 2 {
                0 => turn.board = turn.board.with_mine(cell),
                _ => turn = turn.board.reply(cell),
            }
        }
        let node = *(self.index.entry(turn.min(turn.mirrored()))).or_insert(self.nodes.len());
        if node == self.nodes.len() {
            self.nodes.push(Node {
                moves: moves.to_owned(),
                turn,
                plan: None,
                branches: Vec::new(),
                work_here: 0,
                work_below: 0,
                polishings: 0,
                estimate: 0.0,
                proven: 0.0,
            });
            self.update(node);
        }
        Some(node)
    }

    fn expand(&mut self, node: usize) {
        let board = self.nodes[node].turn.board;
        for cell in each(board.safe_moves()) {
            let is_repeat = board == board.mirrored() && cell > mirrored(cell);
            if !is_repeat && self.finder.referee.oracle.is_kept(board.with_mine(cell)) {
                self.add_branch(node, cell, 0.0);
            }
        }
    }

    fn add_branch(&mut self, node: usize, cell: Cells, visits: f32) {
        let Node { moves, turn, .. } = &self.nodes[node];
        if (TAUGHT.iter()).any(|&(position, taught)| position == moves && taught != bin(cell)) {
            return;
        }
        let (moves, after) = (format!("{moves}{}", bin(cell)), turn.board.with_mine(cell));
        let children: BTreeSet<_> = after
            .open_turns()
            .filter_map(|turn| self.node_of(&format!("{moves}{}", bin(turn.last))))
            .collect();
        let children = Vec::from_iter(children);
        self.nodes[node].branches.push(Branch {
            cell,
            children,
            visits,
        });
    }

    /// The cost of a move's card plus that of the turns after it. A forced block needs no card.
    fn branch_cost(&self, node: &Node, branch: &Branch, cost: fn(&Node) -> f32) -> f32 {
        let children = branch
            .children
            .iter()
            .map(|&child| cost(&self.nodes[child]));
        f32::from(node.turn.board.blocks() == 0) + children.sum::<f32>()
    }

    fn update(&mut self, index: usize) {
        let node = &self.nodes[index];
        let least = |cost| {
            let branches = node
                .branches
                .iter()
                .map(|branch| self.branch_cost(node, branch, cost));
            branches.fold(node.plan_cost(), f32::min)
        };
        let (estimate, proven) = (least(|child| child.estimate), least(|child| child.proven));
        let estimate = if estimate.is_finite() {
            estimate
        } else {
            node.guess()
        };
        (self.nodes[index].estimate, self.nodes[index].proven) = (estimate, proven);
    }

    fn update_all(&mut self) {
        let mut order = Vec::from_iter(0..self.nodes.len());
        order.sort_by_key(|&node| self.nodes[node].moves.len());
        order.into_iter().rev().for_each(|node| self.update(node));
    }

    fn descend(&mut self, index: usize, siblings: &[usize], seeks_gap: bool) {
        let node = &self.nodes[index];
        match node.plan {
            Some(plan) if plan.count() == 0 => {}
            Some(plan) if node.plan_cost() <= node.estimate => {
                // A card and some small plans may be cheaper than a big plan.
                if plan.count() >= 6 && node.polishings > 0 && node.work_below < node.work_here / 2
                {
                    self.go_down(index, false);
                } else {
                    let budget = (node.work_here / 2).clamp(FIRST_ATTEMPT, LONGEST_ATTEMPT / 6);
                    self.attempt(index, siblings, budget);
                    self.nodes[index].polishings += 1;
                }
            }
            _ if node.is_due_an_attempt() => {
                let budget = node.work_here.clamp(FIRST_ATTEMPT, LONGEST_ATTEMPT);
                self.attempt(index, siblings, budget);
            }
            _ => self.go_down(index, seeks_gap),
        }
        self.update(index);
    }

    fn go_down(&mut self, index: usize, seeks_gap: bool) {
        if self.nodes[index].branches.is_empty() {
            self.expand(index);
        }
        let (node, work_before) = (&self.nodes[index], self.finder.work());
        let visits: f32 = node.branches.iter().map(|branch| branch.visits).sum();
        let hope = |&branch: &usize| {
            let branch = &node.branches[branch];
            let cost = self.branch_cost(node, branch, |child| child.estimate);
            let doubt = ((visits + 2.0).ln() / (branch.visits / cost.max(1.0) + 1.0)).sqrt();
            cost.max(0.1).ln() - EXPLORATION * doubt * f32::from(!seeks_gap)
        };
        let branch =
            (0..node.branches.len()).min_by(|one, other| hope(one).total_cmp(&hope(other)));
        let branch = branch.expect("a won turn has a winning move");
        let children = node.branches[branch].children.clone();
        let promise = |&child: &usize| match &self.nodes[child] {
            child if seeks_gap && child.proven.is_finite() => 0.0,
            child => child.promise(),
        };
        if let Ok(&child) = children.choose_weighted(&mut self.finder.rng, promise) {
            self.descend(child, &children, seeks_gap);
        }
        let work = self.finder.work() - work_before;
        self.nodes[index].branches[branch].visits +=
            0.05 + work as f32 / (2 * FIRST_ATTEMPT) as f32;
        self.nodes[index].work_below += work + 1000;
    }

    /// Looks for a plan for a node, or for a smaller one than it has. The plans of its siblings and
    /// children are the first guesses.
    fn attempt(&mut self, index: usize, siblings: &[usize], budget: u64) {
        let node = &self.nodes[index];
        let (turn, most) = (
            node.turn,
            node.plan.map_or(MOST_MARKS, |plan| plan.count() - 1),
        );
        let children = node.branches.iter().flat_map(|branch| &branch.children);
        let borrow = |&other: &usize| {
            let Node {
                plan, turn: theirs, ..
            } = self.nodes[other];
            let faces_us = distance(turn, theirs) <= distance(turn, theirs.mirrored());
            Some(if faces_us { plan? } else { plan?.mirrored() }.left_at(turn))
        };
        let guesses = Vec::from_iter(siblings.iter().chain(children).filter_map(borrow));
        let (finder, blank) = (&mut self.finder, Drawing::default());
        let work_before = finder.work();
        finder.start_from(&[turn]);
        let mut untested = [blank].into_iter().chain(guesses.iter().copied());
        let mut found = untested.find(|guess| guess.count() <= most && finder.test(guess));
        let searches = 2 + (budget / 8_000_000).min(3);
        for search in 0..searches {
            let from = match node.plan.filter(|_| search == 0) {
                Some(plan) => plan,
                None if search % 2 == 1 => blank,
                None => *guesses.choose(&mut finder.rng).unwrap_or(&blank),
            };
            found = found.or_else(|| finder.search(from, most, budget / searches));
        }
        if found.is_none() && budget > FIRST_ATTEMPT {
            let (end, first) = (
                finder.work() + budget / 3,
                finder.rng.random_range(..=self.drawings.len()),
            );
            let known = self
                .drawings
                .iter()
                .cycle()
                .skip(first)
                .take(self.drawings.len());
            let mut known =
                known.flat_map(|known| [*known, known.mirrored()].map(|way| way.left_at(turn)));
            found = known
                .find(|guess| finder.work() < end && guess.count() <= most && finder.test(guess));
        }
        if let Some(plan) = found {
            let (plan, used) = (finder.trimmed(plan), finder.work() - work_before);
            let plan = finder.shrunk(plan, (used / 3).min(budget / 2));
            self.nodes[index].plan = Some(plan);
            self.drawings.insert(plan);
        }
        self.nodes[index].work_here += budget;
    }
}

/// How many discs are not on both boards.
pub(super) fn distance(Turn { board: one, .. }: Turn, Turn { board: other, .. }: Turn) -> u32 {
    (one.mine ^ other.mine).count_ones() + (one.theirs() ^ other.theirs()).count_ones()
}

pub(super) fn bin(cell: Cells) -> char {
    char::from(b'1' + square_of(cell).column as u8)
}

fn landing(board: Board, bin: char) -> Option<Cells> {
    let index = bin.to_digit(10)?.checked_sub(1)?;
    Some(board.playable() & column(index as usize)).filter(|&cell| cell != 0)
}
