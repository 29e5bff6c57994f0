//! What has been written about the moves of a game.

use std::collections::BTreeMap;

use crate::game::Square;
use crate::text::sanitize;

/// The most comments that a game may have: enough for every move of the longest game, and for its
/// side lines.
pub(crate) const MOST_COMMENTS: usize = 2000;

/// The annotation marks, in the order of their numeric codes in PGN: `!` is `$1`, `?` is `$2`, and
/// so on.
pub(super) const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A game's comments, each keyed by the moves that lead to its position. A comment is one printable
/// line, and may open with a mark such as `?!`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments(BTreeMap<Vec<Square>, String>);

impl Comments {
    pub(crate) fn get(&self, moves: &[Square]) -> Option<&str> {
        self.0.get(moves).map(String::as_str)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The comments in the order of their moves, so that the comment on a position comes before
    /// those on its continuations.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&[Square], &str)> {
        self.0.iter().map(|(moves, text)| (&moves[..], &text[..]))
    }

    /// Replaces the comment on these moves. Blank text removes the comment.
    pub(crate) fn set(&mut self, moves: &[Square], text: &str) {
        self.0.remove(moves);
        self.add(moves, text);
    }

    /// Appends text to the comment on these moves. If both have a mark such as `?!`, the old mark
    /// is kept.
    pub(crate) fn add(&mut self, moves: &[Square], text: &str) {
        let text = sanitize::one_line(text);
        let (old_mark, old) = split_mark(self.get(moves).unwrap_or_default());
        let (new_mark, new) = split_mark(&text);
        let parts = [old_mark.or(new_mark).unwrap_or_default(), old, new];
        let text = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ");
        if !text.is_empty() {
            self.0.insert(moves.to_vec(), text);
        }
    }

    /// Whether a comment on these moves can be added without passing [`MOST_COMMENTS`].
    pub(crate) fn has_room_at(&self, moves: &[Square]) -> bool {
        self.len() < MOST_COMMENTS || self.get(moves).is_some()
    }

    /// Whether all the words and marks of `other` are here too.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let has_mark = |(moves, text)| {
            let own = split_mark(self.get(moves).unwrap_or_default()).0;
            split_mark(text).0.is_none_or(|mark| own == Some(mark))
        };
        self.lacking(other).is_empty() && other.iter().all(has_mark)
    }

    /// The comments of `other` whose text is not already part of our comment on the same moves.
    pub(crate) fn lacking<'a>(&self, other: &'a Self) -> Vec<(&'a [Square], &'a str)> {
        let is_new = |&(moves, text): &(&[Square], &str)| {
            (self.get(moves)).is_none_or(|own| !own.contains(split_mark(text).1))
        };
        other.iter().filter(is_new).collect()
    }

    /// Removes the comment on the last move of `stem`, and those on every continuation of it.
    pub(crate) fn cut(&mut self, stem: &[Square]) {
        self.0.retain(|moves, _| !moves.starts_with(stem));
    }
}

/// Splits a comment into its opening mark, such as `?!`, and the rest of its text.
pub(super) fn split_mark(text: &str) -> (Option<&str>, &str) {
    match text.split_once(' ').unwrap_or((text, "")) {
        (mark, rest) if MARKS.contains(&mark) => (Some(mark), rest.trim_start()),
        _ => (None, text),
    }
}
