//! The play flags, and the session that they describe.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use clap::{Args, ColorChoice, ValueEnum};

use super::computer_flags::{ComputerFlags, milliseconds};
use super::exit::bad_flags;
use super::rule_flags::RuleFlags;
use crate::app::session::{Command, Keeper, Launch, Mode, Session, Settings};
use crate::app::term::Abilities;
use crate::game::{Game, Players, Seat};
use crate::player::Level;
use crate::store::autosave::data_folder;

#[derive(Args, Debug)]
#[command(next_help_heading = "Play")]
pub(super) struct PlayFlags {
    /// Who plays
    #[arg(long, ignore_case = true)]
    mode: Option<ModeFlag>,

    /// Who starts a game against the computer
    #[arg(long, value_name = "WHO", ignore_case = true)]
    first: Option<FirstFlag>,

    /// Start from these moves, such as 4453
    #[arg(long, value_name = "POSITION", conflicts_with = "load")]
    moves: Option<String>,

    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,

    /// Let no move be taken back
    #[arg(long)]
    no_undo: bool,

    #[command(flatten)]
    style: StyleFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

/// The flags that also make sense for a game that is already under way.
#[derive(Args, Debug)]
#[command(next_help_heading = "Play")]
pub(super) struct StyleFlags {
    /// random, easy, medium, hard or perfect [default: medium; random for tictactoe]
    #[arg(long, value_name = "NAME")]
    level: Option<Level>,

    #[command(flatten)]
    computer: ComputerFlags,

    /// The time for a move of a demo; 0 turns animation off [default: 1000; 0 in a pipe]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    delay: Option<Duration>,

    /// When to use colour
    #[arg(
        long,
        value_name = "WHEN",
        default_value_t,
        ignore_case = true,
        alias = "colour"
    )]
    color: ColorChoice,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ModeFlag {
    TwoPlayer,
    Computer,
    Demo,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FirstFlag {
    Human,
    Computer,
}

/// Only a person at a terminal gets an autosave: a script leaves nothing behind.
pub(super) fn new_session(settings: Settings) -> Session {
    let autosave = io::stdin().is_terminal() && io::stdout().is_terminal();
    Session::new(settings, Keeper::new(data_folder().as_deref(), autosave))
}

impl PlayFlags {
    pub(super) fn open(&self) -> anyhow::Result<(Session, Launch)> {
        let mut session = self.style.session(!self.no_undo);
        let Some(path) = &self.load else {
            return Ok((session, self.launch()?));
        };
        self.style
            .fetch(&mut session, Command::Load(path.clone()))?;
        self.check_against_save(session.game())?;
        Ok((session, self.style.launch()))
    }

    fn launch(&self) -> anyhow::Result<Launch> {
        let rules = self.rules.rules()?;
        let usual_mode = (!rules.has_gravity()).then_some(Mode::Computer);
        let launch = Launch {
            variant: self.rules.variant,
            size: self.rules.size,
            connect: self.rules.connect,
            rules,
            mode: self.mode()?.or(usual_mode),
            first: self.first(),
            moves: self.moves.clone(),
            ..self.style.launch()
        };
        match launch.game(rules, Players::default()) {
            Ok(_) => Ok(launch),
            Err(cause) => Err(bad_flags(anyhow!("--moves: {cause}"))),
        }
    }

    fn mode(&self) -> anyhow::Result<Option<Mode>> {
        match (self.mode, self.first) {
            (Some(ModeFlag::Computer), _) | (None, Some(_)) => Ok(Some(Mode::Computer)),
            (Some(_), Some(_)) => Err(bad_flags(anyhow!(
                "--first is for a game against the computer, but --mode asks for another kind"
            ))),
            (Some(ModeFlag::TwoPlayer), None) => Ok(Some(Mode::TwoPlayer)),
            (Some(ModeFlag::Demo), None) => Ok(Some(Mode::Demo)),
            (None, None) => Ok(None),
        }
    }

    fn first(&self) -> Option<Seat> {
        self.first.map(|first| match first {
            FirstFlag::Human => Seat::Person,
            FirstFlag::Computer => Seat::Computer,
        })
    }

    /// A save answers every question, so a flag may repeat its answer but not give another.
    fn check_against_save(&self, game: &Game) -> anyhow::Result<()> {
        self.rules.check_against_save(game.rules())?;
        let players = game.players();
        let other_mode = self.mode()?.is_some_and(|mode| mode != Mode::of(players));
        if other_mode || self.first().is_some_and(|first| first != players.first) {
            return Err(bad_flags(anyhow!(
                "the save has other players than --mode or --first asks for"
            )));
        }
        Ok(())
    }
}

impl StyleFlags {
    /// Opens the last unfinished game.
    pub(super) fn resume(&self) -> anyhow::Result<(Session, Launch)> {
        let mut session = self.session(true);
        self.fetch(&mut session, Command::Resume)?;
        Ok((session, self.launch()))
    }

    fn session(&self, undo: bool) -> Session {
        new_session(Settings {
            level: self.level,
            undo,
            think_time: self.computer.think_time(),
            seed: self.computer.seed(),
        })
    }

    /// Loads or resumes a game, at `--level` if that is given.
    fn fetch(&self, session: &mut Session, command: Command) -> anyhow::Result<()> {
        session.prepare(command)?;
        if let Some(level) = self.level {
            session.prepare(Command::SetLevel(level))?;
        }
        Ok(())
    }

    fn launch(&self) -> Launch {
        Launch {
            delay: self.delay,
            color: wants_color(self.color),
            ..Launch::default()
        }
    }
}

pub(super) fn wants_color(choice: ColorChoice) -> bool {
    let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => !unwanted && io::stdout().is_terminal() && Abilities::detect().escapes,
    }
}
