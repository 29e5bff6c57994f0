//! Who stood to win after each move: a line for each side, and one between them for a draw.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::tree;
use crate::app::tui::canvas::{Canvas, Target};
use crate::app::tui::layout::centred;
use crate::app::tui::theme::{Piece, Theme};
use crate::app::wording;
use crate::coach::{Review, ReviewedMove};
use crate::game::{Game, Side};

pub(super) const HEIGHT: u16 = 3;
/// Whose each line is, from the top.
const LEADERS: [Option<Side>; HEIGHT as usize] = [Some(Side::First), None, Some(Side::Second)];
const TITLE_WIDTH: u16 = 7;
const WIDEST_MOVE: usize = 4;

/// Where the game is too long for `room`, this draws the stretch that holds the `chosen` move.
pub(super) fn draw(canvas: &mut Canvas, review: &Review, chosen: Option<usize>, room: Rect) {
    if room.height < HEIGHT || room.width <= TITLE_WIDTH {
        return;
    }
    let (theme, game) = (canvas.theme, &review.game);
    let columns = usize::from(room.width - TITLE_WIDTH);
    let pitch = (columns / review.moves.len()).clamp(1, WIDEST_MOVE);
    let page = review.moves.len().min(columns / pitch);
    let area = centred(Size::new(TITLE_WIDTH + (page * pitch) as u16, HEIGHT), room);
    for (leader, line) in LEADERS.into_iter().zip(area.rows()) {
        let title = wording::chart_title(game, leader);
        canvas.draw(Span::styled(title, theme.quiet()), line);
        let moves = review
            .moves
            .iter()
            .enumerate()
            .skip(chosen.unwrap_or(0) / page * page)
            .take(page);
        for ((index, reviewed), x) in moves.zip((line.x + TITLE_WIDTH..).step_by(pitch)) {
            let place = Rect::new(x, line.y, pitch as u16, 1);
            let mark = match (reviewed.leader() == leader, Some(index) == chosen) {
                (true, _) => bar(theme, game, reviewed, pitch),
                (false, true) => {
                    let cursor = format!("{:^pitch$}", theme.glyphs().cursor);
                    Span::styled(cursor, theme.accent())
                }
                (false, false) => Span::default(),
            };
            canvas.draw(mark, place);
            canvas.target(place, Target::Item(tree::item(0, index + 1), tree::GO));
        }
    }
}

/// Solid for what is proven, and shaded for an estimate.
fn bar(theme: Theme, game: &Game, reviewed: &ReviewedMove, width: usize) -> Span<'static> {
    let glyphs = theme.glyphs();
    let fill = if reviewed.after.is_proven() {
        glyphs.solid
    } else {
        glyphs.shaded
    };
    let style = reviewed
        .leader()
        .map_or(theme.quiet(), |side| theme.tint(Piece::of(game, side)));
    Span::styled(fill.repeat(width), style)
}
