//! Monte Carlo tree search, for play and advice where no proof is in reach. A leaf is judged by the
//! value network, and by a few playouts.

use super::network::Family;
use super::playout::Playouts;
use super::{Judge, LOG_ODDS_UNIT, Outlook};
use crate::engine::exact::bits::cells;
use crate::engine::exact::cpu::{AnyCpu, on_cpu};
use crate::engine::exact::node::{Bitboard, Glance, Node};
use crate::engine::exact::shape::Shape;
use crate::engine::limit::Limit;
use crate::game::{Position, Rules, Square};
use std::ops::Range;

/// What reaching each target is worth. The result counts most, but a winner has to get on with it,
/// and a loser to hold out.
const WORTHS: [(i32, f32); 6] = [(-7, 0.1), (-3, 0.1), (0, 0.8), (1, 0.8), (4, 0.1), (8, 0.1)];
/// How much a move gains from having been tried less often than the others.
const EXPLORATION: f32 = 0.3;
/// At each visit a move's judgement goes at least this share of the way to what the best reply leaves.
const LEAST_STEP: f32 = 0.2;
/// The playouts from each leaf.
const PLAYOUTS: i32 = 4;
/// The weight of the playouts in a move's worth, once it has had many. A playout counts as a slow
/// win, a draw or a slow loss.
const PLAYOUT_SHARE: f32 = 0.45;
const SLOW_WIN: f32 = 0.8;
/// The search ends when the tree takes about 50 MB.
const MOST_BRANCHES: usize = 2_000_000;

/// What the search makes of a move.
pub(crate) struct Verdict {
    pub(crate) square: Square,
    /// From -1 for a quick loss to 1 for a quick win. A sure but slow one has 0.8.
    pub(crate) worth: f32,
    /// How often it was tried. The more, the better it looked, and the surer its worth.
    pub(crate) visits: u32,
    /// Whether every line of play from it has been followed to the end.
    pub(crate) is_settled: bool,
}

/// Whether the network has been fitted to such rules.
pub(crate) fn knows(rules: Rules) -> bool {
    Shape::supports(rules) && Family::of(&Shape::new(rules)).is_some()
}

/// The verdict on each safe move among `squares`. There is none if the next two moves settle the
/// game. The network must [know](knows) the rules.
pub(crate) fn verdicts(
    position: &Position,
    squares: &[Square],
    limit: &Limit,
) -> Option<Vec<Verdict>> {
    let shape = &Shape::new(position.rules());
    let Glance::Open(mut root) = Bitboard::of(shape, position).glance(shape) else {
        return None;
    };
    root.moves &= squares
        .iter()
        .map(|&square| shape.cell(square))
        .sum::<u128>();
    (root.moves != 0).then_some(())?;
    let branches = on_cpu!(AnyCpu::fastest(), |cpu| {
        let judge = Judge::new(shape, cpu)?;
        let tree = Tree {
            shape,
            outlook: &|node, cell| judge.after(node, cell),
            playouts: Playouts::new(position.rules(), shape),
            branches: vec![Branch::default()],
        };
        tree.grow(&root, limit)
    });
    let verdict = |&square: &Square| {
        let is_this_move = |branch: &&Branch| 1 << branch.bit == shape.cell(square);
        let branch = branches[branches[0].replies()].iter().find(is_this_move)?;
        Some(Verdict {
            square,
            worth: branch.worth(),
            visits: branch.visits,
            is_settled: branch.is_settled,
        })
    };
    Some(squares.iter().filter_map(verdict).collect())
}

struct Tree<'a> {
    shape: &'a Shape,
    outlook: &'a dyn Fn(&Node<u128>, u128) -> Outlook<u128>,
    playouts: Playouts<'a>,
    /// The root comes first, and the replies to a move stand together.
    branches: Vec<Branch>,
}

/// A move, with any forced ones after it. All figures are for the side that makes it.
#[derive(Default)]
struct Branch {
    bit: u8,
    is_settled: bool,
    /// The network's value of the move, which each visit moves towards that of the best reply.
    judged: f32,
    /// Wins less losses, in the playouts of each visit but the first.
    lead: i32,
    visits: u32,
    replies: Range<u32>,
}

impl Branch {
    fn worth(&self) -> f32 {
        // The first playouts are mostly luck, so they count for less.
        let (rounds, lead) = (self.visits as f32 - 1.0, self.lead as f32 / PLAYOUTS as f32);
        let pull = (SLOW_WIN * lead - self.judged * rounds) / (rounds + 2.0);
        let share = if self.is_settled { 0.0 } else { PLAYOUT_SHARE };
        self.judged + share * pull
    }

    fn replies(&self) -> Range<usize> {
        self.replies.start as usize..self.replies.end as usize
    }
}

impl Tree<'_> {
    fn grow(mut self, root: &Node<u128>, limit: &Limit) -> Vec<Branch> {
        loop {
            let before = self.branches.len();
            self.visit(0, root, true);
            let size = self.branches.len();
            let goes_on = limit.spend((size - before) as u64) && size < MOST_BRANCHES;
            if self.branches[0].is_settled || !goes_on {
                return self.branches;
            }
        }
    }

    /// Judges one more leaf under a branch that leads to `node`, and gives the lead in its playouts.
    fn visit(&mut self, index: usize, node: &Node<u128>, moves_again: bool) -> i32 {
        let lead = match self.select(index) {
            None => {
                self.expand(index, node);
                (0..PLAYOUTS).map(|_| self.playouts.result(node)).sum()
            }
            Some(reply) => {
                let after = node.bitboard().after(1 << self.branches[reply].bit);
                let (Glance::Open(next), moves_again) = after.settle(self.shape) else {
                    unreachable!("a move whose score is known is settled");
                };
                self.visit(reply, &next, moves_again)
            }
        };
        let replies = &self.branches[self.branches[index].replies()];
        let best = replies
            .iter()
            .map(|reply| reply.judged)
            .fold(-1.0, f32::max);
        let is_settled = replies.iter().all(|reply| reply.is_settled);
        let (best, lead) = if moves_again {
            (best, lead)
        } else {
            (-best, -lead)
        };

        let branch = &mut self.branches[index];
        branch.visits += 1;
        // The best of many guesses is too hopeful, so the judgement moves there by degrees.
        let step = (2.0 / (branch.visits + 1) as f32).max(LEAST_STEP);
        branch.judged += (best - branch.judged) * if is_settled { 1.0 } else { step };
        (branch.is_settled, branch.lead) = (is_settled, branch.lead + lead);
        lead
    }

    fn expand(&mut self, index: usize, node: &Node<u128>) {
        let first = self.branches.len() as u32;
        for cell in cells(node.moves) {
            let outlook = (self.outlook)(node, cell);
            let expected = |&(target, worth): &(i32, f32)| {
                let log_odds = outlook.log_odds(target) as f32 / LOG_ODDS_UNIT as f32;
                worth / (1.0 + (-log_odds).exp())
            };
            self.branches.push(Branch {
                bit: cell.trailing_zeros() as u8,
                is_settled: matches!(outlook.glance, Glance::Score(_)),
                judged: WORTHS.iter().map(expected).sum::<f32>() - 1.0,
                visits: 1,
                ..Branch::default()
            });
        }
        self.branches[index].replies = first..self.branches.len() as u32;
    }

    /// The unsettled reply with the highest upper confidence bound, unless the branch is a leaf.
    fn select(&self, index: usize) -> Option<usize> {
        let parent = &self.branches[index];
        let log_visits = (parent.visits as f32).ln();
        let bound = |reply: &Branch| {
            reply.worth() + EXPLORATION * (log_visits / reply.visits as f32).sqrt()
        };
        let replies = parent
            .replies()
            .filter(|&reply| !self.branches[reply].is_settled);
        let bounds = replies.map(|reply| (reply, bound(&self.branches[reply])));
        Some(bounds.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }
}
