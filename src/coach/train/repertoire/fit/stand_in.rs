//! The stand-in student and the two defenders by which a repertoire is measured.

use crate::coach::train::drill::varied_replies;
use crate::coach::train::repertoire::Card;
use crate::engine::{LazySolver, Limit, Score, Solver, SolverOptions};
use crate::game::{Game, Rules, Square};
use crate::player::{Computer, Level};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const NO_LIMIT: &str = "a search without a limit ends in a proof";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defender {
    Perfect,
    Varied,
}

/// The levels, the solver that judges them, and the dice.
pub(crate) struct StandIn {
    computer: Computer,
    solver: Solver,
    pub(super) rng: ChaCha8Rng,
}

impl StandIn {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut computer = Computer::new(Level::Perfect, rng.random());
        computer.solver = LazySolver::default().with_options(SolverOptions::default().threads(1));
        let solver = computer.solver.get(Rules::default());
        Self {
            computer,
            solver: solver.expect("there is memory for the table"),
            rng,
        }
    }

    /// Plays a game with these cards, and says whether the student never let the win go.
    pub(crate) fn wins(&mut self, student: Level, cards: &[Card], defender: Defender) -> bool {
        let mut game = Game::default();
        loop {
            let known = cards.iter().find_map(|card| card.move_in(game.current()));
            let square = known.unwrap_or_else(|| self.move_of(student, &game));
            if !self.keeps_win(&game, square) {
                return false;
            }
            game.play(square).expect("the move is legal");
            if game.is_over() {
                return true;
            }
            let reply = match defender {
                Defender::Perfect => self.move_of(Level::Perfect, &game),
                Defender::Varied => {
                    let replies = self.varied_replies(&game);
                    let chosen = replies.choose_weighted(&mut self.rng, |it| it.2);
                    chosen.expect("some reply is the best").0
                }
            };
            game.play(reply).expect("the reply is legal");
        }
    }

    pub(super) fn move_of(&mut self, level: Level, game: &Game) -> Square {
        self.computer.set_level(level);
        let choice = self.computer.choose(game, &Limit::none());
        choice.expect("the game is not over").square
    }

    pub(super) fn keeps_win(&self, game: &Game, square: Square) -> bool {
        (self.solver)
            .move_reaches(game, square, Score::SLOWEST_WIN, &Limit::none())
            .expect(NO_LIMIT)
    }

    /// Each move that the varied defence may play, with its score and its chance.
    pub(super) fn varied_replies(&self, game: &Game) -> Vec<(Square, Score, f32)> {
        varied_replies(&self.solver, game, &Limit::none()).expect(NO_LIMIT)
    }
}
