//! `connect4 book`: computes an opening book. Books in the data folder are found here too.

use super::exit::bad_flags;
use super::rule_flags::RuleFlags;
use crate::engine::exact::book::{self, Book, BookSource, DEEPEST, MOST_BYTES};
use crate::engine::exact::grow::{Contents, Grower, Status};
use crate::engine::{Limit, SetupError, Solver, SolverOptions};
use crate::game::Rules;
use crate::store::atomic;
use crate::store::autosave::data_folder;
use crate::text::sanitize;
use anyhow::{Context, anyhow, ensure};
use clap::Args;
use indicatif::{HumanCount, HumanDuration};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::Instant;

const USUAL_DEPTH: u32 = 4;

const EXAMPLES: &str = "\
A book holds the exact scores of early positions, so that they need no search. Books for the
classic game, Plus, Diag and the smaller classic boards are built in. One for other rules is used
once it is in the data folder, where it goes unless you name a file.

It is saved after every batch: stop at any time, and the same command carries on.

Examples:
  connect4 book --size 8x5                       a book for 8x5, in the data folder
  connect4 book --variant plus --depth 8         a deeper one than is built in
  connect4 book assets/book.bin --memory 8000    go on with the program's own book";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct BookArgs {
    /// The book to make, or to go on with [default: one in the data folder]
    file: Option<PathBuf>,

    /// Keep every position of up to this many moves [default: as the book has it, or else 4]
    #[arg(long, value_name = "MOVES", value_parser = clap::value_parser!(u32).range(..=i64::from(DEEPEST)))]
    depth: Option<u32>,

    /// Beyond that depth, keep the positions that take this many nodes to solve (fewer will do for
    /// the next two moves)
    #[arg(long, value_name = "N", default_value_t = 130_000)]
    least_nodes: u64,

    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    /// The memory for the solver's tables, for all threads together
    #[arg(long, value_name = "MB", default_value_t = SolverOptions::DEFAULT_MEMORY_MB)]
    memory: u64,

    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(args: &BookArgs) -> anyhow::Result<ExitCode> {
    let rules = args.rules.rules()?;
    if !rules.has_gravity() {
        return Err(bad_flags(anyhow!(
            "only games with gravity have opening books"
        )));
    } else if !Solver::supports(rules) {
        return Err(bad_flags(SetupError::BoardTooBig(rules)));
    }
    let options = SolverOptions::default().memory_mb(args.memory);
    let options = args.threads.map_or(options, |count| options.threads(count));
    let threads = options.checked_threads().map_err(bad_flags)?;
    let table_bytes = options.checked_table_bytes().map_err(bad_flags)?;

    let path = match &args.file {
        Some(path) => path.clone(),
        None => usual_path(rules)
            .context("there is no data folder: name a file, or set CONNECT4_HOME")?,
    };
    let name = shown(&path);
    let old_book = read_whole(&path, rules).with_context(|| format!("cannot go on with {name}"))?;
    let old_depth = old_book.as_ref().map(Book::full_depth);
    let contents = Contents {
        rules,
        full_depth: args.depth.or(old_depth).unwrap_or(USUAL_DEPTH),
        least_nodes: args.least_nodes,
    };
    let search = Grower::search(rules, table_bytes, threads)?;
    let mut grower =
        Grower::new(contents, old_book.as_ref(), search, threads).map_err(bad_flags)?;
    if let (None, Some(folder)) = (&args.file, path.parent()) {
        fs::create_dir_all(folder).with_context(|| format!("cannot write {name}"))?;
    }
    writeln!(io::stdout(), "The book for {rules} is {name}.")?;
    let (started, limit) = (Instant::now(), Limit::none());
    loop {
        // The book is saved before the first search too, so that an unwritable path fails at once.
        atomic::write(&path, grower.to_bytes()).with_context(|| format!("cannot write {name}"))?;
        let (time, nodes) = (HumanDuration(started.elapsed()), HumanCount(limit.nodes()));
        let status = describe(&grower.status(), contents.full_depth);
        writeln!(io::stdout(), "{status} ({time}, {nodes} nodes)")?;
        if !grower.step(&limit) {
            writeln!(io::stdout(), "The book is finished.")?;
            return Ok(ExitCode::SUCCESS);
        }
    }
}

/// The books in the data folder. Each is opened once, when a solver first asks for it.
#[derive(Debug, Default)]
pub(super) struct FolderBooks(Mutex<Vec<(PathBuf, BookOrRefusal)>>);

type BookOrRefusal = Result<Arc<Book>, String>;

impl FolderBooks {
    /// Warns about books that could not be used, in whole or in part. Call it at the end of the
    /// run, since earlier the warning would appear in the middle of a game.
    pub(super) fn warn_of_refusals(&self) {
        for (path, book) in self.0.lock().iter().flat_map(|opened| opened.iter()) {
            let name = shown(path);
            let warning = match book {
                Err(cause) => format!("{name} was not used: {cause}"),
                Ok(book) if book.found_damage() => {
                    format!("part of {name} was not used: it is damaged")
                }
                Ok(_) => continue,
            };
            // If standard error cannot be written, there is nowhere left to report that.
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
    }
}

impl BookSource for FolderBooks {
    fn book(&self, rules: Rules) -> Option<Arc<Book>> {
        let (path, mut opened) = (usual_path(rules)?, self.0.lock().ok()?);
        if let Some((_, book)) = opened.iter().find(|(known, _)| *known == path) {
            return book.clone().ok();
        }
        let book = open(&path, rules).transpose()?;
        let book = book.map(Arc::new).map_err(|cause| cause.to_string());
        opened.push((path, book.clone()));
        book.ok()
    }
}

fn usual_path(rules: Rules) -> Option<PathBuf> {
    Some(data_folder()?.join("books").join(Book::file_name(rules)))
}

fn shown(path: &Path) -> String {
    sanitize::printable(&path.to_string_lossy())
}

/// The book for `rules` at `path`, if there is anything there, to be checked as it is used.
fn open(path: &Path, rules: Rules) -> anyhow::Result<Option<Book>> {
    let open = |bytes| Book::open(bytes)?.for_rules(rules);
    Ok(file_bytes(path)?.map(open).transpose()?)
}

/// Like [`open`], but checks the whole book at once. A book that is extended gets new checksums,
/// which would hide any damage in it.
fn read_whole(path: &Path, rules: Rules) -> anyhow::Result<Option<Book>> {
    let read = |bytes: Vec<u8>| book::check_against_built_in(Book::read(&bytes)?.for_rules(rules)?);
    Ok(file_bytes(path)?.map(read).transpose()?)
}

fn file_bytes(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    let Ok(metadata) = fs::metadata(path) else {
        return Ok(None);
    };
    ensure!(metadata.is_file(), "it is not a plain file");
    let most_mb = MOST_BYTES / 1_000_000;
    ensure!(
        metadata.len() <= MOST_BYTES as u64,
        "it is larger than a book's {most_mb} MB"
    );
    Ok(Some(fs::read(path)?))
}

fn describe(status: &Status, full_depth: u32) -> String {
    let entries = HumanCount(status.entries as u64);
    let next = match (status.missing, status.unexpanded) {
        (0, 0) => String::new(),
        (0, count) => format!("; {} to look beyond", HumanCount(count as u64)),
        (missing, _) => format!(
            "; {} to go at depth {full_depth} or less",
            HumanCount(missing as u64)
        ),
    };
    format!("{entries} positions{next}")
}
