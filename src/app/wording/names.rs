//! Moves, lists and numbers as they stand in a sentence.

use super::voice::Voice;
use crate::game::{Game, Rules, Side, Square};

/// More moves than this are counted, not named.
const MOVES_NAMED: usize = 4;

/// `bin 4`, or without gravity `b2`.
pub(crate) fn place(voice: Voice, rules: Rules, square: Square) -> String {
    any_of(voice, rules, &[square])
}

/// `bin 3, 4 or 5`, or without gravity `c1 or b2`, in reading order.
pub(crate) fn any_of(voice: Voice, rules: Rules, squares: &[Square]) -> String {
    moves(voice, rules, squares, "bin ", "or")
}

/// `bin 3 wins` or `bins 3 and 5 win`, of a verb in its plural form.
pub(super) fn all_do(voice: Voice, rules: Rules, squares: &[Square], verb: &str) -> String {
    match squares {
        [_] => format!("{} {verb}s", any_of(voice, rules, squares)),
        _ if squares.len() > MOVES_NAMED => format!("{} other moves {verb}", squares.len()),
        _ => format!("{} {verb}", moves(voice, rules, squares, "bins ", "and")),
    }
}

fn moves(voice: Voice, rules: Rules, squares: &[Square], noun: &str, conjunction: &str) -> String {
    let noun = if rules.has_gravity() { noun } else { "" };
    let mut squares = squares.to_vec();
    crate::sort::ascending(&mut squares);
    if !rules.has_gravity() {
        crate::sort::by_key(&mut squares, |square| {
            (rules.row_number(square.row), square.column)
        });
    }
    let names = squares.iter().map(|&square| voice.move_name(rules, square));
    format!("{noun}{}", list(names, conjunction))
}

/// `c1 and g1`, or with another conjunction. A cell is named once, however often it is given.
pub(super) fn cells(rules: Rules, squares: &[Square], conjunction: &str) -> String {
    let mut squares = squares.to_vec();
    crate::sort::ascending(&mut squares);
    squares.dedup();
    list(
        squares.into_iter().map(|it| rules.cell_name(it)),
        conjunction,
    )
}

/// `c2, d4 and e3`, in the order given.
pub(super) fn in_order(rules: Rules, squares: &[Square]) -> String {
    list(squares.iter().map(|&it| rules.cell_name(it)), "and")
}

/// `a6 and g4-g6`, of cells that run upwards in each of their columns.
pub(super) fn runs(rules: Rules, squares: &[Square]) -> String {
    let run = |run: &[Square]| match *run {
        [first, .., last] => format!("{}-{}", rules.cell_name(first), rules.cell_name(last)),
        _ => rules.cell_name(run[0]),
    };
    list(
        squares.chunk_by(|a, b| a.column == b.column).map(run),
        "and",
    )
}

/// `bin 3 or 5`, or on an open board, where dozens of moves can be equal, `a1, a2, a3 or a4 and more`.
pub(super) fn some_of(voice: Voice, rules: Rules, squares: &[Square]) -> String {
    let shown = if rules.has_gravity() { 6 } else { 4 };
    let more = if squares.len() > shown {
        " and more"
    } else {
        ""
    };
    any_of(voice, rules, &squares[..squares.len().min(shown)]) + more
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

/// An error's text as a sentence, with a capital and a full stop.
pub(crate) fn sentence(text: impl ToString) -> String {
    let mut text = text.to_string();
    // A cell's name, as in "b2 is already taken", keeps its small letter.
    let starts_with_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(..1).filter(|_| !starts_with_cell) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// The start of a sentence that is not finished yet.
pub(crate) fn capital(text: String) -> String {
    let mut text = sentence(text);
    text.pop();
    text
}

/// Text in lines of at most `width`. A name such as `b1-e4` is never split.
pub(crate) fn fill(text: &str, width: usize) -> String {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.break_words(false))
}

/// `1 move` or `5 moves`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `x`, `x or y`, or `x, y or z`.
pub(super) fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", items.join(", "))
    }
}
