//! A small chart of who stood to win after each move.
//!
//! ```text
//!   A wins  ##  #####
//!   draw      #
//!   B wins     #
//!   move    1   5
//! ```

use crate::coach::{Review, ReviewedMove};
use crate::game::{Game, Side};

/// The moves in one band of the chart, so that it fits a window of 80 columns.
const BAND: usize = 60;
const TICK: usize = 5;

/// The lines of the chart. Without `unicode` they are all ASCII.
pub(crate) fn chart(review: &Review, unicode: bool) -> Vec<String> {
    let (proven, estimated) = if unicode { ('█', '░') } else { ('#', '~') };
    let mut lines = Vec::new();
    for band in review.moves.chunks(BAND) {
        for side in [Some(Side::First), None, Some(Side::Second)] {
            let marks = band.iter().map(|it| match it.leader() == side {
                true if it.after.is_proven() => proven,
                true => estimated,
                false => ' ',
            });
            lines.push(row(
                &chart_title(&review.game, side),
                &marks.collect::<String>(),
            ));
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

/// The name of the line for the moves after which `leader` stood to win, or nobody did.
pub(crate) fn chart_title(game: &Game, leader: Option<Side>) -> String {
    leader.map_or("draw".to_owned(), |side| {
        format!("{} wins", game.symbol(side))
    })
}

fn row(title: &str, marks: &str) -> String {
    format!("  {title:8}{marks}").trim_end().to_owned()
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
