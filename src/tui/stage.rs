//! The layout that games, reviews and puzzles share: a board, with a panel beside or under it.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::board::{Geometry, Scene};
use super::canvas::{Canvas, Key, centred, halves, take_bottom, take_top, wrapped_height};
use super::theme::Theme;
use crate::game::{Game, Rules, Seat, Side};
use crate::phrases;

const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 40;
const SHORTEST_PANEL: u16 = 18;
/// Beside a small board the panel is taller than the board, up to this.
const USUAL_PANEL_HEIGHT: u16 = 23;
/// The lines under a board that has no panel beside it: headline, message and keys.
const FOOTER: u16 = 3;

pub(super) struct Panel {
    pub(super) title: &'static str,
    pub(super) rules: Rules,
    /// Who plays, and how they stand.
    pub(super) standings: Vec<(Line<'static>, String)>,
    /// What is going on, in a few words.
    pub(super) headline: Line<'static>,
    pub(super) message: Text<'static>,
    pub(super) keys: Vec<Key>,
}

/// The places that a screen may fill as it likes. Either may be empty.
#[derive(Default)]
pub(super) struct Spare {
    /// Over the board, while no disc hovers there.
    pub(super) sky: Rect,
    pub(super) panel: Rect,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, panel: &Panel) -> Spare {
    let rules = panel.rules;
    let window = canvas.area();
    let (beside, under) = (side_by_side(rules, window), stacked(rules, window));
    // The panel is worth a smaller board, but not one that has lost its round discs.
    let is_large = |(board, _): (Geometry, Rect)| board.cell.height > 1;
    let keeps_panel = beside.is_some_and(is_large) || !under.is_some_and(is_large);
    match (beside, under) {
        (Some((board, room)), _) if keeps_panel => {
            canvas.board(scene, board);
            Spare {
                sky: board.sky(),
                panel: panel.draw_beside(canvas, room),
            }
        }
        (_, Some((board, room))) => {
            canvas.board(scene, board);
            panel.draw_under(canvas, room);
            Spare {
                sky: board.sky(),
                panel: Rect::ZERO,
            }
        }
        _ => {
            ask_for_room(canvas, rules);
            Spare::default()
        }
    }
}

fn side_by_side(rules: Rules, window: Rect) -> Option<(Geometry, Rect)> {
    let gutter = (window.width / 40).clamp(2, 5);
    let width = window.width.checked_sub(NARROWEST_PANEL + gutter)?;
    let board = Geometry::fit(rules, Size::new(width, window.height))
        .filter(|_| window.height >= SHORTEST_PANEL)?;
    let size = board.size();
    let spare = width - size.width;
    let panel_width = (NARROWEST_PANEL + spare.saturating_sub(2) * 2 / 3).min(WIDEST_PANEL);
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

/// A side's badge, and who plays it.
pub(super) fn player(theme: Theme, game: &Game, side: Side) -> Line<'static> {
    let name = match game.players().seat(side) {
        Seat::Computer => " Computer".to_owned(),
        Seat::Person if game.players().lone_person().is_some() => " You".to_owned(),
        Seat::Person => format!(" {}", phrases::player(game, side)),
    };
    Line::from(vec![theme.badge(game, side), name.into()])
}

/// A few words about one side.
pub(super) fn headline(theme: Theme, game: &Game, side: Side, words: String) -> Line<'static> {
    Line::from(vec![theme.badge(game, side), " ".into(), words.bold()])
}

/// Writes a result between stars, if there is a tall sky for it.
pub(super) fn banner(canvas: &mut Canvas, result: Line, sky: Rect) {
    if sky.height > 1 {
        let star = Span::styled(canvas.theme.glyphs().winning, canvas.theme.accent());
        let (before, after) = (vec![star.clone(), "   ".into()], vec!["   ".into(), star]);
        let banner = Line::from([before, result.spans, after].concat());
        canvas.draw(banner.centered(), centred(Size::new(sky.width, 1), sky));
    }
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
        let subtitle = format!("{}, connect {}", self.rules.size(), self.rules.connect());
        canvas.line(Span::styled(subtitle, theme.quiet()), &mut room);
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
        // A gap on either side of what follows, if it can spare the lines.
        let (above, below) = (room.height >= 5, room.height >= 8);
        take_top(&mut room, above.into());
        take_bottom(&mut room, below.into());
        room
    }

    /// Lists the keys in two columns at the bottom of `room`.
    fn draw_keys(&self, canvas: &mut Canvas, room: &mut Rect) {
        let last_row = Key::everywhere();
        let is_narrow = |key: &Key| key.width() <= room.width / 2;
        let rows: Vec<_> = (self
            .keys
            .chunk_by(|one, next| is_narrow(one) && is_narrow(next)))
        .flat_map(|run| run.chunks(2))
        .chain([&last_row[..]])
        .collect();
        let mut area = take_bottom(room, rows.len() as u16 + 1);
        heading(canvas, "Keys", &mut area);
        for row in &rows[rows.len() - usize::from(area.height)..] {
            let line = take_top(&mut area, 1);
            let places = if row.len() == 1 {
                [line; 2]
            } else {
                halves(line)
            };
            for (key, place) in row.iter().zip(places) {
                canvas.key(key, place);
            }
        }
    }

    fn draw_under(&self, canvas: &mut Canvas, mut room: Rect) {
        canvas.line(self.headline.clone().centered(), &mut room);
        if wrapped_height(&self.message, room.as_size()) < room.height {
            let keys = [&self.keys[..], &Key::everywhere()].concat();
            canvas.key_row(&keys, take_bottom(&mut room, 1));
        }
        canvas.paragraph(&self.message.clone().centered(), &mut room);
    }
}
