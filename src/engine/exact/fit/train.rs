//! The ordering network in floating point, and how it learns from samples.

use super::descent::{Descent, FloatRow, Pace};
use super::loss;
use super::sample::{BOARDS, COLUMNS, Sample};
use crate::engine::exact::bits::ColumnSet;
use crate::engine::exact::children::Children;
use crate::engine::exact::cpu::Cpu;
use crate::engine::exact::kinds::{Kind, Narrow};
use crate::engine::exact::order::features::{self, Features, ROWS};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BATCH: usize = 2048;
const PACE: Pace = Pace {
    top_rate: 0.002,
    weight_decay: 0.3,
    noise: 0.01,
};

pub(super) struct Trainer<C> {
    cpu: C,
    boards: Vec<Narrow>,
    pub(super) descent: Descent,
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
    sums: [FloatRow; COLUMNS],
    ratings: [f32; COLUMNS],
}

impl<C: Cpu<u64>> Trainer<C> {
    /// Starts from `weights`, as the search reads them.
    pub(super) fn new(cpu: C, weights: &[u8], samples_planned: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        Self {
            cpu,
            boards: BOARDS.iter().map(Narrow::new).collect(),
            descent: Descent::new(weights, PACE, &mut rng),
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
                    self.descent
                        .step(self.samples_seen as f32 / self.samples_planned as f32);
                },
            );
            self.samples_seen += batch.len();
        }
    }

    pub(super) fn ratings(&self, sample: &Sample) -> [f32; COLUMNS] {
        self.forward(sample)
            .map_or([0.0; COLUMNS], |pass| pass.ratings)
    }

    #[inline(always)]
    fn forward(&self, sample: &Sample) -> Option<Pass> {
        let (node, board) = (sample.node()?, &self.boards[sample.board]);
        let children = Children::of(&node, board, self.cpu);
        let view = Features::of(board.layout(), &node);
        let base = board.layout().set(&node) * ROWS;
        let (mut position_rows, mut move_rows) = (Vec::with_capacity(64), Vec::with_capacity(256));
        view.position_rows(&node, sample.target, |row| position_rows.push(base + row));
        let mut position = FloatRow::ZERO;
        for &row in &position_rows {
            position.add(&self.descent.weights[row], 1.0);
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
                sum.add(&self.descent.weights[row], 1.0);
            }
            sums[column] = sum.where_active(&sum);
            ratings[column] = sums[column].dot(&self.descent.weights[output_row]);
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
        let mut position_slopes = FloatRow::ZERO;
        for column in pass.safe {
            self.descent.gradient[pass.output_row].add(&pass.sums[column], slopes[column]);
            // Each sum gives way to the slope of the loss by it.
            let mut output = FloatRow::ZERO;
            output.add(&self.descent.weights[pass.output_row], slopes[column]);
            pass.sums[column] = output.where_active(&pass.sums[column]);
            position_slopes.add(&pass.sums[column], 1.0);
        }
        for (column, row) in pass.move_rows {
            self.descent.gradient[row].add(&pass.sums[column], 1.0);
        }
        for row in pass.position_rows {
            self.descent.gradient[row].add(&position_slopes, 1.0);
        }
    }
}
