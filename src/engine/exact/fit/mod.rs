//! The solver's upkeep: fits the two networks on positions of their own making, and rechecks proofs.
//!
//! For the move order, [`collect`] watches the search as it is and writes samples, and [`train`]
//! makes new weights from them. A better order meets other positions, so it pays to go round a few
//! times. The value network needs no samples: see [`self_play()`].

mod collect;
mod descent;
mod learner;
mod loss;
mod recheck;
mod sample;
mod self_play;
mod train;

use super::cpu::{AnyCpu, on_cpu};
use super::order::network;
pub(crate) use super::value::network::Family;
use super::weights::Weights;
use collect::Collector;
#[cfg(feature = "fit")]
pub(crate) use recheck::recheck;
use sample::Sample;
use self_play::SelfPlay;
use std::io::{self, Write};
use train::Trainer;

/// One sample in this many is held out of training, and used to measure the result.
const HELD_OUT: usize = 20;

/// Writes at least `count` samples.
pub(crate) fn collect(seed: u64, count: usize, output: &mut impl Write) -> io::Result<()> {
    on_cpu!(AnyCpu::fastest(), |cpu| {
        let (mut collector, mut written) = (Collector::new(seed, cpu)?, 0);
        while written < count {
            for sample in collector.next_batch() {
                output.write_all(&sample.to_bytes())?;
                written += 1;
            }
        }
        Ok(())
    })
}

/// New weights, from the output of runs of [`collect`], starting `afresh` or from those built in.
/// After each epoch, `report` hears how many times the best order's cost their order has at a
/// typical node that they were not fitted to.
pub(crate) fn train(
    runs: &[Vec<u8>],
    afresh: bool,
    epochs: usize,
    mut report: impl FnMut(f32),
) -> Vec<u8> {
    let start = &starting(network::WEIGHTS, afresh);
    let (mut training, mut tests) = (Vec::new(), Vec::new());
    for run in runs {
        // Neighbours come from one search, so it is a stretch of them that is held out.
        let records = run.as_chunks().0;
        let (held_out, rest) = records.split_at(records.len() / HELD_OUT);
        tests.extend(held_out.iter().filter_map(Sample::from_bytes));
        training.extend(rest.iter().filter_map(Sample::from_bytes));
    }
    on_cpu!(AnyCpu::fastest(), |cpu| {
        let mut trainer = Trainer::new(cpu, start, epochs * training.len());
        for _ in 0..epochs {
            trainer.epoch(&mut training);
            let waste = |sample| loss::waste(&trainer.ratings(sample), sample).ln();
            report((tests.iter().map(waste).sum::<f32>() / tests.len() as f32).exp());
        }
        trainer.descent.to_bytes()
    })
}

/// New weights for the value network of a `family`, from games against itself that pass through so
/// many `positions`. They start `afresh` or from those built in.
pub(crate) fn self_play(family: Family, afresh: bool, seed: u64, positions: u64) -> Vec<u8> {
    let games = SelfPlay::new(family, &starting(family.weights(), afresh), seed);
    on_cpu!(AnyCpu::fastest(), |cpu| games.run(positions, cpu))
}

fn starting(built_in: &Weights, afresh: bool) -> Vec<u8> {
    let start = |&weight| if afresh { 0 } else { weight };
    built_in.0.iter().map(start).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_improves_the_order_on_unseen_samples() {
        let mut run = Vec::new();
        collect(1, 6000, &mut run).unwrap();
        let records = run.as_chunks().0;
        assert!(records.len() >= 6000);
        assert!(
            (records.iter()).all(|record| Sample::from_bytes(record).unwrap().to_bytes() == record)
        );

        let held_out = &records[..records.len() / HELD_OUT];
        let unrated = |record| {
            loss::waste(
                &[0.0; sample::COLUMNS],
                &Sample::from_bytes(record).unwrap(),
            )
            .ln()
        };
        let untrained = (held_out.iter().map(unrated).sum::<f32>() / held_out.len() as f32).exp();
        let mut wastes = Vec::new();
        let weights = train(&[run], true, 12, |waste| wastes.push(waste));
        assert!(
            (1.0..0.8 * untrained).contains(&wastes[11]),
            "{untrained} {wastes:?}"
        );
        assert_eq!(weights.len(), network::WEIGHTS.0.len());
    }

    #[test]
    fn self_play_goes_on_from_the_built_in_weights() {
        for family in [Family::Four, Family::Low, Family::Longer] {
            assert!(self_play(family, false, 1, 0) == family.weights().0);
        }
    }
}
