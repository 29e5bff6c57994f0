//! The exact search for boards with gravity. `docs/engine.md` is the guide to it.

mod bits;
pub(crate) mod book;
mod children;
mod compiled;
mod cpu;
mod directions;
#[cfg(any(test, feature = "fit"))]
pub(crate) mod fit;
mod follow_up;
mod geometry;
pub(crate) mod grow;
mod kinds;
mod move_picker;
mod node;
mod order;
mod pairing;
mod parallel;
mod patterns;
mod proof;
mod recall;
mod root;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;
mod worker;

use super::Limit;
use crate::game::{Position, Rules};
use book::Book;
use cpu::AnyCpu;
use node::{Bitboard, Glance};
use root::{Request, Searcher};
use shape::Shape;
use std::io;
use std::ops::RangeInclusive;
use table::Room;

/// The search, its tables and its book, for one set of rules.
pub(crate) struct Exact {
    shape: Shape,
    searcher: Box<dyn Searcher>,
    book: Option<Book>,
}

impl Exact {
    const ANY_SCORE: RangeInclusive<i32> = -64..=64;

    pub(crate) fn supports(rules: Rules) -> bool {
        rules.has_gravity() && Shape::bits(rules) <= 128
    }

    pub(crate) fn new(
        rules: Rules,
        table_bytes: usize,
        threads: usize,
        book: Option<Book>,
    ) -> io::Result<Self> {
        Ok(Self {
            shape: Shape::new(rules),
            searcher: compiled::searcher(
                rules,
                Room::new(table_bytes, threads),
                AnyCpu::fastest(),
            )?,
            book,
        })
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

    fn solve_bitboard(
        &self,
        bitboard: Bitboard<u128>,
        window: RangeInclusive<i32>,
        threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        let book = self.book.as_ref();
        let score = match bitboard.glance(&self.shape) {
            Glance::Score(score) => score,
            Glance::Open(node) => match book
                .and_then(|book| book.score(bitboard.shared_key(&self.shape)))
            {
                Some(score) => score,
                None => {
                    return Request { node, window }.solve(&*self.searcher, book, threads, limit);
                }
            },
        };
        Some(score.clamp(*window.start(), *window.end()))
    }
}
