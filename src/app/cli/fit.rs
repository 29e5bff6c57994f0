//! `connect4 fit`: fits the solver's networks and the first player's strategy, and rechecks proofs.
//! Only builds with the `fit` feature have it.

use super::checkpoint::Checkpoint;
use super::rule_flags::RuleFlags;
use crate::coach::strategy::fit::Fitter;
use crate::engine::exact::Exact;
use crate::engine::exact::fit::{self, Family};
use crate::engine::{cores, map_on_threads};
use crate::game::Rules;
use crate::store::atomic;
use anyhow::{Context, ensure};
use clap::Subcommand;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const HEADING: &str = "\
# The first player's whole win, as `connect4 fit strategy` writes it. docs/learning.md has the rule.
#
# Each paragraph is a line, in the order of teaching. It starts with the share of games against the
# varied defence that it adds. A card is a position and the bin to play. A plan is the positions at
# which it takes over, and its marks: + claims a cell, 1 to 3 are taken in that order, x is kept out
# of, and the two cells of =, ~ or ^ answer each other. Rows with the same marks, or with their
# mirror image, are one plan.
";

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
    /// Fit the value network, in games against itself
    SelfPlay {
        /// The weights to fit: for lines of four, for those on four rows, or for longer lines
        #[arg(value_parser = ["four", "low", "longer"])]
        family: String,
        /// Where to write the weights [default: the file in assets, which the next build embeds]
        #[arg(long)]
        output: Option<PathBuf>,
        /// Start from nothing, and not from the weights that are built in
        #[arg(long)]
        afresh: bool,
        /// Each seed gives other games
        #[arg(long)]
        seed: u64,
        /// How many positions to learn from
        #[arg(long, default_value_t = 50_000_000)]
        positions: u64,
    },
    /// Prove a random sample of a checkpoint's proofs again, with no static rules
    Recheck {
        /// The file that `solve --checkpoint` wrote
        checkpoint: PathBuf,
        /// Each seed picks other proofs
        #[arg(long)]
        seed: u64,
        /// How many proofs to pick
        #[arg(long, default_value_t = 100)]
        samples: usize,
        /// Give up on a proof after this many nodes
        #[arg(long, default_value_t = 20_000_000)]
        nodes: u64,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Search for the cards and plans of the first player's strategy
    Strategy {
        /// The file that keeps what the search has found; a later run goes on from it
        checkpoint: PathBuf,
        /// Where to write the strategy; the next build embeds the default
        #[arg(long, default_value = "assets/strategy.txt")]
        output: PathBuf,
        /// Each seed searches differently
        #[arg(long)]
        seed: u64,
        /// How many rounds, of about ten seconds each, to search for cards and plans
        #[arg(long, default_value_t = 100)]
        rounds: u64,
        /// How many more to spend on letting fewer plans serve the same positions
        #[arg(long, default_value_t = 20)]
        sharing: u64,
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
        FitCommand::SelfPlay {
            family,
            output,
            afresh,
            seed,
            positions,
        } => {
            let built_in = format!("assets/value-{family}.bin").into();
            let output = output.as_ref().unwrap_or(&built_in);
            let family = match family.as_str() {
                "four" => Family::Four,
                "low" => Family::Low,
                _ => Family::Longer,
            };
            let weights = fit::self_play(family, *afresh, *seed, *positions);
            atomic::write(output, weights).with_context(|| name(output))?;
        }
        FitCommand::Recheck {
            checkpoint,
            seed,
            samples,
            nodes,
            rules,
        } => recheck(checkpoint, rules.rules()?, *seed, *samples, *nodes)?,
        FitCommand::Strategy {
            checkpoint,
            output,
            seed,
            rounds,
            sharing,
        } => {
            let rows = search(checkpoint, *seed, *rounds)?.strategy(*sharing);
            let rows = rows.context("the strategy is not whole yet: run this again to go on")?;
            atomic::write(output, HEADING.to_owned() + &rows).with_context(|| name(output))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn search(checkpoint: &Path, seed: u64, rounds: u64) -> anyhow::Result<Fitter> {
    let name = || checkpoint.display().to_string();
    let found = match checkpoint.exists() {
        true => fs::read_to_string(checkpoint).with_context(name)?,
        false => String::new(),
    };
    let fitter = Fitter::new(&found, seed);
    let mut fitter =
        fitter.with_context(|| format!("{} is not a checkpoint of this search", name()))?;
    for round in 1..=rounds {
        let cost = fitter.improve().map_or("not whole yet".to_owned(), |cost| {
            format!("costs {cost:.0}")
        });
        atomic::write(checkpoint, fitter.checkpoint()).with_context(name)?;
        eprintln!("round {round} of {rounds}: {cost}");
    }
    Ok(fitter)
}

fn recheck(path: &Path, rules: Rules, seed: u64, samples: usize, nodes: u64) -> anyhow::Result<()> {
    ensure!(
        Exact::supports(rules),
        "there are no checkpoints for {rules}"
    );
    // Opening a checkpoint would start one.
    ensure!(path.exists(), "there is no file {}", path.display());
    let entries = RefCell::new(Vec::new());
    Checkpoint::open(path, rules, &|entry| entries.borrow_mut().push(entry))?;
    let entries = entries.into_inner();
    let sample = Vec::from_iter(entries.sample(&mut ChaCha8Rng::seed_from_u64(seed), samples));
    let check = |index: usize| fit::recheck(rules, *sample[index], nodes);
    let mut confirmed = 0;
    for (entry, verdict) in sample
        .iter()
        .zip(map_on_threads(cores(), sample.len(), &check))
    {
        let verdict = verdict?;
        ensure!(
            verdict != Some(false),
            "the proof for key {:x} is wrong",
            entry.key
        );
        confirmed += usize::from(verdict.is_some());
    }
    let (picked, all) = (sample.len(), entries.len());
    println!(
        "{picked} of {all} proofs: {confirmed} confirmed, {} took too long",
        picked - confirmed
    );
    Ok(())
}
