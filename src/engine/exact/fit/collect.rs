//! Makes samples: solves random positions, picks some of the nodes met on the way, and searches
//! every move of each apart, to see what would have been the cheapest proof.

use super::sample::{BOARDS, COLUMNS, Sample};
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::{Cpu, Portable};
use crate::engine::exact::facade::Exact;
use crate::engine::exact::geometry::Geometry;
use crate::engine::exact::kinds::{Kind, Narrow};
use crate::engine::exact::node::{Bitboard, Glance, Node};
use crate::engine::exact::order::{self, History, NetworkLayout};
use crate::engine::exact::root::narrow_score;
use crate::engine::exact::search::Negamax;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::table::{Bounds, SharedTable, ThreadTables};
use crate::engine::limit::Limit;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::cell::RefCell;
use std::io;

/// No search runs for longer. Many short ones give better samples than a few long ones.
const MOST_NODES: u64 = 200_000;
/// Somewhat short of where the network is used, since such samples are cheap and teach it too.
const LEAST_HORIZON: i32 = 12;
/// A move that was given up on is taken to cost this many times what it had. Most would end
/// sooner, but a few would go on for thousands of times as long.
const UNFINISHED: i32 = 10;

/// These boards get more turns: the most played and measured.
const FAVOURITES: [usize; 22] = [
    0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 5, 13, 16, 17, 17,
];

/// A node that a search settled, with its target and the nodes that it took.
type Pick = (Node<u64>, i32, u64);

/// A board whose search picks some of the nodes that it settles.
struct Picker {
    board: Narrow,
    rng: RefCell<ChaCha8Rng>,
    /// Nothing is picked while there is no list.
    picks: RefCell<Option<Vec<Pick>>>,
}

impl Geometry for Picker {
    type Word = u64;
    type PerColumn<T: Copy + Default> = <Narrow as Geometry>::PerColumn<T>;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        self.board.shape()
    }

    #[inline(always)]
    fn columns(&self) -> &Self::PerColumn<u64> {
        self.board.columns()
    }
}

impl Kind for Picker {
    type SharedTable = NoTable;

    #[inline(always)]
    fn layout(&self) -> &NetworkLayout {
        self.board.layout()
    }

    /// Costly nodes are rare but matter as much as all the cheap ones, so they get better odds. So
    /// do those played for a win, where a wrong choice costs more.
    #[inline(always)]
    fn on_success(&self, node: &Node<u64>, target: i32, nodes: u64) {
        if let Some(picks) = &mut *self.picks.borrow_mut()
            && node.horizon(target) >= LEAST_HORIZON
        {
            let odds = (nodes.min(1000) as f32).powf(0.6) * if target > 0 { 4e-3 } else { 2e-3 };
            if node.moves.count_ones() > 1 && self.rng.borrow_mut().random::<f32>() < odds {
                picks.push((*node, target, nodes));
            }
        }
    }
}

/// In place of the shared table, which is slow to empty and of little use to a short search.
struct NoTable;

impl SharedTable for NoTable {
    fn new(_bytes: usize) -> io::Result<Self> {
        Ok(Self)
    }

    fn prefetch(&self, _key: u128) {}

    fn get(&self, _key: u128) -> Bounds {
        Bounds::UNKNOWN
    }

    fn put(&self, _key: u128, _bounds: Bounds, _nodes: u64) {}

    fn grow(&self, _nodes: u64) {}
}

/// A seeded source of samples.
pub(super) struct Collector<C> {
    rng: ChaCha8Rng,
    tables: ThreadTables<u64>,
    cpu: C,
}

impl<C: Cpu<u64>> Collector<C> {
    pub(super) fn new(seed: u64, cpu: C) -> io::Result<Self> {
        Ok(Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            tables: ThreadTables::new(2 << 20)?,
            cpu,
        })
    }

    /// The samples from one random position.
    pub(super) fn next_batch(&mut self) -> Vec<Sample> {
        let boards = (0..BOARDS.len()).chain(FAVOURITES);
        let board = boards.choose(&mut self.rng).unwrap_or(0);
        let picker = Picker {
            board: Narrow::new(&BOARDS[board]),
            rng: ChaCha8Rng::from_rng(&mut self.rng).into(),
            picks: Some(Vec::new()).into(),
        };
        let limit = Limit::none().with_nodes(MOST_NODES >> self.rng.random_range(1..=5));
        if let Some(root) = random_node(&mut self.rng, &picker) {
            let mut search = self.search(&picker, &limit);
            narrow_score(&root, Exact::ANY_SCORE, None, &mut |target, _| {
                Some(search.test(&root, target)?.score)
            });
        }
        let picks = picker.picks.take().unwrap_or_default();
        let sample = |pick: Pick| {
            let costs = self.cost_moves(&picker, pick);
            let (Node { mine, taken, .. }, target, _) = pick;
            Sample::new(board, Bitboard { mine, taken }, target, costs)
        };
        picks.into_iter().filter_map(sample).collect()
    }

    /// Searches each move, in the usual order, for not much longer than the best so far.
    fn cost_moves(&mut self, picker: &Picker, (node, target, nodes): Pick) -> [i32; COLUMNS] {
        let children = Children::of(&node, picker, Portable);
        let ratings = order::rate(&children, picker.layout(), children.safe, target, Portable);
        let mut columns: Vec<_> = children.safe.collect();
        columns.sort_by_key(|&column| -ratings[column]);

        let mut costs = [0; COLUMNS];
        let mut budget = (20 * nodes + 2000).min(MOST_NODES);
        for column in columns {
            let limit = Limit::none().with_nodes(budget);
            let mut search = self.search(picker, &limit);
            let reply = search.test(&children.node(column), 1 - target);
            costs[column] = match reply {
                Some(reply) if -reply.score >= target => {
                    budget = budget.min(2 * search.nodes + 50);
                    search.nodes as i32
                }
                Some(_) => -(search.nodes as i32),
                None => -UNFINISHED * search.nodes as i32,
            };
        }
        costs
    }

    /// A search that remembers nothing yet.
    fn search<'a>(&'a mut self, picker: &'a Picker, limit: &'a Limit) -> Negamax<'a, Picker, C> {
        self.tables.proofs.clear();
        self.tables.history = History::new();
        Negamax::new(picker, &mut self.tables, &NoTable, self.cpu, limit)
    }
}

/// Part random play and part the best rated, so that samples cover bad play and good.
fn random_node(rng: &mut impl Rng, picker: &Picker) -> Option<Node<u64>> {
    let Glance::Open(mut node) = Bitboard::default().glance(picker.shape()) else {
        return None;
    };
    let sense = rng.random_range(-0.3..0.8f64).max(0.0);
    for _ in 0..rng.random_range(2..=node.empty_cells - 26) {
        let children = Children::of(&node, picker, Portable);
        if !children.unanswerable.is_empty() {
            return None;
        }
        let column = if rng.random_bool(sense) {
            let ratings = order::rate(&children, picker.layout(), children.safe, 1, Portable);
            children.safe.max_by_key(|&column| ratings[column])
        } else {
            children.safe.choose(rng)
        };
        node = children.node(column?);
    }
    Some(node)
}
