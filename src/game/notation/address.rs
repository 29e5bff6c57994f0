//! A web solver's address, which is never opened: `https://connect4.gamesolver.org/?pos=4455`.

use super::error::malformed;
use super::{Counting, Reading, moves};
use crate::game::Rules;

/// Reads the moves in an address. The `Counting` is ignored, since an address always numbers its
/// bins from 1.
pub(super) fn read(rules: Rules, text: &str, _: Counting) -> Reading {
    let address = text.trim_matches(['<', '>']).to_ascii_lowercase();
    let (page, query) = address.split_once('?').unwrap_or((&address, ""));
    let position = query
        .split(['&', '#'])
        .find_map(|part| part.strip_prefix("pos="));
    let has_scheme = page.starts_with("http://") || page.starts_with("https://");
    match position {
        _ if page.contains(char::is_whitespace) => None,
        Some(position) => Some(moves::read(rules, position, Counting::FromOne)),
        None => has_scheme.then(|| {
            Err(malformed(
                "the address has no ?pos= with moves, and no address is ever opened",
            ))
        }),
    }
}
