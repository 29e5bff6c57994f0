//! Chooses the copy of the search that suits the rules and the processor.
//!
//! Every copy adds to the time of a build, so the rest of the engine reaches them through one trait object.

use super::book::Book;
use super::cpu::{AnyCpu, Cpu, HAS_VECTORS, Portable};
use super::journal::{COSTLY_NODES, JournalEntry};
use super::kinds::{Classic, Kind, Long, Narrow, Wide};
use super::root::{ScoreQuery, Searcher, narrow_score};
use super::search::Negamax;
use super::shape::Shape;
use super::table::{Pool, SharedTable, TableSizes};
use super::value::network::{Family, Judgement};
use super::worker::Claims;
use crate::engine::limit::Limit;
use crate::game::Rules;
use std::io;
use std::panic::RefUnwindSafe;

/// A position with fewer empty cells is solved in about the time that it takes to judge it.
const JUDGED_CELLS: i32 = 30;

struct CompiledSearch<K: Kind, C> {
    kind: K,
    proofs: Pool<K::Word>,
    table: K::SharedTable,
    cpu: C,
}

impl<K: Kind, C: Cpu<K::Word>> Searcher for CompiledSearch<K, C>
where
    Self: Send + Sync + RefUnwindSafe,
{
    fn solve(
        &self,
        query: &ScoreQuery,
        book: Option<&Book>,
        claims: Option<&Claims>,
        limit: &Limit,
    ) -> Option<i32> {
        let (node, shape) = (query.node.narrowed(), self.kind.shape());
        let family = Family::of(shape).filter(|_| node.empty_cells >= JUDGED_CELLS);
        let judgement = family.map(|family| Judgement::of(family, shape, &node, self.cpu));
        self.proofs.lend(|proofs| {
            let search = Negamax::new(&self.kind, proofs, &self.table, self.cpu, limit);
            let mut search = search.with(book, claims);
            narrow_score(
                &node,
                query.window.clone(),
                judgement.as_ref(),
                &mut |target, known| {
                    search.journal =
                        (query.journal).map(|journal| (journal, search.entry(&node, known)));
                    Some(search.test(&node, target)?.score)
                },
            )
        })
    }

    fn restore(&self, entry: JournalEntry) {
        // Enough room that restored entries seldom push each other out.
        self.table.grow(64);
        (self.table).put(entry.key, entry.bounds, COSTLY_NODES);
    }
}

/// The search for `rules`.
pub(super) fn searcher(
    rules: Rules,
    sizes: TableSizes,
    any: AnyCpu,
) -> io::Result<Box<dyn Searcher>> {
    match any {
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx512(cpu) if Shape::new(rules) == Shape::CLASSIC => {
            boxed(Classic::new(), sizes, cpu)
        }
        // On other boards the wider vectors gain too little to be worth more copies.
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx512(cpu) => best_kind(rules, sizes, cpu.avx2()),
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx2(cpu) => best_kind(rules, sizes, cpu),
        #[cfg(target_arch = "aarch64")]
        AnyCpu::Neon(cpu) => best_kind(rules, sizes, cpu),
        // The rare processor without vectors makes do with the one copy that takes any rules.
        // Tests take the copies that other architectures get.
        AnyCpu::Portable(cpu) if const { HAS_VECTORS && !cfg!(test) } => {
            boxed(Long::new(&Shape::new(rules)), sizes, cpu)
        }
        AnyCpu::Portable(cpu) => best_kind(rules, sizes, cpu),
    }
}

fn best_kind<C>(rules: Rules, sizes: TableSizes, cpu: C) -> io::Result<Box<dyn Searcher>>
where
    C: Cpu<u64> + Cpu<u128> + RefUnwindSafe + 'static,
{
    let shape = Shape::new(rules);
    if shape == Shape::CLASSIC {
        boxed(Classic::new(), sizes, cpu)
    } else if Narrow::holds(rules) {
        boxed(Narrow::new(&shape), sizes, cpu)
    } else if Wide::holds(rules) {
        boxed(Wide::new(&shape), sizes, cpu)
    } else {
        boxed(Long::new(&shape), sizes, Portable)
    }
}

pub(super) fn boxed<K, C>(kind: K, sizes: TableSizes, cpu: C) -> io::Result<Box<dyn Searcher>>
where
    K: Kind<SharedTable: Send + Sync + RefUnwindSafe> + Send + Sync + RefUnwindSafe + 'static,
    C: Cpu<K::Word> + RefUnwindSafe + 'static,
{
    Ok(Box::new(CompiledSearch {
        kind,
        proofs: Pool::new(sizes)?,
        table: K::SharedTable::new(sizes.shared)?,
        cpu,
    }))
}
