//! The chart of a review, as wide as there is room for, with a place to click for each move.

use ratatui::layout::{Rect, Size};
use ratatui::text::Text;

use super::canvas::{Canvas, Target};
use super::layout::centred;
use crate::app::paint::chart::{self, TITLE_WIDTH};
use crate::app::session::Action;
use crate::coach::Review;

pub(super) const HEIGHT: u16 = 3;
const WIDEST_MOVE: usize = 4;

/// Where the game is too long for `room`, this draws the stretch that holds the `chosen` move.
pub(super) fn draw(canvas: &mut Canvas, review: &Review, chosen: Option<usize>, room: Rect) {
    let columns = usize::from(room.width).saturating_sub(TITLE_WIDTH);
    if room.height < HEIGHT || columns == 0 || review.moves.is_empty() {
        return;
    }
    let pitch = (columns / review.moves.len()).clamp(1, WIDEST_MOVE);
    let page = review.moves.len().min(columns / pitch);
    let first = chosen.map_or(0, |number| (number - 1) / page * page);
    let moves = &review.moves[first..review.moves.len().min(first + page)];
    let area = centred(Size::new((TITLE_WIDTH + page * pitch) as u16, HEIGHT), room);
    let lines = chart::lines(&review.game, moves, chosen, pitch, canvas.theme);
    canvas.draw(Text::from_iter(lines), area);
    for (reviewed, x) in moves
        .iter()
        .zip((area.x + TITLE_WIDTH as u16..).step_by(pitch))
    {
        let place = Rect::new(x, area.y, pitch as u16, HEIGHT);
        canvas.target(
            place,
            Target::Action(Action::GoTo {
                line: 0,
                number: reviewed.number,
            }),
        );
    }
}
