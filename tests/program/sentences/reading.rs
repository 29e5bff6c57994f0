//! Takes sentences apart.

use super::board::{Cell, Player};

/// The parts of `text` that stand where `pattern` has `{}`, if the rest is the same.
pub fn fit<'a, const N: usize>(text: &'a str, pattern: &str) -> Option<[&'a str; N]> {
    let fixed: Vec<_> = pattern.split("{}").collect();
    assert_eq!(fixed.len(), N + 1, "{pattern}");
    let mut rest = text.strip_prefix(fixed[0])?.strip_suffix(fixed[N])?;
    let mut parts = Vec::new();
    for separator in &fixed[1..N] {
        let (part, after) = rest.split_once(separator)?;
        parts.push(part);
        rest = after;
    }
    parts.push(rest);
    parts.try_into().ok()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric())
}

pub fn cells(text: &str) -> Vec<Cell> {
    let cell = |word: &str| match *word.as_bytes() {
        [bin @ b'a'..=b'z', row @ b'1'..=b'9'] => {
            Some(((bin - b'a' + 1).into(), (row - b'0').into()))
        }
        _ => None,
    };
    words(text).filter_map(cell).collect()
}

pub fn numbers(text: &str) -> Vec<i32> {
    words(text).filter_map(|word| word.parse().ok()).collect()
}

pub fn number(text: &str) -> i32 {
    numbers(text)[0]
}

pub fn player(text: &str) -> Player {
    assert!(text == "A" || text == "B", "{text} is no player");
    text.parse().unwrap()
}
