//! Cells run together or joined: `d1d2e1e2`, `d1_d2_e1_e2`.

use super::{Counting, Reading, moves};
use crate::game::Rules;

const JOINTS: [char; 2] = ['_', '-'];

pub(super) fn read(rules: Rules, text: &str, counting: Counting) -> Reading {
    let mut cells = Vec::new();
    let mut rest = text;
    while !rest.is_empty() && cells.len() <= rules.cells() {
        let row = rest.strip_prefix(|character: char| character.is_ascii_alphabetic())?;
        let after = row.trim_start_matches(|character: char| character.is_ascii_digit());
        if after.len() == row.len() {
            return None;
        }
        cells.push(&rest[..rest.len() - after.len()]);
        rest = after.strip_prefix(JOINTS).unwrap_or(after);
    }
    (cells.len() > 1).then(|| moves::play(rules, &cells, counting))
}
