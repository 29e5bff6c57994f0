//! Moves, lists and numbers as they stand in a sentence.

use super::voice::Voice;
use crate::game::{Rules, Square};

/// The most moves that are named when several are equally good. An open board can have dozens.
const MOVES_NAMED: usize = 6;

/// `3, 4 or 5`, or without gravity `c1 or b2`, in reading order.
pub(crate) fn moves(voice: Voice, rules: Rules, squares: &[Square], conjunction: &str) -> String {
    let mut squares = squares.to_vec();
    crate::sort::ascending(&mut squares);
    if !rules.has_gravity() {
        crate::sort::by_key(&mut squares, |square| {
            (rules.row_number(square.row), square.column)
        });
    }
    let names = squares.iter().map(|&square| voice.move_name(rules, square));
    list(names, conjunction)
}

/// `3 or 5`, of the first few of some equal moves.
pub(super) fn some_of(voice: Voice, rules: Rules, squares: &[Square]) -> String {
    moves(
        voice,
        rules,
        &squares[..squares.len().min(MOVES_NAMED)],
        "or",
    )
}

/// `4, 5, 3`, in the order given.
pub(super) fn in_order(voice: Voice, rules: Rules, squares: &[Square]) -> String {
    let names = squares.iter().map(|&square| voice.move_name(rules, square));
    names.collect::<Vec<_>>().join(", ")
}

/// `c1 and g1`, or with another conjunction. A cell is named once, however often it is given.
pub(crate) fn cells(rules: Rules, squares: &[Square], conjunction: &str) -> String {
    let mut squares = squares.to_vec();
    crate::sort::ascending(&mut squares);
    squares.dedup();
    list(
        squares.into_iter().map(|cell| rules.cell_name(cell)),
        conjunction,
    )
}

/// Some words as a sentence, with a capital and a full stop.
pub(crate) fn sentence(text: impl ToString) -> String {
    let mut text = text.to_string();
    // A cell's name, as in "b2 is already taken", keeps its small letter.
    let starts_with_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(..1).filter(|_| !starts_with_cell) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// Several sentences as a paragraph.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<_> = sentences.into_iter().map(sentence).collect();
    sentences.join(" ")
}

/// `text` with a capital first letter and no full stop, to start a longer sentence.
pub(crate) fn capital(text: String) -> String {
    let mut text = sentence(text);
    text.pop();
    text
}

/// `1 move` or `5 moves`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `x`, `x or y`, or `x, y or z`.
pub(crate) fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", items.join(", "))
    }
}
