//! Finds the end of a position that takes several lines of a stream.
//!
//! Whoever writes the stream may be waiting for an answer, so reading ahead could deadlock. The
//! reader therefore blocks for another line only where the position is clearly incomplete.

use std::io::{BufReader, Read};

use super::annotated::tokens::{Token, tokens};
use super::picture::{self, Part};
use crate::game::Rules;
use crate::game::moves::{is_cell, is_digits, looks_like_a_move};
use crate::text::lines::{Lines, MAX_BYTES};

/// The most lines between a picture's title and its first row, and after its last row.
const MARGIN: usize = 30;

/// If `first` opens an annotated game, how many more of the lines belong to it.
pub(crate) fn rest_of_game<R: Read>(first: &str, lines: &mut Lines<BufReader<R>>) -> Option<usize> {
    let mut progress = ReadSoFar::default();
    progress.takes(first).then_some(())?;
    let (mut count, mut size) = (0, 0);
    while size <= MAX_BYTES
        && !progress.has_ended
        && let Some(line) = lines.peek(count, progress.has_tags)
        && progress.takes(line)
    {
        (count, size) = (count + 1, size + line.len() + 1);
    }
    (progress.has_tags || progress.has_moves || !progress.has_preface).then_some(())?;
    // In a text without tags, an unclosed bracket is probably a typing mistake. Only the first line
    // is taken then, so that the later lines are still read on their own.
    let is_closed = !progress.in_comment && progress.depth == 0;
    Some(if is_closed || progress.has_tags {
        count
    } else {
        0
    })
}

/// How far an annotated game has been read.
#[derive(Default)]
struct ReadSoFar {
    /// Whether a comment or a `%` line came before the first tag or move.
    has_preface: bool,
    has_tags: bool,
    has_moves: bool,
    in_comment: bool,
    depth: usize,
    has_ended: bool,
}

impl ReadSoFar {
    /// Reads one more line if it belongs to the game, and says whether it does.
    fn takes(&mut self, line: &str) -> bool {
        let has_begun = self.has_tags || self.has_moves;
        let opening = line.trim_start_matches([' ', '"']);
        let is_object = opening.starts_with("{\"") || opening.starts_with("{'");
        self.has_preface |= !has_begun && !is_object && opening.starts_with(['%', ';', '{']);
        if !has_begun && !self.has_preface && !opening.starts_with(['1', '[']) {
            return false;
        }
        let line = if self.in_comment {
            &format!("{{{line}")
        } else {
            line
        };
        let mut reader = tokens(line);
        reader.depth = self.depth;
        reader.has_tags |= self.has_tags;
        let tokens = Vec::from_iter(reader.by_ref());
        let is_next_turn = |number| (number == "1") != self.has_moves;
        let belongs = match tokens[..] {
            _ if self.in_comment || self.depth > 0 => true,
            [Token::Tag(..), ..] => !self.has_moves,
            [Token::Number(number, second), ..] => self.has_tags || second || is_next_turn(number),
            [Token::Move(word), ..] if self.has_tags => looks_like_a_move(word),
            [Token::Move(number), Token::Move(cell), ..] => {
                is_digits(number) && is_cell(cell) && is_next_turn(number)
            }
            [Token::Move(_) | Token::Unclosed('['), ..] => false,
            // Braces that open with a quotation mark may be a JSON object and not a comment.
            [Token::Comment(ref text)] if text.starts_with('"') => self.has_tags,
            _ => has_begun || self.has_preface && !is_object,
        };
        if belongs {
            self.has_tags |= tokens.iter().any(|token| matches!(token, Token::Tag(..)));
            self.has_moves |= tokens.iter().any(|token| matches!(token, Token::Move(_)));
            self.in_comment = tokens.last() == Some(&Token::Unclosed('{'));
            self.depth = reader.depth;
            self.has_ended = self.depth == 0 && matches!(tokens.last(), Some(Token::Result(_)));
        }
        belongs
    }
}

/// If `first` opens a picture, how many more of the lines belong to it. A line of words may be its
/// title, if `is_title` says so.
pub(crate) fn rest_of_picture<R: Read>(
    rules: Rules,
    first: &str,
    lines: &mut Lines<BufReader<R>>,
    is_title: impl Fn(&str) -> bool,
) -> Option<usize> {
    let part = |line: &str| picture::part(rules, line);
    let (mut count, mut line) = (0, first.to_owned());
    let width = loop {
        match part(&line) {
            Some(Part::Row {
                width,
                has_gap: true,
            }) => break width,
            Some(Part::Frame | Part::Heading) => {}
            _ if is_title(&line) => {}
            _ => return None,
        }
        line = lines
            .peek(count, false)
            .filter(|_| count < MARGIN)?
            .to_owned();
        count += 1;
    };
    let (mut rows, mut margin) = (1, 0);
    while margin < MARGIN
        && let Some(line) = lines.peek(count, rows < rules.height() && width == rules.width())
    {
        (rows, margin) = match part(line) {
            // Once the board has all its rows, a further line with no empty cell is a list of
            // moves.
            Some(Part::Row {
                width: own,
                has_gap,
            }) => {
                if own != width || rows >= rules.height() && !has_gap || rows > Rules::MAX_SIDE {
                    break;
                }
                (rows + 1, 0)
            }
            Some(_) => (rows, margin + 1),
            None => break,
        };
        count += 1;
    }
    // A single line with a 0 in it is taken for moves that are counted from 0, and not for a
    // picture.
    (rows > 1 || !line.contains('0')).then_some(count)
}
