//! What the panel says beside an exercise.

use ratatui::text::Line;

use crate::app::paint::Theme;
use crate::app::session::{ExerciseActivity, Session};
use crate::app::tui::panel;
use crate::app::wording::{self, Voice};
use crate::coach::{Course, Goal, Training};
use crate::game::Side;

pub(super) fn title(session: &Session) -> &'static str {
    session.training().map_or("", wording::course_title)
}

pub(super) fn subtitle(training: &Training) -> String {
    match training.course() {
        Course::Puzzles(..) => String::new(),
        _ => wording::heading(training, 0),
    }
}

/// Any run but one of puzzles has words to read, which need more room.
pub(super) fn is_lesson(session: &Session) -> bool {
    (session.training()).is_some_and(|it| !matches!(it.course(), Course::Puzzles(..)))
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
    if !matches!(training.course(), Course::Puzzles(..)) {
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
        let sides = Line::from(vec![first, " against ".into(), second]);
        return training.summary().map_or(sides, |_| Line::default());
    };
    let words = match exercise.goal {
        _ if training.is_solved() => "Well played".to_owned(),
        _ if !training.is_open() => return Line::default(),
        Goal::WinIn(_) => format!("Win in {}", training.moves_left()),
        Goal::Win => "Play to win".to_owned(),
        Goal::KeepWin => "Keep the win".to_owned(),
        Goal::Hold | Goal::Survive(_) => "Defend".to_owned(),
        Goal::Recall => match training.given_move() {
            Some(square) => format!("Play bin {}", square.column + 1),
            None => "From memory".to_owned(),
        },
    };
    panel::headline(theme, training.game(), exercise.game.side_to_move(), words)
}

/// The lesson's words stay above the news until the first right move.
pub(super) fn with_introduction(session: &Session, news: Vec<String>) -> Vec<String> {
    let text = (session.training()).and_then(|it| wording::introduction(Voice::default(), it));
    text.into_iter().chain(news).collect()
}
