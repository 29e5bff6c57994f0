//! Proves an entry of a checkpoint again by search alone, as a check on the static rules.

use crate::engine::exact::compiled;
use crate::engine::exact::cpu::{AnyCpu, on_cpu};
use crate::engine::exact::journal::JournalEntry;
use crate::engine::exact::kinds::Custom;
use crate::engine::exact::node::{Bitboard, Glance};
use crate::engine::exact::root::ScoreQuery;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::table::{Bounds, TableSizes, WideTable};
use crate::engine::limit::Limit;
use crate::game::Rules;
use std::io;

/// Any board that the solver takes, searched with no static rules.
type Unruled = Custom<u128, WideTable, { Rules::MAX_SIDE }, false>;

const TABLE_BYTES: usize = 1 << 30;

/// Whether the entry's bounds are true, or `None` if that takes more than `nodes` nodes. The search
/// starts with empty tables.
pub(crate) fn recheck(rules: Rules, entry: JournalEntry, nodes: u64) -> io::Result<Option<bool>> {
    let (shape, sizes) = (Shape::new(rules), TableSizes::new(TABLE_BYTES, 1));
    let Bounds { lower, upper } = entry.bounds;
    let node = match Bitboard::of_key(&shape, entry.key).glance(&shape) {
        Glance::Score(score) => return Ok(Some((lower..=upper).contains(&score))),
        Glance::Open(node) => node,
    };
    let kind = Unruled::new(&shape);
    let searcher = on_cpu!(AnyCpu::fastest(), |cpu| compiled::boxed(kind, sizes, cpu))?;
    let limit = Limit::none().with_nodes(nodes);
    let reaches = |target: i32| {
        let query = ScoreQuery {
            node,
            window: target - 1..=target,
            journal: None,
        };
        Some(query.solve(&*searcher, None, 1, &limit)? == target)
    };
    Ok(reaches(lower).and_then(|reached| Some(reached && !reaches(upper + 1)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn a_true_bound_is_confirmed_and_a_false_one_is_not() {
        let game: Game = "444446622266".parse().unwrap();
        let exact = crate::engine::exact::Exact::new(game.rules(), 0, 1, None).unwrap();
        let score = (exact.solve(game.current(), -64..=64, 1, &Limit::none())).unwrap();
        let shape = Shape::CLASSIC;
        let check = |bounds, nodes| {
            let entry = JournalEntry {
                key: Bitboard::of(&shape, game.current()).key(&shape),
                pieces: 12,
                bounds,
            };
            recheck(game.rules(), entry, nodes).unwrap()
        };
        for target in [score, score + 1] {
            assert_eq!(check(Bounds::proven(score, target), u64::MAX), Some(true));
        }
        for wrong in [score - 1, score + 1] {
            assert_eq!(check(Bounds::exactly(wrong), u64::MAX), Some(false));
        }
        assert_eq!(check(Bounds::exactly(score), 20), None);
    }
}
