//! The value network in floating point, and how it learns from one position.

use super::descent::{Descent, FloatRow, next_row};
use crate::engine::exact::bits::Word;
use crate::engine::exact::node::Node;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::value::network::{
    HIDDEN, HIDDEN_ROWS, LOWEST_TARGET, ROWS, TARGET_ROWS, TARGETS,
};
use crate::engine::exact::value::planes::{self, GROUP};

/// For each target from the lowest, the chance that the side to move reaches it.
pub(super) type Chances = [f32; TARGETS];

pub(super) struct Learner {
    pub(super) descent: Descent,
    /// What is left of the latest position's way through the network: each group's rows and sums,
    /// their total, and the hidden values.
    groups: Vec<([usize; GROUP], FloatRow)>,
    total: FloatRow,
    hidden: FloatRow,
}

impl Learner {
    pub(super) fn new(descent: Descent) -> Self {
        Self {
            descent,
            groups: Vec::new(),
            total: FloatRow::ZERO,
            hidden: FloatRow::ZERO,
        }
    }

    #[inline(always)]
    pub(super) fn chances<W: Word>(&mut self, shape: &Shape, node: &Node<W>) -> Chances {
        let rows = &self.descent.weights[node.empty_cells as usize % 2 * ROWS..][..ROWS];
        let mut total = FloatRow::ZERO;
        self.groups.clear();
        planes::groups(
            shape,
            node,
            #[inline(always)]
            |group| {
                let mut sums = FloatRow::ZERO;
                for row in group {
                    sums.add(&rows[row], 1.0);
                }
                total.add(&sums.where_active(&sums), 1.0);
                self.groups.push((group, sums));
            },
        );
        self.total = total;
        for unit in 0..HIDDEN {
            self.hidden.0[unit] = total.dot(&rows[HIDDEN_ROWS + unit]).max(0.0);
        }
        self.hidden.0[HIDDEN] = 1.0;

        let (mut chances, hidden) = ([0.0; TARGETS], self.hidden);
        for (index, log_odds) in chances.iter_mut().enumerate() {
            *log_odds = hidden.dot(&rows[TARGET_ROWS + index]);
        }
        let (sure, possible) = (node.loss_in(2), node.win_in(2));
        for (index, chance) in chances.iter_mut().enumerate() {
            let target = LOWEST_TARGET + index as i32;
            *chance = if target > possible {
                0.0
            } else {
                logistic(*chance)
            };
            *chance = if target <= sure { 1.0 } else { *chance };
        }
        chances
    }

    /// Adds to the gradient of the cross-entropy between the chances at `node` and the `aims`.
    #[inline(always)]
    pub(super) fn learn<W: Word>(&mut self, shape: &Shape, node: &Node<W>, aims: &Chances) {
        let chances = self.chances(shape, node);
        let first = node.empty_cells as usize % 2 * ROWS;
        let rows = &self.descent.weights[first..][..ROWS];
        let gradient = &mut self.descent.gradient[first..][..ROWS];

        let (mut hidden_slopes, mut total_slopes) = (FloatRow::ZERO, FloatRow::ZERO);
        for (index, row) in (TARGET_ROWS..ROWS).enumerate() {
            let slope = chances[index] - aims[index];
            gradient[row].add(&self.hidden, slope);
            hidden_slopes.add(&rows[row], slope);
            next_row();
        }
        let hidden_slopes = hidden_slopes.where_active(&self.hidden);
        for (row, slope) in (HIDDEN_ROWS..TARGET_ROWS).zip(hidden_slopes.0) {
            gradient[row].add(&self.total, slope);
            total_slopes.add(&rows[row], slope);
            next_row();
        }
        for (group, sums) in &self.groups {
            let slopes = total_slopes.where_active(sums);
            for &row in group {
                gradient[row].add(&slopes, 1.0);
            }
        }
    }
}

/// The chance that has these log-odds, near enough. Unlike `exp`, squaring runs in vectors.
#[inline(always)]
fn logistic(log_odds: f32) -> f32 {
    let root = 1.0 - log_odds.clamp(-20.0, 20.0) / 256.0;
    1.0 / (1.0 + (0..8).fold(root, |power, _| power * power))
}
