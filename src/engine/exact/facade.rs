//! What the rest of the engine sees of the search.

use super::book::Book;
use super::compiled;
use super::cpu::AnyCpu;
use super::journal::{Journal, JournalEntry};
use super::node::{Bitboard, Glance};
use super::root::{ScoreQuery, Searcher};
use super::shape::Shape;
use super::table::TableSizes;
use crate::engine::limit::Limit;
use crate::game::{Position, Rules};
use std::io;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

/// The search, its tables and its book, for one set of rules.
pub(crate) struct Exact {
    pub(super) shape: Shape,
    pub(super) searcher: Box<dyn Searcher>,
    pub(super) book: Option<Arc<Book>>,
    pub(super) journal: OnceLock<Arc<dyn Journal>>,
}

impl Exact {
    pub(super) const ANY_SCORE: RangeInclusive<i32> = -64..=64;

    pub(crate) fn supports(rules: Rules) -> bool {
        Shape::supports(rules)
    }

    pub(crate) fn new(
        rules: Rules,
        table_bytes: usize,
        threads: usize,
        book: Option<Arc<Book>>,
    ) -> io::Result<Self> {
        Ok(Self {
            shape: Shape::new(rules),
            searcher: compiled::searcher(
                rules,
                TableSizes::new(table_bytes, threads),
                AnyCpu::fastest(),
            )?,
            book,
            journal: OnceLock::new(),
        })
    }

    /// Has every later search tell `journal` of its costly proofs. There is only one journal.
    pub(crate) fn keep_journal(&self, journal: Arc<dyn Journal>) {
        self.journal.get_or_init(|| journal);
    }

    /// Puts an entry from the journal of an earlier run, under the same rules, into the table.
    pub(crate) fn restore(&self, entry: JournalEntry) {
        self.searcher.restore(entry);
    }

    /// The score of an unfinished position clamped to `window`, unless `limit` stops the search.
    pub(crate) fn solve(
        &self,
        position: &Position,
        window: RangeInclusive<i32>,
        threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        self.solve_bitboard(Bitboard::of(&self.shape, position), window, threads, limit)
    }

    /// Like `solve`, on one thread, for a classic board given as the mover's cells and all taken
    /// cells.
    pub(crate) fn solve_classic(
        &self,
        mine: u64,
        taken: u64,
        window: RangeInclusive<i32>,
        limit: &Limit,
    ) -> Option<i32> {
        let (mine, taken) = (mine.into(), taken.into());
        self.solve_bitboard(Bitboard { mine, taken }, window, 1, limit)
    }

    pub(super) fn solve_bitboard(
        &self,
        bitboard: Bitboard<u128>,
        window: RangeInclusive<i32>,
        threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        let book = self.book.as_deref();
        let score = match bitboard.glance(&self.shape) {
            Glance::Score(score) => score,
            Glance::Open(node) => {
                match book.and_then(|book| book.score(bitboard.key(&self.shape))) {
                    Some(score) => score,
                    None => {
                        let journal = self.journal.get().map(Arc::as_ref);
                        let query = ScoreQuery {
                            node,
                            window,
                            journal,
                        };
                        return query.solve(&*self.searcher, book, threads, limit);
                    }
                }
            }
        };
        Some(score.clamp(*window.start(), *window.end()))
    }
}
