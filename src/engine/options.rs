//! How much of the machine a solver may use, and why one may be refused.

use super::{memory, no_gravity};
use crate::game::Rules;
use std::io;

const MEGABYTE: u64 = 1 << 20;

/// The settings of a [`Solver`](super::Solver). The default is every core, 256 MB and the book.
///
/// ```
/// use connect4::engine::{Solver, SolverOptions};
/// use connect4::game::Rules;
///
/// let options = SolverOptions::default().threads(1).memory_mb(16);
/// let solver = Solver::with_options(Rules::default(), options)?;
/// assert_eq!(solver.threads(), 1);
/// # Ok::<(), connect4::engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct SolverOptions {
    threads: Option<usize>,
    memory_mb: u64,
    pub(super) book: bool,
}

/// Why a [`Solver`](super::Solver) could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is past the solver's limit.
    #[error(
        "a {}x{} board is too big to solve exactly: {}",
        .0.width(), .0.height(), size_limit(.0)
    )]
    BoardTooBig(Rules),
    /// The number of threads is zero, or more than any machine has use for.
    #[error("cannot search on {0} threads: choose 1 to {max}", max = SolverOptions::MAX_THREADS)]
    Threads(usize),
    /// The table was given no memory.
    #[error("the table needs at least 1 MB of memory")]
    NoMemory,
    /// The table would not fit in the machine.
    #[error("cannot use {asked_mb} MB of memory: this machine has {machine_mb} MB")]
    #[non_exhaustive]
    TooMuchMemory {
        /// The size asked for.
        asked_mb: u64,
        /// The memory of the machine, or of the container that the program runs in.
        machine_mb: u64,
    },
    /// The operating system would not hand over the memory for even the smallest table.
    #[error("the system refused the memory for the table")]
    Allocation(#[source] io::Error),
}

impl SolverOptions {
    pub(crate) const DEFAULT_MEMORY_MB: u64 = 256;
    pub(crate) const MAX_THREADS: usize = 256;

    /// Searches one position on this many threads, from 1 to 256.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Caps the tables at this many megabytes. Memory is touched only as the search needs it.
    /// If the system refuses so much they are smaller, and the answers are the same.
    pub fn memory_mb(self, memory_mb: u64) -> Self {
        Self { memory_mb, ..self }
    }

    /// Whether to look positions up in the opening book. The answers are the same either way.
    pub fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    pub(crate) fn checked_threads(&self) -> Result<usize, SetupError> {
        match self.threads {
            Some(threads @ 1..=Self::MAX_THREADS) => Ok(threads),
            Some(threads) => Err(SetupError::Threads(threads)),
            None => Ok(Self::every_core()),
        }
    }

    /// The number of threads that uses the whole machine.
    pub(crate) fn every_core() -> usize {
        let cores = super::cores();
        cores.min(Self::MAX_THREADS)
    }

    pub(crate) fn checked_table_bytes(&self) -> Result<usize, SetupError> {
        let asked_mb = self.memory_mb;
        if asked_mb == 0 {
            return Err(SetupError::NoMemory);
        }
        // Asking the system takes as long as solving many easy positions, so modest sizes skip it.
        if asked_mb > Self::DEFAULT_MEMORY_MB {
            let bytes = memory::machine_bytes().unwrap_or(u64::MAX);
            let machine_mb = bytes.min(isize::MAX as u64) / MEGABYTE;
            if asked_mb > machine_mb {
                return Err(SetupError::TooMuchMemory {
                    asked_mb,
                    machine_mb,
                });
            }
        }
        Ok((asked_mb * MEGABYTE) as usize)
    }
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self {
            threads: None,
            memory_mb: Self::DEFAULT_MEMORY_MB,
            book: true,
        }
    }
}

fn size_limit(rules: &Rules) -> String {
    if rules.has_gravity() {
        let bits = rules.width() * (rules.height() + 1);
        format!("columns x (rows + 1) is {bits}, and the limit is 128")
    } else {
        let (cells, most) = (rules.cells(), no_gravity::MAX_CELLS);
        format!("it has {cells} cells, and without gravity the limit is {most}")
    }
}
