//! The drill of the first player's win: whom the player meets next, and how they defend.

use crate::coach::explain::Coach;
use crate::engine::{Limit, Score, SolveError, Solver};
use crate::game::{Game, Rules, Square};
use crate::player::{Computer, Level};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fmt;

/// On half its moves the varied defence takes any that scores within this much of the best.
const SLACK: i32 = 2;

/// One of the games that have to be won to pass the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    /// A first reply in the bin with this number, and then the varied defence.
    Reply(usize),
    Perfect,
}

#[derive(Clone, Debug)]
pub(super) struct Drill {
    rng: ChaCha8Rng,
    /// Those that were won without a stop.
    pub(super) beaten: Vec<Challenge>,
    /// Those that have not had their turn in this round.
    round: Vec<Challenge>,
}

impl Challenge {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let replies = (1..=Rules::default().width()).map(Self::Reply);
        replies.chain([Self::Perfect])
    }

    /// The replies that are not among the `beaten`, or once there are none the perfect level.
    pub(crate) fn left(beaten: &[Self]) -> Vec<Self> {
        let mut left: Vec<_> = Self::all().filter(|it| !beaten.contains(it)).collect();
        if left.len() > 1 {
            left.retain(|&it| it != Self::Perfect);
        }
        left
    }
}

/// Its name in the record.
impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reply(bin) => write!(f, "{bin}"),
            Self::Perfect => write!(f, "{}", Level::Perfect),
        }
    }
}

impl Drill {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            beaten: Vec::new(),
            round: Vec::new(),
        }
    }

    /// Goes round those that are left, or round them all once the course is passed.
    pub(super) fn next_challenge(&mut self) -> Challenge {
        if self.round.is_empty() {
            self.round = Challenge::left(&self.beaten);
            if self.round.is_empty() {
                self.round = Challenge::all().collect();
            }
            self.round.shuffle(&mut self.rng);
        }
        self.round.pop().unwrap_or(Challenge::Perfect)
    }

    pub(super) fn defence(
        &mut self,
        challenge: Challenge,
        game: &Game,
        coach: &Coach,
        limit: &Limit,
    ) -> Option<Square> {
        match challenge {
            Challenge::Reply(bin) if game.moves().len() == 1 => game.landing(bin - 1),
            Challenge::Reply(_) => {
                let solver = coach.puzzle_solver(game.rules()).ok()?;
                let replies = varied_replies(&solver, game, limit).ok()?;
                Some(replies.choose_weighted(&mut self.rng, |it| it.2).ok()?.0)
            }
            Challenge::Perfect => {
                let mut perfect = Computer::new(Level::Perfect, self.rng.random());
                perfect.solver = coach.solver.clone();
                Some(perfect.choose(game, limit)?.square)
            }
        }
    }
}

/// Each move that the varied defence may play in a lost position, with its score and its chance.
pub(super) fn varied_replies(
    solver: &Solver,
    game: &Game,
    limit: &Limit,
) -> Result<Vec<(Square, Score, f32)>, SolveError> {
    let lost = *solver.every_score().start()..=-Score::SLOWEST_WIN;
    let best = solver.score_within(game, lost, limit)?;
    let (too_low, mut near) = (Score(best.value() - SLACK - 1), Vec::new());
    for square in game.legal_moves() {
        let score = solver.score_move_within(game, square, too_low..=best, limit)?;
        near.extend((score > too_low).then_some((square, score)));
    }
    let longest = near.iter().filter(|it| it.1 == best).count();
    let chance = |score| 0.5 / near.len() as f32 + 0.5 * f32::from(score == best) / longest as f32;
    Ok(Vec::from_iter(
        near.iter().map(|&(at, score)| (at, score, chance(score))),
    ))
}
