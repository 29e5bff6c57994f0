//! Runs the examples of the manual, which are written for a Unix shell.
//!
//! In a `console` block a line that starts with `$ ` is a command, and the lines after it are what
//! it prints. Three dots stand for any text, and on a line of their own for any lines. A block that
//! has a name after its language is a file, which the commands of that page can use.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

use crate::support::{PROGRAM, Sandbox, Transcript};

const ANYTHING: &str = "...";

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap();
    let paths = iter::once(root.join("README.md")).chain(docs.map(|entry| entry.unwrap().path()));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    paths.map(read).collect()
}

/// Each command of a page, with the lines that it should print.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, Vec::new())),
                None => examples.last_mut().unwrap().1.push(line),
            }
        }
    }
    examples
}

/// The name and text of each file that a page shows.
fn files(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| {
        let (heading, text) = block.split_once('\n')?;
        Some((heading.split_once(' ')?.1, text))
    })
}

fn run_in_shell(sandbox: &Sandbox, command: &str) -> String {
    let program_folder = Path::new(PROGRAM).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(sandbox.folder())
        .env("CONNECT4_HOME", sandbox.data_folder())
        .env(
            "PATH",
            format!("{program_folder}:{}", env::var("PATH").unwrap()),
        );
    Transcript::of(shell, "").out
}

fn lines_match(expected: &[&str], printed: &[&str]) -> bool {
    match (expected, printed) {
        ([ANYTHING, rest @ ..], _) => {
            (0..=printed.len()).any(|at| lines_match(rest, &printed[at..]))
        }
        ([pattern, expected @ ..], [line, printed @ ..]) => {
            line_matches(pattern.trim_end(), line.trim_end()) && lines_match(expected, printed)
        }
        _ => expected.is_empty() && printed.is_empty(),
    }
}

fn line_matches(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once(ANYTHING) else {
        return pattern == line;
    };
    line.strip_prefix(start).is_some_and(|line| {
        let mut endings = (0..=line.len()).filter_map(|at| line.get(at..));
        endings.any(|ending| line_matches(rest, ending))
    })
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let mut examples_run = 0;
    for (path, page) in pages() {
        let sandbox = Sandbox::new();
        files(&page).for_each(|(name, text)| sandbox.write(name, text));
        for (command, expected) in examples(&page) {
            let printed = run_in_shell(&sandbox, command);
            let matches = lines_match(&expected, &printed.lines().collect::<Vec<_>>());
            assert!(matches, "{}: {command} printed:\n{printed}", path.display());
            examples_run += 1;
        }
    }
    assert!(examples_run > 0);
}
