//! A board among the console's lines: as large as leaves room for the words that go with it.

use ratatui::layout::Size;

use super::look::Look;
use crate::app::paint::{self, BoardMetrics, Scene, chart};
use crate::app::session::BoardView;
use crate::app::wording;
use crate::coach::Review;
use crate::game::Rules;

/// The lines that are always left beside a board, for the move, the prompt and a few words.
const SPARE_LINES: usize = 4;

impl Look {
    /// A board that is sized to fit in the window together with `lines` lines of text and the
    /// prompt.
    pub(super) fn picture_leaving(self, view: &BoardView, lines: usize) -> String {
        let scene = Scene::of(&view.game).annotated(view);
        let Some(geometry) = self.geometry(view.game.rules(), lines) else {
            return paint::plain(&view.game, &scene, self.theme);
        };
        // A blank line keeps one board from running into the next, where it can be spared.
        let needed = usize::from(geometry.size().height) + lines.max(SPARE_LINES) + 2;
        let gap = if needed <= self.window().1 { "\n" } else { "" };
        paint::printed(&scene, geometry, self.theme) + gap
    }

    /// The size of the board to print, or `None` for a pipe or a window that is too narrow. The
    /// board may be so tall that its rim scrolls out of the window.
    pub(super) fn geometry(self, rules: Rules, lines: usize) -> Option<BoardMetrics> {
        let (columns, rows) = self.window();
        let room = Size::new(
            columns as u16,
            rows.saturating_sub(lines.max(SPARE_LINES)) as u16,
        );
        BoardMetrics::fit_printed(rules, self.theme, room).filter(|_| self.on_terminal)
    }

    /// A chart of how a game went. It is empty for a screen reader, whose user gets the review's
    /// text.
    pub(super) fn chart(self, review: &Review) -> String {
        match self.describes {
            true => String::new(),
            false => chart::printed(review, self.theme),
        }
    }

    /// Wraps text to the window on a terminal, and leaves it unchanged in a pipe.
    pub(super) fn fill(self, text: &str) -> String {
        match self.on_terminal {
            true => wording::fill(text, self.window().0),
            false => text.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::paint::{Charset, Colours, Theme};
    use crate::game::{Game, Square};

    #[test]
    fn every_layout_fits_and_can_be_read_back() {
        let game = Game::from_position(Rules::default(), "121").unwrap();
        let view = BoardView {
            lit: vec![Square { column: 1, row: 0 }, Square { column: 2, row: 0 }],
            names_cells: true,
            ..BoardView::of(&game)
        };
        #[rustfmt::skip]
        let layouts = [
            (false, Colours::None, Charset::Ascii, 0, "   | A |{B}|{ }|   |"),
            (true, Colours::Many, Charset::Ascii, 0, "1| A |{B}|{.}| . |"),
            (true, Colours::None, Charset::Full, 0, "1│ A │{B}│{·}│ · │"),
            (true, Colours::Many, Charset::Full, 0, "1 ▊  A  ▎▊  B  ▎▊  ·  ▎"),
            (true, Colours::Many, Charset::Basic, 0, "1    A      B      ·   "),
            (true, Colours::Many, Charset::Full, 8, "1 ▝ A ▘▝ B ▘▝ · ▘"),
            (true, Colours::Many, Charset::Full, 14, "1  ●  ○  ·  · "),
        ];
        for (on_terminal, colours, charset, lines, bottom_row) in layouts {
            let look = Look {
                on_terminal,
                theme: Theme::new(colours, charset),
                ..Look::default()
            };
            let text = look.picture_leaving(&view, lines);
            let text = anstream::adapter::strip_str(&text).to_string();
            assert!(text.contains(bottom_row), "{text}");
            assert!(text.lines().count() + lines <= 24);
            let copied = Game::from_picture(game.rules(), &text).unwrap();
            assert_eq!(copied.current(), game.current());
        }
    }
}
