//! The program's flags, its batch commands and its exit status.

mod analyse;
mod batch;
mod bench;
mod book;
mod checkpoint;
mod choose;
mod computer_flags;
mod contest;
mod exit;
mod file_argument;
#[cfg(feature = "fit")]
mod fit;
mod hint;
mod learn;
mod long_solve;
mod manuals;
mod network;
mod play;
mod play_flags;
mod puzzle;
mod review;
mod rule_flags;
mod solution;
mod solve;
mod stats;
mod style;
mod ugi;

use std::env;
use std::process::ExitCode;
use std::sync::Arc;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Parser, Subcommand};

use crate::engine::Books;
use crate::text::sanitize;
use play_flags::PlayFlags;

const EXAMPLES: &str = "\
Examples:
  connect4                        play, after a question or two
  connect4 tui                    play full-screen
  connect4 --level hard           play a stronger computer
  connect4 --size 9x7 --connect 5
  echo 4 4 5 5 3 3 6 | connect4   play a list of moves
  connect4 solve 4453             who wins after these moves?

Unfinished games are kept in the folder that CONNECT4_HOME names, or else in the \
platform's data folder. NO_COLOR turns colour off.

Exit status: 0 for success, 1 for a failure, 2 for bad flags or rules.";

const TUI_EXAMPLES: &str = "\
Examples:
  connect4 tui                    choose a game on the start screen
  connect4 tui --first human      play the computer at once
  connect4 tui --mode demo        watch it play itself";

/// Connect Four for the terminal, with its variants, a coach and an exact solver.
#[derive(Debug, Parser)]
#[command(name = "connect4", version, args_conflicts_with_subcommands = true)]
#[command(author, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Subcommands>,

    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Debug, Subcommand)]
enum Subcommands {
    /// Play the same games full-screen
    #[command(after_help = TUI_EXAMPLES)]
    Tui(PlayFlags),
    /// Go on with an unfinished game
    Resume(play::ResumeArgs),
    /// Invite a friend on another computer to a game
    Host(network::HostArgs),
    /// Join the game that a friend is hosting
    Join(network::JoinArgs),
    /// Try moves on a board, with the coach beside you
    #[command(alias = "analyze")]
    Analyse(analyse::AnalyseArgs),
    /// Find the exact score of positions
    Solve(solve::SolveArgs),
    /// Show the computer's move in positions
    Move(choose::MoveArgs),
    /// Show the best move in positions, and why
    Hint(hint::HintArgs),
    /// Play levels and bots against each other
    Match(contest::MatchArgs),
    /// Be an engine for a referee that speaks UGI
    Ugi(ugi::UgiArgs),
    /// Show a game's mistakes, move by move
    Review(review::ReviewArgs),
    /// Take short lessons, from blocking to beating perfect play
    Learn(learn::LearnArgs),
    /// Train on wins and defences that have one solution
    Puzzle(puzzle::PuzzleArgs),
    /// Show your rating, results and past games
    Stats(stats::StatsArgs),
    /// Time the solver, alone or beside another
    Bench(bench::BenchArgs),
    /// Compute the opening book
    Book(book::BookArgs),
    /// Fit the solver's move order, or the first player's strategy
    #[cfg(feature = "fit")]
    #[command(subcommand, hide = true)]
    Fit(fit::FitCommand),
    /// Print the script that lets a shell complete commands and flags
    Completions(manuals::CompletionsArgs),
    /// Print the man page, or write all of them to a folder
    Man(manuals::ManArgs),
}

/// Runs the program on the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| printable(error).exit());
    let folder = Arc::new(book::FolderBooks::default());
    let books = &Books::with_source(folder.clone());
    let status = exit::status(match cli.command {
        None => cli.play.open(books, false).and_then(play::show),
        Some(Subcommands::Tui(flags)) => flags.open(books, true).and_then(play::show),
        Some(Subcommands::Resume(args)) => play::resume(&args, books),
        Some(Subcommands::Host(args)) => network::host(&args, books),
        Some(Subcommands::Join(args)) => network::join(&args, books),
        Some(Subcommands::Analyse(args)) => analyse::run(&args, books),
        Some(Subcommands::Solve(args)) => solve::run(&args, books),
        Some(Subcommands::Move(args)) => choose::run(&args, books),
        Some(Subcommands::Hint(args)) => hint::run(&args, books),
        Some(Subcommands::Match(args)) => contest::run(&args, books),
        Some(Subcommands::Ugi(args)) => ugi::run(&args, books),
        Some(Subcommands::Review(args)) => review::run(&args, books),
        Some(Subcommands::Learn(args)) => learn::run(&args, books),
        Some(Subcommands::Puzzle(args)) => puzzle::run(&args, books),
        Some(Subcommands::Stats(args)) => stats::run(&args),
        Some(Subcommands::Bench(args)) => bench::run(&args),
        Some(Subcommands::Book(args)) => book::run(&args),
        #[cfg(feature = "fit")]
        Some(Subcommands::Fit(command)) => fit::run(&command),
        Some(Subcommands::Completions(args)) => manuals::completions(&args),
        Some(Subcommands::Man(args)) => manuals::man(&args),
    });
    folder.warn_of_refusals();
    status
}

/// Clap quotes a bad argument as it is, so this gets the same error with control codes spelled out.
fn printable(mut error: clap::Error) -> clap::Error {
    // With its codes spelled out, a bad value may be a good one.
    if error.kind() == ErrorKind::ValueValidation
        && let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue)
    {
        let value = ContextValue::String(sanitize::printable(value));
        error.insert(ContextKind::InvalidValue, value);
        return error;
    }
    let arguments = env::args_os().map(|argument| sanitize::printable(&argument.to_string_lossy()));
    Cli::try_parse_from(arguments).err().unwrap_or(error)
}
