//! Another program as a player.

mod command;
mod failure;
mod line;
mod process;
#[cfg(all(test, unix))]
mod tests;
mod ugi;
mod watchdog;

use super::{BadPlayer, Choice, Player, PlayerError};
use crate::engine::Limit;
use crate::game::{Counting, Game, Rules, Square};
use crate::text::sanitize;
pub(crate) use failure::Failure;
use failure::Fault;
use process::Process;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A command and the protocol that it speaks: `bot:COMMAND` or `ugi:COMMAND`.
///
/// It has no serde traits, so that no file can ever name something to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    protocol: Protocol,
    /// The whole name as it was given, safe to print.
    name: String,
    /// The executable and its arguments. There is at least one word.
    words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Protocol {
    Line,
    Ugi,
}

/// How programs are run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProgramOptions {
    /// How long a program may take over a move.
    pub(crate) move_time: Duration,
    /// How it numbers the bins.
    pub(crate) counting: Counting,
    /// Is handed each line of its standard error, safe to print. Without this, only the last line
    /// is seen, in a [`Failure`].
    pub(crate) show_stderr: Option<fn(&str)>,
}

impl Program {
    /// Starts the program for a game under `rules`. Dropping the player stops it.
    pub(crate) fn start(
        &self,
        rules: Rules,
        options: ProgramOptions,
    ) -> Result<Box<dyn Player>, PlayerError> {
        Ok(Box::new(Bot {
            running: Some(Running::start(self, rules, options)?),
            program: self.clone(),
            options,
        }))
    }
}

impl FromStr for Program {
    type Err = BadPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unknown = || BadPlayer::Unknown(text.to_owned());
        let (prefix, command) = text.split_once(':').ok_or_else(unknown)?;
        let protocol = match prefix.to_ascii_lowercase().as_str() {
            "bot" => Protocol::Line,
            "ugi" => Protocol::Ugi,
            _ => return Err(unknown()),
        };
        let words = command::split(command).ok_or(BadPlayer::OpenQuote)?;
        if words.is_empty() {
            return Err(BadPlayer::NoCommand);
        }
        Ok(Self {
            protocol,
            name: sanitize::printable(text),
            words,
        })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// A program in its seat, which is started again whenever it has to be.
struct Bot {
    program: Program,
    options: ProgramOptions,
    running: Option<Running>,
}

/// One run of a program, which knows one set of rules.
struct Running {
    process: Process,
    rules: Rules,
    /// The game that it was last asked about.
    last_asked: Option<Game>,
}

impl Running {
    fn start(
        program: &Program,
        rules: Rules,
        options: ProgramOptions,
    ) -> Result<Self, PlayerError> {
        let environment = settings(rules, options).map(|(name, value)| {
            let name = name.to_ascii_uppercase().replace('-', "_");
            (format!("CONNECT4_{name}"), value)
        });
        let process = Process::start(&program.words, &environment, options.show_stderr);
        let cannot_start = |cause| PlayerError::CannotStart {
            program: program.clone(),
            cause: command::explain(&program.words[0], cause),
        };
        Ok(Self {
            process: process.map_err(cannot_start)?,
            rules,
            last_asked: None,
        })
    }
}

/// What a program has to know about the game, by the names of our flags.
fn settings(rules: Rules, options: ProgramOptions) -> [(&'static str, String); 4] {
    [
        ("variant", rules.variant().to_string()),
        ("size", rules.size().to_string()),
        ("connect", rules.connect().to_string()),
        ("count-from", options.counting.first_bin().to_string()),
    ]
}

impl Bot {
    fn ask(&self, running: &mut Running, game: &Game, limit: &Limit) -> Result<Square, Fault> {
        let last_asked = running.last_asked.replace(game.clone());
        let process = &mut running.process;
        let word = match self.program.protocol {
            Protocol::Line => line::ask(process, game, self.options, limit)?,
            Protocol::Ugi => ugi::ask(process, game, last_asked.as_ref(), self.options, limit)?,
        };
        let counting = self.options.counting;
        let square = counting.parse_move(game, &word);
        square.map_err(|cause| Fault::Illegal(counting.explain(&cause)))
    }

    /// Lets a program that has done nothing wrong end by itself.
    fn dismiss(&mut self) {
        if let Some(Running { process, .. }) = self.running.take() {
            if self.program.protocol == Protocol::Ugi {
                let _ = process.send("quit\n".to_owned());
            }
            process.close();
        }
    }
}

impl Player for Bot {
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError> {
        if game.is_over() || limit.is_cancelled() {
            return Err(PlayerError::Cancelled);
        }
        let same_rules = |running: &mut Running| running.rules == game.rules();
        let mut running = match self.running.take_if(same_rules) {
            Some(running) => running,
            None => {
                self.dismiss();
                Running::start(&self.program, game.rules(), self.options)?
            }
        };
        // Only a run that has answered is kept, so no late answer can meet the next question.
        match self.ask(&mut running, game, limit) {
            Ok(square) => {
                self.running = Some(running);
                Ok(Choice {
                    square,
                    proof: None,
                })
            }
            Err(Fault::Cancelled) => Err(PlayerError::Cancelled),
            Err(fault) => Err(PlayerError::Failed(Box::new(Failure {
                program: self.program.clone(),
                position: game.position_counting(self.options.counting),
                fault,
                last_words: running.process.kill(),
            }))),
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.dismiss();
    }
}
