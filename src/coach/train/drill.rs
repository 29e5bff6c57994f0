//! The drill of the first player's win: whom the player meets next, and how they defend.

use super::knowledge::{Knowledge, Recall};
use crate::coach::explain::Coach;
use crate::coach::strategy::{Strategy, mirrored_game};
use crate::engine::{Limit, Score, SolveError, Solver};
use crate::game::{Game, Rules, Square};
use crate::player::{Computer, Level};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fmt;

/// On half its moves, the varied defence picks among all moves within this much of the best score.
const SLACK: i32 = 2;
/// The drill steers games towards an entry until it has been recalled this many times in a row.
const FIRM: usize = 2;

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
    /// The challenges that were won without a wrong move or a clue.
    pub(super) beaten: Vec<Challenge>,
    /// The challenges that have not yet been played in this round.
    round: Vec<Challenge>,
    /// The way to the entry that the player knows least, which the defence steers for.
    weak_spot: Vec<Square>,
}

impl Challenge {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let replies = (1..=Rules::default().width()).map(Self::Reply);
        replies.chain([Self::Perfect])
    }

    /// The challenges that are not among `beaten`. The perfect level is held back until every first
    /// reply has been beaten.
    pub(crate) fn left(beaten: &[Self]) -> Vec<Self> {
        let mut left: Vec<_> = Self::all()
            .filter(|challenge| !beaten.contains(challenge))
            .collect();
        if left.len() > 1 {
            left.retain(|&challenge| challenge != Self::Perfect);
        }
        left
    }
}

/// Writes the challenge's name as the player's record stores it.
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
            weak_spot: Vec::new(),
        }
    }

    /// Picks the next challenge. It cycles in random order through the unbeaten ones, or through
    /// all of them once the course is passed.
    pub(super) fn next_challenge(&mut self, knowledge: &Knowledge) -> Challenge {
        if self.round.is_empty() {
            self.round = Challenge::left(&self.beaten);
            if self.round.is_empty() {
                self.round = Challenge::all().collect();
            }
            self.round.shuffle(&mut self.rng);
        }
        let challenge = self.round.pop().unwrap_or(Challenge::Perfect);
        self.weak_spot = match challenge {
            Challenge::Reply(bin) => self.weak_spot_after(bin, knowledge),
            Challenge::Perfect => Vec::new(),
        };
        challenge
    }

    /// The moves that lead to the least well recalled of the entries learnt for a first reply in
    /// `bin`. Ties are broken at random.
    fn weak_spot_after(&mut self, bin: usize, knowledge: &Knowledge) -> Vec<Square> {
        let mut ways = Vec::new();
        for entry in Strategy::get().entries() {
            if let Recall::Learnt(successes @ ..FIRM) = knowledge.recall(entry) {
                let games = entry
                    .games
                    .iter()
                    .flat_map(|game| [game.clone(), mirrored_game(game)]);
                ways.extend(
                    games.map(|game| ((successes, entry.is_card()), game.moves().to_vec())),
                );
            }
        }
        ways.retain(|(_, moves)| moves.get(1).is_some_and(|reply| reply.column + 1 == bin));
        ways.shuffle(&mut self.rng);
        let weakest = ways.into_iter().min_by_key(|(strength, _)| *strength);
        weakest.map(|(_, moves)| moves).unwrap_or_default()
    }

    /// A move of the varied defence, in a position that it has lost.
    pub(super) fn varied_reply(
        &mut self,
        game: &Game,
        coach: &Coach,
        limit: &Limit,
    ) -> Option<Square> {
        let solver = coach.puzzle_solver(game.rules()).ok()?;
        let replies = varied_chances(scores_near_the_best(&solver, game, limit).ok()?);
        Some(
            replies
                .choose_weighted(&mut self.rng, |reply| reply.1)
                .ok()?
                .0,
        )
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
            Challenge::Reply(_) => match self.weak_spot.strip_prefix(game.moves()) {
                Some(&[reply, ..]) => Some(reply),
                _ => self.varied_reply(game, coach, limit),
            },
            Challenge::Perfect => {
                let mut perfect = Computer::new(Level::Perfect, self.rng.random());
                perfect.solver = coach.solver.clone();
                Some(perfect.choose(game, limit)?.square)
            }
        }
    }
}

/// The score of each move in a lost position. It is exact only within the slack of the best.
fn scores_near_the_best(
    solver: &Solver,
    game: &Game,
    limit: &Limit,
) -> Result<Vec<(Square, Score)>, SolveError> {
    let lost = *solver.every_score().start()..=-Score::SLOWEST_WIN;
    let best = solver.score_within(game, lost, limit)?;
    let window = Score(best.value() - SLACK - 1)..=best;
    let score = |square| {
        Ok((
            square,
            solver.score_move_within(game, square, window.clone(), limit)?,
        ))
    };
    game.legal_moves().into_iter().map(score).collect()
}

/// Takes scored moves, and returns each that the varied defence may play, with its probability.
pub(in crate::coach) fn varied_chances<Move>(mut moves: Vec<(Move, Score)>) -> Vec<(Move, f32)> {
    let best = moves
        .iter()
        .map(|(_, score)| score.value())
        .max()
        .unwrap_or(0);
    moves.retain(|(_, score)| score.value() >= best - SLACK);
    let longest = moves
        .iter()
        .filter(|(_, score)| score.value() == best)
        .count() as f32;
    let near = moves.len() as f32;
    let chance = |score: Score| 0.5 / near + 0.5 * f32::from(score.value() == best) / longest;
    moves
        .into_iter()
        .map(|(played, score)| (played, chance(score)))
        .collect()
}
