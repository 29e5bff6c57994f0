//! Turns the way a command ended into a message and an exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::text::sanitize;

const USAGE_STATUS: u8 = 2;

/// A fault in the flags, as opposed to a failure while doing what they ask.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
struct BadFlags(anyhow::Error);

/// Marks an error as the fault of the flags, which makes the exit status 2.
pub(super) fn bad_flags(cause: impl Into<anyhow::Error>) -> anyhow::Error {
    BadFlags(cause.into()).into()
}

/// A failure and its causes on one line that is safe to print.
pub(super) fn describe(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn std::error::Error + 'static)| {
        (cause.downcast_ref()).map_or_else(|| cause.to_string(), sanitize::io_cause)
    };
    let causes: Vec<_> = error.chain().map(words).collect();
    sanitize::printable(&causes.join(": "))
}

/// Writes one line about a failure on standard error.
pub(super) fn report(error: &anyhow::Error) {
    let message = describe(error);
    // If standard error cannot be written either, the exit status still reports the failure.
    let _ = writeln!(io::stderr(), "error: {message}");
}

pub(super) fn status(ending: anyhow::Result<ExitCode>) -> ExitCode {
    match ending {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report(&error);
            if error.is::<BadFlags>() {
                ExitCode::from(USAGE_STATUS)
            } else {
                ExitCode::FAILURE
            }
        }
    }
}

/// Whether the error is a broken pipe. That is no failure: the reader has simply seen enough, as in
/// `connect4 | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error
        .chain()
        .filter_map(<dyn std::error::Error>::downcast_ref);
    io_errors.any(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe)
}
