//! The escape codes that move the cursor and wipe the screen. Colours are `anstyle`'s.

pub(crate) const CLEAR_SCREEN: &str = "\x1b[2J";
pub(crate) const CLEAR_REST_OF_LINE: &str = "\x1b[K";
pub(crate) const SAVE_CURSOR: &str = "\x1b7";
pub(crate) const RESTORE_CURSOR: &str = "\x1b8";

/// The column and the row count from 0.
pub(crate) fn cursor_to(column: u16, row: u16) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}

pub(crate) fn cursor_up(rows: usize) -> String {
    move_cursor(rows, 'A')
}

pub(crate) fn cursor_left(columns: usize) -> String {
    move_cursor(columns, 'D')
}

/// A terminal takes a distance of 0 for a distance of 1, so that is never sent.
fn move_cursor(distance: usize, direction: char) -> String {
    match distance {
        0 => String::new(),
        _ => format!("\x1b[{distance}{direction}"),
    }
}
