//! `connect4 completions` and `connect4 man`, both made from the definitions of the flags.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use clap::{Args, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use crate::game::Variant;
use crate::player::Level;
use crate::store::check_replaceable;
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
    // The script goes into a buffer first, since `clap_complete` would panic if it wrote to a
    // closed pipe.
    let mut script = Vec::new();
    let mut command = with_known_values(Cli::command());
    clap_complete::generate(args.shell, &mut command, "connect4", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Tells clap the values of levels and variants, so that they can be completed. This is done only
/// for completions, because the real parsers accept more spellings than a list could hold.
fn with_known_values(command: Command) -> Command {
    let levels = || {
        let names = Level::ALL.iter().map(|level| level.name());
        let steps = (1..=Level::STEPS.len()).map(|step| &*step.to_string().leak());
        names.chain(steps).collect::<Vec<&str>>()
    };
    // `auto` adapts to a player over several games, so commands that only choose moves do not offer
    // it.
    let auto = (!matches!(command.get_name(), "move" | "ugi")).then_some("auto");
    let command = command.mut_args(|argument| {
        let is_named = |name| argument.get_value_names().is_some_and(|all| all[0] == name);
        let values: Vec<&str> = match argument.get_long() {
            Some("variant") => Variant::ALL.iter().map(|variant| variant.name()).collect(),
            long if long == Some("level")
                || long.is_none() && (is_named("LEVEL") || is_named("PLAYER")) =>
            {
                levels().into_iter().chain(auto).collect()
            }
            _ => return argument,
        };
        argument.value_parser(PossibleValuesParser::new(values))
    });
    command.mut_subcommands(with_known_values)
}

pub(super) fn man(args: &ManArgs) -> anyhow::Result<ExitCode> {
    let command = Cli::command().disable_help_subcommand(true);
    match &args.folder {
        None => Man::new(command).render(&mut io::stdout())?,
        Some(folder) => {
            check_pages(&command, &folder.join("connect4"))?;
            fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(command, folder))
                .with_context(|| format!("cannot write to {}", sanitize::path(folder)))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Refuses if the page of a command, or of one under it, would replace a file of another kind.
/// `stem` is the page's path without its `.1`.
fn check_pages(command: &Command, stem: &Path) -> anyhow::Result<()> {
    let path = stem.with_extension("1");
    check_replaceable(&path, "a page of this manual", &|lines| {
        // A generated page has two lines of roff's settings and then its title.
        lines
            .nth(2)
            .is_some_and(|line| line.starts_with(".TH connect4"))
    })
    .with_context(|| format!("cannot write {}", sanitize::path(&path)))?;
    command.get_subcommands().try_for_each(|inner| {
        let mut stem = stem.as_os_str().to_owned();
        stem.push(format!("-{}", inner.get_name()));
        check_pages(inner, stem.as_ref())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_and_variants_are_offered_wherever_they_are_taken() {
        let program = with_known_values(Cli::command());
        let offered = |command: &Command, long: Option<&str>| -> Vec<String> {
            let mut arguments = command.get_arguments();
            let argument = arguments
                .find(|argument| argument.get_long() == long)
                .unwrap();
            let values = argument.get_possible_values();
            values
                .iter()
                .map(|value| value.get_name().to_owned())
                .collect()
        };
        let command = |name| program.find_subcommand(name).unwrap();
        for levels in [
            offered(&program, Some("level")),
            offered(command("tui"), Some("level")),
            offered(command("match"), None),
        ] {
            assert!(
                ["easy", "1", "20", "auto"]
                    .iter()
                    .all(|&level| levels.contains(&level.into()))
            );
        }
        assert_eq!(offered(command("move"), Some("level")).len(), 25);
        assert!(offered(command("solve"), Some("variant")).contains(&"plus-undo".into()));
    }
}
