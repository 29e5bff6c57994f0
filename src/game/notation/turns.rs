//! Numbered turns: `1. d1 d2 2. e1 e2`, perhaps with a result at the end.

use super::error::malformed;
use super::{Counting, PositionError, Reading, moves};
use crate::game::Rules;
use crate::game::moves::is_digits;
use crate::text::words::words;

const AFTER_NUMBER: [char; 2] = ['.', ')'];
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Reading {
    let rest = text.strip_prefix('1')?.strip_prefix(AFTER_NUMBER)?;
    // A lone `1.5` is more likely a slip than a turn.
    if rest.is_empty() || is_digits(rest) {
        return None;
    }
    Some(without_numbers(text).and_then(|words| moves::play(rules, &words, counting)))
}

/// The numbers are checked, since a lost move would give the rest to the wrong sides.
fn without_numbers(text: &str) -> Result<Vec<&str>, PositionError> {
    let mut moves = Vec::new();
    for word in words(text) {
        let word = match word.split_once(AFTER_NUMBER) {
            Some((number, rest)) if is_digits(number) => {
                let played = moves.len();
                if played % 2 == 1 || number.parse() != Ok(played / 2 + 1) {
                    let number = crate::text::sanitize::shortened(number);
                    return Err(malformed(format!(
                        "turn {number} comes after move {played}: each turn has two moves"
                    )));
                }
                rest
            }
            _ => word,
        };
        let word = word.trim_end_matches(['!', '?']);
        moves.extend((!word.is_empty()).then_some(word));
    }
    moves.pop_if(|last| RESULTS.contains(last));
    Ok(moves)
}
