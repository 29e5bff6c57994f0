//! The moves of a game, a pair to a line.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::layout::{halves, take_top};
use crate::app::paint::{Piece, Theme};
use crate::game::{Game, Square};

/// Lists the moves around the last one on the board. Those after it are faint.
pub(super) fn draw(canvas: &mut Canvas, game: &Game, mut room: Rect) {
    let moves = [game.moves(), game.undone_moves()].concat();
    if room.height < 2 || moves.is_empty() {
        return;
    }
    canvas.heading("Moves", &mut room);
    let lines = usize::from(room.height);
    let centred_on_last = (game.moves().len().saturating_sub(1) / 2).saturating_sub(lines / 2);
    let first_line = centred_on_last.min(moves.len().div_ceil(2).saturating_sub(lines));
    let places = (0..lines).flat_map(|_| halves(take_top(&mut room, 1)));
    for ((index, &square), place) in moves.iter().enumerate().skip(2 * first_line).zip(places) {
        let entry = entry(canvas.theme, game, index, square);
        canvas.draw(entry, place);
    }
}

fn entry(theme: Theme, game: &Game, index: usize, square: Square) -> Line<'static> {
    let (piece, rules) = (Piece::of(game, game.mover(index)), game.rules());
    let (piece_style, style) = match (index + 1).cmp(&game.moves().len()) {
        Ordering::Less => (theme.tint(piece), Style::new()),
        Ordering::Equal => (theme.selected(), theme.selected()),
        Ordering::Greater => (theme.quiet(), theme.quiet()),
    };
    let name = rules.move_name(square);
    Line::from(vec![
        Span::styled(format!("{:>3} ", index + 1), theme.quiet()),
        Span::styled(format!(" {}", theme.piece(piece, rules)), piece_style),
        Span::styled(format!(" {name} "), style),
    ])
}
