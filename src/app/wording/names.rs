//! Bins and lines of play as they stand in a sentence. The library has the rest.

use super::voice::Voice;
use crate::coach::wording::names::moves;
pub(crate) use crate::coach::wording::names::{capital, cells, count, list, sentence};
use crate::game::{Game, Rules, Side, Square};

/// `bin 4`, or without gravity `b2`.
pub(crate) fn place(voice: Voice, rules: Rules, square: Square) -> String {
    any_of(voice, rules, &[square])
}

/// `bin 3, 4 or 5`, or without gravity `c1 or b2`, in reading order.
pub(crate) fn any_of(voice: Voice, rules: Rules, squares: &[Square]) -> String {
    let noun = if rules.has_gravity() { "bin " } else { "" };
    format!("{noun}{}", moves(voice, rules, squares, "or"))
}

/// `B 4, A 5, B 3`, of moves played on from `game`. A long line ends in dots.
pub(super) fn line(voice: Voice, game: &Game, moves: &[Square], most: usize) -> String {
    line_from(voice, game, game.side_to_move(), moves, most)
}

/// The same, of moves that `first` begins.
pub(crate) fn line_from(
    voice: Voice,
    game: &Game,
    first: Side,
    moves: &[Square],
    most: usize,
) -> String {
    let sides = [first, first.other()].into_iter().cycle();
    let names = sides.zip(moves).map(|(side, &square)| {
        format!(
            "{} {}",
            game.symbol(side),
            voice.move_name(game.rules(), square)
        )
    });
    let dots = (moves.len() > most).then(|| "...".to_owned());
    names.take(most).chain(dots).collect::<Vec<_>>().join(", ")
}

/// Text in lines of at most `width`. A name such as `b1-e4` is never split.
pub(crate) fn fill(text: &str, width: usize) -> String {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.break_words(false))
}
