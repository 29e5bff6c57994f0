//! What is said around an exercise: where the player is, and which lessons there are.

use super::ideas::idea;
use crate::coach::{Lesson, Source, Topic, Training};

/// `Puzzle 3`, `Lesson 2, step 3 of 5`, or `The drill`. `number` counts the puzzles.
pub(crate) fn heading(training: &Training, number: usize) -> String {
    match (training.lesson(), training.step()) {
        (None, _) => format!("Puzzle {number}"),
        (Some(lesson), Some((step, _))) => {
            let (number, steps) = (lesson.number(), lesson.steps.len());
            format!("Lesson {number}, step {step} of {steps}")
        }
        (Some(_), None) if training.exercise().is_none() => String::new(),
        (Some(_), None) => "The drill".to_owned(),
    }
}

/// What there is to read, until the first right move.
pub(crate) fn introduction(training: &Training) -> Option<&'static str> {
    if training.exercise().is_some() && !training.is_unbegun() {
        return None;
    }
    if let Some((_, step)) = training.step() {
        return Some(&step.text);
    }
    match training.exercise()?.source {
        Source::OwnMistake => Some("You went wrong here in one of your games."),
        Source::DrillMiss => Some("You let the win slip here before. Try it again."),
        Source::Drill => Some(
            "Move first, and win. The computer defends in a different way each time. \
             If a move lets the win go, it stops you, and you try again.",
        ),
        Source::Puzzle(_) | Source::Lesson(_) => None,
    }
}

/// ` 2. The open three`, and `(done)` after it.
pub(crate) fn lesson_line(lesson: &Lesson, is_done: bool) -> String {
    let mark = if is_done { " (done)" } else { "" };
    format!("{:>2}. {}{mark}", lesson.number(), lesson.title)
}

pub(crate) fn lesson_done(lesson: &Lesson) -> String {
    format!("You have done lesson {}.", lesson.number())
}

/// What the puzzles of a topic are about.
pub(crate) fn topic(topic: Option<Topic>) -> &'static str {
    match topic {
        None => "a mixture, at your strength",
        Some(Topic::Idea(it)) => idea(it),
        Some(Topic::Defence) => "finding the only defence",
    }
}
