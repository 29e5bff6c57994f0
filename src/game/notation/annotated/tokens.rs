//! The parts of an annotated game's text.

use super::comments::MARKS;
use super::{RESULTS, is_tag_name};
use crate::game::moves::is_digits;
use crate::text::words::{is_separator, words};

const QUOTES: [char; 3] = ['"', '“', '”'];

/// These stand among the moves without braces, and are kept as comments.
const SIGNS: [&str; 8] = ["=", "+-", "-+", "+=", "=+", "±", "∓", "resigns"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::game::notation) enum Token<'a> {
    Tag(&'a str, String),
    /// A turn's number, and whether dots say that the turn's second move follows.
    Number(&'a str, bool),
    Move(&'a str),
    /// A mark such as `?!` is a comment too.
    Comment(String),
    Open,
    Close,
    /// There is none for `*`.
    Result(Option<&'static str>),
    /// A comment or a tag that never ends, by its first character.
    Unclosed(char),
}

/// A `#` starts a remark that is no part of the game, as in any other text.
pub(in crate::game::notation) fn tokens(text: &str) -> Tokens<'_> {
    Tokens {
        rest: text,
        depth: 0,
        has_skipped_remark: false,
    }
}

/// Whether a text has remarks, which a game that is read from it does not keep.
pub(crate) fn has_remarks(text: &str) -> bool {
    let mut tokens = tokens(text);
    tokens.by_ref().for_each(drop);
    tokens.has_skipped_remark
}

pub(in crate::game::notation) struct Tokens<'a> {
    rest: &'a str,
    /// How many side lines are open. Outside them `1)` is a turn's number.
    pub(in crate::game::notation) depth: usize,
    has_skipped_remark: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let mut characters = self.rest.chars();
            let (first, whole) = (characters.next()?, self.rest);
            self.rest = characters.as_str();
            return Some(match first {
                '{' => (self.text_until(&['}'])).map_or(Token::Unclosed('{'), Token::Comment),
                '(' => {
                    self.depth += 1;
                    Token::Open
                }
                ')' => {
                    self.depth = self.depth.saturating_sub(1);
                    Token::Close
                }
                '[' => self.tag().unwrap_or(Token::Unclosed('[')),
                ';' if self.is_before_prose() => Token::Comment(self.take(|it| it != '\n').into()),
                '#' => {
                    self.has_skipped_remark = true;
                    self.take(|it| it != '\n');
                    continue;
                }
                '!' | '?' => {
                    self.rest = whole;
                    Token::Comment(self.take(|it| "!?".contains(it)).to_owned())
                }
                '$' => {
                    let number = self.take(|it| it.is_ascii_digit());
                    let mark = MARKS.get(number.parse().unwrap_or(0_usize).wrapping_sub(1));
                    Token::Comment(mark.map_or(format!("${number}"), |&it| it.to_owned()))
                }
                _ if is_separator(first) || ".…".contains(first) => continue,
                _ => {
                    self.rest = whole;
                    self.word()
                }
            });
        }
    }
}

impl<'a> Tokens<'a> {
    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|it| !belongs(it));
        let taken;
        (taken, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        taken
    }

    fn word(&mut self) -> Token<'a> {
        let (whole, depth) = (self.rest, self.depth);
        let number = self.take(|it| it.is_ascii_digit());
        let dots = self.take(|it| ".…:".contains(it) || it == ')' && depth == 0);
        if !number.is_empty() && !dots.is_empty() {
            let is_spaced = self.rest.trim_start_matches(' ').starts_with("..");
            return Token::Number(number, dots.len() > 1 || is_spaced);
        }
        self.rest = whole;
        let word = self.take(|it| !is_separator(it) && !"{()[#$!?".contains(it));
        // As in chess, a winning move may end in a sign.
        if let Some(rest) = self.rest.strip_prefix('#')
            && is_cell(word)
            && !rest.starts_with(char::is_alphanumeric)
        {
            self.rest = rest;
        }
        if SIGNS.contains(&word.to_ascii_lowercase().as_str()) {
            return Token::Comment(word.to_owned());
        }
        result(word).map_or(Token::Move(word.trim_end_matches('+')), Token::Result)
    }

    /// The text before one of the `ends`. A backslash makes text of an end, or of itself.
    fn text_until(&mut self, ends: &[char]) -> Option<String> {
        let mut characters = std::mem::take(&mut self.rest).chars();
        let mut text = String::new();
        loop {
            let is_escaped = |it: char| it == '\\' || ends.contains(&it);
            match characters.next()? {
                '\\' if characters.as_str().starts_with(is_escaped) => {
                    text.extend(characters.next())
                }
                end if ends.contains(&end) => break,
                character => text.push(character),
            }
        }
        self.rest = characters.as_str();
        Some(text)
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        self.take(|it| it == ' ');
        let name = self.take(|it| it.is_ascii_alphanumeric() || it == '_');
        self.take(|it| it.is_whitespace() || it == ':');
        let is_plain = self.rest.starts_with('"');
        self.rest = (self.rest.strip_prefix(QUOTES)).filter(|_| is_tag_name(name))?;
        let value = self.text_until(if is_plain { &['"'] } else { &['"', '”'] })?;
        self.rest = self.rest.trim_start().strip_prefix(']')?;
        Some(Token::Tag(name, value))
    }

    /// After a semicolon the rest of a line is a comment, unless it is a spreadsheet's next moves.
    fn is_before_prose(&self) -> bool {
        const LOOKED_AT: usize = 40;
        let ahead = self.rest.chars().take(LOOKED_AT);
        let ahead: String = ahead.take_while(|it| !"\n#{".contains(*it)).collect();
        let is_prose = |word: &str| word.matches(char::is_alphabetic).count() > 1;
        words(&ahead).any(is_prose)
    }
}

/// The result that a word states, which is none for `*`.
pub(super) fn result(word: &str) -> Option<Option<&'static str>> {
    let word = word.replace('–', "-").replace('½', "1/2");
    let known = RESULTS.into_iter().find(|&it| it == word);
    (known.is_some() || word == "*").then_some(known)
}

pub(in crate::game::notation) fn is_cell(word: &str) -> bool {
    let row = word.strip_prefix(|it: char| it.is_ascii_alphabetic());
    row.is_some_and(is_digits)
}

/// Whether a word is a number, a letter or a cell's name.
pub(in crate::game::notation) fn is_move(word: &str) -> bool {
    is_digits(word) || is_cell(word) || word.parse().is_ok_and(|it: char| it.is_ascii_alphabetic())
}
