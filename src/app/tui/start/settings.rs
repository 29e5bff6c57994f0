//! The questions of the start screen: how each reads, and how a key changes its answer.

use crate::app::session::{Choices, Mode, Strength, Warn};
use crate::app::wording::phrases;
use crate::game::{Rules, Seat, Variant};
use crate::player::Handicap;

const MODES: [Mode; 3] = [Mode::Computer, Mode::TwoPlayer, Mode::Demo];
const STARTERS: [Option<Seat>; 3] = [Some(Seat::Person), Some(Seat::Computer), None];
const MATCH_LENGTHS: [Option<u32>; 6] = [None, Some(2), Some(3), Some(5), Some(7), Some(9)];
const WARNINGS: [Warn; 4] = [Warn::Nobody, Warn::Everybody, Warn::Home, Warn::Away];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Opponents,
    Level,
    Starts,
    Names,
    Warnings,
    HeadStart,
    Slides,
    Match,
    Game,
    Columns,
    Rows,
    Line,
}

impl Setting {
    /// What people choose, or the rules of a custom game. Those that would make no difference are
    /// left out.
    pub(super) fn listed(choices: &Choices, is_custom: bool) -> Vec<Self> {
        use Setting::*;
        match choices.mode {
            _ if is_custom => vec![Game, Columns, Rows, Line],
            Mode::Computer => vec![
                Opponents, Level, Starts, Warnings, HeadStart, Slides, Match, Game,
            ],
            Mode::TwoPlayer => vec![Opponents, Names, Warnings, HeadStart, Slides, Match, Game],
            Mode::Demo => vec![Opponents, Level, Game],
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Opponents => "Who plays",
            Self::Level => "Level",
            Self::Starts => "Who starts",
            Self::Names => "Names",
            Self::Warnings => "Warnings",
            Self::HeadStart => "Head start",
            Self::Slides => "Even it out",
            Self::Match => "Match",
            Self::Game => "Game",
            Self::Columns => "Columns",
            Self::Rows => "Rows",
            Self::Line => "Line length",
        }
    }

    pub(super) fn answer(self, choices: &Choices) -> String {
        let words = |answers: &[&str], index: usize| answers[index].to_owned();
        let steps = choices.handicap.steps;
        match self {
            Self::Opponents => words(
                &["you and computer", "two people", "demo"],
                place(&MODES, choices.mode),
            ),
            Self::Level => choices.strength().to_string(),
            Self::Starts => words(
                &["you", "the computer", "coin toss"],
                place(&STARTERS, choices.first),
            ),
            Self::Names if choices.names.is_empty() => "none".into(),
            Self::Names => choices.names.join(", "),
            Self::Warnings => match (choices.warn, choices.mode) {
                (Warn::Nobody, _) | (Warn::Away, Mode::Computer) => "off".into(),
                (_, Mode::Computer) => "on".into(),
                (Warn::Everybody, _) => "for both".into(),
                (warn, _) => format!("for {}", player(choices, warn == Warn::Away)),
            },
            Self::HeadStart if steps == 0 => "none".into(),
            Self::HeadStart => format!("{} for {}", steps.abs(), player(choices, steps < 0)),
            Self::Slides => words(&["no", "after each game"], choices.handicap.slides.into()),
            Self::Match => {
                (choices.best_of).map_or("single games".into(), |it| format!("best of {it}"))
            }
            Self::Game => choices.variant.facts().title.into(),
            Self::Columns => choices.size.width.to_string(),
            Self::Rows => choices.size.height.to_string(),
            Self::Line => choices.connect.to_string(),
        }
    }

    /// What the answer means, where the goal of the game would not say it.
    pub(super) fn explanation(self, choices: &Choices) -> Option<String> {
        let level = choices.strength();
        let text = match (self, choices.mode, &choices.last_names[..]) {
            (Self::Level, ..) => {
                return Some(format!("Level {level}: {}", phrases::summary(level)));
            }
            (Self::Names, _, [one, other]) if choices.names.is_empty() => {
                return Some(format!(
                    "The right arrow brings back {one} and {other}. Enter takes other names"
                ));
            }
            (Self::Opponents, Mode::TwoPlayer, _) => "Two people take turns at this keyboard",
            (Self::Opponents, Mode::Demo, _) => "The computer plays both sides, and you watch",
            (Self::Starts, ..) if level == Strength::Auto && choices.first.is_some() => {
                "That is for the first game. Under auto you then take turns"
            }
            (Self::Names, ..) => "With names, you take turns to start, and the score follows you",
            (Self::Warnings, ..) => {
                "Help for a child: a warning before a move that misses a win, or loses within two moves"
            }
            (Self::HeadStart, ..) => {
                "Help for a child: each step puts two discs of theirs in good places, and two of the other's in poor ones"
            }
            (Self::Slides, ..) => {
                "The head start can move a step towards the loser of each game, until both win about half"
            }
            (Self::Match, ..) => "In a match the players take turns to start",
            _ => return None,
        };
        Some(text.to_owned())
    }

    /// Moves the answer on by `step`, which is 1 or -1.
    pub(super) fn change(self, choices: &mut Choices, step: isize) {
        let count = |number: usize, least| {
            number
                .saturating_add_signed(step)
                .clamp(least, Rules::MAX_SIDE)
        };
        let (most, is_alone) = (Handicap::MOST_STEPS, choices.mode == Mode::Computer);
        match self {
            Self::Opponents => choices.mode = next(&MODES, choices.mode, step),
            Self::Level => choices.level = Some(next(&Strength::all(), choices.strength(), step)),
            Self::Starts => choices.first = next(&STARTERS, choices.first, step),
            Self::Names => {}
            Self::Warnings if is_alone => choices.warn = next(&WARNINGS[..2], choices.warn, step),
            Self::Warnings => choices.warn = next(&WARNINGS, choices.warn, step),
            Self::HeadStart => {
                choices.handicap.steps = (choices.handicap.steps + step as i8).clamp(-most, most)
            }
            Self::Slides => choices.handicap.slides ^= true,
            Self::Match => choices.best_of = next(&MATCH_LENGTHS, choices.best_of, step),
            Self::Game => choices.set_variant(next(Variant::ALL, choices.variant, step)),
            Self::Columns => choices.size.width = count(choices.size.width, 1),
            Self::Rows => choices.size.height = count(choices.size.height, 1),
            Self::Line => choices.connect = count(choices.connect, 2),
        }
    }
}

/// The home player, or the other one.
fn player(choices: &Choices, is_away: bool) -> &str {
    let index = usize::from(is_away);
    match choices.mode {
        Mode::Computer => ["you", "computer"][index],
        _ => choices
            .names
            .get(index)
            .map_or(["1st player", "2nd player"][index], |it| it),
    }
}

fn place<T: PartialEq>(ring: &[T], current: T) -> usize {
    ring.iter()
        .position(|it| *it == current)
        .unwrap_or_default()
}

fn next<T: Copy + PartialEq>(ring: &[T], current: T, step: isize) -> T {
    ring[(place(ring, current) as isize + step).rem_euclid(ring.len() as isize) as usize]
}
