//! Moves, lists and numbers as they stand in a sentence.

use crate::game::{Rules, Square};

/// `bin 4`, or without gravity `b2`.
pub(crate) fn place(rules: Rules, square: Square) -> String {
    any_of(rules, &[square])
}

/// `bin 3, 4 or 5`, or without gravity `a1 or b2`.
pub(crate) fn any_of(rules: Rules, squares: &[Square]) -> String {
    let noun = if rules.has_gravity() { "bin " } else { "" };
    let names = squares.iter().map(|&square| rules.move_name(square));
    format!("{noun}{}", list(names, "or"))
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
