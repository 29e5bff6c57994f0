//! The one queue of words that feeds every prompt.

use std::io::{BufReader, Cursor, Read};

use crate::game::is_separator;
use crate::text::lines::{LineError, Lines};
use crate::text::sanitize;

const COMMENT: char = '#';

pub(crate) struct Input<'a> {
    /// The lines that a script has after this one.
    pub(super) lines: Lines<BufReader<Box<dyn Read + 'a>>>,
    /// The lines that were pasted along with this one, on a terminal.
    pub(crate) pasted: String,
    /// Set when those lines have been taken together with this one, as one position.
    pub(crate) has_taken_paste: bool,
    /// What has been taken since the front end last cleared this, made safe to print.
    pub(crate) echo: String,
    line: String,
    /// How many bytes of `line` have been used.
    used: usize,
    /// The value of `used` before the last word was taken, so that the word can be put back.
    used_before: usize,
    /// Whether the line has yet to be checked as a whole, which is done once before its first word
    /// is acted on.
    pub(super) is_new: bool,
}

impl<'a> Input<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        Self {
            lines: Lines::new(BufReader::new(Box::new(source))),
            pasted: String::new(),
            has_taken_paste: false,
            echo: String::new(),
            line: String::new(),
            used: 0,
            used_before: 0,
            is_new: false,
        }
    }

    /// Input that consists of `text`, such as a key or a paste, positioned at its first word.
    pub(crate) fn of(text: &str) -> Self {
        let mut input = Self::new(Cursor::new([]));
        text.clone_into(&mut input.pasted);
        input.skip_to_word();
        input
    }

    /// Moves on through the pasted lines until one has a word left, and says whether any has.
    pub(crate) fn skip_to_word(&mut self) -> bool {
        while !self.has_word() && !self.pasted.is_empty() {
            let line = self.pop_pasted();
            self.set_line(line);
        }
        self.has_word()
    }

    /// Removes and returns the first of the pasted lines.
    pub(crate) fn pop_pasted(&mut self) -> String {
        let end = self
            .pasted
            .find('\n')
            .map_or(self.pasted.len(), |at| at + 1);
        let line = String::from_iter(self.pasted.drain(..end));
        line.trim_end_matches('\n').to_owned()
    }

    /// Moves on to the next line of the source, and says whether there was one.
    pub(crate) fn read_line(&mut self) -> Result<bool, LineError> {
        let line = self.lines.next().transpose()?;
        let found = line.is_some();
        self.set_line(line.map(|line| line.text).unwrap_or_default());
        Ok(found)
    }

    /// Moves on to a line that was read elsewhere.
    pub(crate) fn set_line(&mut self, line: String) {
        (self.line, self.used, self.used_before, self.is_new) = (line, 0, 0, true);
    }

    pub(crate) fn has_word(&self) -> bool {
        self.ahead().next().is_some()
    }

    /// Whether the line holds nothing, not even a comment.
    pub(super) fn is_blank(&self) -> bool {
        self.line.chars().all(is_separator)
    }

    /// The words that are left on this line.
    pub(super) fn ahead(&self) -> impl Iterator<Item = &str> {
        split_words(&self.line[self.used..])
    }

    /// The word that stands before the one that was last taken, if its line has one.
    pub(super) fn word_before_last(&self) -> Option<&str> {
        let mut words = self.line[..self.used_before].rsplit(is_separator);
        words.find(|word| !word.is_empty())
    }

    /// The last word and all that follows it, with the spaces before it, which matter in a picture.
    pub(super) fn last_word_and_rest(&self) -> &str {
        &self.line[self.used_before..]
    }

    /// Takes the next word of this line.
    pub(super) fn word(&mut self) -> Option<String> {
        let (word, rest) = split_word(&self.line[self.used..])?;
        (self.used_before, self.used) = (self.used, self.line.len() - rest.len());
        self.echo += &format!(" {}", sanitize::shortened(word));
        Some(word.to_owned())
    }

    /// Takes the next word if it is wanted. Any other is left for the next prompt.
    pub(super) fn word_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        self.ahead().next().filter(|word| is_wanted(word))?;
        self.word()
    }

    /// Leaves the last word for the next prompt.
    pub(super) fn unread(&mut self) {
        self.used = self.used_before;
    }

    /// Takes the rest of this line as it stands.
    pub(super) fn take_rest(&mut self) -> String {
        let rest = self.line[self.used..].trim().to_owned();
        self.used = self.line.len();
        self.echo += &format!(" {}", sanitize::printable(&rest));
        rest
    }

    /// Takes the rest of this line as a name, without quotation marks. As in `game #2.toml`, a `#`
    /// may be part of it: only one that comes first or stands alone starts a comment.
    pub(super) fn rest_of_line(&mut self) -> Option<String> {
        let rest = self.line[self.used..].trim_start_matches(is_separator);
        self.used = self.line.len();
        let starts_comment = |&at: &usize| {
            let (before, after) = (&rest[..at], &rest[at + COMMENT.len_utf8()..]);
            let alone = before.ends_with(is_separator) && after.chars().take(1).all(is_separator);
            at == 0 || alone
        };
        let mut marks = rest.match_indices(COMMENT).map(|(at, _)| at);
        let end = marks.find(starts_comment).unwrap_or(rest.len());
        let name = without_quotation_marks(rest[..end].trim_end_matches(is_separator));
        (!name.is_empty()).then(|| {
            self.echo += &format!(" {}", sanitize::path(name.as_ref()));
            name
        })
    }
}

/// Removes the double quotes from a name, unless they are part of a shell's escaping, as in `'"'"'`
/// for an apostrophe or `\"`.
fn without_quotation_marks(name: &str) -> String {
    match name.contains(r#"'"'"'"#) || name.contains(r#"\""#) {
        true => name.to_owned(),
        false => name.replace('"', ""),
    }
}

pub(super) fn split_words(line: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(split_word(line), |&(_, rest)| split_word(rest)).map(|(word, _)| word)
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

    fn on_line(text: &str) -> Input<'_> {
        let mut words = Input::new(text.as_bytes());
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
            ("save \"q\".toml", Some("q.toml")),
            ("save #later", None),
            ("save", None),
        ] {
            let mut words = on_line(line);
            words.word();
            assert_eq!(words.rest_of_line().as_deref(), name, "{line}");
            assert_eq!(words.word(), None);
        }
    }
}
