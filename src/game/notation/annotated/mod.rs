//! A game as text in the manner of chess's PGN: tags, numbered turns, `{comments}`, `(side lines)`
//! and a result. Bare numbered turns are the simplest case.

mod comments;
mod read;
pub(super) mod tokens;
mod write;

pub(crate) use comments::{Comments, MOST_COMMENTS};
pub(crate) use read::check_counts;
pub(super) use read::{has_bare_numbers, has_tags, own_rules};
pub(crate) use tokens::{has_remarks, split_games};

use crate::game::{Game, Square};

/// The most side lines that a game may have. This many still fit in a save, even if each has the
/// greatest length.
pub(crate) const MOST_SIDE_LINES: usize = 200;

/// The results of a win for the first side, a win for the second and a draw.
pub(crate) const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];

/// A game with its notes. [`Display`](std::fmt::Display) gives its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct AnnotatedGame {
    /// Every tag but those of the rules, the starting board and the result.
    pub(crate) tags: Vec<(String, String)>,
    /// Whether the text had any tag at all.
    pub(crate) has_tags: bool,
    pub(crate) game: Game,
    /// The side lines, each as a whole list of moves from the start of the game.
    pub(crate) side_lines: Vec<Vec<Square>>,
    pub(crate) comments: Comments,
    /// The stated result, which is one of the [`RESULTS`]. The board may still be unfinished, as
    /// after a resignation.
    pub(crate) result: Option<&'static str>,
}

/// Whether a word may be a tag's name.
pub(crate) fn is_tag_name(word: &str) -> bool {
    word.starts_with(|character: char| character.is_ascii_alphabetic())
        && word
            .chars()
            .all(|character| character.is_ascii_alphanumeric() || character == '_')
}
