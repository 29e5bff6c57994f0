//! `connect4 book`: computes the opening book.

use super::exit::bad_flags;
use crate::engine::exact::Exact;
use crate::engine::exact::book::grow::{Grower, Status};
use crate::engine::exact::book::{Book, MOST_BYTES};
use crate::engine::{Limit, SolverOptions};
use crate::game::Rules;
use crate::store::atomic;
use anyhow::{Context, ensure};
use clap::Args;
use indicatif::{HumanCount, HumanDuration};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

const EXAMPLES: &str = "\
The program has its book built in, so only its makers need this. The file is saved after every
batch: stop at any time, and the same command carries on.

Examples:
  connect4 book assets/book.bin --memory 8000    go on with the program's own book
  connect4 book new.bin --least-nodes 1000000    a smaller book, from nothing";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct BookArgs {
    /// The book to make, or to go on with
    file: PathBuf,

    /// Beyond eight moves, keep the positions that take this many nodes to solve (fewer will do
    /// at nine and ten moves)
    #[arg(long, value_name = "N", default_value_t = 130_000)]
    least_nodes: u64,

    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    /// The size of the table that all threads share
    #[arg(long, value_name = "MB", default_value_t = SolverOptions::DEFAULT_MEMORY_MB)]
    memory: u64,
}

pub(super) fn run(args: &BookArgs) -> anyhow::Result<ExitCode> {
    let options = SolverOptions::default().memory_mb(args.memory);
    let options = args.threads.map_or(options, |count| options.threads(count));
    let threads = options.checked_threads().map_err(bad_flags)?;
    let table_bytes = options.checked_table_bytes().map_err(bad_flags)?;

    let name = args.file.display();
    let unusable = || format!("cannot go on with {name}");
    let old_bytes = read(&args.file).with_context(unusable)?;
    let old_book = old_bytes.as_deref().map(Book::read).transpose();
    let old_book = old_book.with_context(unusable)?.unwrap_or_default();

    // Without the built-in book, a new one takes none of its scores on trust.
    let exact = Exact::new(Rules::default(), table_bytes, false)?;
    let mut grower = Grower::new(old_book, &exact, threads, args.least_nodes);
    let (started, limit) = (Instant::now(), Limit::none());
    loop {
        // Saving first shows at once if it cannot be done.
        let saved = atomic::write(&args.file, grower.to_bytes());
        saved.with_context(|| format!("cannot write {name}"))?;
        let (time, nodes) = (HumanDuration(started.elapsed()), HumanCount(limit.nodes()));
        writeln!(
            io::stdout(),
            "{} ({time}, {nodes} nodes)",
            describe(&grower.status())
        )?;
        if !grower.step(&limit) {
            writeln!(io::stdout(), "The book is finished.")?;
            return Ok(ExitCode::SUCCESS);
        }
    }
}

/// The file's bytes, if there is such a file.
fn read(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "it is larger than a book's 4 MB");
    Ok(Some(bytes))
}

fn describe(status: &Status) -> String {
    let entries = HumanCount(status.entries as u64);
    let next = match (status.missing, status.unexpanded) {
        (0, 0) => String::new(),
        (0, count) => format!("; {} to look beyond", HumanCount(count as u64)),
        (missing, _) => format!("; {} of eight moves to go", HumanCount(missing as u64)),
    };
    format!("{entries} positions{next}")
}
