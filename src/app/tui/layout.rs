//! Helpers that divide a rectangle. None of them panics, however small the rectangle is.

use ratatui::layout::{Rect, Size};

/// Cuts up to `lines` lines off the top of `room`, and returns them.
pub(super) fn take_top(room: &mut Rect, lines: u16) -> Rect {
    let top = Rect {
        height: lines.min(room.height),
        ..*room
    };
    room.y += top.height;
    room.height -= top.height;
    top
}

/// Cuts up to `lines` lines off the bottom of `room`, and returns them.
pub(super) fn take_bottom(room: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(room.height);
    room.height -= height;
    Rect {
        y: room.bottom(),
        height,
        ..*room
    }
}

/// The left half and the right.
pub(super) fn halves(area: Rect) -> [Rect; 2] {
    let (left, right) = (area.width.div_ceil(2), area.width / 2);
    [(area.x, left), (area.x + left, right)].map(|(x, width)| Rect { x, width, ..area })
}

/// As much of `size` as fits, in the middle of `room`.
pub(super) fn centred(size: Size, room: Rect) -> Rect {
    let (width, height) = (size.width.min(room.width), size.height.min(room.height));
    let x = room.x + (room.width - width) / 2;
    let y = room.y + (room.height - height) / 2;
    Rect::new(x, y, width, height)
}
