//! Makes a book, a batch of positions at a time.
//!
//! First come all positions of [`FULL_DEPTH`] moves, and from their scores the earlier ones. Then
//! entries are expanded: the positions one move on are solved, and the costly ones are kept. Every
//! entry of the full depth is expanded, and after them the deeper ones, by [`Entry::worth`].
//! A full book makes room by dropping the least worthy of those.

use super::{Book, Entry, FULL_DEPTH, HEADING, MOST_BYTES};
use super::{backed_up, key_of, layers, needs_search, position_of};
use crate::engine::Limit;
use crate::engine::exact::Exact;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

const MOST_ENTRIES: usize = (MOST_BYTES - HEADING.len()) / 8;
/// Few enough to be done in seconds, and enough that threads seldom wait for the last.
const BATCH: usize = 1000;
/// The search looks no deeper in the book.
const DEEPEST: u32 = crate::engine::exact::search::OPENING_PIECES as u32;

/// A book in the making.
pub(crate) struct Grower<'a> {
    exact: &'a Exact,
    threads: usize,
    entries: BTreeMap<u64, Entry>,
    /// Positions of the full depth that are still to be solved. Neighbours in this order differ
    /// little, so each finds much of its work in the table.
    required: Vec<u64>,
    /// Deeper positions are kept only if they are worth this much.
    least_worth: u8,
}

/// How far a book has come.
pub(crate) struct Status {
    pub(crate) entries: usize,
    /// The positions of the full depth that it still lacks.
    pub(crate) missing: usize,
    /// The entries that are not yet expanded.
    pub(crate) unexpanded: usize,
}

impl<'a> Grower<'a> {
    /// Carries on from `book`. `exact` is a search of the classic game.
    pub(crate) fn new(book: Book, exact: &'a Exact, threads: usize, least_nodes: u64) -> Self {
        let entries: BTreeMap<_, _> = book.entries().map(|entry| (entry.key, entry)).collect();
        let mut required = layers(FULL_DEPTH).pop().unwrap_or_default();
        required.retain(|&key| needs_search(key) && !entries.contains_key(&key));
        Self {
            exact,
            threads,
            entries,
            required,
            least_worth: cost(least_nodes),
        }
    }

    /// Does one batch of work, counting its nodes on `limit`; false if there was none left.
    pub(crate) fn step(&mut self, limit: &Limit) -> bool {
        if !self.required.is_empty() {
            let batch = self
                .required
                .split_off(self.required.len().saturating_sub(BATCH));
            self.entries.extend(self.solve(&batch, limit));
            return true;
        }
        if !self.entries.contains_key(&key_of(Default::default())) {
            self.back_up();
            return true;
        }
        self.expand(limit)
    }

    pub(crate) fn status(&self) -> Status {
        Status {
            entries: self.entries.len(),
            missing: self.required.len(),
            unexpanded: self.unexpanded().count(),
        }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let entries = self.entries.values().flat_map(|entry| entry.to_bytes());
        HEADING.iter().copied().chain(entries).collect()
    }

    fn back_up(&mut self) {
        let keys = layers(FULL_DEPTH - 1).into_iter().rev().flatten();
        for key in keys.filter(|&key| needs_search(key)) {
            let lookup = |key| self.entries.get(&key).map(|entry| entry.score);
            let score = backed_up(position_of(key), lookup).expect("the next layer is complete");
            self.add([Entry {
                key,
                score,
                expanded: true,
                cost: 0,
            }]);
        }
    }

    fn expand(&mut self, limit: &Limit) -> bool {
        let mut parents: Vec<_> = self.unexpanded().collect();
        let turn = |entry: &Entry| (entry.depth() > FULL_DEPTH).then(|| Reverse(entry.worth()));
        parents.sort_by_cached_key(turn);
        parents.truncate(BATCH);

        let mut batch: Vec<_> = parents.iter().flat_map(Entry::sequel_keys).collect();
        batch.retain(|&key| needs_search(key) && !self.entries.contains_key(&key));
        batch.sort_unstable();
        batch.dedup();

        let mut solved = self.solve(&batch, limit);
        for parent in &parents {
            pass_on_cost(parent, &mut solved);
        }
        solved.retain(|_, entry| entry.worth() >= self.least_worth);
        self.entries.extend(solved);
        self.add(parents.iter().map(|&entry| Entry {
            expanded: true,
            ..entry
        }));
        self.shrink_to(MOST_ENTRIES);
        !parents.is_empty()
    }

    pub(super) fn shrink_to(&mut self, most_entries: usize) {
        let mut optional: Vec<_> = self.entries.values().copied().collect();
        optional.retain(|entry| entry.depth() > FULL_DEPTH);
        optional.sort_by_cached_key(Entry::worth);
        let excess = self.entries.len().saturating_sub(most_entries);
        for entry in optional.iter().take(excess) {
            self.entries.remove(&entry.key);
        }
    }

    fn unexpanded(&self) -> impl Iterator<Item = Entry> {
        let entries = self.entries.values().copied();
        entries.filter(|entry| !entry.expanded && entry.depth() < DEEPEST)
    }

    fn add(&mut self, entries: impl IntoIterator<Item = Entry>) {
        (self.entries).extend(entries.into_iter().map(|entry| (entry.key, entry)));
    }

    /// Each thread takes the next position, and all share the table.
    fn solve(&self, keys: &[u64], limit: &Limit) -> BTreeMap<u64, Entry> {
        let (waiting, solved) = (Mutex::new(keys.iter()), Mutex::new(BTreeMap::new()));
        let take_next = || waiting.lock().ok()?.next().copied();
        let work = || {
            while let Some(key) = take_next() {
                let limit = limit.child();
                let score = self.exact.solve_bitboard(
                    position_of(key).widened(),
                    Exact::ANY_SCORE,
                    1,
                    &limit,
                )?;
                let entry = Entry {
                    key,
                    score,
                    expanded: false,
                    cost: cost(limit.nodes()),
                };
                solved.lock().ok()?.insert(key, entry);
            }
            Some(())
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(work);
            }
            work();
        });
        solved.into_inner().unwrap_or_default()
    }
}

/// The sequel of a best move looks cheap, since its parent's search left the proof in the table.
/// A player's search starts cold, so it counts as at least half as costly as its parent.
fn pass_on_cost(parent: &Entry, solved: &mut BTreeMap<u64, Entry>) {
    for key in parent.sequel_keys() {
        if let Some(sequel) = solved.get_mut(&key)
            && sequel.score == -parent.score
        {
            sequel.cost = sequel.cost.max(parent.cost.saturating_sub(cost(2)));
        }
    }
}

fn cost(nodes: u64) -> u8 {
    (8.0 * (nodes as f64).log2()) as u8
}
