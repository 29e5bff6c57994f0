//! The program's flags, its batch commands and its exit status.

mod batch;
mod choose;
mod computer_flags;
mod contest;
mod exit;
mod play;
mod progress;
mod puzzle;
mod review;
mod rule_flags;
mod solution;
mod solve;
mod style;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use play::View;

/// Connect Four for the terminal, with its variants, a coach and an exact solver.
#[derive(Debug, Parser)]
#[command(name = "connect4", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    play: play::PlayFlags,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play the same games full-screen
    Tui(play::PlayFlags),
    /// Go on with the last unfinished game
    Resume {
        /// Go on with it full-screen
        #[arg(long)]
        tui: bool,

        #[command(flatten)]
        style: play::StyleFlags,
    },
    /// Find the exact score of positions
    Solve(solve::SolveArgs),
    /// Show the computer's move in positions
    Move(choose::MoveArgs),
    /// Play one level against another
    Match(contest::MatchArgs),
    /// Show a game's mistakes, move by move
    Review(review::ReviewArgs),
    /// Train on "win in N" positions
    Puzzle(puzzle::PuzzleArgs),
}

/// Runs the program on the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    exit::status(match cli.command {
        None => play::play(&cli.play, View::Console),
        Some(Command::Tui(flags)) => play::play(&flags, View::FullScreen),
        Some(Command::Resume { tui: true, style }) => play::resume(&style, View::FullScreen),
        Some(Command::Resume { style, .. }) => play::resume(&style, View::Console),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Move(args)) => choose::run(&args),
        Some(Command::Match(args)) => contest::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Puzzle(args)) => puzzle::run(&args),
    })
}
