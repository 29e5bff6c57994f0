//! The lessons. Their words and positions are data, in `assets/lessons.toml`.

use super::goal::Goal;
use crate::coach::explain::{Idea, is_on_odd_row};
use crate::coach::strategy::{Drawing, Follower, mirror};
use crate::game::{Game, Rules, Side, Square};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Syllabus {
    lesson: Vec<Lesson>,
    opening: Vec<Opening>,
}

static SYLLABUS: LazyLock<Syllabus> = LazyLock::new(|| {
    // Read straight from the text, each of these types would be compiled three times.
    let table = include_str!("../../../assets/lessons.toml").parse();
    (table.and_then(toml::Table::try_into)).expect("a test reads the lessons")
});

/// A name for the strategy's lines that pass through a position. `step` holds that position and the
/// text about those lines.
#[derive(Debug, Deserialize)]
pub(crate) struct Opening {
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) step: Step,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub(crate) struct Lesson {
    /// The lesson's key in the player's record.
    pub(crate) name: String,
    pub(crate) title: String,
    #[serde(default)]
    ideas: Vec<String>,
    /// Whether the drill follows the steps.
    #[serde(default)]
    pub(crate) drill: bool,
    /// In a chapter of the strategy, the bin of the first reply that its lines answer.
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
    /// The marks of a plan that is drawn on the board.
    plan: Option<String>,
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
        Self::named("drill")
    }

    /// The lesson that teaches the rule of plans, without which no line can be learnt.
    pub(crate) fn of_plans() -> &'static Self {
        Self::named("reading-a-plan")
    }

    /// The chapter for a game's first reply. The first move belongs to the first chapter.
    pub(crate) fn chapter_of(game: &Game) -> &'static Self {
        let bin = |reply: &Square| reply.column.min(game.width() - 1 - reply.column) + 1;
        let reply = game.moves().get(1).map(bin);
        let mut chapters = Self::all().iter().filter(|lesson| lesson.chapter.is_some());
        (chapters.find(|lesson| reply.is_none() || lesson.chapter == reply))
            .expect("each first reply has a chapter")
    }

    /// The lesson to suggest for a won position that no short tactic decides.
    pub(super) fn of_the_middle_game(game: &Game) -> &'static Self {
        let mut cells = game.rules().squares();
        match cells.any(|cell| is_on_odd_row(cell) && game.completes_line(Side::First, cell)) {
            true => Self::named("counting"),
            false => Self::named("making-a-threat"),
        }
    }

    pub(crate) fn named(name: &str) -> &'static Self {
        let found = Self::all().iter().find(|lesson| lesson.name == name);
        found.expect("a lesson's name never changes")
    }

    /// The lesson's number, from 1.
    pub(crate) fn number(&self) -> usize {
        let earlier = Self::all()
            .iter()
            .take_while(|lesson| lesson.name != self.name);
        earlier.count() + 1
    }
}

impl Opening {
    pub(crate) fn all() -> &'static [Self] {
        &SYLLABUS.opening
    }

    pub(crate) fn moves(&self) -> &str {
        &self.step.position
    }

    /// The last opening that a game has passed through, in either mirror image, or else the first.
    pub(crate) fn of(game: &Game) -> &'static Self {
        let bins = |square: fn(Square) -> Square| {
            let moves = game
                .moves()
                .iter()
                .map(|&played| square(played).column as u8);
            String::from_iter(moves.map(|column| char::from(b'1' + column)))
        };
        let positions = [bins(|played| played), bins(mirror)];
        let is_passed = |opening: &&Self| {
            (positions.iter()).any(|position| position.starts_with(&opening.step.position))
        };
        let passed = Self::all().iter().filter(is_passed);
        (passed.max_by_key(|opening| opening.step.position.len())).unwrap_or(&Self::all()[0])
    }
}

impl PartialEq for Opening {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Opening {}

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

    /// Someone who follows the step's plan, if it has one, in a game that has gone on from it.
    pub(super) fn follower(&self, game: &Game) -> Option<Follower> {
        let drawing: Drawing = self
            .plan
            .as_ref()?
            .parse()
            .expect("a test reads every plan");
        Follower::with_plan(game, self.game().moves().len(), drawing)
    }
}

/// The cells of the classic board that a lesson's text names, in its order.
pub(super) fn named_cells(text: &str) -> Vec<Square> {
    let rules = Rules::default();
    let cell = |word| rules.squares().find(|&cell| rules.cell_name(cell) == word);
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter_map(cell).collect()
}
