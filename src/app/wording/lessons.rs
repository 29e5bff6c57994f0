//! What is said around an exercise: where the player is, and what there is to do.

use super::course::{percent, share};
use super::ideas::idea;
use super::lines::{line_name, line_note};
use super::names::{count, place};
use super::voice::Voice;
use crate::app::session::{CourseProgress, NewThing};
use crate::coach::{Challenge, Course, Lesson, Recall, Source, Topic, Training};

pub(crate) fn course_title(training: &Training) -> &'static str {
    match training.course() {
        Course::Puzzles(..) => "Puzzles",
        Course::Lesson(lesson) => &training.step().map_or(lesson, |at| at.lesson).title,
        Course::Today => "Today's practice",
        Course::Mistakes => "The game's mistakes",
    }
}

/// `Puzzle 3`, `Lesson 2, step 3 of 5`, or `3 of 15: A card`. `number` counts the exercises.
pub(crate) fn heading(training: &Training, number: usize) -> String {
    let (subject, (place, length)) = (subject(training, number), training.place());
    match training.course() {
        Course::Today if training.summary().is_none() && place > 0 => {
            format!("{place} of {length}: {subject}")
        }
        _ => subject,
    }
}

fn subject(training: &Training, number: usize) -> String {
    if let Some(at) = training.step() {
        let (number, steps) = (at.lesson.number(), at.lesson.steps.len());
        return format!("Lesson {number}, step {} of {steps}", at.index + 1);
    }
    let Some(exercise) = training.exercise() else {
        return training.summary().map_or("", |_| "The end").to_owned();
    };
    match (training.course(), exercise.source) {
        (Course::Puzzles(..), _) => format!("Puzzle {number}"),
        (_, Source::ShownLine(line) | Source::RecalledLine(line)) => line_name(line),
        (_, Source::Reviewed(_)) => format!("Move {}", exercise.game.moves().len() + 1),
        (_, Source::Due(entry)) if !entry.is_card() => line_name(entry.line()),
        (_, Source::Due(_)) => "A card".to_owned(),
        (_, Source::Changed(_)) => "A card has changed".to_owned(),
        (_, Source::Drill(_) | Source::DrillMiss) => "The drill".to_owned(),
        _ => "A puzzle".to_owned(),
    }
}

/// The text that introduces an exercise. It is shown until the first right move.
pub(crate) fn introduction(voice: Voice, training: &Training) -> Option<String> {
    if training.exercise().is_some() && !training.is_unbegun() {
        return None;
    }
    if let Some(at) = training.step() {
        let text = &at.step().text;
        return Some(match (training.course(), training.place().0) {
            (Course::Lesson(wanted), 1) if wanted.name != at.lesson.name => {
                format!("Lesson {} needs this one first. {text}", wanted.number())
            }
            _ => text.clone(),
        });
    }
    let exercise = training.exercise()?;
    let text = match exercise.source {
        Source::OwnMistake => "You went wrong here in one of your games.",
        Source::Reviewed(played) => {
            let played = place(voice, exercise.game.rules(), played);
            return Some(format!(
                "The game went on with {played}. Find a better move."
            ));
        }
        Source::MissedPuzzle(_) => "You have missed this puzzle before.",
        Source::DrillMiss => "This position has stopped you in the drill. Try it again.",
        Source::ShownLine(line) => return Some(line_note(line)),
        // A line with no new card has not been shown, so its note comes here.
        Source::RecalledLine(line) if !line.entries()[0].is_card() => {
            return Some(format!(
                "{} Play the cards that you know, and then the plan.",
                line_note(line)
            ));
        }
        Source::RecalledLine(line) if line.end().is_card() => {
            "Now play the whole line from memory."
        }
        Source::RecalledLine(_) => "Now play the cards from memory, and then the plan to the end.",
        Source::Changed(card) => {
            let Recall::Changed(old) = training.knowledge().recall(card) else {
                return None;
            };
            let old = place(voice, exercise.game.rules(), old);
            return Some(format!(
                "You learnt {old} here. That still wins, but the lines now go on from another move."
            ));
        }
        Source::Due(entry) if !entry.games.contains(&exercise.game) => {
            "This is the mirror image of a position that you have learnt."
        }
        Source::Drill(Challenge::Perfect) => {
            "This is the perfect level itself. Move first, and win without a stop or a clue."
        }
        Source::Drill(_) => {
            "Move first, and win. A move that lets the win go is stopped, and you try again. \
             To pass, beat all seven first replies without a stop or a clue, and then perfect."
        }
        Source::Puzzle(_) | Source::Lesson(_) | Source::Due(_) => return None,
    };
    Some(text.to_owned())
}

/// `lesson 2 (The open three)`
pub(super) fn lesson_name(lesson: &Lesson) -> String {
    format!("lesson {} ({})", lesson.number(), lesson.title)
}

pub(crate) fn lesson_done(lesson: &Lesson) -> String {
    format!("You have done lesson {}.", lesson.number())
}

/// `3 positions that are due, and then lesson 2 (The open three)`
pub(crate) fn today(progress: CourseProgress) -> String {
    let new = match progress.new_thing() {
        NewThing::Lesson(lesson) => lesson_name(lesson),
        NewThing::Lines(lines) => count(lines.len(), "new line"),
        NewThing::DrillGame => "a game of the drill".to_owned(),
        NewThing::Puzzles => "a few puzzles".to_owned(),
    };
    match (progress.due_today(), progress.backlog()) {
        (0, _) => new,
        (due, all) if due < all => format!("{due} of the {all} positions that are due, then {new}"),
        (due, _) => format!("{} to repeat, then {new}", count(due, "position")),
    }
}

/// `Welcome back: 3 of 21 lessons done, 4 positions due.` A newcomer gets none.
pub(crate) fn greeting(progress: CourseProgress) -> Option<String> {
    let (lines, beaten) = (progress.knowledge().lines().count(), progress.beaten());
    let standing = match Challenge::left(&beaten)[..] {
        _ if progress.is_newcomer() => return None,
        [] => "course passed".to_owned(),
        [Challenge::Perfect] => "only perfect is left".to_owned(),
        _ if lines > 0 => format!("{} learnt", count(lines, "line")),
        _ => format!(
            "{} of {} lessons done",
            progress.lessons_done(),
            Lesson::all().len()
        ),
    };
    let due = match progress.backlog() {
        0 => "nothing".to_owned(),
        due => count(due, "position"),
    };
    Some(format!("Welcome back: {standing}, {due} due."))
}

/// The summary of a training run, once the run is over.
pub(crate) fn summary(training: &Training) -> Option<String> {
    let summary = training.summary()?;
    let (closed, flawless) = (summary.closed, summary.flawless);
    let score = format!("{flawless} of {closed} right at the first try");
    let recalled = (summary.due > 0).then(|| {
        format!(
            "Of the cards and plans that were due, you recalled {} of {}.",
            summary.recalled, summary.due
        )
    });
    let gain = training.knowledge().share() - summary.share_before;
    let gain = (summary.lines > 0 && gain >= 0.0005)
        .then(|| format!("Today's lines added {}.", percent(gain)));
    let standing = [recalled, share(training.knowledge()), gain]
        .into_iter()
        .flatten();
    let standing = String::from_iter(standing.map(|sentence| format!(" {sentence}")));
    Some(match training.course() {
        Course::Mistakes if closed == 0 => "There is no mistake left to go through.".to_owned(),
        Course::Mistakes => format!("Those were all the mistakes: {score}."),
        Course::Today if closed == 0 || summary.due + summary.lines > 0 => {
            format!("That is all for today.{standing}")
        }
        Course::Today => format!("That is all for today: {score}.{standing}"),
        _ => {
            format!("That was the last lesson. Today's practice goes on with the lines.{standing}")
        }
    })
}

/// What the puzzles of a topic are about.
pub(crate) fn topic(topic: Option<Topic>) -> &'static str {
    match topic {
        None => "a mixture, at your strength",
        Some(Topic::Idea(wanted)) => idea(wanted),
        Some(Topic::Defence) => "finding the only defence",
    }
}
