//! The ladder: twenty steps, of which five have names.
//!
//! The steps differ only in their sight, which is how many moves they look ahead. A fraction is a
//! chance: a step with a sight of 4.25 looks 5 moves ahead on a quarter of its turns, and 4 on the rest.

use crate::game::Variant;
use crate::text::sanitize;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// How well the computer plays: a step from 1 to 20. A stronger level compares as greater.
///
/// Five steps have names, and [`from_step`](Self::from_step) gives those between them.
///
/// ```
/// use connect4::player::Level;
///
/// let level: Level = "12".parse()?;
/// assert!(Level::Medium < level && level < Level::Hard);
/// assert_eq!(Level::from_step(20), Some(Level::Perfect));
/// # Ok::<(), connect4::player::UnknownLevel>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Level {
    /// Any legal move, each as likely as the next.
    Random,
    /// A child who knows the rules: takes a win in one, and sometimes misses a threat.
    Easy,
    /// A careful casual player: never misses a win or a block in one, but walks into traps.
    #[default]
    Medium,
    /// A club player: deep tactics and odd and even threats, but no long plan.
    Hard,
    /// The fastest win or the longest defence. Where a board is too big to solve in the time
    /// allowed, the best move that it can find.
    Perfect,
    // These come last and carry no data, so that `as` gives the named levels 0 to 4.
    #[doc(hidden)] Step2, #[doc(hidden)] Step3, #[doc(hidden)] Step4,
    #[doc(hidden)] Step6, #[doc(hidden)] Step7, #[doc(hidden)] Step8, #[doc(hidden)] Step9,
    #[doc(hidden)] Step11, #[doc(hidden)] Step12, #[doc(hidden)] Step13, #[doc(hidden)] Step14,
    #[doc(hidden)] Step15,
    #[doc(hidden)] Step17, #[doc(hidden)] Step18, #[doc(hidden)] Step19,
}

/// One step of the ladder.
struct Rung {
    level: Level,
    name: &'static str,
    sight: f64,
    /// Its Elo rating, from the games in `docs/levels.md`.
    rating: i32,
    summary: &'static str,
}

#[rustfmt::skip]
const LADDER: [Rung; 20] = {
    const fn rung(level: Level, name: &'static str, sight: f64, rating: i32, summary: &'static str) -> Rung {
        Rung { level, name, sight, rating, summary }
    }
    [
        rung(Level::Random,  "random",   0.00,  400, "plays any legal move"),
        rung(Level::Step2,   "2",        0.19,  510, "seldom looks at the board"),
        rung(Level::Step3,   "3",        0.44,  620, "looks at the board half the time"),
        rung(Level::Step4,   "4",        0.73,  720, "now and then overlooks a win"),
        rung(Level::Easy,    "easy",     1.00,  840, "knows the rules, misses some threats"),
        rung(Level::Step6,   "6",        1.25,  940, "is starting to think ahead"),
        rung(Level::Step7,   "7",        1.49, 1050, "thinks ahead half the time"),
        rung(Level::Step8,   "8",        1.70, 1180, "usually thinks ahead"),
        rung(Level::Step9,   "9",        1.87, 1310, "seldom misses a threat"),
        rung(Level::Medium,  "medium",   2.00, 1430, "careful, but walks into traps"),
        rung(Level::Step11,  "11",       3.95, 1540, "sees simple traps coming"),
        rung(Level::Step12,  "12",       4.47, 1660, "is learning odd and even threats"),
        rung(Level::Step13,  "13",       4.84, 1800, "knows odd and even threats"),
        rung(Level::Step14,  "14",       5.70, 1890, "looks five or six moves ahead"),
        rung(Level::Step15,  "15",       6.50, 2000, "a club player with lapses"),
        rung(Level::Hard,    "hard",     7.00, 2110, "a club player with deep tactics"),
        rung(Level::Step17,  "17",      15.25, 2190, "plays endings without a fault"),
        rung(Level::Step18,  "18",      17.00, 2290, "errs only in the opening"),
        rung(Level::Step19,  "19",      18.57, 2450, "a master, with a rare slip"),
        rung(Level::Perfect, "perfect", 21.00, 2590, "plays the best move there is"),
    ]
};

impl Level {
    /// The five named levels, the weakest first.
    pub const ALL: &'static [Self] = &[
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    /// All twenty steps, the weakest first.
    pub const STEPS: &'static [Self] = &{
        let mut steps = [Self::Random; LADDER.len()];
        let mut index = 0;
        while index < steps.len() {
            steps[index] = LADDER[index].level;
            index += 1;
        }
        steps
    };

    /// The level at a step, if that is from 1 to 20.
    pub fn from_step(step: usize) -> Option<Self> {
        Self::STEPS.get(step.checked_sub(1)?).copied()
    }

    /// Its place on the ladder, from 1 to 20.
    pub const fn step(self) -> usize {
        let mut index = 0;
        while LADDER[index].level as u8 != self as u8 {
            index += 1;
        }
        index + 1
    }

    /// The word for the level in flags and saves: its name if it has one, or else its step.
    pub const fn name(self) -> &'static str {
        self.rung().name
    }

    /// The level at which a variant is played until somebody chooses another.
    pub(crate) fn default_for(variant: Variant) -> Self {
        variant.facts().usual_level.parse().unwrap_or_default()
    }

    /// How the level plays, in a few words for a menu.
    pub(crate) const fn summary(self) -> &'static str {
        self.rung().summary
    }

    /// Its Elo rating on the classic board.
    pub(crate) const fn rating(self) -> i32 {
        self.rung().rating
    }

    /// How far it looks ahead on its next move.
    pub(super) fn sight(self, rng: &mut ChaCha8Rng) -> usize {
        let sight = self.rung().sight;
        // A whole number uses no random number, so that a seed keeps giving the same games at the
        // named levels.
        let further = sight.fract() > 0.0 && rng.random_bool(sight.fract());
        sight as usize + usize::from(further)
    }

    const fn rung(self) -> &'static Rung {
        &LADDER[self.step() - 1]
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.step().cmp(&other.step())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is not a level: choose random, easy, medium, hard, perfect or a step from 1 to 20",
    sanitize::quoted(.0)
)]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Reads a [`name`](Self::name) in either case, or any [`step`](Self::step).
    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let mut named = Self::ALL.iter().copied();
        named
            .find(|level| level.name().eq_ignore_ascii_case(word))
            .or_else(|| Self::from_step(word.parse().ok()?))
            .ok_or_else(|| UnknownLevel(word.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_in_order_and_are_read_by_name_and_number() {
        assert!(Level::STEPS.is_sorted_by(|a, b| a < b && a.rating() < b.rating()));
        for (&level, step) in Level::STEPS.iter().zip(1..) {
            assert_eq!((level.step(), Level::from_step(step)), (step, Some(level)));
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(step.to_string().parse(), Ok(level));
        }
        for word in ["0", "21", "-1", "1.5", ""] {
            assert!(word.parse::<Level>().is_err(), "{word}");
        }
    }

    #[test]
    fn the_named_levels_keep_their_casts() {
        assert!(Level::ALL.iter().map(|&level| level as u8).eq(0..5));
    }
}
