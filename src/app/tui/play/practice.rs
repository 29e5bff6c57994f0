//! What the panel says beside a puzzle, a lesson or the drill.

use ratatui::text::Line;

use crate::app::paint::Theme;
use crate::app::session::{ExerciseActivity, Session};
use crate::app::tui::panel;
use crate::app::wording;
use crate::coach::{Goal, Training};
use crate::game::Side;

pub(super) fn title(session: &Session) -> &'static str {
    let lesson = session.training().and_then(Training::lesson);
    lesson.map_or("Puzzles", |lesson| &lesson.title)
}

pub(super) fn subtitle(training: &Training) -> String {
    match training.lesson() {
        Some(_) => wording::heading(training, 0),
        None => String::new(),
    }
}

/// A lesson's words need more room than a puzzle's.
pub(super) fn is_lesson(session: &Session) -> bool {
    session.training().and_then(Training::lesson).is_some()
}

pub(super) fn awaits_move(session: &Session) -> bool {
    session.view().awaits_move
}

/// Whether the exercise has been solved or given up, or there is only a page to read.
pub(super) fn is_closed(session: &Session) -> bool {
    (session.exercise()).is_some_and(|it| !it.is_busy() && !it.training.is_open())
}

pub(super) fn standings(exercise: &ExerciseActivity) -> Vec<(Line<'static>, String)> {
    let training = &exercise.training;
    if training.lesson().is_some() {
        return Vec::new();
    }
    let rating = exercise
        .rating
        .map(|it| ("Puzzle rating".into(), it.to_string()));
    let streak = ("Solved in a row".into(), training.streak().to_string());
    std::iter::once(streak).chain(rating).collect()
}

pub(super) fn headline(training: &Training, theme: Theme) -> Line<'static> {
    let Some(exercise) = training.exercise() else {
        let [first, second] = Side::BOTH.map(|side| theme.badge(training.game(), side));
        return Line::from(vec![first, " against ".into(), second]);
    };
    let words = match exercise.goal {
        _ if training.is_solved() => "Well played".to_owned(),
        _ if !training.is_open() => return Line::default(),
        Goal::WinIn(_) => format!("Win in {}", training.moves_left()),
        Goal::Win => "Play to win".to_owned(),
        Goal::KeepWin => "Keep the win".to_owned(),
        Goal::Hold | Goal::Survive(_) => "Defend".to_owned(),
    };
    panel::headline(theme, training.game(), exercise.game.side_to_move(), words)
}

/// The lesson's words stay above the news until the first right move.
pub(super) fn with_introduction(session: &Session, news: Vec<String>) -> Vec<String> {
    let Some(text) = session.training().and_then(wording::introduction) else {
        return news;
    };
    [vec![text.to_owned()], news].concat()
}
