//! The moves of a game, a pair to a line.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::stage;
use super::theme::Piece;
use crate::game::{Game, Side};

/// Lists the moves around the last one on the board. Those after it are faint.
/// `remark` gives the mark that follows a move, by its index.
pub(super) fn draw(
    canvas: &mut Canvas,
    game: &Game,
    mut room: Rect,
    remark: impl Fn(usize) -> &'static str,
) {
    if room.height < 2 {
        return;
    }
    stage::heading(canvas, "Moves", &mut room);
    let (theme, rules, played) = (canvas.theme, game.rules(), game.moves().len());
    let moves: Vec<_> = game
        .moves()
        .iter()
        .chain(game.undone_moves())
        .enumerate()
        .collect();
    let lines = usize::from(room.height);
    let centred_on_last = (played.saturating_sub(1) / 2).saturating_sub(lines / 2);
    let first = centred_on_last.min(moves.len().div_ceil(2).saturating_sub(lines));
    for pair in moves.chunks(2).skip(first).take(lines) {
        let line = canvas.line("", &mut room);
        for (&(index, &square), indent) in pair.iter().zip([0, line.width.div_ceil(2)]) {
            let piece = theme.piece(Piece::of(game, Side::after(index)), rules);
            let style = match (index + 1).cmp(&played) {
                std::cmp::Ordering::Less => Style::new(),
                std::cmp::Ordering::Equal => theme.selected(),
                std::cmp::Ordering::Greater => theme.quiet(),
            };
            let entry = Line::from(vec![
                Span::styled(format!("{:>3}", index + 1), theme.quiet()),
                " ".into(),
                Span::styled(
                    format!(" {piece} {}{} ", rules.move_name(square), remark(index)),
                    style,
                ),
            ]);
            canvas.draw(
                entry,
                Rect {
                    x: line.x + indent,
                    width: line.width - indent,
                    ..line
                },
            );
        }
    }
}
