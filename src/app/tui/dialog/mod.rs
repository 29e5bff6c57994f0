//! Small windows over a screen.

mod comment;
mod file;
mod list;
mod names;
mod page;

use ratatui::layout::{Margin, Rect, Size};

use super::canvas::Canvas;
use super::keys::{self, Key};
use super::layout::{centred, take_bottom};
pub(super) use comment::CommentDialog;
pub(super) use file::FileDialog;
pub(super) use list::{games, lessons, levels, topics};
pub(super) use names::NamesDialog;
pub(super) use page::{Page, position, stats};

/// Draws a dialog's border, title and keys, and returns as much of `content` as fits inside.
fn open(canvas: &mut Canvas, title: &str, content: Size, keys: &[Key]) -> Rect {
    let size = Size::new(content.width + 6, content.height + 5);
    let area = centred(size, canvas.area());
    canvas.window(title, area);
    let margin = if area.width >= size.width { 3 } else { 1 };
    let mut room = area.inner(Margin::new(margin, 1));
    keys::draw_row(canvas, keys, take_bottom(&mut room, 1));
    centred(content, room)
}
