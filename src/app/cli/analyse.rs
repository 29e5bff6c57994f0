//! `connect4 analyse`: the analysis board, on a position or a file.

use std::path::Path;
use std::process::ExitCode;

use clap::Args;

use super::batch::StartFlags;
use super::file_argument::tell_assumption;
use super::play;
use super::play_flags::StyleFlags;
use super::rule_flags::RuleFlags;
use crate::app::session::{Action, Choices, LaunchOptions, Session};
use crate::app::term;
use crate::engine::Books;
use crate::store::{self, SavedGame};

const EXAMPLES: &str = "\
On a terminal the board is full-screen. In a pipe it is in the console.

Examples:
  connect4 analyse                      the empty board
  connect4 analyse 4453                 after these moves
  connect4 analyse 7/7/7/7/3oo2/3xx2    a board with no moves
  connect4 analyse game.toml            a saved game, with its side lines";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct AnalyseArgs {
    /// A position, or a file that holds one or a saved game
    #[arg(value_name = "POSITION-OR-FILE", conflicts_with = "board")]
    position: Option<String>,

    /// Use the line console on a terminal too
    #[arg(long)]
    console: bool,

    #[command(flatten)]
    source: StartFlags,

    #[command(flatten)]
    style: StyleFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &AnalyseArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let saved = args.game()?;
    let options = LaunchOptions {
        rules: saved.game.rules(),
        counting: args.source.counting(),
        ..args.style.options(books)
    };
    let wants_console = args.console || Choices::at_launch(&options).describes;
    let mut session = Session::new(options.full_screen(!wants_console && term::can_fill_screen()));
    session.prepare(&Action::Analyse(saved.into()))?;
    args.style.apply_to_game_in(&mut session)?;
    play::show(session)
}

impl AnalyseArgs {
    fn game(&self) -> anyhow::Result<SavedGame> {
        let (rules, counting) = (self.rules.rules()?, self.source.counting());
        if let Some(game) = self.source.board(rules)? {
            return Ok(SavedGame::new(game));
        }
        let text = self.position.as_deref().unwrap_or_default();
        let imported =
            store::import_argument(Path::new(text), rules, counting).map_err(anyhow::Error::msg)?;
        self.rules.check_against_save(imported.saved.game.rules())?;
        tell_assumption(imported.assumption);
        Ok(imported.saved)
    }
}
