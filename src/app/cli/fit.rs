//! `connect4 fit`: fits the solver's networks, and the opening repertoire.
//! Only builds with the `fit` feature have it.

use crate::coach::Card;
use crate::coach::fit::{Defender, Fitter, StandIn};
use crate::engine::exact::fit::{self, Family};
use crate::player::Level;
use crate::store::atomic;
use anyhow::Context;
use clap::Subcommand;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const CARDS: usize = 100;
/// The cards are chosen afresh after so many trial games, and that so many times in a round.
const TRIALS: usize = 400;
const CHOICES: usize = 10;

const HEADING: &str = "\
# The first player's opening repertoire, as `connect4 fit repertoire` writes it.
# Each row is a card: a position and the bin to play. They stand in the order of teaching, with a
# blank row before each line of play.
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
        /// Fit the weights for lines of five or more, and not those for lines of four
        #[arg(long)]
        longer: bool,
        /// Where to write the weights; the next build embeds the default
        #[arg(long, default_value = "assets/value-four.bin")]
        #[arg(default_value_if("longer", "true", "assets/value-longer.bin"))]
        output: PathBuf,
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
    /// Choose the cards of the opening repertoire, by trial games
    Repertoire {
        /// The file that keeps what the trials found; a later run goes on from it
        trials: PathBuf,
        /// Where to write the cards; the next build embeds the default
        #[arg(long, default_value = "assets/repertoire.txt")]
        output: PathBuf,
        /// Each seed gives other games
        #[arg(long)]
        seed: u64,
        /// How many times to play some thousand games and write both files
        #[arg(long, default_value_t = 20)]
        rounds: usize,
    },
    /// Count the games that a stand-in student wins with the repertoire that is built in
    StandIn {
        /// The step that plays wherever no card fits
        level: Level,
        /// How many cards it knows, from the first
        #[arg(long, default_value_t = CARDS)]
        cards: usize,
        /// How many games to play against each defender
        #[arg(long, default_value_t = 500)]
        games: usize,
        /// Each seed gives other games
        #[arg(long)]
        seed: u64,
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
            longer,
            output,
            afresh,
            seed,
            positions,
        } => {
            let family = if *longer {
                Family::Longer
            } else {
                Family::Four
            };
            let weights = fit::self_play(family, *afresh, *seed, *positions);
            atomic::write(output, weights).with_context(|| name(output))?;
        }
        FitCommand::Repertoire {
            trials,
            output,
            seed,
            rounds,
        } => fit_repertoire(trials, output, *seed, *rounds)?,
        &FitCommand::StandIn {
            level,
            cards,
            games,
            seed,
        } => {
            let cards = &Card::all()[..cards.min(Card::all().len())];
            for defender in [Defender::Perfect, Defender::Varied] {
                let mut stand_in = StandIn::new(seed);
                let wins = (0..games).filter(|_| stand_in.wins(level, cards, defender));
                println!("{defender:?}: {} of {games}", wins.count());
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn fit_repertoire(trials: &Path, output: &Path, seed: u64, rounds: usize) -> anyhow::Result<()> {
    let name = |path: &Path| path.display().to_string();
    let graph = match trials.exists() {
        true => serde_json::from_slice(&fs::read(trials)?).with_context(|| name(trials))?,
        false => Default::default(),
    };
    let mut fitter = Fitter::new(graph, CARDS, seed);
    for round in 1..=rounds {
        let mut cards = Vec::new();
        for _ in 0..CHOICES {
            (0..TRIALS).for_each(|_| fitter.play_trial());
            cards = fitter.cards();
        }
        let graph = serde_json::to_vec(&fitter.graph)?;
        atomic::write(trials, graph).with_context(|| name(trials))?;
        let mut text = HEADING.to_owned();
        for line in cards.chunk_by(Card::leads_to) {
            text.push('\n');
            text.extend(line.iter().map(|card| format!("{card}\n")));
        }
        atomic::write(output, text).with_context(|| name(output))?;
        eprintln!("round {round} of {rounds}");
    }
    Ok(())
}
