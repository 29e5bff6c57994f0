//! The value network: the odds that the side to move reaches a target, without a search.
//!
//! The rows for each column are added up, and the sums above zero go into one total. That is
//! weighed into a few hidden values, and those into the logarithm of the odds.

use super::planes::{self, INPUT_ROWS};
use crate::engine::exact::bits::Word;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::node::Node;
use crate::engine::exact::shape::Shape;
use crate::engine::exact::weights::{Row, Sums, UNIT_BITS, Weights};

/// Log-odds are fixed-point numbers, in which this stands for 1.
pub(crate) const LOG_ODDS_UNIT: i32 = 256;

/// The number of hidden values, not counting the bias, which is always 1.
pub(crate) const HIDDEN: usize = 48;
/// How many targets have weights of their own. For each target `t` they include the opponent's,
/// `1 - t`.
pub(crate) const TARGETS: usize = 32;
pub(crate) const LOWEST_TARGET: i32 = 1 - TARGETS as i32 / 2;

/// Where the rows for the hidden values start, and those for the targets.
pub(crate) const HIDDEN_ROWS: usize = INPUT_ROWS;
pub(crate) const TARGET_ROWS: usize = HIDDEN_ROWS + HIDDEN;
/// The rows in a set of weights. One set is for an even number of empty cells, and one for odd.
pub(crate) const ROWS: usize = TARGET_ROWS + TARGETS;

/// The rules that share a fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Four in a row, in any direction.
    Four,
    /// The same on a board of four rows, where nearly all depends on who runs out of moves.
    Low,
    /// Five or more in a row.
    Longer,
}

impl Family {
    #[inline(always)]
    pub(crate) fn of(shape: &Shape) -> Option<Self> {
        match shape.connect {
            4 if shape.is_low() => Some(Self::Low),
            4 if !shape.has_two_directions() => Some(Self::Four),
            5.. => Some(Self::Longer),
            _ => None,
        }
    }

    pub(crate) fn weights(self) -> &'static Weights {
        static FOUR: &Weights = &Weights(*include_bytes!("../../../../assets/value-four.bin"));
        static LOW: &Weights = &Weights(*include_bytes!("../../../../assets/value-low.bin"));
        static LONGER: &Weights = &Weights(*include_bytes!("../../../../assets/value-longer.bin"));
        match self {
            Self::Four => FOUR,
            Self::Low => LOW,
            Self::Longer => LONGER,
        }
    }
}

/// The network's hidden values for a position, which give the odds for any target.
pub(crate) struct Judgement {
    hidden: Sums,
    rows: &'static [Row; ROWS],
}

impl Judgement {
    /// Every kind of board with one size of word calls the same copy, which keeps the build short.
    #[inline(never)]
    pub(crate) fn of<W: Word>(
        family: Family,
        shape: &Shape,
        node: &Node<W>,
        cpu: impl Cpu<W>,
    ) -> Self {
        let rows = family.weights().set::<ROWS>(node.empty_cells as usize % 2);
        cpu.run(
            #[inline(always)]
            || {
                let (mut total, mut hidden) = (Sums::ZERO, Sums::ZERO);
                planes::groups(
                    shape,
                    node,
                    #[inline(always)]
                    |group| {
                        let mut sums = Sums::ZERO;
                        for row in group {
                            sums.add(&rows[row]);
                        }
                        total.add_active(&sums);
                    },
                );
                for unit in 0..HIDDEN {
                    hidden.0[unit] = (total.weigh(&rows[HIDDEN_ROWS + unit]) >> UNIT_BITS) as i16;
                }
                hidden.0[HIDDEN] = 1 << UNIT_BITS;
                Self { hidden, rows }
            },
        )
    }

    /// The logarithm of the odds that the mover scores at least `target`.
    #[inline(always)]
    pub(crate) fn log_odds(&self, target: i32) -> i32 {
        let index = (target - LOWEST_TARGET).clamp(0, TARGETS as i32 - 1) as usize;
        self.hidden.weigh(&self.rows[TARGET_ROWS + index])
            / ((1 << (2 * UNIT_BITS)) / LOG_ODDS_UNIT)
    }
}
