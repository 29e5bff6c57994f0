//! The program's flags, its batch commands and its exit status.

mod exit;
mod play;
mod rule_flags;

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
}

/// Runs the program on the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    exit::status(match cli.command {
        None => play::play(&cli.play, View::Console),
        Some(Command::Tui(flags)) => play::play(&flags, View::FullScreen),
        Some(Command::Resume { tui: true, style }) => play::resume(&style, View::FullScreen),
        Some(Command::Resume { style, .. }) => play::resume(&style, View::Console),
    })
}
