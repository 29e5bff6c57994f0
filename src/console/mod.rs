//! The line console: the same dialogue on a terminal and in a pipe.

mod dialogue;
mod fall;
mod help;
mod look;
mod obey;
mod picture;
mod report;
mod request;
mod setup;
mod turns;
mod words;

use std::io::{self, BufWriter, IsTerminal};

use anstream::AutoStream;

use self::dialogue::Dialogue;
use self::look::Look;
use crate::lines::LineError;
use crate::session::{Launch, Session};

/// Something that breaks off the question being asked, and says where to go instead.
#[derive(Debug)]
enum Detour {
    /// To the opening question.
    Menu,
    /// To the game on the board, whatever state it is in now.
    Game,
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

type Step<T = ()> = Result<T, Detour>;

impl From<io::Error> for Detour {
    fn from(error: io::Error) -> Self {
        Self::Failure(anyhow::Error::new(error).context("cannot write the output"))
    }
}

impl From<LineError> for Detour {
    fn from(error: LineError) -> Self {
        Self::Failure(error.into())
    }
}

struct Console<'a> {
    session: &'a mut Session,
    launch: &'a Launch,
    dialogue: Dialogue<'a>,
    look: Look,
}

/// Plays on standard input and output until the player leaves or the input ends.
pub(crate) fn run(session: &mut Session, launch: &Launch) -> anyhow::Result<Exit> {
    let look = Look::detect(launch);
    let typed = look.on_terminal && io::stdin().is_terminal();
    // `look` decides on escape codes. This stream makes them work on older Windows consoles.
    let output = BufWriter::new(AutoStream::always(io::stdout()));
    let console = Console {
        session,
        launch,
        dialogue: Dialogue::new(io::stdin().lock(), output, typed),
        look,
    };
    console.run()
}

impl Console<'_> {
    fn run(mut self) -> anyhow::Result<Exit> {
        let ending = self.converse();
        let flushed = self.dialogue.flush();
        match ending.and(flushed) {
            Err(Detour::Failure(error)) => Err(error),
            Err(Detour::FullScreen) => Ok(Exit::FullScreen),
            _ => Ok(Exit::Done),
        }
    }

    fn converse(&mut self) -> Step {
        let mut next = self.open()?;
        loop {
            let ending = match next {
                Detour::Menu => self.set_up(),
                Detour::Game => self.take_turn(),
                Detour::Leave => return self.say_goodbye(),
                Detour::FullScreen | Detour::Failure(_) => return Err(next),
            };
            next = ending.err().unwrap_or(Detour::Game);
        }
    }

    fn open(&mut self) -> Step<Detour> {
        self.welcome()?;
        if !self.session.has_started() {
            return Ok(Detour::Menu);
        }
        self.report_game_in_hand()?;
        Ok(Detour::Game)
    }
}
