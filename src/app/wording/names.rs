//! Moves, lists and numbers as they stand in a sentence.

use crate::coach::Span;
use crate::game::{Counting, Game, Rules, Side, Square};
use std::sync::OnceLock;

/// Like a locale, this is one choice for all that a run of the program writes.
static COUNTING: OnceLock<Counting> = OnceLock::new();

/// Makes every sentence from now on number the bins in this way.
pub(crate) fn count_bins_from(counting: Counting) {
    COUNTING.get_or_init(|| counting);
}

pub(crate) fn counting() -> Counting {
    COUNTING.get().copied().unwrap_or_default()
}

/// `bin 4`, or without gravity `b2`.
pub(crate) fn place(rules: Rules, square: Square) -> String {
    any_of(rules, &[square])
}

/// `bin 3, 4 or 5`, or without gravity `c1 or b2`, in reading order.
pub(crate) fn any_of(rules: Rules, squares: &[Square]) -> String {
    let noun = if rules.has_gravity() { "bin " } else { "" };
    let mut squares = squares.to_vec();
    if !rules.has_gravity() {
        squares.sort_by_key(|square| (rules.row_number(square.row), square.column));
    }
    let names = squares
        .iter()
        .map(|&square| counting().move_name(rules, square));
    format!("{noun}{}", list(names, "or"))
}

/// `c1 and g1`, or with another conjunction. A cell is named once, however often it is given.
pub(super) fn cells(rules: Rules, squares: &[Square], conjunction: &str) -> String {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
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

/// `the diagonal b1-e4`
pub(super) fn span(rules: Rules, Span { from, to }: Span) -> String {
    let kind = match (from.row == to.row, from.column == to.column) {
        (true, _) => "row",
        (_, true) => "column",
        _ => "diagonal",
    };
    let [from, to] = [from, to].map(|it| rules.cell_name(it));
    format!("the {kind} {from}-{to}")
}

/// `bin 3 or 5`, or on an open board, where dozens of moves can be equal, `a1, a2, a3 or a4 and more`.
pub(super) fn some_of(rules: Rules, squares: &[Square]) -> String {
    let shown = if rules.has_gravity() { 6 } else { 4 };
    let more = if squares.len() > shown {
        " and more"
    } else {
        ""
    };
    any_of(rules, &squares[..squares.len().min(shown)]) + more
}

/// `B 4, A 5, B 3`, of moves played on from `game`. A long line ends in dots.
pub(super) fn line(game: &Game, moves: &[Square], most: usize) -> String {
    line_from(game, game.side_to_move(), moves, most)
}

/// The same, of moves that `first` begins.
pub(crate) fn line_from(game: &Game, first: Side, moves: &[Square], most: usize) -> String {
    let sides = [first, first.other()].into_iter().cycle();
    let names = sides.zip(moves).map(|(side, &square)| {
        format!(
            "{} {}",
            game.symbol(side),
            counting().move_name(game.rules(), square)
        )
    });
    let dots = (moves.len() > most).then(|| "...".to_owned());
    names.take(most).chain(dots).collect::<Vec<_>>().join(", ")
}

/// The start of a sentence that is not finished yet.
pub(super) fn capital(text: String) -> String {
    let mut text = super::phrases::sentence(text);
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
fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", items.join(", "))
    }
}
