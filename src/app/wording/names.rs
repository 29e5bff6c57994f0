//! Names for bins and lines of play within a sentence. Other names are in `coach::wording`.

use super::voice::Voice;
use crate::coach::wording::names::moves;
pub(crate) use crate::coach::wording::names::{capital, cells, count, list, sentence};
use crate::game::{Game, Rules, Square};

/// `bin 4`, or without gravity `b2`.
pub(crate) fn place(voice: Voice, rules: Rules, square: Square) -> String {
    any_of(voice, rules, &[square])
}

/// `bin 3, 4 or 5`, or without gravity `c1 or b2`, in reading order.
pub(crate) fn any_of(voice: Voice, rules: Rules, squares: &[Square]) -> String {
    let noun = if rules.has_gravity() { "bin " } else { "" };
    format!("{noun}{}", moves(voice, rules, squares, "or"))
}

/// `4 (5) 3, with the replies in brackets`, of moves played on from `game`.
pub(super) fn line(voice: Voice, game: &Game, moves: &[Square]) -> String {
    let names = moves.iter().enumerate().map(|(index, &square)| {
        let name = voice.move_name(game.rules(), square);
        if index % 2 == 0 {
            name
        } else {
            format!("({name})")
        }
    });
    let key = if moves.len() > 1 {
        ", with the replies in brackets"
    } else {
        ""
    };
    Vec::from_iter(names).join(" ") + key
}

/// `4 5 3`, as one would type those moves. A line of more than `most` ends in dots.
pub(crate) fn typed_moves(voice: Voice, rules: Rules, moves: &[Square], most: usize) -> String {
    let names = moves.iter().map(|&square| voice.move_name(rules, square));
    let dots = (moves.len() > most).then(|| "...".to_owned());
    names.take(most).chain(dots).collect::<Vec<_>>().join(" ")
}

/// Text in lines of at most `width`. A name such as `b1-e4` is never split.
pub(crate) fn fill(text: &str, width: usize) -> String {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.break_words(false))
}
