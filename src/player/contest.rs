//! A match: games between two players, who take turns to start.

use super::chooser::{Player, PlayerError};
use super::computer::Choice;
use super::handicap::Handicap;
use super::opening::random_opening;
use super::results::Results;
use super::sample::{self, Trials, fingerprint};
use crate::engine::Limit;
use crate::game::{Game, Rules, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;

/// Games between two players, who take turns to start. Its figures are those of the first.
///
/// ```
/// use connect4::engine::Limit;
/// use connect4::game::{Game, Rules};
/// use connect4::player::{Choice, Computer, Level, Match, Player, PlayerError};
///
/// struct Leftmost;
///
/// impl Player for Leftmost {
///     fn choose(&mut self, game: &Game, _: &Limit) -> Result<Choice, PlayerError> {
///         Ok(game.legal_moves()[0].into())
///     }
/// }
///
/// let mut medium = Computer::new(Level::Medium, 7);
/// let mut contest = Match::new(Rules::default()).with_openings(4, 1);
/// for _ in 0..40 {
///     contest.play_game([&mut Leftmost, &mut medium], &Limit::none())?;
/// }
/// let (_, at_best) = contest.margin().unwrap();
/// assert!(contest.results().score() < at_best && at_best < 0.5);
/// # Ok::<(), PlayerError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    opening_moves: usize,
    rng: ChaCha8Rng,
    /// The first player's head start, which takes the place of an opening.
    handicap: Handicap,
    /// Where the latest pair of games started.
    opening: Game,
    /// The first player's results, indexed by the side that it had.
    results: [Results; 2],
    /// The fingerprint of each game's moves.
    distinct: HashSet<u64>,
    sample: Trials,
}

/// Gives a move for player 0 or 1.
type Ask<'a> = dyn FnMut(usize, &Game) -> Result<Choice, PlayerError> + 'a;

impl Match {
    /// A match in which every game is played from the start.
    pub fn new(rules: Rules) -> Self {
        Self {
            opening_moves: 0,
            rng: ChaCha8Rng::seed_from_u64(0),
            handicap: Handicap::default(),
            opening: Game::new(rules),
            results: Default::default(),
            distinct: HashSet::new(),
            sample: Trials::default(),
        }
    }

    /// Starts each pair of games with the same random `moves`, so that players who never vary still
    /// play many different games. None of the moves allows a win at once, so there may be fewer.
    #[must_use]
    pub fn with_openings(mut self, moves: usize, seed: u64) -> Self {
        self.opening_moves = moves.min(self.opening.rules().cells());
        self.rng = ChaCha8Rng::seed_from_u64(seed);
        // A stream of its own keeps the openings apart from the choices of a computer with this seed.
        self.rng.set_stream(1);
        self
    }

    pub(crate) fn with_head_start(mut self, steps: i8) -> Self {
        self.handicap.steps = steps;
        self
    }

    /// Plays the next game and counts it. A player who fails or gives an illegal move
    /// [has resigned](Game::resigned).
    ///
    /// # Errors
    ///
    /// `limit` was cancelled, or a player cannot start. The game is then not counted.
    pub fn play_game(
        &mut self,
        players: [&mut dyn Player; 2],
        limit: &Limit,
    ) -> Result<Game, PlayerError> {
        self.play_game_by(&mut |player, game| match limit.is_cancelled() {
            true => Err(PlayerError::Cancelled),
            false => players[player].choose(game, limit),
        })
    }

    pub(crate) fn play_game_by(&mut self, ask: &mut Ask) -> Result<Game, PlayerError> {
        let side = self.next_side();
        if self.handicap.steps != 0 {
            self.opening = self
                .handicap
                .for_side(side)
                .start(self.opening.rules())
                .0
                .into();
        } else if side == Side::First {
            self.opening = random_opening(self.opening.rules(), self.opening_moves, &mut self.rng);
        }
        let mut game = self.opening.clone();
        while !game.is_over() {
            let mover = game.side_to_move();
            match ask(usize::from(mover != side), &game).map(|choice| game.play(choice.square)) {
                Ok(Ok(())) => {}
                Ok(Err(_)) | Err(PlayerError::Failed(_)) => drop(game.resign(mover)),
                Err(error) => return Err(error),
            }
        }
        self.results[side.index()] = self.results_as(side) + Results::of(&game, side);
        self.distinct.insert(fingerprint(game.moves()));
        let shares_opening = side == Side::Second && self.opening_moves > 0;
        self.sample.add((side, game.moves()), shares_opening);
        Ok(game)
    }

    /// The side that the first player has in the next game.
    pub(crate) fn next_side(&self) -> Side {
        Side::BOTH[self.results().games() as usize % 2]
    }

    /// The first player's results so far.
    pub fn results(&self) -> Results {
        self.results[0] + self.results[1]
    }

    pub(crate) fn results_as(&self, side: Side) -> Results {
        self.results[side.index()]
    }

    /// How many of the games differ in their moves.
    pub fn distinct_games(&self) -> usize {
        self.distinct.len()
    }

    /// The range that holds the first player's true [score](Results::score) with 95% confidence.
    ///
    /// A repeated game adds nothing to it, and two games with one opening count as one. There is
    /// none if repeats leave too little to go on: [openings](Self::with_openings) cure that.
    pub fn margin(&self) -> Option<(f64, f64)> {
        Some(sample::margin(self.results().score(), self.sample_size()?))
    }

    /// How many independent games would tell as much as these, if there is a margin.
    pub(crate) fn sample_size(&self) -> Option<f64> {
        self.sample.size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Square;

    /// Always gives the same answer.
    struct Stubborn(Result<Choice, PlayerError>);

    impl Player for Stubborn {
        fn choose(&mut self, _: &Game, _: &Limit) -> Result<Choice, PlayerError> {
            self.0.clone()
        }
    }

    #[test]
    fn a_failure_or_an_illegal_move_forfeits_and_a_stopped_game_is_not_counted() {
        let corner = || Stubborn(Ok(Square { column: 0, row: 0 }.into()));
        let (mut contest, limit) = (Match::new(Rules::default()), Limit::none());
        let game = contest.play_game([&mut corner(), &mut corner()], &limit);
        assert_eq!(game.unwrap().resigned(), Some(Side::Second));
        let mut failing = Stubborn(Err(PlayerError::Failed("no idea".into())));
        let game = contest.play_game([&mut corner(), &mut failing], &limit);
        assert_eq!(game.unwrap().resigned(), Some(Side::First));
        limit.cancel();
        let game = contest.play_game([&mut corner(), &mut corner()], &limit);
        assert_eq!(game, Err(PlayerError::Cancelled));
        assert_eq!(contest.results().to_string(), "2 won, 0 drawn, 0 lost");
    }
}
