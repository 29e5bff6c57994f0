//! Starts a program, asks it for moves, and stops it.

use super::fault::{Fault, quoted_line};
use super::move_form::MoveForm;
use super::options::{ProgramOptions, settings};
use super::process::Process;
use super::spec::{Program, Protocol};
use super::{command, kaggle, line, ugi};
use crate::engine::Limit;
use crate::game::{Game, Rules, Square};
use crate::player::{Choice, Player, PlayerError};
use crate::text::sanitize;

impl Program {
    /// Starts the program for a game under `rules`. Dropping the player stops it.
    pub(crate) fn start(
        &self,
        rules: Rules,
        options: ProgramOptions,
    ) -> Result<Box<dyn Player>, PlayerError> {
        let mut bot = Bot {
            program: self.clone(),
            options,
            running: None,
        };
        bot.running = Some(bot.run(rules, &Limit::none())?);
        Ok(Box::new(bot))
    }
}

/// A program as a player. It is restarted after a fault, a cancelled move or a change of rules.
struct Bot {
    program: Program,
    options: ProgramOptions,
    running: Option<BotRun>,
}

/// One run of a program, which knows one set of rules.
struct BotRun {
    process: Process,
    rules: Rules,
    /// The game as it stood after its last move.
    last_seen: Option<Game>,
    /// How a UGI engine writes moves, once that is known.
    form: Option<MoveForm>,
}

impl Bot {
    fn run(&self, rules: Rules, limit: &Limit) -> Result<BotRun, PlayerError> {
        let (program, options) = (&self.program, self.options);
        let environment = settings(rules, options).map(|(name, value)| {
            let name = name.to_ascii_uppercase().replace('-', "_");
            (format!("CONNECT4_{name}"), value)
        });
        let start = |words: &[String]| Process::start(words, &environment, options.show_stderr);
        let first_word = &program.words[0];
        let process = match program.protocol {
            Protocol::Kaggle => kaggle::start(first_word, rules, &start),
            _ => start(&program.words).map_err(|cause| command::explain(first_word, cause)),
        };
        let refusal = |cause| PlayerError::CannotStart(format!("cannot start {program}: {cause}"));
        let mut process = process.map_err(|cause| refusal(sanitize::io_cause(&cause)))?;
        // A file that does not load is one error, and not a forfeit of every game.
        if program.protocol == Protocol::Kaggle {
            match kaggle::load(&mut process, rules, options, limit) {
                Ok(()) => {}
                Err(Fault::Cancelled) => return Err(PlayerError::Cancelled),
                Err(fault) => return Err(refusal(format!("it {}", self.stop(process, &fault)))),
            }
        }
        Ok(BotRun {
            process,
            rules,
            last_seen: None,
            form: None,
        })
    }

    fn ask(&self, running: &mut BotRun, game: &Game, limit: &Limit) -> Result<Square, Fault> {
        let (process, options) = (&mut running.process, self.options);
        let is_first_move = running.last_seen.is_none();
        let is_new_game = !(running.last_seen.as_ref()).is_some_and(|seen| follows(game, seen));
        match self.program.protocol {
            Protocol::Line => line::ask(process, game, options, limit),
            Protocol::Ugi => {
                let mut engine = ugi::Engine {
                    process,
                    form: &mut running.form,
                    options,
                    limit,
                };
                if is_first_move {
                    engine.greet(game.rules())?;
                }
                engine.ask(game, is_new_game)
            }
            Protocol::Kaggle if is_new_game => {
                if !is_first_move {
                    kaggle::load(process, game.rules(), options, limit)?;
                }
                kaggle::ask_first(process, game, options, limit)
            }
            Protocol::Kaggle => kaggle::ask(process, game, options, limit),
        }
    }

    /// Kills a program for a fault, and says what it did in words that follow its name.
    fn stop(&self, process: Process, fault: &Fault) -> String {
        let mut parts = vec![fault.to_string()];
        if self.program.protocol == Protocol::Line {
            parts.extend(line::advice(fault, &self.program.words).map(String::from));
        }
        let last_words = process.kill();
        // An agent's fault already holds the end of its traceback.
        if let Some(line) = last_words.filter(|_| !matches!(fault, Fault::Agent(_))) {
            parts.push(format!("its standard error ends {}", quoted_line(&line)));
        }
        parts.join("; ")
    }

    /// Lets a program that has done nothing wrong end by itself.
    fn dismiss(&mut self) {
        if let Some(BotRun { process, .. }) = self.running.take() {
            if self.program.protocol == Protocol::Ugi {
                let _ = process.send("quit\n".to_owned());
            }
            process.close();
        }
    }
}

/// Whether `game` is `earlier` and one more move.
fn follows(game: &Game, earlier: &Game) -> bool {
    let before_last = game.moves().split_last().map(|(_, moves)| moves);
    before_last == Some(earlier.moves()) && game.start() == earlier.start()
}

impl Player for Bot {
    fn choose(&mut self, game: &Game, limit: &Limit) -> Result<Choice, PlayerError> {
        if game.is_over() || limit.is_cancelled() {
            return Err(PlayerError::Cancelled);
        }
        let same_rules = |running: &mut BotRun| running.rules == game.rules();
        let mut running = match self.running.take_if(same_rules) {
            Some(running) => running,
            None => {
                self.dismiss();
                self.run(game.rules(), limit)?
            }
        };
        // Only a run that has answered is kept, so no late answer can meet the next question.
        match self.ask(&mut running, game, limit) {
            Ok(square) => {
                running.last_seen = game.after(square).ok();
                self.running = Some(running);
                Ok(square.into())
            }
            Err(Fault::Cancelled) => Err(PlayerError::Cancelled),
            Err(fault) => Err(PlayerError::Failed(format!(
                "in position {}, {} {}",
                game.position_counting(self.options.counting),
                self.program,
                self.stop(running.process, &fault)
            ))),
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.dismiss();
    }
}
