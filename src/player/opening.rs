//! Random openings, so that two players who never vary do not play one game over and over.

use crate::game::{Game, Rules, Square};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// A game of `moves` random moves, none of which ends it or lets the next move win.
///
/// It is shorter where the board leaves little room for that.
pub(crate) fn random_opening(rules: Rules, moves: usize, rng: &mut ChaCha8Rng) -> Game {
    const TRIES: usize = 8;
    let mut lengths = (1..=moves).rev().flat_map(|length| [length; TRIES]);
    let opening = lengths.find_map(|length| {
        (0..length).try_fold(Game::new(rules), |game, _| after_quiet_move(&game, rng))
    });
    opening.unwrap_or_else(|| Game::new(rules))
}

fn after_quiet_move(game: &Game, rng: &mut ChaCha8Rng) -> Option<Game> {
    let mut moves = game.legal_moves();
    moves.shuffle(rng);
    let mut games = moves.into_iter().flat_map(|square| game.after(square));
    games.find(|after| {
        let wins = |reply: Square| after.current().completes_line(after.side_to_move(), reply);
        !after.is_over() && !after.legal_moves().into_iter().any(wins)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;
    use rand::SeedableRng;

    #[test]
    fn an_opening_is_as_long_as_asked_if_it_can_be_and_decides_nothing_at_once() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for (rules, asked, lengths) in [
            (Rules::default(), 0, 0..=0),
            (Rules::default(), 12, 12..=12),
            (Rules::standard(Variant::TicTacToe), 20, 6..=8),
            (Rules::new(Variant::Classic, 2, 2, 2).unwrap(), 4, 1..=1),
        ] {
            for _ in 0..30 {
                let game = random_opening(rules, asked, &mut rng);
                assert!(lengths.contains(&game.moves().len()), "{}", game.position());
                let mut replies = game
                    .legal_moves()
                    .into_iter()
                    .flat_map(|square| game.after(square));
                assert!(!game.is_over() && replies.all(|reply| reply.winning_squares().is_empty()));
            }
        }
    }
}
