//! The ways in which a program misbehaves.

use super::spec::Program;
use crate::text::sanitize;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// What a program did wrong, and in which position.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(super) program: Program,
    pub(super) position: String,
    pub(super) fault: Fault,
    /// The last line of its standard error, if nobody has seen that.
    pub(super) last_words: Option<String>,
}

/// Why a question got no move. Each message follows the program's name.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("was called off")]
    Cancelled,
    #[error("ended without answering ({0})")]
    Exited(ExitStatus),
    #[error("closed its output without answering")]
    ClosedOutput,
    #[error(
        "gave no {wanted} within {} s: it must flush its output after each line, \
         and --bot-time gives it longer",
        time.as_secs_f64()
    )]
    Silent {
        wanted: &'static str,
        time: Duration,
    },
    #[error("does not read its input")]
    NotReading,
    #[error("flooded its output with a line of over 1 MB")]
    EndlessLine,
    #[error(
        "wrote {} unasked: it must answer with one line, and print anything else on standard error",
        sanitize::quoted(.0)
    )]
    Unasked(String),
    #[error("gave no legal move: {0}")]
    Illegal(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, program, fault) = (&self.position, &self.program, &self.fault);
        write!(f, "in position {position}, {program} {fault}")?;
        match &self.last_words {
            Some(words) => write!(f, "; its standard error ends \"{words}\""),
            None => Ok(()),
        }
    }
}
