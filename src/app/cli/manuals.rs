//! `connect4 completions` and `connect4 man`, both made from the definitions of the flags.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use crate::text::sanitize;

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  source <(connect4 completions bash)
  connect4 completions fish > ~/.config/fish/completions/connect4.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  connect4 man | man -l -                read the main page
  connect4 man ~/.local/share/man/man1   install every page";

#[derive(Args, Debug)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub(super) struct CompletionsArgs {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Args, Debug)]
#[command(after_help = MAN_EXAMPLES)]
pub(super) struct ManArgs {
    /// Where to write the pages
    #[arg(value_hint = ValueHint::DirPath)]
    folder: Option<PathBuf>,
}

pub(super) fn completions(args: &CompletionsArgs) -> anyhow::Result<ExitCode> {
    // The generator panics if it cannot write, which a closed pipe must not lead to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "connect4", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

pub(super) fn man(args: &ManArgs) -> anyhow::Result<ExitCode> {
    let command = Cli::command().disable_help_subcommand(true);
    match &args.folder {
        None => Man::new(command).render(&mut io::stdout())?,
        Some(folder) => fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .with_context(|| format!("cannot write to {}", sanitize::path(folder)))?,
    }
    Ok(ExitCode::SUCCESS)
}
