//! The questions of the start screen: how each reads, and how a key changes its answer.

use crate::app::session::{Choices, Mode, Strength};
use crate::app::wording::phrases;
use crate::game::{Rules, Seat, Variant};

const MATCH_LENGTHS: [Option<u32>; 6] = [None, Some(2), Some(3), Some(5), Some(7), Some(9)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Game,
    Columns,
    Rows,
    Line,
    Opponents,
    Level,
    Starts,
    Names,
    Match,
}

impl Setting {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::Line => "Line length",
            Self::Opponents => "Opponents",
            Self::Level => "Level",
            Self::Starts => "Who starts",
            Self::Names => "Names",
            Self::Match => "Match",
        }
    }

    /// Whether the answer makes any difference, given the others.
    pub(super) fn matters(self, choices: &Choices) -> bool {
        match self {
            Self::Level => choices.mode != Mode::TwoPlayer,
            Self::Starts => choices.mode == Mode::Computer,
            Self::Names => choices.mode == Mode::TwoPlayer,
            Self::Match => choices.mode != Mode::Demo,
            _ => true,
        }
    }

    pub(super) fn answer(self, choices: &Choices) -> String {
        match (self, choices.mode, choices.first) {
            (Self::Game, ..) => choices.variant.facts().title.into(),
            (Self::Columns, ..) => choices.size.width.to_string(),
            (Self::Rows, ..) => choices.size.height.to_string(),
            (Self::Line, ..) => choices.connect.to_string(),
            (Self::Opponents, Mode::Computer, _) => "you and computer".into(),
            (Self::Opponents, Mode::TwoPlayer, _) => "two people".into(),
            (Self::Opponents, Mode::Demo, _) => "demo".into(),
            (Self::Level, ..) => choices.strength().to_string(),
            (Self::Starts, _, Some(Seat::Person)) => "you".into(),
            (Self::Starts, _, Some(Seat::Computer)) => "the computer".into(),
            (Self::Starts, _, None) => "coin toss".into(),
            (Self::Names, ..) if choices.names.is_empty() => "none".into(),
            (Self::Names, ..) => choices.names.join(", "),
            (Self::Match, ..) => match choices.best_of {
                Some(games) => format!("best of {games}"),
                None => "single games".into(),
            },
        }
    }

    /// What the answer means, where the goal of the game would not say it.
    pub(super) fn explanation(self, choices: &Choices) -> Option<String> {
        let level = choices.strength();
        Some(match (self, choices.mode) {
            (Self::Level, Mode::Computer | Mode::Demo) => {
                format!("Level {level}: {}", phrases::summary(level))
            }
            (Self::Opponents, Mode::TwoPlayer) => "Two people take turns at this keyboard".into(),
            (Self::Opponents, Mode::Demo) => "The computer plays both sides, and you watch".into(),
            (Self::Names, _) => {
                "With names, you take turns to start, and the score follows you".into()
            }
            (Self::Match, _) => "In a match the players take turns to start".into(),
            _ => return None,
        })
    }

    /// Moves the answer on by `step`, which is 1 or -1.
    pub(super) fn change(self, choices: &mut Choices, step: isize) {
        let count = |number: usize, least| {
            number
                .saturating_add_signed(step)
                .clamp(least, Rules::MAX_SIDE)
        };
        match self {
            Self::Game => choices.set_variant(next(Variant::ALL, choices.variant, step)),
            Self::Columns => choices.size.width = count(choices.size.width, 1),
            Self::Rows => choices.size.height = count(choices.size.height, 1),
            Self::Line => choices.connect = count(choices.connect, 2),
            Self::Opponents => {
                choices.mode = next(
                    &[Mode::Computer, Mode::TwoPlayer, Mode::Demo],
                    choices.mode,
                    step,
                )
            }
            Self::Level => choices.level = Some(next(&Strength::all(), choices.strength(), step)),
            Self::Names => {}
            Self::Match => choices.best_of = next(&MATCH_LENGTHS, choices.best_of, step),
            Self::Starts => {
                choices.first = next(
                    &[Some(Seat::Person), Some(Seat::Computer), None],
                    choices.first,
                    step,
                )
            }
        }
    }
}

fn next<T: Copy + PartialEq>(ring: &[T], current: T, step: isize) -> T {
    let index = ring
        .iter()
        .position(|&value| value == current)
        .unwrap_or_default();
    ring[(index as isize + step).rem_euclid(ring.len() as isize) as usize]
}
