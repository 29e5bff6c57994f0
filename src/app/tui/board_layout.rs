//! The layout that games, analyses and puzzles share: a board, with a panel beside or under it.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::canvas::Canvas;
use super::layout::{centred, take_top};
use super::panel::Panel;
use crate::app::paint::{BoardMetrics, Scene, Theme};
use crate::game::Rules;

const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 40;
const WIDE_PANEL: u16 = 38;
/// The fewest lines to leave under the board in the layout with a wide panel.
const BELOW: u16 = 7;
const SHORTEST_PANEL: u16 = 18;
/// The panel's height beside a small board. Beside a taller board, it is as tall as the board.
const USUAL_PANEL_HEIGHT: u16 = 23;
/// The lines under a board that has no panel beside it: headline, message and keys.
const FOOTER: u16 = 3;

/// The places that a screen may fill as it likes. Either may be empty.
#[derive(Default)]
pub(super) struct Spare {
    /// Over the board, while no disc hovers there.
    pub(super) above: Rect,
    /// Under the board, beside a wide panel.
    pub(super) below: Rect,
    pub(super) panel: Rect,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, panel: &Panel) -> Spare {
    let rules = panel.rules;
    let (window, theme) = (canvas.area(), canvas.theme);
    if let Some((board, below, room)) = wide(rules, theme, window).filter(|_| panel.is_wide) {
        canvas.board(scene, board);
        let (above, panel) = (board.above(), panel.draw_beside(canvas, room));
        return Spare {
            above,
            below,
            panel,
        };
    }
    let beside = side_by_side(rules, theme, window);
    let under = stacked(rules, theme, window);
    // The side panel is worth a smaller board, but not one so small that its discs become single
    // characters.
    let is_large = |(board, _): (BoardMetrics, Rect)| board.cell.height > 1;
    let keeps_panel = beside.is_some_and(is_large) || !under.is_some_and(is_large);
    match (beside, under) {
        (Some((board, room)), _) if keeps_panel => {
            canvas.board(scene, board);
            Spare {
                above: board.above(),
                below: Rect::ZERO,
                panel: panel.draw_beside(canvas, room),
            }
        }
        (_, Some((board, room))) => {
            canvas.board(scene, board);
            panel.draw_under(canvas, room);
            Spare {
                above: board.above(),
                ..Spare::default()
            }
        }
        _ => {
            ask_for_room(canvas, rules);
            Spare::default()
        }
    }
}

fn side_by_side(rules: Rules, theme: Theme, window: Rect) -> Option<(BoardMetrics, Rect)> {
    let gutter = (window.width / 40).clamp(2, 5);
    let width = window.width.checked_sub(NARROWEST_PANEL + gutter)?;
    let board = BoardMetrics::fit(rules, theme, Size::new(width, window.height))
        .filter(|_| window.height >= SHORTEST_PANEL)?;
    let size = board.size();
    let spare = width - size.width;
    let panel_width = (NARROWEST_PANEL + spare.saturating_sub(2) * 2 / 3).min(WIDEST_PANEL);
    let height = size.height.max(USUAL_PANEL_HEIGHT);
    let whole = Size::new(size.width + gutter + panel_width, height);
    let whole = centred(whole, window);
    let top = centred(size, whole).y;
    let panel = Rect {
        x: whole.right() - panel_width,
        width: panel_width,
        ..whole
    };
    Some((board.at(Position::new(whole.x, top)), panel))
}

/// The board, the room under it, and the room for a wide panel.
fn wide(rules: Rules, theme: Theme, window: Rect) -> Option<(BoardMetrics, Rect, Rect)> {
    const GUTTER: u16 = 2;
    let panel_width = (window.width * 2 / 5).clamp(WIDE_PANEL, 60);
    let width = window.width.checked_sub(panel_width + GUTTER)?;
    let board = BoardMetrics::fit(
        rules,
        theme,
        Size::new(width, window.height.checked_sub(BELOW)?),
    )
    .filter(|_| window.height >= SHORTEST_PANEL)?;
    let left_width = board.size().width.max(width.min(WIDE_PANEL));
    let height = (board.size().height + 2 * BELOW).max(USUAL_PANEL_HEIGHT + 1);
    let whole = centred(Size::new(left_width + GUTTER + panel_width, height), window);
    let mut left = Rect {
        width: left_width,
        ..whole
    };
    let place = centred(board.size(), take_top(&mut left, board.size().height));
    let panel = Rect {
        x: whole.right() - panel_width,
        width: panel_width,
        ..whole
    };
    Some((board.at(place.as_position()), left, panel))
}

fn stacked(rules: Rules, theme: Theme, window: Rect) -> Option<(BoardMetrics, Rect)> {
    let height = window.height.checked_sub(FOOTER)?;
    let board = BoardMetrics::fit(rules, theme, Size::new(window.width, height))?;
    let size = board.size();
    let mut room = centred(Size::new(window.width, size.height + 3 * FOOTER), window);
    let place = centred(size, take_top(&mut room, size.height));
    Some((board.at(place.as_position()), room))
}

fn ask_for_room(canvas: &mut Canvas, rules: Rules) {
    let least = BoardMetrics::least(rules, canvas.theme);
    let (width, height) = (least.width, least.height + FOOTER);
    let text = format!("Window too small: this board needs {width}x{height}.");
    canvas.paragraph(&Text::from(text), &mut canvas.area());
}

/// Writes a warning across the top of the board, where the player is looking.
pub(super) fn alarm(canvas: &mut Canvas, words: &str, mut above: Rect) {
    let (strip, style) = (take_top(&mut above, 1), canvas.theme.alarm());
    canvas.clear(strip);
    canvas.shortened(Line::styled(words, style).centered(), strip);
}

/// Writes a result between stars, if there is room above the board.
pub(super) fn banner(canvas: &mut Canvas, result: Line, stars: usize, above: Rect) {
    if above.height > 1 {
        let star = Span::styled(
            vec![canvas.theme.glyphs().star; stars].join(" "),
            canvas.theme.accent(),
        );
        let (before, after) = (vec![star.clone(), "   ".into()], vec!["   ".into(), star]);
        let banner = Line::from([before, result.spans, after].concat());
        canvas.draw(banner.centered(), centred(Size::new(above.width, 1), above));
    }
}
