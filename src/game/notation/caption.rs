//! What the words around a board say: whose turn it is, and what the rules are.

use super::grid::{Turn, TurnKind};
use super::marks;
use crate::game::moves::is_digits;

const NUMBERS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// Words that are skipped beside a side's name, since they add nothing: `player X`, `red side`.
const FILLERS: [&str; 6] = ["player", "side", "colour", "color", "is", "as"];

/// Keywords that show what a clause says about a side, such as that it is to move. If words from
/// several rows occur, the earliest row wins.
#[rustfmt::skip]
const CUES: [(TurnKind, &[&str]); 5] = [
    (TurnKind::Unclear, &["not", "no", "t", "if", "before", "second", "threatens"]),
    (TurnKind::MovedFirst, &["first", "starts", "started", "starting", "begins", "began"]),
    (TurnKind::MovedLast, &["last", "previous", "after", "moved", "played", "dropped"]),
    (TurnKind::ToMove, &[
        "turn", "move", "moves", "mover", "next", "now", "current", "active", "up", "waiting",
        "choose", "enter", "select", "selection", "pick", "find", "should", "must",
    ]),
    (TurnKind::Unclear, &["can", "win", "wins", "mates", "loses"]),
];

/// A side as a text names it. `Player 2 (O)` gives it two names.
struct Mention {
    names: Vec<String>,
    /// The range of words that the mention covers.
    words: std::ops::Range<usize>,
}

/// What a line such as `Yellow to play and win` or `Current player: O` says.
pub(super) fn turn(line: &str) -> Option<Turn> {
    let said = |clause: &str| {
        let words = words(clause);
        let [mention] = &mentions(&words)[..] else {
            return None;
        };
        let mut others = Vec::from_iter(words.iter().map(String::as_str));
        others.splice(mention.words.clone(), ["_"]);
        Some((mention.names.clone(), claim(&others)?))
    };
    // A line that names both sides is read a clause at a time.
    let clauses = line.split([',', ';', '.', '!', '?', '|', '\t']);
    let clauses = clauses
        .flat_map(|clause| clause.split("  "))
        .filter_map(said);
    let unclear = || is_about_the_turn(line).then_some((Vec::new(), TurnKind::Unclear));
    let (names, claim) = (clauses.chain(said(line)))
        .min_by_key(|&(_, claim)| claim == TurnKind::Unclear)
        .or_else(unclear)?;
    let text = line.trim().to_owned();
    Some(Turn { names, claim, text })
}

/// The only side that some lines name, if they name just one. A name alone on its line is the side
/// to move.
pub(super) fn lone_side(lines: &[&str]) -> Option<Turn> {
    let mut named = (lines.iter().map(|line| (line, words(line)))).flat_map(|(line, words)| {
        mentions(&words)
            .into_iter()
            .map(move |mention| (line, mention.names))
    });
    let (line, names) = named.next()?;
    let is_bare = words(line).iter().filter(|word| !is_filler(word)).count() == 1;
    let claim = if is_bare {
        TurnKind::ToMove
    } else {
        TurnKind::Unclear
    };
    let text = line.trim().to_owned();
    (named.all(|(_, others)| others == names)).then_some(Turn { names, claim, text })
}

/// The other names that a key such as `Red = O` gives to a side.
pub(super) fn aliases(lines: &[&str], names: &[String]) -> Vec<String> {
    let clauses = lines.iter().flat_map(|line| line.split([',', ';']));
    let named = clauses.flat_map(|clause| mentions(&words(clause)));
    let same = named.filter(|mention| mention.names.iter().any(|name| names.contains(name)));
    same.flat_map(|mention| mention.names).collect()
}

/// The rules that a line states, as named settings. `Connect Four` is ignored as the mere name of
/// the game, and `three in a row` as a likely remark on the play.
pub(super) fn rules(line: &str) -> Vec<(&'static str, String)> {
    let number = |word: &str| (word.parse().ok()).or(NUMBERS.iter().position(|&name| name == word));
    let length = |word, is_rule: fn(&usize) -> bool| {
        Some(("connect", number(word).filter(is_rule)?.to_string()))
    };
    let variant = |name: &str| Some(("variant", name.to_owned()));
    let words = words(line);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let rule = |at| match words[at..] {
        ["connect", word, ..] => length(word, |&length| length != 4),
        ["inarow", word, ..]
        | [word, "in", "a", "row" | "line", "wins", ..]
        | [word, "in", "a", "row" | "line", "to", "win", ..] => length(word, |_| true),
        [word, "in", "a", "row" | "line", ..] => length(word, |&length| length > 4),
        ["no", "diagonals", ..] => variant("plus"),
        ["diagonals", "only", ..] | ["only", "diagonals", ..] => variant("diag"),
        ["popout", ..] | ["pop", "out", ..] => variant("PopOut"),
        _ => None,
    };
    (0..words.len()).filter_map(rule).collect()
}

/// The words of a line in lower case. Identifiers are split into words too, as in `currentPlayer`,
/// `player1` and `P2`.
pub(super) fn words(line: &str) -> Vec<String> {
    let is_gap = |character: char| {
        character.is_whitespace()
            || character.is_ascii_punctuation() && character != '-'
            || "’\u{fe0f}".contains(character)
    };
    let mut words = Vec::new();
    for word in line.split(is_gap) {
        let characters = Vec::from_iter(word.chars());
        let is_short = characters.len() <= 2 && !word.starts_with(['p', 'P']);
        let parts = characters.chunk_by(|left, right| {
            let is_hump = left.is_lowercase() && right.is_uppercase();
            is_short || !is_hump && kind_of(*left) == kind_of(*right)
        });
        words.extend(parts.map(|part| String::from_iter(part).to_lowercase()));
    }
    words.retain(|word| !word.trim_matches('-').is_empty());
    words
}

/// The class of a character, for splitting words where the class changes. All letters are one class
/// and all digits another. Any other character, such as an emoji, is a class of its own.
fn kind_of(character: char) -> char {
    match character {
        _ if character.is_alphabetic() => 'a',
        '0'..='9' => '0',
        _ => character,
    }
}

fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word) || word == "p"
}

/// Finds each mention of a side. Two names with only fillers between them mean one side, as in
/// `Player 2 (O)`, unless they are of the same kind, as in `X / O`.
fn mentions(words: &[String]) -> Vec<Mention> {
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let mut mentions: Vec<Mention> = Vec::new();
    for (at, name) in (0..words.len()).filter_map(|at| Some((at, side_at(&words, at)?))) {
        let is_alias = |last: &&mut Mention| {
            matches!(&last.names[..], [first] if !marks::are_of_a_kind(first, &name))
                && words[last.words.end..at].iter().all(|word| is_filler(word))
        };
        match mentions.last_mut().filter(is_alias) {
            Some(last) => {
                last.names.push(name);
                last.words.end = at + 1;
            }
            None => mentions.push(Mention {
                names: vec![name],
                words: at..at + 1,
            }),
        }
    }
    mentions
}

/// The side that the word at index `at` names. A number or a letter counts only in the right
/// context, since most numbers count something else and most letters are bins.
fn side_at(words: &[&str], at: usize) -> Option<String> {
    let (before, after) = (&words[..at], &words[at + 1..]);
    let is_introduced = matches!(
        before,
        [.., "player" | "p" | "side" | "mark" | "next"] | [.., "to", "move" | "play"]
    ) || matches!(
        (before, after),
        ([], ["to", "move" | "play", ..] | ["s", ..])
    );
    let is_letter_a_side = is_introduced
        || matches!(
            after,
            ["to" | "s" | "moves" | "plays" | "wins" | "starts", ..]
        )
        || after.is_empty() && !matches!(before, [.., "move" | "column" | "bin" | "in"]);
    match (words[at], after) {
        ("1" | "2" | "one" | "two", _) if !is_introduced => None,
        ("first", ["player", name, ..]) if marks::side_named(name).is_some() => None,
        ("first" | "second", _) if after.first() != Some(&"player") => None,
        ("x", [rows, ..])
            if is_digits(rows) && before.last().is_some_and(|word| is_digits(word)) =>
        {
            None
        }
        ("a" | "b" | "r" | "y", _) if !is_letter_a_side => None,
        ("a", _) => Some("first".to_owned()),
        ("b", _) => Some("second".to_owned()),
        (word, _) => marks::side_named(word),
    }
}

/// What a clause says about the turn of the one side that it names. In `words`, that side's name
/// has been replaced by `_`.
fn claim(words: &[&str]) -> Option<TurnKind> {
    let is_place = |word: &str| {
        word.len() <= 2 && word.ends_with(|character: char| character.is_ascii_digit())
    };
    let phrase = |at| match words[at..] {
        [
            "to",
            "move" | "play" | "go" | "win" | "draw" | "start" | "drop" | "act",
            ..,
        ]
        | ["your" | "s", "go", ..]
        | ["your", "move" | "turn", ..]
        | ["_", "plays"]
        | ["_", "plays", "and", ..] => Some(TurnKind::ToMove),
        ["_", "plays" | "moves", place] if is_place(place) => Some(TurnKind::MovedLast),
        // In `Red moves to 4`, the move may have been made already or may be the next one.
        ["move" | "moves", .., place] if is_place(place) && !words.contains(&"last") => {
            Some(TurnKind::Unclear)
        }
        ["move", number, ..] if is_digits(number) => Some(TurnKind::Unclear),
        _ => None,
    };
    let cue = CUES
        .iter()
        .find(|(_, cues)| words.iter().any(|word| cues.contains(word)));
    let is_doubted = ["not", "if", "after", "threatens"]
        .iter()
        .any(|word| words.contains(word));
    let phrase = (0..words.len()).find_map(phrase).filter(|_| !is_doubted);
    phrase.or(cue.map(|&(claim, _)| claim))
}

/// Whether a line tells whose turn it is, though not by one side's name: `Ann to move`.
fn is_about_the_turn(line: &str) -> bool {
    let words = words(line);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let tells = |at| match words[at..] {
        ["to", "move", ..] | ["s", "turn" | "move", ..] => true,
        ["to", "play", ..] => at > 0,
        ["current" | "next" | "active", "player", _, ..] => true,
        // `Turn: 2` may mean the second turn of the game, or that player 2 is to move.
        ["turn", word] if line.contains([':', '=']) => word == "2" || !is_digits(word),
        _ => false,
    };
    let asks = |word: &&str| ["who", "how", "what", "where", "which", "you"].contains(word);
    (0..words.len()).any(tells) && !words.iter().any(asks)
}
