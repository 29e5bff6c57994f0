//! The lessons. Their words and positions are data, in `assets/lessons.toml`.

use super::goal::Goal;
use crate::coach::explain::Idea;
use crate::game::{Game, Rules, Square};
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
    ideas: Vec<String>,
    /// Whether the drill follows the steps.
    #[serde(default)]
    pub(super) drill: bool,
    #[serde(rename = "step")]
    pub(crate) steps: Vec<Step>,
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

    /// Its place among the lessons, from 1.
    pub(crate) fn number(&self) -> usize {
        let earlier = Self::all().iter().take_while(|it| it.name != self.name);
        earlier.count() + 1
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
