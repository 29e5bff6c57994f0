//! Chooses the copy of the search that suits the rules and the processor.
//!
//! Every copy adds to the time of a build, so all else reaches them through one trait object.

use super::book::Book;
use super::cpu::{AnyCpu, Cpu, Portable, on_cpu};
use super::kinds::{Classic, Kind, Long, Narrow, Sparse, Wide};
use super::root::{Request, Searcher};
use super::search::Search;
use super::shape::Shape;
use super::table::{NarrowTable, Tables, WideTable};
use super::worker::Claims;
use crate::engine::Limit;
use crate::game::Rules;
use std::io;
use std::panic::RefUnwindSafe;

struct Compiled<K: Kind, C> {
    kind: K,
    tables: Tables<K::Table>,
    cpu: C,
}

impl<K: Kind, C: Cpu<K::Word>> Searcher for Compiled<K, C>
where
    Self: Send + Sync + RefUnwindSafe,
{
    fn solve(
        &self,
        request: &Request,
        book: Option<&Book>,
        claims: Option<&Claims>,
        limit: &Limit,
    ) -> Option<i32> {
        let node = request.node.narrowed();
        self.tables.lend(|pair| {
            let mut search = Search::new(&self.kind, pair, self.cpu, limit).with(book, claims);
            request.close_in(K::QUICK_LEAD, &mut |target| search.test(&node, target))
        })
    }
}

/// The search for `rules`, with a table of up to `bytes`.
pub(super) fn searcher(rules: Rules, bytes: usize, any: AnyCpu) -> io::Result<Box<dyn Searcher>> {
    let shape = Shape::new(rules);
    if shape == Shape::CLASSIC {
        let (kind, tables) = (Classic, Tables::new(bytes, NarrowTable::new)?);
        return Ok(on_cpu!(any, |cpu| Box::new(Compiled { kind, tables, cpu })));
    }
    match any {
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx512(cpu) => custom(rules, bytes, cpu),
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx2(cpu) => custom(rules, bytes, cpu),
        // Few x86 processors lack AVX2, so they make do with fewer copies.
        AnyCpu::Portable(cpu) if cfg!(target_arch = "x86_64") => {
            if is_sparse(rules) {
                sparse(rules, bytes, cpu)
            } else {
                long(rules, bytes)
            }
        }
        AnyCpu::Portable(cpu) => custom(rules, bytes, cpu),
    }
}

fn is_sparse(rules: Rules) -> bool {
    Sparse::holds(rules) && Shape::new(rules).has_two_directions()
}

fn custom<C>(rules: Rules, bytes: usize, cpu: C) -> io::Result<Box<dyn Searcher>>
where
    C: Cpu<u64> + Cpu<u128> + RefUnwindSafe + 'static,
{
    let shape = Shape::new(rules);
    if is_sparse(rules) {
        sparse(rules, bytes, cpu)
    } else if Narrow::holds(rules) {
        let (kind, tables) = (Narrow::new(&shape), Tables::new(bytes, NarrowTable::new)?);
        Ok(Box::new(Compiled { kind, tables, cpu }))
    } else if Wide::holds(rules) {
        wide(rules, bytes, cpu)
    } else {
        long(rules, bytes)
    }
}

fn sparse<C>(rules: Rules, bytes: usize, cpu: C) -> io::Result<Box<dyn Searcher>>
where
    C: Cpu<u64> + RefUnwindSafe + 'static,
{
    let (kind, tables) = (
        Sparse::new(&Shape::new(rules)),
        Tables::new(bytes, WideTable::new)?,
    );
    Ok(Box::new(Compiled { kind, tables, cpu }))
}

pub(super) fn wide<C>(rules: Rules, bytes: usize, cpu: C) -> io::Result<Box<dyn Searcher>>
where
    C: Cpu<u128> + RefUnwindSafe + 'static,
{
    let (kind, tables) = (
        Wide::new(&Shape::new(rules)),
        Tables::new(bytes, WideTable::new)?,
    );
    Ok(Box::new(Compiled { kind, tables, cpu }))
}

/// The one copy that takes any rules on any processor.
fn long(rules: Rules, bytes: usize) -> io::Result<Box<dyn Searcher>> {
    let (kind, tables) = (
        Long::new(&Shape::new(rules)),
        Tables::new(bytes, WideTable::new)?,
    );
    Ok(Box::new(Compiled {
        kind,
        tables,
        cpu: Portable,
    }))
}
