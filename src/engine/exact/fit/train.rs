//! The network in floating point, and gradient descent on it.

use super::loss;
use super::sample::{BOARDS, COLUMNS, Sample};
use crate::engine::exact::bits::ColumnSet;
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::kinds::{Kind, Narrow};
use crate::engine::exact::order::features::{self, Features, ROWS};
use crate::engine::exact::order::layout::SETS;
use crate::engine::exact::order::network::WIDTH;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BATCH: usize = 2048;
const TOP_LEARNING_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.3;
const NOISE: f32 = 0.01;
/// What a weight of 1 becomes as an integer.
const UNIT: f32 = 256.0;

type WeightRow = [f32; WIDTH];

pub(super) struct Trainer<C> {
    cpu: C,
    boards: Vec<Narrow>,
    weights: Vec<WeightRow>,
    gradient: Vec<WeightRow>,
    /// For each weight, running means of its slope and of that slope's square.
    moments: Vec<[f32; 2]>,
    rng: ChaCha8Rng,
    samples_seen: usize,
    samples_planned: usize,
}

/// One sample's way through the network.
struct Pass {
    position_rows: Vec<usize>,
    /// The column and the row of each fact about a move.
    move_rows: Vec<(usize, usize)>,
    output_row: usize,
    safe: ColumnSet,
    /// For each move, the sums of its rows, with none below zero.
    sums: [WeightRow; COLUMNS],
    ratings: [f32; COLUMNS],
}

impl<C: Cpu<u64>> Trainer<C> {
    /// Starts from `weights`, as the search reads them. A little noise wakes any that are unused.
    pub(super) fn new(cpu: C, weights: &[u8], samples_planned: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut weight =
            |bytes| f32::from(i16::from_le_bytes(bytes)) / UNIT + rng.random_range(-NOISE..NOISE);
        let rows = weights.as_chunks().0.as_chunks().0;
        Self {
            cpu,
            boards: BOARDS.iter().map(Narrow::new).collect(),
            weights: rows
                .iter()
                .map(|row: &[_; WIDTH]| row.map(&mut weight))
                .collect(),
            gradient: vec![[0.0; WIDTH]; SETS * ROWS],
            moments: vec![[0.0; 2]; SETS * ROWS * WIDTH],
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

    pub(super) fn ratings(&self, sample: &Sample) -> [f32; COLUMNS] {
        self.forward(sample)
            .map_or([0.0; COLUMNS], |pass| pass.ratings)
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
        let (node, board) = (sample.node()?, &self.boards[sample.board]);
        let children = Children::of(&node, board, self.cpu);
        let view = Features::of(board.layout(), &node);
        let base = board.layout().set(&node) * ROWS;
        let (mut position_rows, mut move_rows) = (Vec::with_capacity(64), Vec::with_capacity(256));
        view.position_rows(&node, sample.target, |row| position_rows.push(base + row));
        let mut position = [0.0; WIDTH];
        for &row in &position_rows {
            add(&mut position, &self.weights[row], 1.0);
        }
        let (mut sums, mut ratings) = ([position; COLUMNS], [f32::NEG_INFINITY; COLUMNS]);
        let output_row = base + features::output_row(sample.target);
        for column in children.safe {
            let (child, first) = (children.node(column), move_rows.len());
            view.move_rows(&child, children.leader_lines[column], |row| {
                move_rows.push((column, base + row))
            });
            let mut sum = position;
            for &(_, row) in &move_rows[first..] {
                add(&mut sum, &self.weights[row], 1.0);
            }
            sums[column] = sum.map(|sum| sum.max(0.0));
            ratings[column] = dot(&sums[column], &self.weights[output_row]);
        }
        Some(Pass {
            position_rows,
            move_rows,
            output_row,
            safe: children.safe,
            sums,
            ratings,
        })
    }

    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample) {
        let Some(mut pass) = self.forward(sample) else {
            return;
        };
        let slopes = loss::slopes(&pass.ratings, sample);
        let mut position_slopes = [0.0; WIDTH];
        for column in pass.safe {
            add(
                &mut self.gradient[pass.output_row],
                &pass.sums[column],
                slopes[column],
            );
            // Each sum gives way to the slope of the loss by it.
            for (sum, weight) in pass.sums[column]
                .iter_mut()
                .zip(self.weights[pass.output_row])
            {
                *sum = if *sum > 0.0 {
                    weight * slopes[column]
                } else {
                    0.0
                };
            }
            add(&mut position_slopes, &pass.sums[column], 1.0);
        }
        for (column, row) in pass.move_rows {
            add(&mut self.gradient[row], &pass.sums[column], 1.0);
        }
        for row in pass.position_rows {
            add(&mut self.gradient[row], &position_slopes, 1.0);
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
fn add(sums: &mut WeightRow, row: &WeightRow, factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value * factor;
    }
}

/// Keeps sixteen partial sums, which the compiler can keep in a vector.
#[inline(always)]
fn dot(left: &WeightRow, right: &WeightRow) -> f32 {
    let mut sums = [0.0; 16];
    for index in 0..WIDTH {
        sums[index % 16] += left[index] * right[index];
    }
    sums.iter().sum()
}
