//! The network in floating point, and gradient descent on it.

use super::loss;
use super::sample::Sample;
use crate::engine::exact::bits::Columns;
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::kinds::Classic;
use crate::engine::exact::order::features::{self, MoveFacts, ROWS};
use crate::engine::exact::order::network::WIDTH;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BATCH: usize = 2048;
const TOP_LEARNING_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.12;
/// What a weight of 1 becomes as an integer.
const UNIT: f32 = 256.0;

type Row = [f32; WIDTH];

pub(super) struct Trainer<C> {
    cpu: C,
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// For each weight, running means of its slope and of that slope's square.
    moments: Vec<[f32; 2]>,
    rng: ChaCha8Rng,
    samples_seen: usize,
    samples_planned: usize,
}

/// One sample's way through the network.
struct Pass {
    /// Where the mover's rows begin.
    base: usize,
    position_rows: [usize; 15],
    facts: MoveFacts,
    safe: Columns,
    /// For each move, the sums of its rows, with none below zero.
    sums: [Row; 7],
    ratings: [f32; 7],
}

impl<C: Cpu<u64>> Trainer<C> {
    pub(super) fn new(cpu: C, samples_planned: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let random_row = |_| std::array::from_fn(|_| rng.random_range(-0.1..0.1));
        Self {
            cpu,
            weights: (0..2 * ROWS).map(random_row).collect(),
            gradient: vec![[0.0; WIDTH]; 2 * ROWS],
            moments: vec![[0.0; 2]; 2 * ROWS * WIDTH],
            rng,
            samples_seen: 0,
            samples_planned,
        }
    }

    /// Learns from every sample once, or from its mirror image.
    pub(super) fn epoch(&mut self, samples: &mut [Sample]) {
        samples.shuffle(&mut self.rng);
        for batch in samples.chunks(BATCH) {
            self.cpu.run(
                #[inline(always)]
                || {
                    for &sample in batch {
                        let flip = self.rng.random();
                        self.add_gradient(&if flip { sample.mirrored() } else { sample });
                    }
                    self.descend();
                },
            );
            self.samples_seen += batch.len();
        }
    }

    pub(super) fn ratings(&self, sample: &Sample) -> [f32; 7] {
        self.forward(sample).map_or([0.0; 7], |pass| pass.ratings)
    }

    /// The weights, as the search reads them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let integer = |weight: &f32| ((weight * UNIT).round() as i16).to_le_bytes();
        self.weights
            .as_flattened()
            .iter()
            .flat_map(integer)
            .collect()
    }

    #[inline(always)]
    fn forward(&self, sample: &Sample) -> Option<Pass> {
        let node = sample.node()?;
        let children = Children::of(&node, &Classic, self.cpu);
        let base = features::player(&node) * ROWS;
        let position_rows = features::position_rows(&node, sample.target);
        let mut facts = MoveFacts::default();
        facts.work_out(&children, self.cpu);

        let mut position = [0.0; WIDTH];
        for row in position_rows {
            add(&mut position, &self.weights[base + row], 1.0);
        }
        let (mut sums, mut ratings) = ([position; 7], [f32::NEG_INFINITY; 7]);
        let output = &self.weights[base + features::output_row(sample.target)];
        for column in children.safe {
            for row in facts.rows(column) {
                add(&mut sums[column], &self.weights[base + row], 1.0);
            }
            sums[column].iter_mut().for_each(|sum| *sum = sum.max(0.0));
            ratings[column] = dot(&sums[column], output);
        }
        Some(Pass {
            base,
            position_rows,
            facts,
            safe: children.safe,
            sums,
            ratings,
        })
    }

    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample) {
        let Some(pass) = self.forward(sample) else {
            return;
        };
        let slopes = loss::slopes(&pass.ratings, sample);
        let output = features::output_row(sample.target);
        let gradient = &mut self.gradient[pass.base..];
        let mut position_slopes = [0.0; WIDTH];
        for column in pass.safe {
            add(&mut gradient[output], &pass.sums[column], slopes[column]);
            let mut live_weights = self.weights[pass.base + output];
            for (weight, &sum) in live_weights.iter_mut().zip(&pass.sums[column]) {
                *weight = if sum > 0.0 { *weight } else { 0.0 };
            }
            add(&mut position_slopes, &live_weights, slopes[column]);
            for row in pass.facts.rows(column) {
                add(&mut gradient[row], &live_weights, slopes[column]);
            }
        }
        for row in pass.position_rows {
            add(&mut gradient[row], &position_slopes, 1.0);
        }
    }

    /// One step of Adam with weight decay. The rate rises quickly, and then sinks to nothing.
    #[inline(always)]
    fn descend(&mut self) {
        let done = self.samples_seen as f32 / self.samples_planned as f32;
        let rate = TOP_LEARNING_RATE * (1.0 - done).min(50.0 * done);
        let slopes = self.gradient.as_flattened_mut().iter_mut();
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, slope), [mean, square]) in weights.zip(slopes).zip(&mut self.moments) {
            // The small terms keep unused weights' moments out of the slow range of tiny floats.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-12;
            *square = 0.99 * *square + 0.01 * *slope * *slope + 1e-6;
            *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
            *slope = 0.0;
        }
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value * factor;
    }
}

/// Keeps sixteen partial sums, which the compiler can keep in a vector.
#[inline(always)]
fn dot(left: &Row, right: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for index in 0..WIDTH {
        sums[index % 16] += left[index] * right[index];
    }
    sums.iter().sum()
}
