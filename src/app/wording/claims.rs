//! What the perfect player says of its own moves. The other levels keep quiet.

use super::outlook;
use crate::app::wording::phrases::played;
use crate::coach::Value;
use crate::engine::Score;
use crate::game::{Game, Seat, Square};
use crate::player::Level;

/// `Player B (computer) plays 4 (proven: B wins in 9 moves)`, of the move just made. `proof` is
/// the mover's score before it.
pub(crate) fn played_with_claim(
    game: &Game,
    square: Square,
    level: Level,
    proof: Option<Score>,
) -> String {
    let played = played(game, square);
    let by_computer = game.players().seat(game.side_to_move().other()) == Seat::Computer;
    match proof {
        _ if level != Level::Perfect || !by_computer || game.is_over() => played,
        Some(score) => format!(
            "{played} (proven: {})",
            outlook(game, Value::proven(-score, game))
        ),
        None => format!("{played} (an estimate)"),
    }
}
