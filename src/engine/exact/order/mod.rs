//! Which move to try first. Order changes how long a search takes, never its answer.
//!
//! The code here avoids `zip` and the `map` of arrays. Without link-time optimisation, as in the
//! dev profile, they stay calls, and the search takes a quarter longer.

mod doubt;
pub(super) mod features;
mod history;
pub(super) mod layout;
pub(super) mod network;
mod potential;
mod quick;

use super::bits::ColumnSet;
use super::children::Children;
use super::cpu::Cpu;
use super::geometry::{Geometry, PerColumn};
pub(super) use history::History;
pub(super) use layout::NetworkLayout;

/// From this horizon on, a good order is worth the network's time.
const NETWORK_HORIZON: i32 = 20;
/// From this one on, so is a second opinion on whether each move reaches the target.
const VALUE_HORIZON: i32 = 26;

/// How promising each `open` move is for reaching `target` with a short proof.
#[inline(always)]
pub(super) fn rate<G: Geometry>(
    children: &Children<G>,
    layout: &NetworkLayout,
    open: ColumnSet,
    target: i32,
    cpu: impl Cpu<G::Word>,
) -> G::PerColumn<i32> {
    let node = children.parent;
    if node.horizon(target) < NETWORK_HORIZON {
        return quick::rate(children, open);
    }
    let child = |column| {
        (
            children.node(column),
            children.leader_lines.as_ref()[column],
        )
    };
    let mut ratings = G::PerColumn::blank();
    network::rate(layout, (node, target), open, &child, ratings.as_mut(), cpu);
    if node.horizon(target) >= VALUE_HORIZON {
        doubt::lower(&layout.shape, (node, target), open, ratings.as_mut(), cpu);
    }
    ratings
}

/// Adds to the `ratings` of the `open` moves what the search has learnt about them.
#[inline(always)]
pub(super) fn add_history<G: Geometry>(
    children: &Children<G>,
    open: ColumnSet,
    target: i32,
    history: &History,
    ratings: &mut [i32],
) {
    // The network's ratings are on a finer scale than the quick ones.
    let is_quick = children.parent.horizon(target) < NETWORK_HORIZON;
    let shift = if is_quick { 4 } else { 0 };
    for column in open {
        ratings[column] += history.worth(children.parent, children.cell(column)) >> shift;
    }
}
