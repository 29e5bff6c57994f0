//! The exact search for boards with gravity. `docs/engine.md` is the guide to it.

mod bits;
mod children;
mod cpu;
mod follow_up;
mod geometry;
mod node;
mod order;
mod patterns;
mod root;
mod search;
mod shape;
mod table;
mod team;
#[cfg(test)]
mod tests;

use super::Limit;
use crate::game::{Rules, Square};
use cpu::{AnyCpu, Portable};
use geometry::{Classic, Geometry, Narrow, Wide};
use node::Position;
use order::RuleOfThumb;
use root::Request;
use shape::Shape;
use std::io;
use std::ops::RangeInclusive;
use table::{NarrowTable, WideTable};

/// The search and its table, for one set of rules.
pub(crate) struct Exact {
    board: Board,
    cpu: AnyCpu,
}

enum Board {
    Classic(Classic, NarrowTable),
    Narrow(Box<Narrow>, NarrowTable),
    Wide(Box<Wide>, WideTable),
}

impl Exact {
    pub(crate) fn supports(rules: Rules) -> bool {
        rules.has_gravity() && Shape::bits(rules) <= 128
    }

    pub(crate) fn new(rules: Rules, table_bytes: usize, _use_book: bool) -> io::Result<Self> {
        let shape = Shape::new(rules);
        let board = if shape == Shape::CLASSIC {
            let order = RuleOfThumb::new(&shape);
            Board::Classic(Classic { order }, NarrowTable::new(table_bytes)?)
        } else if Shape::bits(rules) <= 64 {
            Board::Narrow(Narrow::new(shape).into(), NarrowTable::new(table_bytes)?)
        } else {
            Board::Wide(Wide::new(shape).into(), WideTable::new(table_bytes)?)
        };
        let cpu = AnyCpu::fastest();
        Ok(Self { board, cpu })
    }

    /// The score of an unfinished position clamped to `window`, unless `limit` stops the search.
    pub(crate) fn solve(
        &self,
        moves: &[Square],
        window: RangeInclusive<i32>,
        threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        let question = (moves, window, threads, limit);
        match &self.board {
            Board::Classic(classic, table) => request(classic, table, question).solve_on(self.cpu),
            Board::Narrow(narrow, table) => request(&**narrow, table, question).solve_on(self.cpu),
            Board::Wide(wide, table) => request(&**wide, table, question).solve(Portable),
        }
    }
}

fn request<'a, G: Geometry>(
    geometry: &'a G,
    table: &'a G::Table,
    (moves, window, threads, limit): (&[Square], RangeInclusive<i32>, usize, &'a Limit),
) -> Request<'a, G> {
    Request {
        geometry,
        table,
        position: Position::after_moves(geometry.shape(), moves),
        window,
        threads,
        limit,
    }
}

impl<G: Geometry<Word = u64, Table: Sync> + Sync> Request<'_, G> {
    fn solve_on(&self, cpu: AnyCpu) -> Option<i32> {
        match cpu {
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx512(cpu) => self.solve(cpu),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx2(cpu) => self.solve(cpu),
            AnyCpu::Portable => self.solve(Portable),
        }
    }
}
