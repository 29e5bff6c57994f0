//! The easy level: it sees the board as a child does, and never thinks a move ahead.

use crate::game::{Game, Side, Span, Square};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// A win if there is one, a block if it notices the need, or else a move that looks inviting.
pub(super) fn choose(game: &Game, rng: &mut impl Rng) -> Option<Square> {
    let me = game.side_to_move();
    let moves = game.legal_moves();
    let win = moves
        .iter()
        .find(|&&square| game.completes_line(me, square));
    win.or_else(|| {
        moves
            .iter()
            .find(|&&square| notices_danger(game, square, rng))
    })
    .or_else(|| {
        moves
            .choose_weighted(rng, |&square| appeal(game, square))
            .ok()
    })
    .or_else(|| moves.choose(rng))
    .copied()
}

/// A stack is hard to miss; a row less so, and a diagonal is easily overlooked.
fn notices_danger(game: &Game, square: Square, rng: &mut impl Rng) -> bool {
    let opponent = game.side_to_move().other();
    game.rules().directions().iter().any(|&direction| {
        let chance = match direction {
            (0, _) => 0.85,
            (_, 0) => 0.7,
            _ => 0.5,
        };
        neighbours(game, square, opponent, direction) + 1 >= game.rules().connect()
            && rng.random_bool(chance)
    })
}

/// It likes to add to its own runs, and to play where the other pieces are.
fn appeal(game: &Game, square: Square) -> usize {
    let me = game.side_to_move();
    let along = |&direction| {
        let own = neighbours(game, square, me, direction);
        own * own + neighbours(game, square, me.other(), direction).min(1)
    };
    // Any bin may catch its eye, but not a lone cell far out on a board without gravity.
    let anywhere = usize::from(game.rules().has_gravity());
    anywhere + game.rules().directions().iter().map(along).sum::<usize>()
}

/// How many pieces of `side` join on to `square`, both ways along a direction.
fn neighbours(game: &Game, square: Square, side: Side, direction: (isize, isize)) -> usize {
    Span::around(square, direction, |at| game.side_at(at) == Some(side)).length() - 1
}
