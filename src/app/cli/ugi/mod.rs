//! `connect4 ugi`: the computer as an engine for the Universal Game Interface.

mod go;
mod search;
mod settings;

use super::computer_flags::ComputerFlags;
use super::rule_flags::RuleFlags;
use crate::engine::Books;
use crate::game::{Game, Outcome, Side};
use crate::player::{Computer, Level};
use crate::text::lines::Lines;
use crate::text::sanitize;
use anyhow::{anyhow, bail, ensure};
use clap::Args;
use go::Go;
use search::UgiSearch;
use settings::UgiOptions;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
A referee such as cutegames sends commands on standard input. The flags set the options' defaults.

Examples:
  connect4 ugi --level 12
  printf 'ugi\\nposition startpos moves 4 4\\ngo movetime 100\\n' | connect4 ugi";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct UgiArgs {
    /// random, easy, medium, hard, perfect, or a step from 1 to 20
    #[arg(long, value_name = "LEVEL", default_value_t = Level::Perfect)]
    level: Level,

    /// Write moves as letters: d and not 4. Both are read
    #[arg(long)]
    letters: bool,

    #[command(flatten)]
    computer: ComputerFlags,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &UgiArgs, books: &Books) -> anyhow::Result<ExitCode> {
    let mut engine = UgiServer {
        settings: UgiOptions::new(args)?,
        computer: args.computer.computer(args.level, books),
        position: "startpos".to_owned(),
        search: None,
    };
    for line in Lines::new(io::stdin().lock()) {
        let line = line?;
        let text = line.content().to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        if words == ["quit"] {
            engine.stop();
            break;
        }
        // A referee is never left without its engine over one bad command.
        if let Err(error) = engine.run_command(&words) {
            complain(&error)?;
        }
    }
    engine.finish_search();
    Ok(ExitCode::SUCCESS)
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn complain(error: &anyhow::Error) -> io::Result<()> {
    let message = sanitize::printable(&format!("{error:#}"));
    say(&format!("info string error: {message}"))
}

struct UgiServer {
    settings: UgiOptions,
    computer: Computer,
    /// The last `position`, and any `moves` since. It is read afresh, under the rules of the moment.
    position: String,
    search: Option<UgiSearch>,
}

impl UgiServer {
    fn run_command(&mut self, words: &[&str]) -> anyhow::Result<()> {
        match words {
            [] => {}
            ["ugi"] => self.introduce()?,
            ["isready"] => {
                if let Err(error) = self.settings.rules.rules() {
                    complain(&error)?;
                }
                say("readyok")?;
            }
            ["setoption", "name", name, "value", value @ ..] => {
                self.settings
                    .set(name, &value.join(" "), &mut self.computer)?;
            }
            ["setoption", ..] => bail!("write setoption name NAME value VALUE"),
            ["uginewgame"] => self.position = "startpos".to_owned(),
            ["position", position @ ..] => {
                self.position = position.join(" ");
                self.game()?;
            }
            ["moves", moves @ ..] => {
                if !self.position.contains(" moves") {
                    self.position += " moves";
                }
                self.position += &format!(" {}", moves.join(" "));
                self.game()?;
            }
            ["query", question @ ..] => self.answer(&question.join(" "))?,
            ["go", limits @ ..] => self.go(limits)?,
            ["stop"] => self.stop(),
            _ => bail!(sanitize::is_not(&words.join(" "), "a command")),
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        say(concat!("id name connect4 ", env!("CARGO_PKG_VERSION")))?;
        say(concat!("id author ", env!("CARGO_PKG_AUTHORS")))?;
        for option in &self.settings.announced {
            say(&format!("option name {option}"))?;
        }
        say("ugiok")
    }

    fn game(&self) -> anyhow::Result<Game> {
        let (rules, counting) = (self.settings.rules.rules()?, self.settings.counting);
        let (start, moves) = (self.position.split_once(" moves")).unwrap_or((&self.position, ""));
        let mut game = match start.strip_prefix("fen ") {
            Some(fen) => Game::from_position_counting(rules, fen, counting)?,
            None if start == "startpos" => Game::new(rules),
            None => bail!("write position startpos or position fen FEN, and then any moves"),
        };
        for (number, word) in (1..).zip(moves.split_whitespace()) {
            let square = counting.parse_move(&game, word);
            let refusal = |cause| anyhow!("move {number}: {}", counting.explain(&cause));
            game.play(square.map_err(refusal)?)?;
        }
        Ok(game)
    }

    /// Every query gets a response. An impossible position is a game that ended with no result,
    /// which is how a referee that knows no rules comes to stop after an illegal move.
    fn answer(&self, question: &str) -> anyhow::Result<()> {
        let game = self.game().ok();
        let truth = |is_true| if is_true { "true" } else { "false" };
        let response = match question {
            "p1turn" => truth(game.is_some_and(|game| game.side_to_move() == Side::First)),
            "gameover" => truth(game.is_none_or(|game| game.is_over())),
            "result" => match game.and_then(|game| game.outcome()) {
                Some(Outcome::Win(Side::First)) => "p1win",
                Some(Outcome::Win(Side::Second)) => "p2win",
                Some(Outcome::Draw) => "draw",
                None => "none",
            },
            _ => "unknown",
        };
        Ok(say(&format!("response {response}"))?)
    }

    /// Every `go` gets a `bestmove`, which is `none` if there can be no search.
    fn go(&mut self, limits: &[&str]) -> io::Result<()> {
        self.finish_search();
        self.start_search(limits).or_else(|error| {
            complain(&error)?;
            say("bestmove none")
        })
    }

    fn start_search(&mut self, limits: &[&str]) -> anyhow::Result<()> {
        let game = self.game()?;
        ensure!(!game.is_over(), "the game is already over");
        let go = Go::parse(limits, game.current())?;
        let form = self.settings.move_form();
        self.search = Some(UgiSearch::start(self.computer.fork(), game, go, form)?);
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(search) = &self.search {
            search.stop();
        }
        self.finish_search();
    }

    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            search.finish();
        }
    }
}
