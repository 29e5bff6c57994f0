//! What the words around a picture say: whose turn it is, and how many in a line win.

use crate::game::moves::is_digits;
use crate::game::notation::grid::{Claim, Turn};
use crate::game::notation::marks;

const NUMBERS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// A name may stand before these, or after them, with any of the [`FILLERS`] between.
const TURN_WORDS: [&str; 8] = [
    "turn", "move", "play", "go", "next", "current", "active", "mover",
];
const FILLERS: [&str; 13] = [
    "player", "side", "colour", "color", "is", "was", "has", "now", "just", "the", "of", "for",
    "by",
];

/// What a line such as `Yellow to play and win` or `Current player: O` says.
pub(super) fn turn(line: &str) -> Option<Turn> {
    let owned = words(line);
    let words = Vec::from_iter(owned.iter().map(String::as_str));
    let said = |at| {
        let side = side_at(&words, at)?;
        let claim = said_after(&words[at + 1..]).or_else(|| said_before(&words[..at], &side))?;
        Some((Some(side), claim))
    };
    let unclear = || is_about_the_turn(line, &words).then_some((None, Claim::ToMove));
    let (side, claim) = (0..words.len()).find_map(said).or_else(unclear)?;
    let text = line.trim().to_owned();
    Some(Turn { side, claim, text })
}

/// A line that holds nothing but a side's name.
pub(super) fn lone_name(line: &str) -> Option<Turn> {
    let mut words = words(line);
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    let [name] = &words[..] else { return None };
    Some(Turn {
        side: Some(side_at(&[name], 0)?),
        ..Turn::of(line.trim())
    })
}

/// The length of a winning line, where it is more than the name of the game or a remark on play.
pub(super) fn line_length(line: &str) -> Option<usize> {
    let number = |word: &str| (word.parse().ok()).or(NUMBERS.iter().position(|&it| it == word));
    let words = words(line);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    (0..words.len()).find_map(|at| match words[at..] {
        ["connect", length, ..] => number(length).filter(|&it| it != 4),
        [length, "in", "a", "row" | "line", ..] => number(length).filter(|&it| it > 4),
        _ => None,
    })
}

/// In lower case, without asides such as the `(Ann)` of `Player A (Ann), your move`.
fn words(line: &str) -> Vec<String> {
    let is_gap = |it: char| {
        it.is_whitespace() || it.is_ascii_punctuation() && it != '-' || "’\u{fe0f}".contains(it)
    };
    let is_aside = |text: &str| !text.contains(' ') && marks::side_named(text).is_none();
    let line = line.to_lowercase();
    let parts = line.split(['(', ')']).enumerate();
    let parts = parts.filter(|&(index, part)| index % 2 == 0 || !is_aside(part));
    let words = parts.flat_map(|(_, part)| part.split(is_gap));
    let words = words.flat_map(|word| match word {
        "-1" => vec![word],
        "p1" | "p2" | "player1" | "player2" => vec!["player", &word[word.len() - 1..]],
        _ => word.split('-').collect(),
    });
    Vec::from_iter(words.filter(|it| !it.is_empty()).map(str::to_owned))
}

/// The side that a word names. Most numbers count something else, and `a` is mostly the article.
fn side_at(words: &[&str], at: usize) -> Option<String> {
    let (before, after) = (&words[..at], &words[at + 1..]);
    let is_introduced = matches!(
        before,
        [.., "player" | "side" | "mark" | "next"] | [.., "to", "move" | "play"] | []
    );
    match words[at] {
        "1" | "2" | "one" | "two" if !is_introduced => None,
        "first" | "second" if after.first() != Some(&"player") => None,
        "a" if !is_introduced && !matches!(after, [] | ["to" | "s", ..]) => None,
        "a" => Some("first".to_owned()),
        "b" => Some("second".to_owned()),
        word => marks::side_named(word),
    }
}

/// What is said of a side by the words after its name.
fn said_after(words: &[&str]) -> Option<Claim> {
    let skipped = words.iter().take_while(|it| FILLERS.contains(it)).count();
    Some(match words[skipped..] {
        [
            "to",
            "move" | "play" | "go" | "win" | "draw" | "start" | "drop",
            ..,
        ]
        | ["s" | "your" | "on", "move" | "turn" | "go", ..]
        | ["move" | "turn" | "moves" | "plays" | "next" | "up"]
        | [
            "moves" | "plays" | "goes" | "up",
            "next" | "now" | "and",
            ..,
        ] => Claim::ToMove,
        ["starts" | "started" | "begins" | "began", ..]
        | [
            "moves" | "moved" | "plays" | "played" | "goes" | "went",
            "first",
            ..,
        ] => Claim::MovedFirst,
        ["moved" | "played"] | ["moved" | "played", "last", ..] => Claim::MovedLast,
        ["played" | "plays", place] if place.ends_with(|it: char| it.is_ascii_digit()) => {
            Claim::MovedLast
        }
        _ => return None,
    })
}

/// What is said of a side by the words before its name.
fn said_before(words: &[&str], side: &str) -> Option<Claim> {
    let is_skipped = |word: &&&str| FILLERS.contains(word) || **word == "up";
    let skipped = words.iter().rev().take_while(is_skipped).count();
    // After `move`, the letters a and b may be bins.
    let may_be_a_bin = matches!(side, "first" | "second") && words.last() == Some(&"move");
    match words[..words.len() - skipped] {
        [.., "best" | "winning", _] => None,
        [.., "last" | "previous", _] if may_be_a_bin => None,
        [.., "last" | "previous"] | [.., "last" | "previous", "move" | "turn" | "played"] => {
            Some(Claim::MovedLast)
        }
        [.., "first" | "starting" | "started"] | [.., "first", "move"] => Some(Claim::MovedFirst),
        [.., "turn", number] if is_digits(number) => Some(Claim::ToMove),
        [.., word] if TURN_WORDS.contains(&word) => Some(Claim::ToMove),
        _ => None,
    }
}

/// Whether a line tells whose turn it is, though not by a side's name: `Ann to move`.
fn is_about_the_turn(line: &str, words: &[&str]) -> bool {
    let tells = |at| match words[at..] {
        ["to", "move", ..] | ["s", "turn" | "move", ..] => true,
        ["to", "play", ..] => at == 1,
        ["current" | "next" | "active", "player", _, ..] => true,
        // This may be the second turn, or the second side's.
        ["turn", word] if line.contains([':', '=']) => word == "2" || !is_digits(word),
        _ => false,
    };
    let asks = |word: &&str| ["who", "how", "what", "where", "which", "you"].contains(word);
    (0..words.len()).any(tells) && !words.iter().any(asks)
}
