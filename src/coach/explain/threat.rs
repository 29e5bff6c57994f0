//! Threats, and whom their rows favour.

use crate::game::{Game, Rules, Side, Square};

/// An empty cell that would complete a line, whether it can be played yet or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub(crate) square: Square,
    /// One side or both.
    pub(crate) sides: Vec<Side>,
}

/// Every threat on the board of an unfinished game.
pub(crate) fn threats(game: &Game) -> Vec<Threat> {
    let threat = |square| {
        let mut sides = Side::BOTH.to_vec();
        sides.retain(|&side| !game.is_over() && game.completes_line(side, square));
        (!sides.is_empty()).then_some(Threat { square, sides })
    };
    game.rules().squares().filter_map(threat).collect()
}

/// Whether a square is on an odd row, counting rows from 1 as players do.
pub(crate) fn is_on_odd_row(square: Square) -> bool {
    square.row.is_multiple_of(2)
}

/// The side that gets a cell if every other bin fills first. On the classic board that is the
/// first player on odd rows, and the second on even rows.
pub(crate) fn favoured_side(rules: Rules, square: Square) -> Side {
    Side::after((rules.width() - 1) * rules.height() + square.row)
}
