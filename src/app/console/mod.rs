//! The line console: the same dialogue on a terminal and in a pipe.

mod analysis;
mod board;
mod coaching;
mod dialogue;
mod fall;
mod files;
mod help;
mod look;
mod moves;
mod paste;
mod picture;
mod practice;
mod prompts;
mod questions;
mod report;
mod settings;
mod turns;
mod typed_line;
mod vocabulary;
mod words;
mod work;

use std::cell::Cell;
use std::io::{self, BufWriter, IsTerminal};

use anstream::AutoStream;

pub(crate) use self::coaching::review_text;
use self::dialogue::Dialogue;
use self::look::Look;
use crate::app::session::{ActivityKind, Command, Session};
use crate::app::wording::description;
use crate::game::Game;
use crate::text::lines::LineError;

/// Something that breaks off the question being asked.
#[derive(Debug)]
enum Interrupt {
    /// The session has moved on, and the question no longer stands.
    Changed,
    Leave,
    FullScreen,
    Failure(anyhow::Error),
}

/// How the player left the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done,
    /// The session is to go on in the full-screen view.
    FullScreen,
}

type Flow<T = ()> = Result<T, Interrupt>;

impl From<io::Error> for Interrupt {
    fn from(error: io::Error) -> Self {
        Self::Failure(anyhow::Error::new(error).context("cannot write the output"))
    }
}

impl From<LineError> for Interrupt {
    fn from(error: LineError) -> Self {
        Self::Failure(error.into())
    }
}

struct Console<'a> {
    session: &'a mut Session,
    dialogue: Dialogue<'a>,
    look: Look,
    /// The board that a listener knows of.
    last_described: Cell<Option<Game>>,
}

/// Plays on standard input and output until the player leaves or the input ends.
pub(crate) fn run(session: &mut Session) -> anyhow::Result<Exit> {
    let look = Look::detect(session.options(), session.choices().describes);
    let typed = look.on_terminal && io::stdin().is_terminal();
    // `look` decides on escape codes. This stream makes them work on older Windows consoles.
    let output = BufWriter::new(AutoStream::always(io::stdout()));
    let mut dialogue = Dialogue::new(io::stdin().lock(), output, typed);
    // The editor writes its whole line again for every key, and a screen reader would repeat it.
    if !look.describes {
        dialogue.edit_lines(&vocabulary::names(), &["save", "load"]);
    }
    Console {
        session,
        dialogue,
        look,
        last_described: Cell::default(),
    }
    .run()
}

/// What the console prints for a script, which may count as `typed` by a person.
#[cfg(any(fuzzing, test))]
pub(crate) fn transcript(session: &mut Session, script: &[u8], typed: bool) -> String {
    let mut output = Vec::new();
    let console = Console {
        look: Look {
            describes: session.choices().describes,
            ..Look::default()
        },
        last_described: Cell::default(),
        session,
        dialogue: Dialogue::new(script, &mut output, typed),
    };
    let _ = console.run();
    String::from_utf8(output).unwrap()
}

impl Console<'_> {
    fn run(mut self) -> anyhow::Result<Exit> {
        let ending = self.converse();
        let flushed = self.dialogue.flush();
        match ending.and(flushed) {
            Err(Interrupt::Failure(error)) => Err(error),
            Err(Interrupt::FullScreen) => Ok(Exit::FullScreen),
            _ => Ok(Exit::Done),
        }
    }

    fn converse(&mut self) -> Flow {
        let mut last_step = self.open();
        loop {
            last_step = match last_step {
                Ok(()) | Err(Interrupt::Changed) => self.next_step(),
                Err(Interrupt::Leave) => return self.say_goodbye(),
                Err(Interrupt::FullScreen | Interrupt::Failure(_)) => return last_step,
            };
        }
    }

    /// Tells of whatever the flags have already brought about.
    fn open(&mut self) -> Flow {
        if let ActivityKind::Idle | ActivityKind::Game = self.session.activity() {
            self.welcome()?;
        }
        if self.look.describes {
            self.tell(description::WORDS.to_owned())?;
        }
        let events = self.session.take_events();
        self.report(&events)?;
        if self.session.activity() == ActivityKind::Idle {
            self.command(Command::New)?;
        }
        Ok(())
    }

    /// Does the one thing that the session calls for next.
    fn next_step(&mut self) -> Flow {
        if self.session.task().is_some() {
            return self.work();
        }
        match self.session.activity() {
            ActivityKind::Idle => Err(Interrupt::Leave),
            ActivityKind::Setup(question) => self.put_question(question),
            ActivityKind::Game => self.take_turn(),
            ActivityKind::Analysis => self.ask_for_move(),
            ActivityKind::Exercise => self.practise(),
        }
    }
}
