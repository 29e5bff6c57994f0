//! Every key, and what the marks on the board mean.

use std::cell::Cell;
use std::iter;

use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};

use crate::app::tui::canvas::Canvas;
use crate::app::tui::keys::Key;
use crate::app::tui::theme::Theme;
use crate::app::tui::view::{Context, Gesture, Request, View};

const COLUMN_WIDTH: usize = 36;
const KEY_WIDTH: usize = 13;

/// Keys with their meanings. An entry without keys is a heading.
type Column = [(&'static str, &'static str)];

const MOVES: &Column = &[
    ("", "Making a move"),
    ("1-9, 0", "play there at once"),
    ("A-Z", "the same, by letter"),
    ("arrows, hjkl", "aim"),
    ("Enter, Space", "play; pause a demo"),
    ("mouse", "aim; click to play"),
    ("", ""),
    ("", "Going back"),
    ("u, r", "undo, redo"),
    (", .", "step through moves"),
    ("Home, End", "first and latest move"),
];

const GAMES: &Column = &[
    ("", "Games"),
    ("n", "new game"),
    ("a", "play again"),
    ("s, o", "save, load"),
    ("d", "change the level"),
    ("x x", "resign"),
    ("q, Ctrl-C", "quit, to resume later"),
    ("", ""),
    ("", "The coach"),
    ("i", "hint: a move, and why"),
    ("v", "values of all moves"),
    ("w", "review the game"),
    ("p", "puzzles"),
    ("", ""),
    ("", "With the values on"),
    ("W5, D, L3", "win in 5, draw, loss"),
    ("W?, D?, L?", "only an estimate"),
    ("a, b, *", "a win for A, B or both"),
];

#[derive(Default)]
pub(crate) struct Help {
    /// The lines scrolled off the top. Only drawing finds out how far it can go.
    scroll: Cell<u16>,
}

fn entry(theme: Theme, (keys, meaning): (&str, &str)) -> Vec<Span<'static>> {
    if keys.is_empty() {
        return vec![Span::styled(
            format!("{meaning:COLUMN_WIDTH$}"),
            theme.quiet(),
        )];
    }
    let rest = COLUMN_WIDTH - KEY_WIDTH;
    vec![
        Span::styled(format!("{keys:KEY_WIDTH$}"), theme.accent()),
        format!("{meaning:rest$}").into(),
    ]
}

fn lines(theme: Theme, side_by_side: bool) -> Vec<Line<'static>> {
    let glyphs = theme.glyphs();
    let (last, winning) = (
        format!("{} ( )", glyphs.last),
        format!("{} [ ]", glyphs.winning),
    );
    let marks = [
        ("", ""),
        ("", "On the board"),
        (glyphs.landing, "where the disc lands"),
        (&last, "the last move"),
        (&winning, "the winning line"),
    ];
    let left = MOVES.iter().chain(&marks).map(|&row| entry(theme, row));
    let right = GAMES.iter().map(|&row| entry(theme, row));
    let blank = entry(theme, ("", ""));
    if side_by_side {
        let rows = left.chain(iter::repeat(blank)).zip(right);
        rows.map(|(left, right)| [left, right].concat().into())
            .collect()
    } else {
        left.chain([blank]).chain(right).map(Line::from).collect()
    }
}

impl View for Help {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let lines = lines(
            theme,
            usize::from(canvas.area().width) >= 2 * COLUMN_WIDTH + 6,
        );
        let size = Size::new(lines[0].width() as u16, lines.len() as u16);
        let keys = [
            Key::several(theme.glyphs().up_down_keys, "scroll"),
            Key::escape("close"),
        ];
        let all_fits = size.height + 3 <= canvas.area().height;
        canvas.draw(Clear, canvas.area());
        let room = super::open(canvas, "Help", size, &keys[usize::from(all_fits)..]);
        self.scroll
            .set(self.scroll.get().min(size.height - room.height));
        canvas.draw(Paragraph::new(lines).scroll((self.scroll.get(), 0)), room);
    }

    fn handle(&mut self, gesture: &Gesture, _: &mut Context) -> Option<Request> {
        match (gesture.key()?, gesture.direction()) {
            (KeyCode::Char('q'), _) => None,
            (_, Some((0, up))) => {
                self.scroll
                    .set(self.scroll.get().saturating_add_signed(-up as i16));
                Some(Request::Stay)
            }
            _ => Some(Request::Back),
        }
    }
}
