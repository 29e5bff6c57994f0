//! The game's name in large letters, with a disc of each side for its two Os.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::layout::{centred, take_top};
use crate::app::paint::{Ink, Piece};
use crate::app::wording::phrases::AUTHORS;

/// The logo's pixels. Two rows make one line on the screen, drawn with half blocks.
const PICTURE: [&str; 6] = [
    "                                                                     ",
    " ####  rrr  #   # #   # #####  #### #####    #####  yyy  #   # ####  ",
    "#     rrrrr ##  # ##  # #     #       #      #     yy yy #   # #   # ",
    "#     rrrrr # # # # # # ####  #       #      ####  y   y #   # ####  ",
    "#     rrrrr #  ## #  ## #     #       #      #     yy yy #   # #  #  ",
    " ####  rrr  #   # #   # #####  ####   #      #      yyy   ###  #   # ",
];

pub(super) const HEIGHT: u16 = PICTURE.len() as u16 / 2;
const SIZE: Size = Size::new(PICTURE[0].len() as u16, HEIGHT);

/// Draws the name at the top of `room`, and shrinks `room` by the lines used. Unless `roomy` is
/// set, the name takes one line and the authors are left out.
pub(super) fn draw(canvas: &mut Canvas, room: &mut Rect, roomy: bool) {
    let theme = canvas.theme;
    if roomy && theme.is_unicode() && room.width >= SIZE.width {
        draw_picture(canvas, centred(SIZE, take_top(room, HEIGHT)));
        take_top(room, u16::from(canvas.area().height > 24));
    } else {
        canvas.line(
            Line::styled("C O N N E C T   F O U R", theme.accent()).centered(),
            room,
        );
    }
    if roomy {
        canvas.line(
            Line::styled(format!("by {AUTHORS}"), theme.quiet()).centered(),
            room,
        );
    }
}

fn draw_picture(canvas: &mut Canvas, area: Rect) {
    for at in area.positions() {
        let (x, y) = (usize::from(at.x - area.x), usize::from(at.y - area.y));
        let [upper, lower] = [2 * y, 2 * y + 1].map(|row| PICTURE[row].as_bytes()[x]);
        let symbol = match (upper, lower) {
            (b' ', b' ') => continue,
            (b' ', _) => "▄",
            (_, b' ') => "▀",
            _ => "█",
        };
        let ink = match upper.max(lower) {
            b'r' => Ink::Piece(Piece::First),
            b'y' => Ink::Piece(Piece::Second),
            _ => Ink::Frame,
        };
        let style = Style::new().fg(canvas.theme.colour(ink));
        canvas.buffer[at].set_symbol(symbol).set_style(style);
    }
}
