//! Makes a book, a batch of positions at a time.
//!
//! First come all positions of the book's full depth, and from their scores the earlier ones. Then
//! entries are expanded, the costliest first: the positions one move on are solved, and the
//! costly ones are kept. A full book makes room by dropping its cheapest deep entries.

use super::book::{Book, BookEntry, DEEPEST, MOST_BYTES};
use super::facade::Exact;
use super::node::{Bitboard, Glance};
use super::shape::Shape;
use crate::engine::limit::Limit;
use crate::engine::map_on_threads;
use crate::game::Rules;
use crate::sort;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// Even an entry with the longest key takes less room than this allows.
const MOST_ENTRIES: usize = MOST_BYTES / 26;
/// Few enough to be done in seconds, and enough that threads seldom wait for the last.
const SMALLEST_BATCH: usize = 250;

/// What a book is to hold.
#[derive(Clone, Copy)]
pub(crate) struct Contents {
    pub(crate) rules: Rules,
    /// Every position of up to this many moves.
    pub(crate) full_depth: u32,
    /// Deeper positions that take about this many nodes to solve.
    pub(crate) least_nodes: u64,
}

/// A book in the making.
pub(crate) struct Grower {
    contents: Contents,
    exact: Exact,
    threads: usize,
    entries: BTreeMap<u128, BookEntry>,
    /// The positions of the full depth or less that are still to be scored, the deepest last.
    /// Neighbours in this order differ little, so each finds much of its work in the table.
    required: Vec<Vec<u128>>,
}

/// How far a book has come.
pub(crate) struct Status {
    pub(crate) entries: usize,
    /// The positions of the full depth or less that it still lacks.
    pub(crate) missing: usize,
    /// The entries that are not yet expanded.
    pub(crate) unexpanded: usize,
}

/// A full depth that has more positions than a book can hold.
#[derive(Debug, thiserror::Error)]
#[error("a book cannot hold every position of more than {0} moves on this board")]
pub(crate) struct TooDeep(u32);

impl Grower {
    /// A search for a new book. It has no book itself, so that it takes no score on trust.
    pub(crate) fn search(rules: Rules, table_bytes: usize, threads: usize) -> io::Result<Exact> {
        Exact::new(rules, table_bytes, threads, None)
    }

    /// Carries on from `book`, if there is one. `exact` is a [search](Self::search) of its rules.
    pub(crate) fn new(
        contents: Contents,
        book: Option<&Book>,
        exact: Exact,
        threads: usize,
    ) -> Result<Self, TooDeep> {
        let old_entries = book.into_iter().flat_map(Book::entries);
        let mut entries = BTreeMap::new();
        entries.extend(old_entries.map(|entry| (entry.key, entry)));
        let mut required = layers(contents.rules, contents.full_depth)?;
        for layer in &mut required {
            layer.retain(|&key| needs_search(&exact.shape, key) && !entries.contains_key(&key));
        }
        Ok(Self {
            contents,
            exact,
            threads,
            entries,
            required,
        })
    }

    /// Does one batch of work, counting its nodes on `limit`; false if there was none left.
    pub(crate) fn step(&mut self, limit: &Limit) -> bool {
        // Saving a large book takes time, so its batches are larger.
        let size = SMALLEST_BATCH.max(self.entries.len() / 100);
        let Some(depth) = self.required.iter().rposition(|layer| !layer.is_empty()) else {
            return self.expand(size, limit);
        };
        let layer = &mut self.required[depth];
        if depth == self.contents.full_depth as usize {
            let batch = layer.split_off(layer.len().saturating_sub(size));
            self.entries.extend(self.solve(&batch, limit));
        } else {
            for key in std::mem::take(layer) {
                let lookup = |key| self.entries.get(&key).map(|entry| entry.score);
                let score =
                    backed_up(&self.exact.shape, key, &lookup).expect("the next layer is complete");
                self.entries.insert(
                    key,
                    BookEntry {
                        key,
                        score,
                        expanded: true,
                        cost: 0,
                    },
                );
            }
        }
        true
    }

    pub(crate) fn status(&self) -> Status {
        Status {
            entries: self.entries.len(),
            missing: self.required.iter().map(Vec::len).sum(),
            unexpanded: self.unexpanded().count(),
        }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let entries: Vec<_> = self.entries.values().copied().collect();
        Book::write(self.contents.rules, self.contents.full_depth, &entries)
    }

    fn expand(&mut self, batch_size: usize, limit: &Limit) -> bool {
        let shape = &self.exact.shape;
        let mut parents: Vec<_> = self.unexpanded().collect();
        sort::by_key(&mut parents, |entry| Reverse(entry.cost));
        parents.truncate(batch_size / shape.width);

        let mut batch: Vec<_> = parents
            .iter()
            .flat_map(|parent| child_keys(shape, parent.key))
            .collect();
        batch.retain(|&key| needs_search(shape, key) && !self.entries.contains_key(&key));
        sort::ascending(&mut batch);
        batch.dedup();

        let mut solved = self.solve(&batch, limit);
        for parent in &parents {
            pass_on_cost(shape, parent, &mut solved);
            self.entries.insert(
                parent.key,
                BookEntry {
                    expanded: true,
                    ..*parent
                },
            );
        }
        solved.retain(|_, entry| self.priority(entry) >= cost(self.contents.least_nodes));
        self.entries.extend(solved);
        self.shrink_to(MOST_ENTRIES);
        !parents.is_empty()
    }

    /// How many moves lead to an entry's position.
    fn depth(&self, entry: &BookEntry) -> u32 {
        let at_the_start = self.contents.rules.starting_pieces().count() as u32;
        entry.pieces(&self.exact.shape).saturating_sub(at_the_start)
    }

    /// How much an entry is worth keeping, on the scale of its cost. Early positions are fewer, so each
    /// is met more often: it counts 2.8 times as much for each move short of three beyond the full
    /// depth. After that only cost counts, to keep the slowest answers short.
    fn priority(&self, entry: &BookEntry) -> u8 {
        let moves_short = (self.contents.full_depth + 3).saturating_sub(self.depth(entry));
        entry.cost.saturating_add(12 * moves_short as u8)
    }

    fn shrink_to(&mut self, most_entries: usize) {
        let excess = self.entries.len().saturating_sub(most_entries);
        if excess == 0 {
            return;
        }
        let mut optional: Vec<_> = self.entries.values().copied().collect();
        optional.retain(|entry| self.depth(entry) > self.contents.full_depth);
        sort::by_key(&mut optional, |entry| self.priority(entry));
        for entry in optional.iter().take(excess) {
            self.entries.remove(&entry.key);
        }
    }

    fn unexpanded(&self) -> impl Iterator<Item = BookEntry> {
        let entries = self.entries.values().copied();
        entries.filter(|entry| !entry.expanded && self.depth(entry) < DEEPEST)
    }

    /// Each thread takes the next position, and all share the table.
    fn solve(&self, keys: &[u128], limit: &Limit) -> BTreeMap<u128, BookEntry> {
        let solved = map_on_threads(self.threads, keys.len(), &|index| {
            let (key, limit) = (keys[index], limit.child());
            let bitboard = Bitboard::of_key(&self.exact.shape, key);
            let score = self
                .exact
                .solve_bitboard(bitboard, Exact::ANY_SCORE, 1, &limit)?;
            let entry = BookEntry {
                key,
                score,
                expanded: false,
                cost: cost(limit.nodes()),
            };
            Some((key, entry))
        });
        let mut entries = BTreeMap::new();
        entries.extend(solved.into_iter().flatten());
        entries
    }
}

/// The child of a best move looks cheap, since its parent's search left the proof in the table.
/// A player's search starts cold, so it counts as at least half as costly as its parent.
fn pass_on_cost(shape: &Shape, parent: &BookEntry, solved: &mut BTreeMap<u128, BookEntry>) {
    for key in child_keys(shape, parent.key) {
        if let Some(child) = solved.get_mut(&key)
            && child.score == -parent.score
        {
            child.cost = child.cost.max(parent.cost.saturating_sub(cost(2)));
        }
    }
}

fn cost(nodes: u64) -> u8 {
    (8.0 * (nodes as f64).log2()) as u8
}

/// The keys of the positions one move on in which nobody has a line.
pub(super) fn child_keys(shape: &Shape, key: u128) -> impl Iterator<Item = u128> {
    let bitboard = Bitboard::of_key(shape, key);
    let playable = shape.playable(bitboard.taken);
    let cells = (0..shape.width).map(move |column| playable & shape.column(column));
    let goes_on = move |&cell: &u128| cell != 0 && shape.lines(bitboard.mine | cell) == 0;
    cells
        .filter(goes_on)
        .map(move |cell| bitboard.after(cell).key(shape))
}

/// The score of a position that cannot be won at once, if `lookup` has all that follow it.
pub(super) fn backed_up(
    shape: &Shape,
    key: u128,
    lookup: &dyn Fn(u128) -> Option<i32>,
) -> Option<i32> {
    child_keys(shape, key).try_fold(i32::MIN, |best, child| {
        let reply = match Bitboard::of_key(shape, child).glance(shape) {
            Glance::Score(score) => score,
            Glance::Open(_) => lookup(child)?,
        };
        Some(best.max(-reply))
    })
}

/// The keys of the positions after each number of moves up to `depth`, in order.
pub(super) fn layers(rules: Rules, depth: u32) -> Result<Vec<Vec<u128>>, TooDeep> {
    let shape = &Shape::new(rules);
    let mut layers = vec![vec![Bitboard::start(rules).key(shape)]];
    for moves in 0..depth {
        let children = layers[moves as usize]
            .iter()
            .flat_map(|&key| child_keys(shape, key));
        let room = MOST_ENTRIES - layers.iter().map(Vec::len).sum::<usize>();
        let mut keys = BTreeSet::new();
        for key in children {
            if keys.insert(key) && keys.len() > room {
                return Err(TooDeep(moves));
            }
        }
        layers.push(keys.into_iter().collect());
    }
    Ok(layers)
}

/// Whether only a search can score this position.
pub(super) fn needs_search(shape: &Shape, key: u128) -> bool {
    matches!(Bitboard::of_key(shape, key).glance(shape), Glance::Open(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    fn grower(variant: Variant, book: Option<&Book>) -> Grower {
        let rules = Rules::new(variant, 5, 4, 4).unwrap();
        let contents = Contents {
            rules,
            full_depth: 3,
            least_nodes: 300,
        };
        Grower::new(contents, book, Grower::search(rules, 0, 2).unwrap(), 2).unwrap()
    }

    fn finished(mut grower: Grower) -> Grower {
        while grower.step(&Limit::none()) {}
        grower
    }

    #[test]
    fn a_book_that_is_stopped_and_carried_on_has_the_scores_of_the_search() {
        for variant in [Variant::Classic, Variant::Plus, Variant::Diag] {
            let mut first = grower(variant, None);
            first.step(&Limit::none());
            let unfinished = Book::read(&first.to_bytes()).unwrap();
            let second = grower(variant, Some(&unfinished));
            assert_eq!(second.status().missing, first.status().missing);

            let book = Book::read(&finished(second).to_bytes()).unwrap();
            assert_eq!(book.starting_score(), Some(0));
            let with_book = Exact::new(first.contents.rules, 0, 1, Some(book.into())).unwrap();
            for key in layers(first.contents.rules, 4)
                .unwrap()
                .into_iter()
                .flatten()
            {
                let bitboard = Bitboard::of_key(&first.exact.shape, key);
                let solve = |exact: &Exact| {
                    exact.solve_bitboard(bitboard, Exact::ANY_SCORE, 1, &Limit::none())
                };
                assert_eq!(solve(&with_book), solve(&first.exact), "{variant} {key}");
            }
        }
    }

    #[test]
    fn a_full_book_drops_only_its_cheapest_deep_entries() {
        let mut grower = finished(grower(Variant::Classic, None));
        let before = grower.entries.clone();
        grower.shrink_to(before.len() - 5);
        let deep = before.values().filter(|entry| grower.depth(entry) > 3);
        let (kept, dropped): (Vec<_>, Vec<_>) =
            deep.partition(|entry| grower.entries.contains_key(&entry.key));
        let priority = |entry: &&BookEntry| grower.priority(entry);
        assert_eq!(dropped.len(), 5);
        assert!(dropped.iter().map(priority).max() <= kept.iter().map(priority).min());
    }
}
