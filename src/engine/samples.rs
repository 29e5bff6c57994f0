//! Seeded random rules and positions for tests.

use crate::game::{Game, Rules, Variant};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Random rules of any variant, on a board of at most `longest_side` each way.
pub(crate) fn rules(rng: &mut impl Rng, longest_side: usize) -> Rules {
    use Variant::{Classic, Diag, Plus, TicTacToe};
    loop {
        let variant = *[Classic, Plus, Diag, TicTacToe].choose(rng).unwrap();
        let [width, height] = [(); 2].map(|()| rng.random_range(1..=longest_side));
        if let Ok(rules) = Rules::new(variant, width, height, rng.random_range(2..=5)) {
            return rules;
        }
    }
}

/// An unfinished game of `length` random moves, or fewer if every further move would end it.
pub(crate) fn game(rng: &mut impl Rng, rules: Rules, length: usize) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..length {
        let mut moves = game.legal_moves();
        moves.shuffle(rng);
        let mut sequels = moves.into_iter().map(|square| game.after(square).unwrap());
        match sequels.find(|after| !after.is_over()) {
            Some(after) => game = after,
            None => break,
        }
    }
    game
}

/// Positions under random solvable rules, with few enough empty cells for plain minimax.
pub(crate) fn endgames(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let attempts = std::iter::repeat_with(move || {
        let rules = rules(&mut rng, 6);
        let empty = rng.random_range(1..=if rules.has_gravity() { 11 } else { 7 });
        let length = rules.cells().saturating_sub(empty);
        let game = game(&mut rng, rules, length);
        (super::Solver::supports(rules) && game.moves().len() == length).then_some(game)
    });
    attempts.flatten().take(count)
}
