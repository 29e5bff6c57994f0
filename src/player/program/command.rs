//! A program's command line: its words, and why it would not start.

use crate::text::sanitize;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, is_separator};

/// `ERROR_BAD_EXE_FORMAT` or `ENOEXEC`: the file is in no format that the system can run.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

/// The words of a command, unless it ends in the middle of one.
pub(super) fn split(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        split_without_escapes(command)
    } else {
        shlex::split(command)
    }
}

/// On Windows a backslash is part of a path, and so is the apostrophe of `C:\Users\O'Brien`. One
/// that starts a word quotes it, since double quotes are hard to pass through the shells there.
fn split_without_escapes(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in command.chars() {
        match quote {
            Some(open) if character == open => quote = None,
            None if character.is_ascii_whitespace() => words.extend(word.take()),
            None if character == '"' || character == '\'' && word.is_none() => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// Says what to write instead, where the system's own cause would mislead.
pub(super) fn explain(executable: &str, cause: io::Error) -> io::Error {
    let name = sanitize::printable(executable);
    let is_in_this_folder = !executable.contains(is_separator) && Path::new(executable).is_file();
    let advice = if cause.raw_os_error() == Some(NOT_A_PROGRAM) {
        format!("it is not a program: put what runs it first, as in \"python {name}\"")
    } else if cause.kind() == io::ErrorKind::NotFound && is_in_this_folder {
        format!("this folder is not searched for programs: write .{MAIN_SEPARATOR}{name}")
    } else {
        return cause;
    };
    io::Error::new(cause.kind(), advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_command_keeps_its_backslashes() {
        for (command, words) in [
            (r".\mybot.exe", &[r".\mybot.exe"][..]),
            (r" py  \\pc\bots\#1.py ", &["py", r"\\pc\bots\#1.py"]),
            (r"C:\O'Brien\a.exe", &[r"C:\O'Brien\a.exe"]),
            (r#""C:\A B\a.exe" "C:\" """#, &[r"C:\A B\a.exe", r"C:\", ""]),
            (r#"'C:\A B\a' --name="Al B""#, &[r"C:\A B\a", "--name=Al B"]),
            (" ", &[]),
        ] {
            assert_eq!(split_without_escapes(command).unwrap(), words);
        }
        assert_eq!(split_without_escapes(r#""C:\A B"#), None);
    }
}
