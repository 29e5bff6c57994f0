//! The line console: the same dialogue on a terminal and in a pipe.

mod dialogue;
mod fall;
mod help;
mod hints;
mod look;
mod moves;
mod obey;
mod picture;
mod puzzles;
mod report;
mod request;
mod review;
mod setup;
mod turns;
mod words;

use std::io::{self, BufWriter, IsTerminal};

use anstream::AutoStream;

use self::dialogue::Dialogue;
use self::look::Look;
use crate::app::session::{Launch, Session};
use crate::coach::{Review, Training};
use crate::text::lines::LineError;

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
    hints_on: bool,
    /// The latest review, which `replay` draws on.
    review: Option<Review>,
}

/// Plays on standard input and output until the player leaves or the input ends.
pub(crate) fn run(session: &mut Session, launch: &Launch) -> anyhow::Result<Exit> {
    Console::on_standard_streams(session, launch).run(Console::open)
}

/// Like [`run`], but it opens with the puzzle that is on the board of `training`.
pub(crate) fn train(
    session: &mut Session,
    launch: &Launch,
    training: Training,
) -> anyhow::Result<Exit> {
    Console::on_standard_streams(session, launch).run(|console| {
        console.serve_puzzles(training)?;
        Err(Detour::Leave)
    })
}

/// What the console prints for a script.
#[cfg(any(fuzzing, test))]
pub(crate) fn transcript(session: &mut Session, script: &[u8]) -> Vec<u8> {
    let (launch, mut output) = (Launch::default(), Vec::new());
    let dialogue = Dialogue::new(script, &mut output, false);
    let _ = Console::new(session, &launch, dialogue, Look::default()).run(Console::open);
    output
}

impl<'a> Console<'a> {
    fn on_standard_streams(session: &'a mut Session, launch: &'a Launch) -> Self {
        let look = Look::detect(launch);
        let typed = look.on_terminal && io::stdin().is_terminal();
        // `look` decides on escape codes. This stream makes them work on older Windows consoles.
        let output = BufWriter::new(AutoStream::always(io::stdout()));
        let dialogue = Dialogue::new(io::stdin().lock(), output, typed);
        Self::new(session, launch, dialogue, look)
    }

    fn new(
        session: &'a mut Session,
        launch: &'a Launch,
        dialogue: Dialogue<'a>,
        look: Look,
    ) -> Self {
        Self {
            session,
            launch,
            dialogue,
            look,
            hints_on: false,
            review: None,
        }
    }

    fn run(mut self, opening: impl FnOnce(&mut Self) -> Step) -> anyhow::Result<Exit> {
        let opened = opening(&mut self);
        let ending = self.converse(opened);
        let flushed = self.dialogue.flush();
        match ending.and(flushed) {
            Err(Detour::Failure(error)) => Err(error),
            Err(Detour::FullScreen) => Ok(Exit::FullScreen),
            _ => Ok(Exit::Done),
        }
    }

    /// A step that ends without a detour is followed by the game's next turn.
    fn converse(&mut self, mut last_step: Step) -> Step {
        loop {
            last_step = match last_step {
                Ok(()) | Err(Detour::Game) => self.take_turn(),
                Err(Detour::Menu) => self.set_up(),
                Err(Detour::Leave) => return self.say_goodbye(),
                Err(Detour::FullScreen | Detour::Failure(_)) => return last_step,
            };
        }
    }

    fn open(&mut self) -> Step {
        self.welcome()?;
        if !self.session.has_started() {
            return Err(Detour::Menu);
        }
        self.report_game_in_hand()
    }
}
