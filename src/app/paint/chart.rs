//! A small chart of who stood to win after each move. Its bars are shaded for an estimate.
//!
//! ```text
//!   A wins  ##  #####
//!   draw      #
//!   B wins     #
//!   move    1   5
//! ```

use ratatui::text::{Line, Span};

use super::ansi::styled;
use super::theme::{Piece, Theme};
use crate::coach::{Review, ReviewedMove};
use crate::game::{Game, Side};

pub(crate) const TITLE_WIDTH: usize = 8;
/// The moves in one band of a printed chart, so that it fits a window of 80 columns.
const BAND: usize = 60;
const TICK: usize = 5;

/// A line for each side and one between them for a draw, with `pitch` characters for each move.
/// The move whose number is `chosen` has a pointer across it.
pub(crate) fn lines(
    game: &Game,
    moves: &[ReviewedMove],
    chosen: Option<usize>,
    pitch: usize,
    theme: Theme,
) -> [Line<'static>; 3] {
    let glyphs = theme.glyphs();
    [Some(Side::First), None, Some(Side::Second)].map(|leader| {
        let (title, style) = match leader {
            Some(side) => (
                format!("{} wins", game.symbol(side)),
                theme.tint(Piece::of(game, side)),
            ),
            None => ("draw".to_owned(), theme.quiet()),
        };
        let bar = |reviewed: &ReviewedMove| match reviewed.leader() == leader {
            true if reviewed.after.is_proven() => Span::styled(glyphs.solid.repeat(pitch), style),
            true => Span::styled(glyphs.shaded.repeat(pitch), style),
            false if chosen == Some(reviewed.number) => {
                Span::styled(format!("{:^pitch$}", glyphs.cursor), theme.accent())
            }
            false => Span::raw(" ".repeat(pitch)),
        };
        let title = Span::styled(format!("{title:TITLE_WIDTH$}"), theme.quiet());
        std::iter::once(title)
            .chain(moves.iter().map(bar))
            .collect()
    })
}

/// The whole game as lines of text, with a scale.
pub(crate) fn printed(review: &Review, theme: Theme) -> String {
    let mut rows: Vec<String> = Vec::new();
    for band in review.moves.chunks(BAND) {
        let text = |line: Line| line.into_iter().map(|span| styled(span, theme)).collect();
        rows.extend(lines(&review.game, band, None, 1, theme).map(text));
        rows.push(format!("{:TITLE_WIDTH$}{}", "move", scale(band)));
    }
    if review
        .moves
        .iter()
        .any(|reviewed| !reviewed.after.is_proven())
    {
        let (proven, estimated) = (theme.glyphs().solid, theme.glyphs().shaded);
        rows.push(format!(
            "{:TITLE_WIDTH$}{proven} proven, {estimated} an estimate",
            ""
        ));
    }
    let rows = rows.iter().map(|row| format!("  {}", row.trim_end()));
    rows.collect::<Vec<_>>().join("\n")
}

/// The chart's axis: move numbers, each starting under that move's bar.
fn scale(band: &[ReviewedMove]) -> String {
    let mut scale = String::new();
    for (column, reviewed) in band.iter().enumerate() {
        if column == 0 || reviewed.number % TICK == 0 {
            scale = format!("{scale:column$}{}", reviewed.number);
        }
    }
    scale
}
