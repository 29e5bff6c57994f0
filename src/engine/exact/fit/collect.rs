//! Makes samples: searches random positions, picks some of the nodes met on the way, and searches
//! every move of each apart, to see what would have been the cheapest proof.

use super::sample::Sample;
use crate::engine::Limit;
use crate::engine::exact::bits::Columns;
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::{Cpu, Portable};
use crate::engine::exact::geometry::Geometry;
use crate::engine::exact::kinds::{Classic, Kind};
use crate::engine::exact::node::{Bitboard, Glance, Node};
use crate::engine::exact::order::network;
use crate::engine::exact::search::Search;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::table::{Bounds, ProofTable, Table};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::cell::RefCell;

/// No search runs for longer. Many short ones give better samples than a few long ones.
const MOST_NODES: u64 = 500_000;
/// A move that was given up on is taken to cost this many times what it had. Most would end
/// sooner, but a few would go on for thousands of times as long.
const UNFINISHED: i32 = 10;

/// A node that a search settled, with its target and the nodes that it took.
type Pick = (Node<u64>, i32, u64);

/// The classic game, picking some of the nodes that a search settles.
struct Picker {
    rng: RefCell<ChaCha8Rng>,
    /// Nothing is picked while there is no list.
    picks: RefCell<Option<Vec<Pick>>>,
}

impl Geometry for Picker {
    type Word = u64;
    type Row<T: Copy + Default> = [T; 8];

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &Shape::CLASSIC
    }

    #[inline(always)]
    fn columns(&self) -> &[u64; 8] {
        &Classic::COLUMNS
    }
}

impl Kind for Picker {
    type Table = NoTable;

    const QUICK_LEAD: i32 = Classic::QUICK_LEAD;

    #[inline(always)]
    fn rate(
        &self,
        children: &Children<Self>,
        open: Columns,
        target: i32,
        cpu: impl Cpu<u64>,
    ) -> [i32; 8] {
        network::rate(children, open, target, cpu)
    }

    /// Costly nodes are rare but matter as much as all the cheap ones, so they get better odds. So
    /// do those played for a win, where a wrong choice costs more.
    #[inline(always)]
    fn on_success(&self, node: &Node<u64>, target: i32, nodes: u64) {
        if let Some(picks) = &mut *self.picks.borrow_mut() {
            let odds = (nodes.min(3000) as f32).powf(0.7) * if target > 0 { 1.2e-3 } else { 4e-4 };
            if node.moves.count_ones() > 1 && self.rng.borrow_mut().random::<f32>() < odds {
                picks.push((*node, target, nodes));
            }
        }
    }
}

/// In place of the shared table, which is slow to empty and of little use to a short search.
struct NoTable;

impl Table<u64> for NoTable {
    fn new(_bytes: usize) -> std::io::Result<Self> {
        Ok(Self)
    }

    fn get(&self, _key: u64) -> Bounds {
        Bounds::UNKNOWN
    }

    fn put(&self, _key: u64, _bounds: Bounds, _nodes: u64) {}

    fn grow(&self, _nodes: u64) {}
}

/// A seeded source of samples.
pub(super) struct Collector<C> {
    picker: Picker,
    proofs: RefCell<ProofTable<u64>>,
    cpu: C,
}

impl<C: Cpu<u64>> Collector<C> {
    pub(super) fn new(seed: u64, cpu: C) -> Self {
        Self {
            picker: Picker {
                rng: ChaCha8Rng::seed_from_u64(seed).into(),
                picks: None.into(),
            },
            proofs: ProofTable::new(4 << 20).unwrap().into(),
            cpu,
        }
    }

    /// The samples from one question about a random position.
    pub(super) fn next_batch(&mut self) -> Vec<Sample> {
        let rng = self.picker.rng.get_mut();
        let budget = MOST_NODES >> rng.random_range(0..=6);
        let reach = *[1, 1, 2, 3, 4, 6, 8, 12].choose(rng).unwrap_or(&1);
        let target = rng.random_range(1 - reach..=reach);
        if let Some(root) = random_node(rng) {
            self.picker.picks.replace(Some(Vec::new()));
            self.search(
                &root,
                target.clamp(root.loss_in(2) + 1, root.win_in(2)),
                budget,
            );
        }
        let picks = self.picker.picks.take().unwrap_or_default();
        picks
            .iter()
            .filter_map(|pick| self.cost_moves(pick))
            .collect()
    }

    /// Searches each move, in the network's order, for not much longer than the best so far.
    fn cost_moves(&self, &(node, target, nodes): &Pick) -> Option<Sample> {
        let children = Children::of(&node, &self.picker, Portable);
        let ratings = network::rate(&children, children.safe, target, Portable);
        let mut columns: Vec<_> = children.safe.collect();
        columns.sort_by_key(|&column| -ratings[column]);

        let mut costs = [0; 7];
        let mut budget = (20 * nodes + 2000).min(MOST_NODES);
        for column in columns {
            let (reply, spent) = self.search(&children.node(column), 1 - target, budget);
            costs[column] = match reply {
                Some(reply) if -reply >= target => {
                    budget = budget.min(2 * spent + 150);
                    spent as i32
                }
                Some(_) => -(spent as i32),
                None => -UNFINISHED * spent as i32,
            };
        }
        let Node { mine, taken, .. } = node;
        Sample::new(Bitboard { mine, taken }, target, costs)
    }

    /// The answer, unless `budget` runs out, and the nodes spent, from an empty table.
    fn search(&self, node: &Node<u64>, target: i32, budget: u64) -> (Option<i32>, u64) {
        let (proofs, limit) = (
            &mut *self.proofs.borrow_mut(),
            Limit::none().with_nodes(budget),
        );
        proofs.clear();
        let mut search = Search::new(&self.picker, proofs, &NoTable, self.cpu, &limit);
        (
            search.test(node, target).map(|proof| proof.score),
            search.nodes,
        )
    }
}

/// Part random play and part the network's, so that samples cover bad play and good.
fn random_node(rng: &mut ChaCha8Rng) -> Option<Node<u64>> {
    let Glance::Open(mut node) = Bitboard::default().glance(&Shape::CLASSIC) else {
        return None;
    };
    let sense = rng.random_range(0.0..0.8);
    for _ in 0..rng.random_range(2..=16) {
        let children = Children::of(&node, &Classic, Portable);
        if !children.unanswerable.is_empty() {
            return None;
        }
        let column = if rng.random_bool(sense) {
            let ratings = network::rate(&children, children.safe, 1, Portable);
            children.safe.max_by_key(|&column| ratings[column])
        } else {
            children.safe.choose(rng)
        };
        node = children.node(column?);
    }
    Some(node)
}
