//! The one queue of words that feeds every prompt.

use std::io::{BufReader, Read};

use crate::game::is_separator;
use crate::text::lines::{LineError, Lines};

const COMMENT: char = '#';

pub(super) struct Words<'a> {
    /// The lines after this one.
    pub(super) lines: Lines<BufReader<Box<dyn Read + 'a>>>,
    line: String,
    /// How many bytes of `line` have been used.
    used: usize,
    /// How many had been used before the last word was.
    used_before: usize,
}

impl<'a> Words<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self {
            lines: Lines::new(BufReader::new(Box::new(input))),
            line: String::new(),
            used: 0,
            used_before: 0,
        }
    }

    /// Moves on to the next line, and says whether there was one.
    pub(super) fn read_line(&mut self) -> Result<bool, LineError> {
        let line = self.lines.next().transpose()?;
        let found = line.is_some();
        self.set_line(line.map(|line| line.text).unwrap_or_default());
        Ok(found)
    }

    /// Moves on to a line that was read elsewhere.
    pub(super) fn set_line(&mut self, line: String) {
        (self.line, self.used, self.used_before) = (line, 0, 0);
    }

    fn rest(&self) -> &str {
        &self.line[self.used..]
    }

    /// With the spaces before that word, which matter in a picture.
    pub(super) fn last_word_and_rest(&self) -> &str {
        &self.line[self.used_before..]
    }

    pub(super) fn take_rest(&mut self) -> String {
        let rest = self.rest().to_owned();
        self.used = self.line.len();
        rest
    }

    /// Whether the line holds nothing, not even a comment.
    pub(super) fn line_is_blank(&self) -> bool {
        self.line.chars().all(is_separator)
    }

    /// The words that are left on this line.
    pub(super) fn ahead(&self) -> impl Iterator<Item = &str> {
        split_words(self.rest()).map(|(word, _)| word)
    }

    /// Takes the next word of this line.
    pub(super) fn word(&mut self) -> Option<String> {
        let (word, rest) = split_word(&self.line[self.used..])?;
        (self.used_before, self.used) = (self.used, self.line.len() - rest.len());
        Some(word.to_owned())
    }

    /// Takes the rest of this line as a file's name. As in `game #2.toml`, a `#` may be part of
    /// it: only one that comes first or stands alone starts a comment.
    pub(super) fn file_name(&mut self) -> Option<String> {
        let rest = &self.line[self.used..];
        self.used = self.line.len();
        let rest = rest.trim_start_matches(is_separator);
        let starts_comment = |&at: &usize| {
            let (before, after) = (&rest[..at], &rest[at + COMMENT.len_utf8()..]);
            let alone = before.ends_with(is_separator) && after.chars().take(1).all(is_separator);
            at == 0 || alone
        };
        let mut marks = rest.match_indices(COMMENT).map(|(at, _)| at);
        let end = marks.find(starts_comment).unwrap_or(rest.len());
        let name = rest[..end].trim_end_matches(is_separator);
        (!name.is_empty()).then(|| name.to_owned())
    }
}

/// Each word of a line, with all that follows it.
pub(super) fn split_words(line: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::successors(split_word(line), |&(_, rest)| split_word(rest))
}

/// The first word, and all that follows it.
fn split_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_separator);
    let end = text.find(|character| is_separator(character) || character == COMMENT);
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (!word.is_empty()).then_some((word, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_line(text: &str) -> Words<'_> {
        let mut words = Words::new(text.as_bytes());
        assert!(words.read_line().unwrap());
        words
    }

    #[test]
    fn words_end_at_separators_and_comments() {
        let words = on_line(" 4,\u{a0}d1;\t\"undo\" 5# 6 7");
        assert_eq!(words.ahead().collect::<Vec<_>>(), ["4", "d1", "undo", "5"]);
    }

    #[test]
    fn a_file_name_is_the_rest_of_its_line() {
        for (line, name) in [
            ("save  My Game, 2.toml ", Some("My Game, 2.toml")),
            ("save \"a b.toml\";;", Some("a b.toml")),
            ("save game #2.toml # the good one", Some("game #2.toml")),
            ("save #later", None),
            ("save", None),
        ] {
            let mut words = on_line(line);
            words.word();
            assert_eq!(words.file_name().as_deref(), name, "{line}");
            assert_eq!(words.word(), None);
        }
    }
}
