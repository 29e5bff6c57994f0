//! Narrows the score of the root by a series of null-window searches.

use super::bits::Word;
use super::book::Book;
use super::journal::{Journal, JournalEntry};
use super::node::Node;
use super::table::Bounds;
use super::value::{LOG_ODDS_UNIT, network::Judgement};
use super::worker::Claims;
use crate::engine::limit::Limit;
use crate::engine::threads::on_threads;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

/// One thread searches this many nodes before others start: most positions need no more.
const NODES_ALONE: u64 = 5_000;

/// A search for a quick win goes before the planned search if its horizon is under this many
/// sixteenths of that one's.
const QUICK_SIXTEENTHS: i32 = 7;
/// It also goes first if its horizon is this many moves shorter.
const QUICK_LEAD: i32 = 24;
/// It also goes first if its horizon is under this, since such a search takes next to no time.
const QUICK_HORIZON: i32 = 14;
/// From this horizon on such a search is slow, so it is left out if the value network gives it
/// log-odds below [`HOPELESS`].
const SLOW_HORIZON: i32 = 20;
const HOPELESS: i32 = -5 * LOG_ODDS_UNIT;

/// One copy of the search, with its tables.
pub(super) trait Searcher: Send + Sync + RefUnwindSafe {
    /// Works on `query` on this thread, beside any others that hold the same `claims`.
    fn solve(
        &self,
        query: &ScoreQuery,
        book: Option<&Book>,
        claims: Option<&Claims>,
        limit: &Limit,
    ) -> Option<i32>;

    /// Puts what an earlier run has proven into the shared table.
    fn restore(&self, entry: JournalEntry);
}

/// A question about a position's score.
pub(super) struct ScoreQuery<'a> {
    pub(super) node: Node<u128>,
    /// The score is clamped to this range.
    pub(super) window: RangeInclusive<i32>,
    pub(super) journal: Option<&'a dyn Journal>,
}

impl ScoreQuery<'_> {
    /// The score, unless the limit is reached first.
    pub(super) fn solve(
        &self,
        searcher: &dyn Searcher,
        book: Option<&Book>,
        threads: usize,
        limit: &Limit,
    ) -> Option<i32> {
        if threads == 1 {
            return searcher.solve(self, book, None, limit);
        }
        let alone = searcher.solve(self, book, None, &limit.with_nodes(NODES_ALONE));
        alone.or_else(|| {
            let (claims, limit, answer) = (Claims::new(), limit.child(), OnceLock::new());
            on_threads(threads, &|| {
                if let Some(score) = searcher.solve(self, book, Some(&claims), &limit) {
                    answer.get_or_init(|| score);
                    limit.cancel();
                }
            });
            answer.into_inner()
        })
    }
}

/// The score of `node` clamped to `window`: narrows its bounds, a `test` at a time, until they meet.
/// Each test is given its target, and the bounds so far. A `judgement` of the node steers the tests.
pub(super) fn narrow_score<W: Word>(
    node: &Node<W>,
    window: RangeInclusive<i32>,
    judgement: Option<&Judgement>,
    test: &mut dyn FnMut(i32, Bounds) -> Option<i32>,
) -> Option<i32> {
    let mut known = Bounds {
        lower: node.loss_in(2),
        upper: node.win_in(2),
    };
    loop {
        let [lower, upper] =
            [known.lower, known.upper].map(|bound| bound.clamp(*window.start(), *window.end()));
        if lower == upper {
            return Some(lower);
        }
        let target = next_target(node, known, lower + 1..=upper, judgement);
        known = known.merge(Bounds::proven(test(target, known)?, target));
    }
}

/// The target of the next search. Only the `useful` targets can narrow the clamped score.
///
/// The plan is to ask who wins, and then whether it can be done any sooner: a proof often shows
/// more than was asked, and leaves in the table much of what the next one needs. But questions
/// about quick wins go first. They cost little, and may spare a search of the whole game.
fn next_target<W: Word>(
    node: &Node<W>,
    known: Bounds,
    useful: RangeInclusive<i32>,
    judgement: Option<&Judgement>,
) -> i32 {
    let log_odds = |target| judgement.map_or(0, |judgement| judgement.log_odds(target));
    // One search is enough to prove a loss, if it asks about a draw and not about a win.
    let planned = i32::from(log_odds(0) >= 0).clamp(*useful.start(), *useful.end());
    let horizon = node.horizon(planned);
    let quick_horizon = (horizon * QUICK_SIXTEENTHS / 16).max(horizon - QUICK_LEAD);
    let goes_first = |&target: &i32| {
        let hope = log_odds(target) * if target > 0 { 1 } else { -1 };
        node.horizon(target) < quick_horizon.max(QUICK_HORIZON).min(horizon)
            && (node.horizon(target) < SLOW_HORIZON || hope > HOPELESS)
    };
    let mut quickest = [known.upper, known.lower + 1];
    if known.upper <= -known.lower {
        quickest.reverse();
    }
    quickest.into_iter().find(goes_first).unwrap_or(planned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_win_or_loss_is_found_without_asking_about_the_whole_game() {
        for empty_cells in 16..=100 {
            let nth = if empty_cells < 36 { 6 } else { 7 };
            let node = Node {
                mine: 0u128,
                taken: 0,
                my_threats: 0,
                their_threats: 0,
                moves: 0,
                empty_cells,
                last_move: 0,
            };
            for score in [node.win_in(nth), node.loss_in(nth)] {
                let mut test = |target, _| {
                    let horizon = node.horizon(target);
                    assert!(horizon < 2 * nth + 2, "{empty_cells} {score} {target}");
                    Some(if score >= target { target } else { target - 1 })
                };
                assert_eq!(narrow_score(&node, -64..=64, None, &mut test), Some(score));
            }
        }
    }
}
