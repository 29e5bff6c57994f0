//! The play flags, and the session that they describe.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use clap::{Args, ColorChoice, ValueEnum};

use super::batch::StartFlags;
use super::computer_flags::{BotFlags, ComputerFlags, milliseconds};
use super::exit::bad_flags;
use super::rule_flags::RuleFlags;
use crate::app::session::{
    Action, Interface, LaunchOptions, ListedGame, Listen, Mode, Overrides, Session, SharedPlayer,
    Strength, read_best_of, read_names,
};
use crate::app::term::{self, Charset, Colours};
use crate::engine::Books;
use crate::game::{Counting, Game, Rules, Seat};
use crate::player::PlayerSpec;
use crate::store::Profile;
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
    #[arg(long, value_name = "POSITION", conflicts_with_all = ["load", "board", "handicap"])]
    moves: Option<String>,

    /// Go on with a saved game, or with the position in a file
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    load: Option<PathBuf>,

    /// Let no move be taken back
    #[arg(long)]
    no_undo: bool,

    /// The players' names, as in Ann,Bo. Two people take turns to start
    #[arg(long, value_name = "NAMES", value_parser = read_names, conflicts_with = "load")]
    names: Option<::std::vec::Vec<String>>,

    /// Play a match of at most so many games, taking turns to start
    #[arg(long, value_name = "N", value_parser = read_best_of, conflicts_with = "load")]
    best_of: Option<u32>,

    #[command(flatten)]
    source: StartFlags,

    #[command(flatten)]
    style: StyleFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

/// The flags that also make sense for a game that is already under way.
#[derive(Args, Debug)]
#[command(next_help_heading = "Play")]
pub(super) struct StyleFlags {
    /// 1 to 20, random, easy, medium, hard, perfect or auto [default: medium; random for
    /// tictactoe; on a terminal, the last one chosen]
    #[arg(long, value_name = "LEVEL")]
    level: Option<Strength>,

    /// Play another program: kaggle:FILE.py, bot:COMMAND or ugi:COMMAND
    #[arg(long, value_name = "PLAYER", conflicts_with = "level")]
    opponent: Option<PlayerSpec>,

    #[command(flatten)]
    bot: BotFlags,

    /// Warn before a move that misses a win or loses within two: everybody, or A, B or a name
    #[arg(long, value_name = "WHO", num_args = 0..=1, default_missing_value = "on")]
    warn: Option<String>,

    /// A head start of 1 to 5 steps, as in B,2 or Bo,2. With auto, as in Bo,2,auto, it moves a step
    /// towards the loser of each game
    #[arg(long, value_name = "WHO,STEPS")]
    handicap: Option<String>,

    /// Whose record the games go into. A pipe keeps a record only with this flag
    #[arg(long, value_name = "NAME")]
    profile: Option<Profile>,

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

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,

    /// Tell the board in words and draw nothing, for a screen reader. A terminal remembers it
    #[arg(long)]
    describe: bool,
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

impl PlayFlags {
    /// The options for a new game.
    pub(super) fn options(
        &self,
        books: &Books,
        is_full_screen: bool,
    ) -> anyhow::Result<LaunchOptions> {
        self.with_game(self.options_for_any_game(books, is_full_screen))
    }

    fn options_for_any_game(&self, books: &Books, is_full_screen: bool) -> LaunchOptions {
        LaunchOptions {
            undo: !self.no_undo,
            counting: self.source.counting(),
            ..self.style.options(books).full_screen(is_full_screen)
        }
    }

    pub(super) fn open(&self, books: &Books, is_full_screen: bool) -> anyhow::Result<Session> {
        let mut options = self.options_for_any_game(books, is_full_screen);
        let Some(path) = &self.load else {
            let mut session = Session::new(self.with_game(options)?);
            self.style.apply_to_game_in(&mut session)?;
            return Ok(session);
        };
        // A save has its own rules. The rule flags are used only if the file holds a bare position.
        options.rules = self.rules.rules().unwrap_or_default();
        (options.mode, options.first) = (self.mode()?, self.first());
        let mut session = Session::new(options);
        session.prepare(&Action::Open(ListedGame::File(path.clone())))?;
        self.check_against_save(&session.view().board.game)?;
        self.style.apply_to_game_in(&mut session)?;
        Ok(session)
    }

    fn with_game(&self, options: LaunchOptions) -> anyhow::Result<LaunchOptions> {
        let (rules, names) = (self.rules.rules()?, self.names.clone().unwrap_or_default());
        let implied_mode = if self.style.opponent.is_some() {
            Some(Mode::Computer)
        } else if names.len() == 2 && self.style.level.is_none() {
            Some(Mode::TwoPlayer)
        } else {
            (rules.variant().facts().against_computer).then_some(Mode::Computer)
        };
        Ok(LaunchOptions {
            variant: self.rules.variant,
            size: self.rules.size,
            connect: self.rules.connect,
            rules,
            mode: self.mode()?.or(implied_mode),
            first: self.first(),
            moves: self.opening(rules)?,
            names,
            best_of: self.best_of,
            ..options
        })
    }

    /// The starting position from `--moves` or `--board`. It stays text, since the player may still
    /// choose other rules at the opening questions.
    fn opening(&self, rules: Rules) -> anyhow::Result<Option<String>> {
        let Some(text) = &self.moves else {
            return Ok(self.source.board(rules)?.map(|game| game.position()));
        };
        match Game::from_position_counting(rules, text, self.source.counting()) {
            Ok(_) if self.source.counting() == Counting::Unsaid => Ok(Some(text.clone())),
            Ok(game) => Ok(Some(game.position())),
            Err(cause) => Err(bad_flags(anyhow!("--moves: {cause}"))),
        }
    }

    fn mode(&self) -> anyhow::Result<Option<Mode>> {
        let conflict = |flag| {
            bad_flags(anyhow!(
                "{flag} is for a game against the computer, but --mode asks for another kind"
            ))
        };
        match (self.mode, self.first) {
            (Some(ModeFlag::Computer), _) | (None, Some(_)) => Ok(Some(Mode::Computer)),
            (Some(_), Some(_)) => Err(conflict("--first")),
            (Some(ModeFlag::TwoPlayer), _) if self.style.opponent.is_some() => {
                Err(conflict("--opponent"))
            }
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

    /// Fails if a flag contradicts the rules or the players of a loaded game. A flag that agrees
    /// with the save is allowed.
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
    pub(super) fn options(&self, books: &Books) -> LaunchOptions {
        LaunchOptions {
            level: self.strength(),
            think_time: self.computer.think_time(),
            seed: self.computer.seed(),
            profile: self.profile.clone(),
            delay: self.delay,
            colours: colours(self.color),
            describe: self.describe,
            ..on_this_machine(books, self.ascii)
        }
    }

    fn strength(&self) -> Option<Strength> {
        match self.opponent {
            Some(PlayerSpec::Level(level)) => Some(Strength::Level(level)),
            Some(PlayerSpec::Auto) => Some(Strength::Auto),
            _ => self.level,
        }
    }

    /// Brings in the flags that override a loaded game, or that need to know its rules or players.
    pub(super) fn apply_to_game_in(&self, session: &mut Session) -> anyhow::Result<()> {
        let mut overrides = Overrides {
            level: self.strength(),
            bot: None,
            warn: self.warn.as_deref(),
            handicap: self.handicap.as_deref(),
        };
        if let Some(PlayerSpec::Program(program)) = &self.opponent {
            let options = self.bot.options(session.options().counting);
            let bot = program.start(session.view().board.game.rules(), options)?;
            overrides.bot = Some(SharedPlayer::new(program.to_string(), bot));
        }
        (session.override_with(overrides)).map_err(|cause| bad_flags(anyhow!(cause)))
    }
}

/// The launch options that depend on the environment: the terminal, its abilities and the data
/// folder.
pub(super) fn on_this_machine(books: &Books, ascii: bool) -> LaunchOptions {
    let is_shown = io::stdout().is_terminal();
    let on_terminal = is_shown && io::stdin().is_terminal();
    LaunchOptions {
        interface: if on_terminal {
            Interface::Console
        } else {
            Interface::Script
        },
        columns: if is_shown {
            term::window().0.into()
        } else {
            80
        },
        charset: match is_shown && !ascii {
            true => term::charset(),
            false => Charset::Ascii,
        },
        data_folder: data_folder(),
        books: books.clone(),
        listen: Listen::ON_EVERY_NETWORK,
        on_terminal,
        colours: colours(ColorChoice::Auto),
        ..LaunchOptions::default()
    }
}

fn colours(choice: ColorChoice) -> Colours {
    let is_unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_usual = !is_unwanted && io::stdout().is_terminal() && term::takes_escapes();
    match (choice, is_usual) {
        (ColorChoice::Always, _) | (ColorChoice::Auto, true) => term::colours(),
        _ => Colours::None,
    }
}
