//! A small chart of who stood to win after each move.
//!
//! ```text
//!   A wins  ##  #####
//!   draw      #
//!   B wins     #
//!   move    1   5
//! ```

use crate::coach::{Lean, Review, ReviewedMove};
use crate::game::Side;
use std::cmp::Ordering;

/// The moves in one band of the chart, so that it fits a window of 80 columns.
const BAND: usize = 60;
const TICK: usize = 5;

/// The lines of the chart. Without `unicode` they are all ASCII.
pub(crate) fn chart(review: &Review, unicode: bool) -> Vec<String> {
    let (proven, estimated) = if unicode { ('█', '░') } else { ('#', '~') };
    let wins = |side| format!("{} wins", review.game.symbol(side));
    let rows = [
        (wins(Side::First), Some(Side::First)),
        ("draw".to_owned(), None),
        (wins(Side::Second), Some(Side::Second)),
    ];
    let mut lines = Vec::new();
    for band in review.moves.chunks(BAND) {
        for (title, side) in &rows {
            let marks = band.iter().map(|it| match leader(it) == *side {
                true if it.after.is_proven() => proven,
                true => estimated,
                false => ' ',
            });
            lines.push(row(title, &marks.collect::<String>()));
        }
        lines.push(row("move", &scale(band)));
    }
    if review.moves.iter().any(|it| !it.after.is_proven()) {
        lines.push(row(
            "",
            &format!("{proven} proven, {estimated} an estimate"),
        ));
    }
    lines
}

fn row(title: &str, marks: &str) -> String {
    format!("  {title:8}{marks}").trim_end().to_owned()
}

/// Who stood to win after the move, if anybody did.
fn leader(reviewed: &ReviewedMove) -> Option<Side> {
    match reviewed.after.lean().cmp(&Lean::Even) {
        Ordering::Greater => Some(reviewed.side),
        Ordering::Equal => None,
        Ordering::Less => Some(reviewed.side.other()),
    }
}

/// Move numbers, each starting under its own mark.
fn scale(band: &[ReviewedMove]) -> String {
    let mut scale = String::new();
    for (column, reviewed) in band.iter().enumerate() {
        if column == 0 || reviewed.number % TICK == 0 {
            scale = format!("{scale:column$}{}", reviewed.number);
        }
    }
    scale
}
