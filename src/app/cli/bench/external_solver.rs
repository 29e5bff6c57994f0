//! Times another solver, and checks its scores.

use crate::text::lines::Lines;
use anyhow::{Context, bail, ensure};
use std::ffi::{OsStr, OsString};
use std::io::{BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// How long the program takes, from start to exit, to give these answers.
pub(super) fn time(
    program: &OsStr,
    arguments: &[OsString],
    answers: &[(&str, i32)],
) -> anyhow::Result<Duration> {
    let questions: String = answers
        .iter()
        .flat_map(|(position, _)| [position, "\n"])
        .collect();
    let started = Instant::now();
    let mut command = Command::new(program);
    let command = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child =
        (command.spawn()).with_context(|| format!("cannot run {}", program.display()))?;
    if let Some(mut input) = child.stdin.take() {
        // The questions fit in a pipe. If they go unread, the missing answers will say so.
        let _ = input.write_all(questions.as_bytes());
    }
    let checked = check(
        child
            .stdout
            .take()
            .context("the other solver has no output")?,
        answers,
    );
    if checked.is_err() {
        // It may have ended already.
        let _ = child.kill();
    }
    let status = child.wait()?;
    checked?;
    ensure!(status.success(), "the other solver failed ({status})");
    Ok(started.elapsed())
}

fn check(output: impl Read, answers: &[(&str, i32)]) -> anyhow::Result<()> {
    let mut lines = Lines::new(BufReader::new(output));
    let mut lines = lines
        .by_ref()
        .filter(|line| !line.as_ref().is_ok_and(|line| line.text.trim().is_empty()));
    for (done, &(position, ours)) in answers.iter().enumerate() {
        let Some(line) = lines.next().transpose()? else {
            bail!(
                "the other solver answered only {done} of {} positions",
                answers.len()
            );
        };
        let Some(theirs) = score_in(&line.text, position) else {
            let start: String = line.text.chars().take(60).collect();
            bail!("the other solver answered {position} with \"{start}\", which has no score");
        };
        ensure!(
            theirs == ours,
            "the other solver scores {position} as {theirs}, not {ours}"
        );
    }
    // Reading on lets it write a summary without finding its output closed.
    lines.for_each(drop);
    Ok(())
}

/// The first word of a line, after the position if that is repeated.
fn score_in(line: &str, position: &str) -> Option<i32> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ",;:".contains(symbol));
    let mut words = words.filter(|&word| !word.is_empty() && word != position);
    words.next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(output: &str) -> String {
        let checked = check(output.as_bytes(), &[("445566", 18), ("123456", -2)]);
        checked.map_or_else(|error| error.to_string(), |()| "agreed".to_owned())
    }

    #[test]
    fn reads_scores_in_the_usual_layouts() {
        for output in [
            "18\n-2",
            "445566 18 977 3\n123456 -2 5 1\ndone\n",
            "\u{feff}445566,+18\r\n\r\n123456\t-2\r\n",
        ] {
            assert_eq!(verdict(output), "agreed", "{output:?}");
        }
    }

    #[test]
    fn names_what_is_wrong() {
        assert!(verdict("18\n2\n").ends_with("scores 123456 as 2, not -2"));
        assert!(verdict("18\n").ends_with("only 1 of 2 positions"));
        assert!(verdict("445566 win\n").ends_with("which has no score"));
    }
}
