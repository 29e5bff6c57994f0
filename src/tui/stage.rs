//! The layout that games, reviews and puzzles share: a board, with a panel beside or under it.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::board::{Geometry, Scene};
use super::canvas::{Canvas, Key, centred, take_bottom, take_top, wrapped_height};
use crate::game::Rules;

const NARROWEST_PANEL: u16 = 25;
const WIDEST_PANEL: u16 = 40;
const SHORTEST_PANEL: u16 = 18;
/// Beside a small board the panel is taller than the board, up to this.
const USUAL_PANEL_HEIGHT: u16 = 23;
/// The lines under a board that has no panel beside it: headline, message and keys.
const FOOTER: u16 = 3;

pub(super) struct Panel {
    pub(super) title: &'static str,
    pub(super) subtitle: String,
    /// Who plays, and how they stand.
    pub(super) standings: Vec<(Line<'static>, String)>,
    /// What is going on, in a few words.
    pub(super) headline: Line<'static>,
    pub(super) message: Text<'static>,
    /// Ends with help and quit, which are the last to go where room is short.
    pub(super) keys: Vec<Key>,
}

/// Draws a board and its panel, and returns the part of the panel that is left for more.
pub(super) fn draw(canvas: &mut Canvas, rules: Rules, scene: &Scene, panel: &Panel) -> Rect {
    let window = canvas.area();
    let (beside, under) = (side_by_side(rules, window), stacked(rules, window));
    // The panel is worth a smaller board, but not one that has lost its round discs.
    let is_large = |(board, _): (Geometry, Rect)| board.cell.height > 1;
    let keeps_panel = beside.is_some_and(is_large) || !under.is_some_and(is_large);
    match (beside, under) {
        (Some((board, room)), _) if keeps_panel => {
            canvas.board(scene, board);
            return panel.draw_beside(canvas, room);
        }
        (_, Some((board, room))) => {
            canvas.board(scene, board);
            panel.draw_under(canvas, room);
        }
        _ => ask_for_room(canvas, rules),
    }
    Rect::ZERO
}

fn side_by_side(rules: Rules, window: Rect) -> Option<(Geometry, Rect)> {
    let gutter = (window.width / 40).clamp(2, 5);
    let width = window.width.checked_sub(NARROWEST_PANEL + gutter + 1)?;
    let board = Geometry::fit(rules, Size::new(width, window.height))
        .filter(|_| window.height >= SHORTEST_PANEL)?;
    let size = board.size();
    let spare = width - size.width;
    let panel_width = (NARROWEST_PANEL + spare / 2).min(WIDEST_PANEL);
    let whole = Size::new(
        size.width + gutter + panel_width,
        size.height.max(USUAL_PANEL_HEIGHT),
    );
    let whole = centred(whole, window);
    let top = centred(size, whole).y;
    let panel = Rect {
        x: whole.right() - panel_width,
        width: panel_width,
        ..whole
    };
    Some((board.at(Position::new(whole.x, top)), panel))
}

fn stacked(rules: Rules, window: Rect) -> Option<(Geometry, Rect)> {
    let board = Geometry::fit(
        rules,
        Size::new(window.width, window.height.checked_sub(FOOTER)?),
    )?;
    let size = board.size();
    let mut room = centred(Size::new(window.width, size.height + 3 * FOOTER), window);
    let place = centred(size, take_top(&mut room, size.height));
    Some((board.at(place.as_position()), room))
}

fn ask_for_room(canvas: &mut Canvas, rules: Rules) {
    let least = Geometry::least(rules);
    let text = format!(
        "Window too small: this board needs {}x{}.",
        least.width,
        least.height + FOOTER
    );
    canvas.paragraph(&Text::from(text), &mut canvas.area());
}

/// `7x6, connect 4`.
pub(super) fn rules_in_brief(rules: Rules) -> String {
    format!("{}, connect {}", rules.size(), rules.connect())
}

/// Starts a part of the panel with a name and a rule.
pub(super) fn heading(canvas: &mut Canvas, name: &str, room: &mut Rect) {
    let rule = canvas
        .theme
        .glyphs()
        .border
        .horizontal_top
        .repeat(room.width.into());
    canvas.line(
        Span::styled(format!("{name} {rule}"), canvas.theme.quiet()),
        room,
    );
}

impl Panel {
    fn draw_beside(&self, canvas: &mut Canvas, mut room: Rect) -> Rect {
        let theme = canvas.theme;
        canvas.line(Span::styled(self.title, theme.accent()), &mut room);
        canvas.line(Span::styled(&self.subtitle, theme.quiet()), &mut room);
        take_top(&mut room, 1);
        for (who, figure) in &self.standings {
            let line = canvas.line(who.clone(), &mut room);
            canvas.draw(Line::from(figure.as_str().bold()).right_aligned(), line);
        }
        take_top(&mut room, 1);
        canvas.line(self.headline.clone(), &mut room);

        // Two lines are kept for the message, so that a short one moves nothing.
        let message_height = wrapped_height(&self.message, room.as_size()).max(2);
        canvas.paragraph(&self.message, &mut take_top(&mut room, message_height));
        self.draw_keys(canvas, &mut room);
        room
    }

    /// Lists the keys in two columns at the bottom of `room`.
    fn draw_keys(&self, canvas: &mut Canvas, room: &mut Rect) {
        let rows = self.keys.len().div_ceil(2) as u16;
        let mut area = take_bottom(room, rows + 1);
        heading(canvas, "Keys", &mut area);
        let left_out = usize::from(rows.saturating_sub(area.height));
        for pair in self.keys.chunks(2).skip(left_out) {
            let line = take_top(&mut area, 1);
            let second = line.width.div_ceil(2);
            for (key, indent) in pair.iter().zip([0, second]) {
                let width = key.width().min(line.width - indent);
                canvas.key(
                    key,
                    Rect {
                        x: line.x + indent,
                        width,
                        ..line
                    },
                );
            }
        }
    }

    fn draw_under(&self, canvas: &mut Canvas, mut room: Rect) {
        canvas.line(self.headline.clone().centered(), &mut room);
        if wrapped_height(&self.message, room.as_size()) < room.height {
            canvas.key_row(&self.keys, take_bottom(&mut room, 1));
        }
        canvas.paragraph(&self.message.clone().centered(), &mut room);
    }
}
