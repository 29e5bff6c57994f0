//! What the panel says beside a puzzle.

use ratatui::text::Line;

use crate::app::session::Session;
use crate::app::tui::panel;
use crate::app::tui::theme::Theme;
use crate::coach::Training;

pub(super) const TITLE: &str = "Puzzles";

pub(super) fn awaits_move(session: &Session) -> bool {
    session.task().is_none() && session.training().is_some_and(Training::is_open)
}

/// Whether the puzzle has been solved or given up.
pub(super) fn is_closed(session: &Session) -> bool {
    session.task().is_none() && !awaits_move(session)
}

pub(super) fn standings(training: &Training) -> Vec<(Line<'static>, String)> {
    vec![("Solved in a row".into(), training.streak().to_string())]
}

pub(super) fn headline(training: &Training, theme: Theme) -> Line<'static> {
    let (game, mover) = (training.game(), training.game().side_to_move());
    if training.is_open() {
        panel::headline(
            theme,
            game,
            mover,
            format!("Win in {}", training.moves_left()),
        )
    } else if game.is_over() {
        panel::headline(theme, game, mover.other(), "Well played".to_owned())
    } else {
        Line::default()
    }
}
