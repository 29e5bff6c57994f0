//! Best moves and best lines, as a person would choose among equals.

use crate::engine::estimate::{self, SearchParams};
use crate::engine::{Limit, Score, SolveError, Solver};
use crate::game::{Game, Square};

/// The most moves that are guessed where the solver cannot give a line, and the nodes for each
/// guess.
pub(super) const GUESSED_MOVES: usize = 7;
const GUESS_NODES: u64 = 20_000;

/// The most natural move that scores at least `score`, which the position is known to reach.
pub(in crate::coach) fn natural_move(
    solver: &Solver,
    game: &Game,
    score: Score,
    limit: &Limit,
) -> Result<Square, SolveError> {
    // To win if one can, and else to block, is never worse than any other move.
    let (moves, me) = (game.legal_moves(), game.side_to_move());
    let completing = |side| {
        moves
            .iter()
            .find(|&&square| game.completes_line(side, square))
    };
    if let Some(&urgent) = completing(me).or_else(|| completing(me.other())) {
        return Ok(urgent);
    }
    let found =
        solver.first_reaching(game, estimate::ranked_moves(game.current()), score, limit)?;
    found.ok_or(SolveError::GameOver)
}

/// Best play by both sides from a position whose score is `score`: to the end of the game, or to
/// the limit.
pub(super) fn best_line(
    solver: &Solver,
    game: &Game,
    mut score: Score,
    limit: &Limit,
) -> impl Iterator<Item = Square> {
    let mut game = game.clone();
    std::iter::from_fn(move || {
        let square = (!game.is_over()).then(|| natural_move(solver, &game, score, limit))?;
        let square = square.ok()?;
        game.play(square).ok()?;
        score = -score;
        Some(square)
    })
}

/// The moves that the estimating search expects from both sides.
pub(super) fn likely_line(mut game: Game, limit: &Limit) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let limit = limit.with_nodes(GUESS_NODES);
        let search = || estimate::best(game.current(), SearchParams::FULL, &mut || 0, &limit);
        let square = (!game.is_over()).then(search)?.square;
        game.play(square).ok().map(|()| square)
    })
}
