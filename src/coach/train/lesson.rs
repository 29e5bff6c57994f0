//! The lessons. Their words and positions are data, in `assets/lessons.toml`.

use super::goal::Goal;
use crate::coach::explain::{Idea, is_on_odd_row};
use crate::game::{Game, Rules, Side, Square};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Syllabus {
    lesson: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub(crate) struct Lesson {
    /// Its key in the record.
    pub(crate) name: String,
    pub(crate) title: String,
    #[serde(default)]
    ideas: Vec<String>,
    /// Whether the drill follows the steps.
    #[serde(default)]
    pub(crate) drill: bool,
    /// In a chapter of the repertoire, the bin of the first reply that its lines answer.
    pub(crate) chapter: Option<usize>,
    #[serde(rename = "step")]
    pub(crate) steps: Vec<Step>,
}

/// One step of one lesson.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bookmark {
    pub(crate) lesson: &'static Lesson,
    pub(crate) index: usize,
}

/// A board and a few sentences. With a goal it is an exercise.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub(crate) struct Step {
    position: String,
    pub(crate) text: String,
    pub(super) goal: Option<Goal>,
    /// What is said once the exercise is over.
    #[serde(default)]
    pub(crate) answer: String,
    #[cfg(test)]
    #[serde(default)]
    pub(super) solutions: String,
    #[cfg(test)]
    #[serde(default)]
    pub(super) claims: Vec<String>,
}

impl Lesson {
    /// Every lesson, in the order in which they build on each other.
    pub(crate) fn all() -> &'static [Self] {
        static SYLLABUS: LazyLock<Syllabus> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../assets/lessons.toml"))
                .expect("a test reads the lessons")
        });
        &SYLLABUS.lesson
    }

    /// The lesson with this number, from 1.
    pub(crate) fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().get(number.checked_sub(1)?)
    }

    /// The lesson that teaches an idea. Every idea but [`Idea::None`] has one.
    pub(crate) fn teaching(idea: Idea) -> Option<&'static Self> {
        let teaches = |lesson: &&Self| lesson.ideas.iter().any(|name| name == idea.name());
        Self::all().iter().find(teaches)
    }

    pub(crate) fn of_the_drill() -> &'static Self {
        Self::named("first-player")
    }

    /// The lesson for a won position in which nothing short decides.
    pub(super) fn of_the_middle_game(game: &Game) -> &'static Self {
        let mut cells = game.rules().squares();
        match cells.any(|it| is_on_odd_row(it) && game.completes_line(Side::First, it)) {
            true => Self::named("counting"),
            false => Self::named("making-a-threat"),
        }
    }

    pub(crate) fn named(name: &str) -> &'static Self {
        let found = Self::all().iter().find(|it| it.name == name);
        found.expect("a lesson's name never changes")
    }

    /// Its place among the lessons, from 1.
    pub(crate) fn number(&self) -> usize {
        let earlier = Self::all().iter().take_while(|it| it.name != self.name);
        earlier.count() + 1
    }
}

impl Bookmark {
    pub(crate) fn step(self) -> &'static Step {
        &self.lesson.steps[self.index]
    }

    /// Whether the lesson ends here, with no drill or lines to follow.
    pub(super) fn is_last(self) -> bool {
        let lesson = self.lesson;
        self.index + 1 == lesson.steps.len() && !lesson.drill && lesson.chapter.is_none()
    }
}

impl Step {
    pub(super) fn game(&self) -> Game {
        Game::from_position(Rules::default(), &self.position).expect("a test plays every step")
    }
}

/// The cells of the classic board that a lesson's text names, in its order.
pub(super) fn named_cells(text: &str) -> Vec<Square> {
    let rules = Rules::default();
    let cell = |word| rules.squares().find(|&it| rules.cell_name(it) == word);
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter_map(cell).collect()
}
