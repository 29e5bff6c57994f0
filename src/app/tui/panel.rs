//! The text panel beside or under a board.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, wrapped_height};
use super::keys::{self, Key};
use super::layout::{take_bottom, take_top};
use crate::game::Rules;

pub(super) struct Panel {
    pub(super) title: String,
    /// A line under the title and the board's size.
    pub(super) subtitle: String,
    /// Whether the panel has so much text that it should be wide, at the cost of a smaller board.
    pub(super) is_wide: bool,
    pub(super) rules: Rules,
    /// Who plays, and how they stand.
    pub(super) standings: Vec<(Line<'static>, String)>,
    /// What is going on, in a few words.
    pub(super) headline: Line<'static>,
    pub(super) message: Text<'static>,
    pub(super) keys: Vec<Key>,
}

impl Panel {
    /// Draws the panel beside a board, and returns the part of `room` that is left between the
    /// message and the keys.
    pub(super) fn draw_beside(&self, canvas: &mut Canvas, mut room: Rect) -> Rect {
        let theme = canvas.theme;
        canvas.line(Span::styled(&self.title, theme.accent()), &mut room);
        if self.rules != Rules::standard(self.rules.variant()) {
            let board = format!("{}, connect {}", self.rules.size(), self.rules.connect());
            canvas.line(Span::styled(board, theme.quiet()), &mut room);
        }
        if !self.subtitle.is_empty() {
            canvas.line(Span::styled(&self.subtitle, theme.quiet()), &mut room);
        }
        take_top(
            &mut room,
            (self.subtitle.is_empty() && !self.standings.is_empty()).into(),
        );
        for (who, figure) in &self.standings {
            let (line, figure) = (take_top(&mut room, 1), Line::from(figure.as_str().bold()));
            let width = line.width.saturating_sub(figure.width() as u16 + 1);
            canvas.shortened(who.clone(), Rect { width, ..line });
            canvas.draw(figure.right_aligned(), line);
        }
        take_top(&mut room, 1);
        canvas.paragraph(&self.headline.clone().into(), &mut room);

        // At least two lines are kept for the message, so that the layout does not jump when a
        // short message comes or goes.
        let message_height = wrapped_height(&self.message, room.as_size()).max(2);
        canvas.paragraph(&self.message, &mut take_top(&mut room, message_height));
        keys::draw_table(canvas, &self.keys, &mut room);
        // The area that is returned gets a blank line above and below it, if it is tall enough.
        let (above, below) = (room.height >= 5, room.height >= 8);
        take_top(&mut room, above.into());
        take_bottom(&mut room, below.into());
        room
    }

    /// Under a board there is room for no more than the headline, the message and a row of keys.
    pub(super) fn draw_under(&self, canvas: &mut Canvas, mut room: Rect) {
        let message_height = wrapped_height(&self.message, room.as_size());
        let has_gap = room.height >= message_height.max(2) + 3;
        take_top(&mut room, has_gap.into());
        canvas.line(self.headline.clone().centered(), &mut room);
        if message_height < room.height {
            keys::draw_row(canvas, &self.keys, take_bottom(&mut room, 1));
        }
        canvas.paragraph(&self.message.clone().centered(), &mut room);
    }
}
