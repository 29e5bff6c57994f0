//! Starts a program, asks it for moves, and stops it.

use super::failure::{Failure, Fault};
use super::options::{ProgramOptions, settings};
use super::process::Process;
use super::spec::{Program, Protocol};
use super::{command, line, ugi};
use crate::engine::Limit;
use crate::game::{Game, Rules, Square};
use crate::player::{Choice, Player, PlayerError};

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
