//! Lines and words at a place on a buffer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::theme::Theme;

/// Draws a border around the edge of `area`, which has to lie on the buffer.
pub(crate) fn outline(area: Rect, theme: Theme, style: Style, buffer: &mut Buffer) {
    let set = theme.glyphs().border;
    for at in area.positions() {
        let (is_left, is_right) = (at.x == area.left(), at.x + 1 == area.right());
        let [left, middle, right] = match at.y {
            y if y == area.top() => [set.top_left, set.horizontal_top, set.top_right],
            y if y + 1 == area.bottom() => {
                [set.bottom_left, set.horizontal_bottom, set.bottom_right]
            }
            _ if is_left || is_right => [set.vertical_left, "", set.vertical_right],
            _ => continue,
        };
        let symbol = if is_left {
            left
        } else if is_right {
            right
        } else {
            middle
        };
        buffer[at].set_symbol(symbol).set_style(style);
    }
}

pub(super) fn write_centred(text: &str, style: Style, line: Rect, buffer: &mut Buffer) {
    let x = line.x + line.width.saturating_sub(text.chars().count() as u16) / 2;
    buffer.set_stringn(x, line.y, text, line.width.into(), style);
}
