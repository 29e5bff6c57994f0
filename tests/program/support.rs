//! Runs the program through pipes, and reads what it prints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

/// Only there so that a hang fails a test in the end. Nothing here measures speed.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A folder of one test's own: the program's working folder, with its data folder inside.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.path("data")
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn command<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments)
            .current_dir(self.folder())
            .env("CONNECT4_HOME", self.data_folder());
        command
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Transcript {
        Transcript::of(self.command(arguments.split_whitespace()), input)
    }
}

/// Runs the program in a sandbox that is then thrown away.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Transcript {
    Sandbox::new().run(arguments, input)
}

/// A finished run.
#[derive(Debug, PartialEq, Eq)]
pub struct Transcript {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Transcript {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input.as_ref())
            .timeout(PATIENCE)
            .output()
            .unwrap();
        Self {
            status: output.status.code().expect("the program was killed"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Every printed board, top row first. An empty cell is a dot, and a marked piece is a small
    /// letter.
    pub fn boards(&self) -> Vec<Vec<String>> {
        let mut boards = vec![Vec::new()];
        for line in self.out.lines().filter(|line| !line.contains("+---")) {
            match board_row(line) {
                Some(row) => boards.last_mut().unwrap().push(row),
                None => boards.push(Vec::new()),
            }
        }
        boards.retain(|board| !board.is_empty());
        boards
    }

    pub fn last_board(&self) -> Vec<String> {
        self.boards().pop().expect("no board was printed")
    }

    /// The winner's letter, or `Draw`, for each result line.
    pub fn results(&self) -> Vec<&str> {
        let lines = self.out.lines();
        let results = lines.filter_map(|line| match line.strip_prefix("Player ") {
            Some(rest) => rest[1..].starts_with(" wins").then(|| &rest[..1]),
            None => line.starts_with("Draw").then_some("Draw"),
        });
        results.collect()
    }

    /// Every move that was announced, split by spaces.
    pub fn moves(&self) -> String {
        let lines = self.out.lines().filter(|line| line.starts_with("Player "));
        let moves = lines.filter_map(|line| line.split_once(" plays ")?.1.split(' ').next());
        moves.collect::<Vec<_>>().join(" ")
    }

    /// The lines of standard output that start with `start`, without it.
    pub fn after(&self, start: &str) -> Vec<&str> {
        let lines = self.out.lines();
        lines.filter_map(|line| line.strip_prefix(start)).collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(self.err.contains(cause), "no {cause:?} in:\n{}", self.err);
        assert_eq!(self.status, status, "{}", self.err);
    }
}

fn board_row(line: &str) -> Option<String> {
    let (_label, rest) = line.split_once('|')?;
    let (cells, _label) = rest.rsplit_once('|')?;
    let piece = |cell: &str| match *cell.as_bytes() {
        [_, b' ', _] => Some('.'),
        [b'[', piece, b']'] => Some(piece.to_ascii_lowercase().into()),
        [_, piece, _] => Some(char::from(piece)),
        _ => None,
    };
    cells.split('|').map(piece).collect()
}
