//! What has been written about the moves of a game.

use std::collections::BTreeMap;

use crate::game::Square;
use crate::text::sanitize;

/// Enough for every move of the longest game, and for its side lines.
pub(crate) const MOST_COMMENTS: usize = 2000;

/// In the order of their numbers in PGN, from `$1`.
pub(super) const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Each comment under the moves that lead to it. It is one printable line, and may open with a
/// mark such as `?!`.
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

    /// A line comes before those that carry it on.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&[Square], &str)> {
        self.0.iter().map(|(moves, text)| (&moves[..], &text[..]))
    }

    /// Replaces a comment. A blank one removes it.
    pub(crate) fn set(&mut self, moves: &[Square], text: &str) {
        self.0.remove(moves);
        self.add(moves, text);
    }

    /// Adds to a comment. Of two marks the earlier stays.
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

    /// The comments of `other` that say something new.
    pub(crate) fn lacking<'a>(&self, other: &'a Self) -> Vec<(&'a [Square], &'a str)> {
        let is_new = |&(moves, text): &(&[Square], &str)| {
            (self.get(moves)).is_none_or(|own| !own.contains(split_mark(text).1))
        };
        other.iter().filter(is_new).collect()
    }

    /// Removes the comments on a line's last move and on all that follow it.
    pub(crate) fn cut(&mut self, stem: &[Square]) {
        self.0.retain(|moves, _| !moves.starts_with(stem));
    }
}

/// A comment's mark, and the rest.
pub(super) fn split_mark(text: &str) -> (Option<&str>, &str) {
    match text.split_once(' ').unwrap_or((text, "")) {
        (mark, rest) if MARKS.contains(&mark) => (Some(mark), rest.trim_start()),
        _ => (None, text),
    }
}
