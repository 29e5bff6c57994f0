//! Rows of weights in floating point, and gradient descent on them.

use crate::engine::exact::weights::{Row, UNIT_BITS, WIDTH};
use rand::{Rng, RngExt};
use std::hint::black_box;

const UNIT: f32 = (1 << UNIT_BITS) as f32;
/// No larger weight fits a byte.
const LARGEST: f32 = i8::MAX as f32 / UNIT;

/// The alignment keeps each vector within a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct FloatRow(pub(super) [f32; WIDTH]);

/// How far the weights move.
pub(super) struct Pace {
    pub(super) top_rate: f32,
    pub(super) weight_decay: f32,
    /// The most that is added to a weight at the start, to wake any that are unused.
    pub(super) noise: f32,
}

pub(super) struct Descent {
    pub(super) weights: Vec<FloatRow>,
    pub(super) gradient: Vec<FloatRow>,
    /// For each weight, running means of its slope and of that slope's square.
    moments: Vec<[FloatRow; 2]>,
    pace: Pace,
}

impl Descent {
    /// Starts from `weights`, as the search reads them.
    pub(super) fn new(weights: &[u8], pace: Pace, rng: &mut impl Rng) -> Self {
        let mut weight =
            |byte| f32::from(byte as i8) / UNIT + rng.random_range(-pace.noise..pace.noise);
        let rows: &[Row] = weights.as_chunks().0;
        Self {
            weights: rows
                .iter()
                .map(|row| FloatRow(row.map(&mut weight)))
                .collect(),
            gradient: vec![FloatRow::ZERO; rows.len()],
            moments: vec![[FloatRow::ZERO; 2]; rows.len()],
            pace,
        }
    }

    /// The weights, as the search reads them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: f32| (weight * UNIT).round() as i8 as u8;
        (self.weights.iter().flat_map(|row| row.0).map(byte)).collect()
    }

    /// One step of Adam with weight decay. As the share of the work that is `done` goes from 0 to
    /// 1, the rate rises quickly, and then sinks to nothing.
    #[inline(always)]
    pub(super) fn step(&mut self, done: f32) {
        let rate = self.pace.top_rate * (1.0 - done).min(50.0 * done).max(0.0);
        let rows = self.weights.iter_mut().zip(&mut self.gradient);
        for ((weights, slopes), [means, squares]) in rows.zip(&mut self.moments) {
            for lane in 0..WIDTH {
                let (mean, square, slope) =
                    (&mut means.0[lane], &mut squares.0[lane], slopes.0[lane]);
                // The small terms keep unused weights' moments out of the slow range of tiny floats.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
                *square = 0.99 * *square + 0.01 * slope * slope + 1e-6;
                let decay = self.pace.weight_decay * weights.0[lane];
                let weight = weights.0[lane] - rate * (*mean / square.sqrt() + decay);
                weights.0[lane] = weight.clamp(-LARGEST, LARGEST);
            }
            *slopes = FloatRow::ZERO;
            next_row();
        }
    }
}

/// Ends each turn of a loop over neighbouring rows. Without it the compiler may spread a vector
/// over many rows, which is ten times as slow.
#[inline(always)]
pub(super) fn next_row() {
    black_box(());
}

impl FloatRow {
    pub(super) const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub(super) fn add(&mut self, row: &Self, factor: f32) {
        let row = *row;
        for lane in 0..WIDTH {
            self.0[lane] += row.0[lane] * factor;
        }
    }

    /// These values where `sums` are above zero, and zero elsewhere.
    #[inline(always)]
    pub(super) fn where_active(mut self, sums: &Self) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = if sums.0[lane] > 0.0 {
                self.0[lane]
            } else {
                0.0
            };
        }
        self
    }

    /// Adds the products up in halves, which the compiler can keep in vectors.
    #[inline(always)]
    pub(super) fn dot(mut self, other: &Self) -> f32 {
        for lane in 0..WIDTH {
            self.0[lane] *= other.0[lane];
        }
        let sums: [f32; 4] = halved(halved::<16, 8>(halved::<32, 16>(halved(self.0))));
        // Or else the compiler works back from the last additions, one number at a time.
        let [a, b, c, d] = black_box(sums);
        (a + b) + (c + d)
    }
}

#[inline(always)]
fn halved<const WHOLE: usize, const HALF: usize>(values: [f32; WHOLE]) -> [f32; HALF] {
    let mut sums = [0.0; HALF];
    for lane in 0..HALF {
        sums[lane] = values[lane] + values[HALF + lane];
    }
    sums
}
