//! Proofs of a draw without search, where [following up](super::follow_up) is not enough.
//!
//! As there, the follower answers each of the leader's moves. The upper rows are the top row and
//! every second one below it, and the rest are the lower rows. A column is *switched* if the
//! follower answers each upper cell in it with the lower cell above, which leaves its top cell
//! without an answer. Every line of the leader's must be refuted by one of these:
//!
//! - **A claim.** With an even number of empty cells, the follower gets the unsupported upper cells
//!   of every column that is not switched (Allis's claimeven). With an odd number it gets none of
//!   those, but can switch one column alone, and gets that column's unsupported lower cells. If
//!   it has a threat on one of them the column never fills, so it gets both kinds of claim.
//! - **Two switched columns.** The follower answers the top cell of either by moving in the other,
//!   which gives that one up. By then it has all unsupported lower cells of the first, so no line
//!   with such a cell in both can be made (Allis's lowinverse, all the way up).
//! - **Two playable cells** whose answers are not needed in their own columns. Each answers the
//!   other (Allis's baseinverse).
//!
//! Any other move is answered by another such move, which parity provides. If the number of empty
//! cells is odd and none is left, the follower gives up one of two switched columns, and the other
//! is then the one switched alone.
//!
//! The leader never gets more than two cells running in a column, so a vertical line is a danger
//! only where it lacks just two, and the first of them would be answered elsewhere.

use super::bits::{Word, cells};
use super::node::Node;
use super::proof::{BoundProof, Grounds};
use super::shape::Shape;

/// A plan has at most this many pairs. Longer ones are too slow to find.
const MOST_PAIRS: usize = 6;

/// What the follower has to work with.
struct Pairing<'a, W> {
    shape: &'a Shape,
    leader: W,
    open: W,
    playable: W,
    follower: W,
    follower_threats: W,
    target: i32,
    upper_rows: W,
    /// The unsupported empty cells of the lower rows.
    lower_cells: W,
    /// The playable cells that would make a vertical threat for the leader.
    urgent: W,
}

/// The follower's answers, as far as they are settled.
#[derive(Clone, Copy, Default)]
pub(super) struct PairingPlan<W> {
    /// The columns that have a part in the plan, and can have no other.
    used: W,
    /// Whether the columns that are not switched are followed up.
    pub(super) follows_up: bool,
    /// The cells that the follower is sure to get.
    pub(super) claimed: W,
    /// Sets of cells in two columns. The leader never gets a cell of one set in both.
    pub(super) pairs: [W; MOST_PAIRS],
    pub(super) pair_count: usize,
}

impl Shape {
    /// A score of at least `target` that the side which has just moved secures by some plan.
    pub(super) fn proof_by_pairing<W: Word>(
        &self,
        node: &Node<W>,
        target: i32,
    ) -> Option<BoundProof<W>> {
        let (score, plan) = self.find_plan(node, target)?;
        Some(Grounds::of_claims(self, node, plan.claimed, score).for_score(score))
    }

    pub(super) fn find_plan<W: Word>(
        &self,
        node: &Node<W>,
        target: i32,
    ) -> Option<(i32, PairingPlan<W>)> {
        let (open, playable) = (W::of(self.board) & !node.taken, self.playable(node.taken));
        let upper_rows = W::of(self.upper_rows);
        let mut urgent = W::default();
        if self.steps.contains(&1) {
            urgent = (1..self.connect - 1).fold(playable & open >> 1, |cells, depth| {
                cells & node.mine << depth
            });
        }
        let pairing = Pairing {
            shape: self,
            leader: node.mine,
            open,
            playable,
            follower: node.theirs(),
            follower_threats: node.their_threats,
            target,
            upper_rows,
            lower_cells: open & !playable & !upper_rows,
            urgent,
        };
        // Switching a column would leave an urgent lower cell to be answered elsewhere.
        let used = self.columns_of(urgent & !upper_rows);
        let with_claims = |switched: W| {
            let answered_above = upper_rows ^ switched;
            let plan = PairingPlan {
                used: used | switched,
                claimed: open & !playable & answered_above,
                follows_up: true,
                ..PairingPlan::default()
            };
            (urgent & answered_above)
                .is_empty()
                .then(|| pairing.complete(plan))?
        };
        if self.connect == 2 {
            return None;
        } else if node.empty_cells % 2 == 0 {
            return with_claims(W::default());
        }
        let threats = node.their_threats & pairing.lower_cells;
        let mut columns = cells(threats).map(|threat| self.columns_of(threat));
        (columns.find_map(with_claims)).or_else(|| {
            pairing.complete(PairingPlan {
                used,
                ..PairingPlan::default()
            })
        })
    }
}

impl<W: Word> Pairing<'_, W> {
    /// The follower's score and the whole plan, if `plan` can be extended until it refutes every line.
    fn complete(&self, plan: PairingPlan<W>) -> Option<(i32, PairingPlan<W>)> {
        let mut score = 0;
        if self.target > 0 {
            // Extending a plan never adds to the claims that a win rests on.
            score = self
                .shape
                .follower_score(self.follower, self.follower_threats, plan.claimed);
            (score >= self.target).then_some(())?;
        }
        let Some(line) = self.hardest_line(&plan) else {
            return Some((score, plan));
        };
        if plan.pair_count + 2 > MOST_PAIRS {
            return None;
        }
        let lower_cells = line & self.lower_cells & !plan.used;
        let playable = line & self.playable & !self.urgent & !plan.used;
        let mut alone = cells(lower_cells).filter(|_| !plan.follows_up && plan.claimed.is_empty());
        (alone.find_map(|cell| self.complete(self.switch_alone(plan, cell))))
            .or_else(|| {
                twos(lower_cells).find_map(|two| self.complete(self.switch_both(plan, two)))
            })
            .or_else(|| {
                twos(playable).find_map(|two| self.complete(self.pair_playable(plan, two)?))
            })
    }

    /// Of the lines that `plan` leaves the leader, one with the fewest cells to refute it by.
    fn hardest_line(&self, plan: &PairingPlan<W>) -> Option<W> {
        let before_the_end = self.shape.beneath(plan.claimed & self.follower_threats);
        let reachable = self.leader | self.open & !plan.claimed & before_the_end;
        let usable = (self.lower_cells | self.playable) & !plan.used;
        let (mut hardest, mut fewest) = (None, i32::MAX);
        for &(step, first_line) in self.shape.sloping_lines() {
            for start in cells(self.shape.line_starts(reachable, step)) {
                let line = W::of(first_line) << start.lowest_bit();
                let splits = |&pair: &W| !(line & pair).without_lowest().is_empty();
                if plan.pairs[..plan.pair_count].iter().any(splits) {
                    continue;
                }
                let choices = (line & usable).count();
                if choices == 0 {
                    return Some(line);
                } else if choices < fewest {
                    (hardest, fewest) = (Some(line), choices);
                }
            }
        }
        hardest
    }

    fn switch_alone(&self, plan: PairingPlan<W>, cell: W) -> PairingPlan<W> {
        let column = self.shape.columns_of(cell);
        PairingPlan {
            used: plan.used | column,
            claimed: column & self.lower_cells,
            ..plan
        }
    }

    fn switch_both(&self, mut plan: PairingPlan<W>, two: W) -> PairingPlan<W> {
        let columns = self.shape.columns_of(two);
        plan.claimed = plan.claimed & !columns;
        plan.add(columns & self.lower_cells, columns);
        plan.add(columns & self.playable & !self.upper_rows, columns);
        plan
    }

    fn pair_playable(&self, mut plan: PairingPlan<W>, two: W) -> Option<PairingPlan<W>> {
        if (two & self.upper_rows).is_empty() {
            return Some(self.switch_both(plan, two));
        }
        plan.add(two, self.shape.columns_of(two));
        // In following up, a lower cell is answered by the claim above it.
        (!plan.follows_up || (two & !self.upper_rows).is_empty()).then_some(plan)
    }
}

impl<W: Word> PairingPlan<W> {
    fn add(&mut self, pair: W, columns: W) {
        self.used = self.used | columns;
        self.pairs[self.pair_count] = pair;
        self.pair_count += usize::from(!pair.without_lowest().is_empty());
    }
}

/// Each set of two of the cells of `set`.
fn twos<W: Word>(set: W) -> impl Iterator<Item = W> {
    cells(set).flat_map(move |high| cells(set & (high - W::of(1))).map(move |low| high | low))
}
