//! Empty cells that would complete a line, on a board of any size.

use super::lines::{cell_of, square_of, winning_lines};
use crate::game::{Game, Side, Square};

/// Every empty square where a piece of `side` would complete a line, whether or not it can be
/// played yet; column by column, from the bottom.
pub(crate) fn completing_squares(game: &Game, side: Side) -> Vec<Square> {
    let rules = game.rules();
    let mut holders = vec![None; rules.cells()];
    let turns = [Side::First, Side::Second].into_iter().cycle();
    for (&square, mover) in game.moves().iter().zip(turns) {
        holders[cell_of(rules, square)] = Some(mover);
    }
    let only_gap = |line: Vec<usize>| {
        let mut missing = line.into_iter().filter(|&cell| holders[cell] != Some(side));
        let gap = missing.next()?;
        (holders[gap].is_none() && missing.next().is_none()).then_some(gap)
    };
    let mut cells: Vec<_> = winning_lines(rules).filter_map(only_gap).collect();
    cells.sort_unstable();
    cells.dedup();
    (cells.into_iter().map(|cell| square_of(rules, cell))).collect()
}

/// The squares where `side` would win if it were to move now.
pub(crate) fn winning_moves(game: &Game, side: Side) -> Vec<Square> {
    let legal = game.legal_moves();
    let mut squares = completing_squares(game, side);
    squares.retain(|square| legal.contains(square));
    squares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::samples;
    use crate::game::{Outcome, Rules};

    #[test]
    fn a_threat_in_the_air_is_not_yet_a_winning_move() {
        let game = Game::from_position(Rules::default(), "112244").unwrap();
        let gap = |row| vec![Square { column: 2, row }];
        assert_eq!(completing_squares(&game, Side::Second), gap(1));
        assert_eq!(winning_moves(&game, Side::Second), []);
        assert_eq!(winning_moves(&game, Side::First), gap(0));
    }

    #[test]
    fn winning_moves_are_those_that_the_board_calls_wins() {
        for game in samples::endgames(200) {
            let wins = winning_moves(&game, game.side_to_move());
            for square in game.legal_moves() {
                let mut after = game.clone();
                after.play(square).unwrap();
                let won = !matches!(after.outcome(), None | Some(Outcome::Draw));
                assert_eq!(wins.contains(&square), won, "{square:?} in {game:?}");
            }
        }
    }
}
