//! What is said around an exercise: where the player is, and what there is to do.

use super::ideas::idea;
use super::names::{count, place};
use super::voice::Voice;
use crate::app::session::{CourseProgress, NewThing};
use crate::coach::{Card, Challenge, Course, Lesson, Source, Topic, Training, Variation};

pub(crate) fn course_title(training: &Training) -> &'static str {
    match training.course() {
        Course::Puzzles(..) => "Puzzles",
        Course::Lesson(lesson) => &lesson.title,
        Course::Today => "Today's practice",
        Course::Mistakes => "The game's mistakes",
    }
}

/// `Puzzle 3`, `Lesson 2, step 3 of 5`, or `The drill`. `number` counts the exercises.
pub(crate) fn heading(training: &Training, number: usize) -> String {
    if let Some(at) = training.step() {
        let (number, steps) = (at.lesson.number(), at.lesson.steps.len());
        return format!("Lesson {number}, step {} of {steps}", at.index + 1);
    }
    let Some(exercise) = training.exercise() else {
        return training.summary().map_or("", |_| "The end").to_owned();
    };
    match (training.course(), exercise.source) {
        (Course::Puzzles(..), _) => format!("Puzzle {number}"),
        (_, Source::ShownLine(line)) => format!("{}, to learn", line_name(line)),
        (_, Source::RecalledLine(line)) => format!("{}, from memory", line_name(line)),
        (_, Source::Reviewed(_)) => format!("Move {}", exercise.game.moves().len() + 1),
        (_, Source::Card(_)) => "A card".to_owned(),
        (_, Source::Drill(_) | Source::DrillMiss) => "The drill".to_owned(),
        _ => "A puzzle".to_owned(),
    }
}

/// `Line 2 of 9`, counted within its chapter.
fn line_name(line: Variation) -> String {
    let chapter = Variation::all().filter(|it| it.chapter().name == line.chapter().name);
    let chapter: Vec<_> = chapter.collect();
    let number = chapter.iter().take_while(|&&it| it != line).count() + 1;
    format!("Line {number} of {}", chapter.len())
}

/// What there is to read, until the first right move.
pub(crate) fn introduction(voice: Voice, training: &Training) -> Option<String> {
    if training.exercise().is_some() && !training.is_unbegun() {
        return None;
    }
    if let Some(at) = training.step() {
        return Some(at.step().text.clone());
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
        Source::ShownLine(_) => "Play each move that you are given, and look at what it does.",
        Source::RecalledLine(_) => "Now the whole line, from the empty board.",
        Source::Card(card) if card.game.current() != exercise.game.current() => {
            "This is the mirror image of a position that you have learnt."
        }
        Source::Drill(Challenge::Perfect) => {
            "This is the perfect level itself. Move first, and win without a stop or a clue."
        }
        Source::Drill(_) => {
            "Move first, and win. A move that lets the win go is stopped, and you try again. \
             To pass, beat all seven first replies without a stop or a clue, and then perfect."
        }
        Source::Puzzle(_) | Source::Lesson(_) | Source::Card(_) => return None,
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
        NewThing::Lines(lines) => {
            let cards = lines.iter().map(|it| it.cards().len()).sum();
            count(cards, "new opening card")
        }
        NewThing::DrillGame => "a game of the drill".to_owned(),
        NewThing::Puzzles => "a few puzzles".to_owned(),
    };
    match progress.due_today() {
        0 => new,
        due => format!("{} to repeat, then {new}", count(due, "position")),
    }
}

/// `Welcome back: 3 of 21 lessons done, 4 positions due.` A newcomer gets none.
pub(crate) fn greeting(progress: CourseProgress) -> Option<String> {
    let (cards, beaten) = (progress.cards_learnt(), progress.beaten());
    let standing = match Challenge::left(&beaten)[..] {
        _ if progress.is_newcomer() => return None,
        [] => "course passed".to_owned(),
        [Challenge::Perfect] => "only perfect is left".to_owned(),
        _ if cards > 0 => format!("{cards} of {} cards learnt", Card::all().len()),
        _ => format!(
            "{} of {} lessons done",
            progress.lessons_done(),
            Lesson::all().len()
        ),
    };
    let due = match progress.due_today() {
        0 => "nothing".to_owned(),
        due => count(due, "position"),
    };
    Some(format!("Welcome back: {standing}, {due} due."))
}

/// How a run with an end went, once it is over.
pub(crate) fn summary(training: &Training) -> Option<String> {
    let summary = training.summary()?;
    let (closed, flawless) = (summary.closed, summary.flawless);
    let score = format!("{flawless} of {closed} right at the first try");
    let cards = match summary.cards {
        0 => String::new(),
        cards => format!(" You played {} from memory.", count(cards, "card")),
    };
    Some(match training.course() {
        Course::Mistakes if closed == 0 => "There is no mistake left to go through.".to_owned(),
        Course::Mistakes => format!("Those were all the mistakes: {score}."),
        Course::Today if closed == 0 => "That is all for today.".to_owned(),
        Course::Today => format!("That is all for today: {score}.{cards}"),
        _ => "That was the last lesson. The drill, in lesson 11, puts it all together.".to_owned(),
    })
}

/// What the puzzles of a topic are about.
pub(crate) fn topic(topic: Option<Topic>) -> &'static str {
    match topic {
        None => "a mixture, at your strength",
        Some(Topic::Idea(it)) => idea(it),
        Some(Topic::Defence) => "finding the only defence",
    }
}
