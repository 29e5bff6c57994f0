//! `connect4 fit`: fits the solver's move order. Only builds with the `fit` feature have it.

use crate::engine::exact::fit;
use crate::store::atomic;
use anyhow::Context;
use clap::Subcommand;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Debug, Subcommand)]
pub(super) enum FitCommand {
    /// Write samples of what moves cost, with the order that is built in
    Collect {
        /// A new file for the samples
        file: PathBuf,
        /// Each seed gives other positions
        #[arg(long)]
        seed: u64,
        /// How many samples to write
        #[arg(long, default_value_t = 500_000)]
        samples: usize,
    },
    /// Fit new weights to samples
    Train {
        /// The files that `collect` wrote
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// Where to write the weights; the next build embeds the default
        #[arg(long, default_value = "assets/ordering.bin")]
        output: PathBuf,
        /// Start from nothing, and not from the weights that are built in
        #[arg(long)]
        afresh: bool,
        /// How many times to go through the samples
        #[arg(long, default_value_t = 6)]
        epochs: usize,
    },
}

pub(super) fn run(command: &FitCommand) -> anyhow::Result<ExitCode> {
    let name = |path: &PathBuf| path.display().to_string();
    match command {
        FitCommand::Collect {
            file,
            seed,
            samples,
        } => {
            let mut output = BufWriter::new(File::create_new(file).with_context(|| name(file))?);
            fit::collect(*seed, *samples, &mut output)?;
            output.flush()?;
        }
        FitCommand::Train {
            samples,
            output,
            afresh,
            epochs,
        } => {
            let read = |path| fs::read(path).with_context(|| name(path));
            let runs = samples.iter().map(read).collect::<Result<Vec<_>, _>>()?;
            let report = |waste| eprintln!("a typical node costs {waste:.3} times its least");
            let weights = fit::train(&runs, *afresh, *epochs, report);
            atomic::write(output, weights).with_context(|| name(output))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
