//! Splits annotated text into its parts, as the PGN standard does.

use super::comments::MARKS;
use super::{RESULTS, is_tag_name};
use crate::game::moves::{is_cell, is_digits};
use crate::text::words::{is_separator, spreadsheet_error, words};

const QUOTES: [char; 3] = ['"', '“', '”'];

/// Evaluation signs and words that may stand among the moves without braces. Each is kept as a
/// comment.
#[rustfmt::skip]
const SIGNS: [&str; 17] = [
    "=", "+-", "-+", "+=", "=+", "+/-", "-/+", "+/=", "=/+", "+--", "--+", "±", "∓", "⩲", "⩱", "∞",
    "resigns",
];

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
    /// The result, or `None` for the `*` of an unfinished game.
    Result(Option<&'static str>),
    /// The first character of a comment or a tag that never ends.
    Unclosed(char),
}

/// The tokens of a text. Remarks are skipped: the rest of a line after `#`, as in any other text,
/// and a line that starts with `%`.
pub(in crate::game::notation) fn tokens(text: &str) -> Tokens<'_> {
    let is_tag = |line: &str| line.trim_start().starts_with('[') && line.contains(QUOTES);
    Tokens {
        text,
        rest: text,
        depth: 0,
        has_tags: text.lines().any(is_tag),
        has_dotted_numbers: false,
        has_escapes: false,
        has_skipped_remark: false,
    }
}

/// Whether a text has remarks, which a game that is read from it does not keep.
pub(crate) fn has_remarks(text: &str) -> bool {
    let mut tokens = tokens(text);
    tokens.by_ref().for_each(drop);
    tokens.has_skipped_remark
}

/// The text of each game. A game ends with its result, or where the tags of the next begin.
pub(crate) fn split_games(text: &str) -> Vec<&str> {
    let (mut tokens, mut games) = (tokens(text), Vec::new());
    let (mut start, mut end, mut has_moves, mut has_ended) = (0, 0, false, false);
    while let Some(token) = tokens.next() {
        let is_move = matches!(token, Token::Number(..) | Token::Move(_));
        if has_ended && is_move || (has_ended || has_moves) && matches!(token, Token::Tag(..)) {
            games.push(&text[start..end]);
            (start, has_moves, has_ended) = (end, false, false);
        }
        // After the result, a comment on a new line belongs to the next game.
        if !has_ended || !text[end..].trim_start_matches(' ').starts_with('\n') {
            end = text.len() - tokens.rest.len();
        }
        has_moves |= is_move;
        has_ended |= tokens.depth == 0 && matches!(token, Token::Result(_));
    }
    games.push(&text[start..]);
    games
}

pub(in crate::game::notation) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// How many side lines are open. Outside any side line, the `)` in `1)` belongs to a turn
    /// number.
    pub(in crate::game::notation) depth: usize,
    pub(in crate::game::notation) has_tags: bool,
    /// Whether the latest turn number was written in PGN's style. It is false if a `;` or a
    /// quotation mark followed the number, as in a spreadsheet's row.
    has_dotted_numbers: bool,
    /// Whether `\}` and `\\` in a comment stand for one character, as earlier releases wrote them.
    pub(super) has_escapes: bool,
    has_skipped_remark: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let mut characters = self.rest.chars();
            let (first, whole) = (characters.next()?, self.rest);
            let previous = self.text[..self.text.len() - whole.len()]
                .chars()
                .next_back();
            self.rest = characters.as_str();
            return Some(match first {
                '{' => self.comment().map_or(Token::Unclosed('{'), Token::Comment),
                '(' => {
                    self.depth += 1;
                    Token::Open
                }
                ')' => {
                    self.depth = self.depth.saturating_sub(1);
                    Token::Close
                }
                '[' => self.tag().unwrap_or(Token::Unclosed('[')),
                '*' => Token::Result(None),
                ';' if self.starts_comment(previous) => Token::Comment(self.rest_of_line().into()),
                '#' if spreadsheet_error(whole).is_some() => {
                    self.rest = whole;
                    Token::Move(self.take(|character| !is_separator(character)))
                }
                '#' | '%' if first == '#' || matches!(previous, None | Some('\n')) => {
                    self.has_skipped_remark = true;
                    self.rest_of_line();
                    continue;
                }
                '!' | '?' => {
                    self.rest = whole;
                    Token::Comment(self.take(|sign| "!?".contains(sign)).to_owned())
                }
                '$' => {
                    let number = self.take(|digit| digit.is_ascii_digit());
                    let mark = MARKS.get(number.parse().unwrap_or(0_usize).wrapping_sub(1));
                    Token::Comment(mark.map_or(format!("${number}"), |&mark| mark.to_owned()))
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
        let end = self.rest.find(|character| !belongs(character));
        let taken;
        (taken, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        taken
    }

    fn rest_of_line(&mut self) -> &'a str {
        self.take(|character| character != '\n')
    }

    fn word(&mut self) -> Token<'a> {
        let (whole, depth) = (self.rest, self.depth);
        let number = self.take(|digit| digit.is_ascii_digit());
        let dots = self.take(|dot| ".…:".contains(dot) || dot == ')' && depth == 0);
        if !number.is_empty() && !dots.is_empty() {
            let next = self.rest.trim_start_matches(' ');
            self.has_dotted_numbers = !next.starts_with([';', '"']);
            return Token::Number(number, dots.len() > 1 || next.starts_with(".."));
        }
        self.rest = whole;
        let word = self.take(|next| !is_separator(next) && !"{()[#$!?*".contains(next));
        // A sign may follow a move without a space.
        if let Some(cell) = SIGNS
            .iter()
            .find_map(|sign| word.strip_suffix(sign).filter(|cell| is_cell(cell)))
        {
            self.rest = &whole[cell.len()..];
            return Token::Move(cell);
        }
        // As in chess, a winning move may end in `#`.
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

    fn comment(&mut self) -> Option<String> {
        let text = std::mem::take(&mut self.rest);
        let (comment, rest) = text_until(text, &['}'], self.has_escapes)?;
        self.rest = rest;
        Some(comment)
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        self.take(|space| space == ' ');
        let name = self.take(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        self.take(|gap| gap.is_whitespace() || gap == ':');
        let ends: &[char] = if self.rest.starts_with('"') {
            &['"']
        } else {
            &['"', '”']
        };
        let text = (self.rest.strip_prefix(QUOTES)).filter(|_| is_tag_name(name))?;
        self.rest = "";
        // Some programs ignore the standard's escapes, and so may end a value with a backslash.
        let (value, rest) = [true, false].into_iter().find_map(|has_escapes| {
            let (value, rest) = text_until(text, ends, has_escapes)?;
            Some((value, rest.trim_start().strip_prefix(']')?))
        })?;
        self.rest = rest;
        Some(Token::Tag(name, value))
    }

    /// Whether the semicolon that has just been read makes a comment of the rest of its line. Under
    /// tags it always does. Without them it may instead stand between a spreadsheet's cells, or
    /// between two turns.
    fn starts_comment(&self, previous: Option<char>) -> bool {
        const LOOKED_AT: usize = 40;
        let ahead = self.rest.chars().take(LOOKED_AT);
        let ahead: String = ahead.take_while(|next| !"\n#{".contains(*next)).collect();
        let is_prose = |word: &str| word.matches(char::is_alphabetic).count() > 1;
        let first_word = words(&ahead).next().unwrap_or_default();
        let is_turn = first_word.split_once('.').is_some_and(|(number, rest)| {
            // A score such as `0.35` is not a turn and its move.
            is_digits(number)
                && number != "0"
                && (rest.len() < 2 || !rest.starts_with(char::is_numeric))
        });
        let is_attached = previous.is_some_and(|previous| !previous.is_whitespace());
        let is_between_turns = (is_turn || result(first_word).is_some())
            && (is_attached || !self.text.trim_end().contains('\n'));
        self.has_tags
            || words(&ahead).any(is_prose)
            || self.has_dotted_numbers && !first_word.is_empty() && !is_between_turns
    }
}

/// The text before the first of the `ends`, and the text after it. With `has_escapes`, an end
/// character or a backslash that follows a backslash is taken literally.
fn text_until<'a>(text: &'a str, ends: &[char], has_escapes: bool) -> Option<(String, &'a str)> {
    let (mut characters, mut inside) = (text.chars(), String::new());
    let is_escaped = |next: char| has_escapes && (next == '\\' || ends.contains(&next));
    loop {
        match characters.next()? {
            '\\' if characters.as_str().starts_with(is_escaped) => inside.extend(characters.next()),
            end if ends.contains(&end) => return Some((inside, characters.as_str())),
            character => inside.push(character),
        }
    }
}

/// The result that a word states, or `None` if it is no result. `Some(None)` stands for `*`, an
/// unfinished game.
pub(super) fn result(word: &str) -> Option<Option<&'static str>> {
    let word = word.replace('–', "-").replace('½', "1/2");
    let known = RESULTS.into_iter().find(|&result| result == word);
    (known.is_some() || word == "*").then_some(known)
}
