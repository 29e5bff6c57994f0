//! The exact search for boards with gravity. `docs/engine.md` is the guide to it.

mod bits;
pub(crate) mod book;
mod children;
mod cpu;
#[cfg(any(test, feature = "fit"))]
pub(crate) mod fit;
pub(super) mod follow_up;
mod geometry;
mod move_picker;
mod node;
mod order;
mod parallel;
mod patterns;
mod root;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use super::Limit;
use crate::game::{Position, Rules};
use book::Book;
use cpu::{AnyCpu, Portable, on_cpu};
use geometry::{Classic, Long, Narrow, Wide};
use node::Bitboard;
use root::Request;
use shape::Shape;
use std::io;
use std::ops::RangeInclusive;
use table::{NarrowTable, Tables, WideTable};

/// The search and its tables, for one set of rules.
pub(crate) struct Exact {
    shape: Shape,
    board: Board,
    cpu: AnyCpu,
}

enum Board {
    Classic(Classic, Tables<NarrowTable>),
    Narrow(Box<Narrow>, Tables<NarrowTable>),
    Wide(Box<Wide>, Tables<WideTable>),
    Long(Box<Long>, Tables<WideTable>),
}

impl Exact {
    const ANY_SCORE: RangeInclusive<i32> = -64..=64;

    pub(crate) fn supports(rules: Rules) -> bool {
        rules.has_gravity() && Long::holds(rules)
    }

    pub(crate) fn new(rules: Rules, table_bytes: usize, use_book: bool) -> io::Result<Self> {
        let shape = Shape::new(rules);
        let narrow_tables = || Tables::new(table_bytes, NarrowTable::new);
        let wide_tables = || Tables::new(table_bytes, WideTable::new);
        let board = if shape == Shape::CLASSIC {
            let book = use_book.then(Book::embedded).unwrap_or_default();
            Board::Classic(Classic::new(book), narrow_tables()?)
        } else if Narrow::holds(rules) {
            Board::Narrow(Narrow::new(&shape).into(), narrow_tables()?)
        } else if Wide::holds(rules) {
            Board::Wide(Wide::new(&shape).into(), wide_tables()?)
        } else {
            Board::Long(Long::new(&shape).into(), wide_tables()?)
        };
        let cpu = AnyCpu::fastest();
        Ok(Self { shape, board, cpu })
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
        position: Bitboard<u128>,
        window: RangeInclusive<i32>,
        threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        let request = Request {
            position,
            window,
            threads,
            limit,
        };
        match &self.board {
            Board::Classic(classic, tables) => {
                on_cpu!(self.cpu, |cpu| request.solve(classic, tables, cpu))
            }
            Board::Narrow(narrow, tables) => {
                on_cpu!(self.cpu, |cpu| request.solve(&**narrow, tables, cpu))
            }
            Board::Wide(wide, tables) => {
                on_cpu!(self.cpu, |cpu| request.solve(&**wide, tables, cpu))
            }
            // These are too rare to be worth compiling for each processor.
            Board::Long(long, tables) => request.solve(&**long, tables, Portable),
        }
    }
}
