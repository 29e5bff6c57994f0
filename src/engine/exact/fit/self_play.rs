//! Fits the value network by temporal differences, in games against itself.
//!
//! The chance to reach a target should be that of the best move. So each position learns from the
//! positions one move on, and what the rules say of the last spreads back to the first. That takes
//! no proofs, so it works on boards that nobody has solved.

use super::descent::{Descent, Pace};
use super::learner::{Chances, Learner};
use crate::engine::exact::bits::{Word, cells};
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::node::{Bitboard, Glance, Node};
use crate::engine::exact::shape::Shape;
use crate::engine::exact::value::network::{Family, LOWEST_TARGET, TARGETS};
use crate::game::Rules;
use crate::game::Variant::{Classic, Diag, Plus};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;

const BATCH: u64 = 2048;
const PACE: Pace = Pace {
    top_rate: 0.002,
    weight_decay: 0.02,
    noise: 0.005,
};
/// How far a position learns from what the game went on to show, and not just from the next one.
const LAMBDA: f32 = 0.9;
/// The most that the careless side of a game plays at random, and the careful one. A proof has to
/// meet every move of one side.
const CARELESSNESS: [f64; 2] = [0.3, 0.05];
/// By so much of a point a move may be liked for no reason.
const WHIM: f32 = 0.15;

/// A move of a game, with chances for the side that made it.
struct Step<W> {
    from: Node<W>,
    played: Chances,
    /// The best of the other moves, for each target.
    others: Chances,
    /// Whether the same side is to move at the next step.
    moves_again: bool,
}

pub(super) struct SelfPlay {
    boards: Vec<Shape>,
    learner: Learner,
    rng: SmallRng,
}

impl SelfPlay {
    pub(super) fn new(family: Family, weights: &[u8], seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        Self {
            boards: boards(family).into_iter().map(Shape::new).collect(),
            learner: Learner::new(Descent::new(weights, PACE, &mut rng)),
            rng,
        }
    }

    /// Trains on the given number of `positions`, and returns the weights.
    pub(super) fn run(mut self, positions: u64, cpu: impl Cpu<u64>) -> Vec<u8> {
        for seen in (0..positions).step_by(BATCH as usize) {
            cpu.run(
                #[inline(always)]
                || {
                    let mut batch = 0;
                    while batch < BATCH {
                        let shape = self.boards[self.rng.random_range(..self.boards.len())].clone();
                        batch += match shape.board >> u64::BITS {
                            0 => self.learn_from_game::<u64>(&shape),
                            _ => self.learn_from_game::<u128>(&shape),
                        };
                    }
                    self.learner.descent.step(seen as f32 / positions as f32);
                },
            );
        }
        self.learner.descent.to_bytes()
    }

    /// Returns how many positions the game had.
    #[inline(always)]
    fn learn_from_game<W: Word>(&mut self, shape: &Shape) -> u64 {
        let mut carelessness = CARELESSNESS.map(|most| self.rng.random_range(0.0..most));
        carelessness.rotate_left(self.rng.random_range(0..2));
        let (mut next, mut steps) = (self.opening::<W>(shape), Vec::new());
        while let Some(node) = next {
            let at_random = (self.rng).random_bool(carelessness[node.empty_cells as usize % 2]);
            let step;
            (step, next) = self.play(shape, node, at_random);
            steps.push(step);
        }

        let mut later: Option<Chances> = None;
        for step in steps.iter().rev() {
            let mut aims = step.played;
            let shown = later.map_or(aims, |later| {
                if step.moves_again {
                    later
                } else {
                    opposite(&later)
                }
            });
            for index in 0..TARGETS {
                aims[index] += LAMBDA * (shown[index] - aims[index]);
                aims[index] = aims[index].max(step.others[index]);
            }
            self.learner.learn(shape, &step.from, &aims);
            later = Some(aims);
        }
        steps.len() as u64
    }

    /// Some safe moves at random: more often few than many.
    fn opening<W: Word>(&mut self, shape: &Shape) -> Option<Node<W>> {
        let most = self.rng.random_range(1..=shape.board.count_ones() * 2 / 3);
        let (mut bitboard, mut left) = (Bitboard::<W>::default(), self.rng.random_range(0..most));
        while let (Glance::Open(node), _) = bitboard.settle(shape) {
            if left == 0 {
                return Some(node);
            }
            bitboard = (node.bitboard()).after(cells(node.moves).choose(&mut self.rng)?);
            left -= 1;
        }
        None
    }

    /// Makes the move with the best expected score, or any. It leads to the next choice, if any.
    #[inline(always)]
    fn play<W: Word>(
        &mut self,
        shape: &Shape,
        from: Node<W>,
        at_random: bool,
    ) -> (Step<W>, Option<Node<W>>) {
        let mut step = Step {
            from,
            played: [0.0; TARGETS],
            others: [0.0; TARGETS],
            moves_again: false,
        };
        let (mut next, mut top) = (None, f32::MIN);
        for cell in cells(from.moves) {
            let (glance, moves_again) = from.bitboard().after(cell).settle(shape);
            let (chances, node) = match glance {
                Glance::Score(score) => (certain(score), None),
                Glance::Open(node) => (self.learner.chances(shape, &node), Some(node)),
            };
            let mut chances = if moves_again {
                chances
            } else {
                opposite(&chances)
            };
            let worth = if at_random { 0.0 } else { chances.iter().sum() };
            let appeal = worth + WHIM * self.rng.random::<f32>();
            if appeal > top {
                (next, top, step.moves_again) = (node, appeal, moves_again);
                std::mem::swap(&mut chances, &mut step.played);
            }
            for (best, chance) in step.others.iter_mut().zip(chances) {
                *best = best.max(chance);
            }
        }
        (step, next)
    }
}

/// The boards that are played on. Those that stand twice get twice as many games.
#[rustfmt::skip]
fn boards(family: Family) -> Vec<Rules> {
    let four = [
        (7, 6), (7, 6), (8, 7), (9, 5), (9, 6), (8, 6), (7, 7), (9, 7), (9, 7), (8, 8), (10, 8),
    ];
    let low = [8, 9, 10, 11, 12, 12, 12, 13, 13, 13, 13];
    let longer = [
        (Classic, 9, 6, 5), (Classic, 9, 6, 5), (Classic, 9, 7, 5), (Classic, 9, 7, 5),
        (Classic, 8, 8, 5), (Classic, 11, 9, 5), (Classic, 11, 8, 6), (Plus, 9, 7, 5), (Diag, 9, 8, 5),
    ];
    let boards = match family {
        Family::Four => &four.map(|(width, height)| (Classic, width, height, 4))[..],
        Family::Low => &low.map(|width| (Classic, width, 4, 4))[..],
        Family::Longer => &longer,
    };
    let rules = |&(variant, width, height, connect)| Rules::new(variant, width, height, connect);
    boards.iter().flat_map(rules).collect()
}

#[inline(always)]
fn certain(score: i32) -> Chances {
    from_fn(|index| (score >= LOWEST_TARGET + index as i32).into())
}

/// The other side's chances: it reaches a target exactly if this one misses `1 - target`.
#[inline(always)]
fn opposite(chances: &Chances) -> Chances {
    from_fn(|index| 1.0 - chances[TARGETS - 1 - index])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::exact::Exact;
    use crate::engine::exact::cpu::Portable;
    use crate::engine::exact::value::network::{ROWS, TARGET_ROWS};
    use crate::engine::exact::weights::WIDTH;
    use crate::engine::limit::Limit;

    /// The mean square error of the chance to win, in some endings.
    fn error(weights: &[u8]) -> f32 {
        let (mut games, mut errors) = (SelfPlay::new(Family::Four, weights, 7), Vec::new());
        let exact = Exact::new(Rules::default(), 0, 1, None).unwrap();
        while errors.len() < 300 {
            let node = games.opening::<u128>(&Shape::CLASSIC);
            if let Some(node) = node.filter(|node| node.empty_cells < 26) {
                let wins = exact.solve_bitboard(node.bitboard(), 0..=1, 1, &Limit::none());
                let chances = games.learner.chances(&Shape::CLASSIC, &node);
                errors.push((chances[(1 - LOWEST_TARGET) as usize] - wins.unwrap() as f32).powi(2));
            }
        }
        errors.iter().sum::<f32>() / errors.len() as f32
    }

    #[test]
    fn it_learns_who_wins() {
        // Starting from nothing takes minutes, so only the last layer is forgotten.
        let mut blank = Family::Four.weights().0.to_vec();
        for set in blank.chunks_mut(ROWS * WIDTH) {
            set[TARGET_ROWS * WIDTH..].fill(0);
        }
        let taught = SelfPlay::new(Family::Four, &blank, 1).run(60 * BATCH, Portable);
        let [blank, taught] = [blank, taught].map(|weights| error(&weights));
        assert!(taught < 0.75 * blank, "{blank} {taught}");
    }
}
