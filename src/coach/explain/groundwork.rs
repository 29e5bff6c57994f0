//! What a quiet move does for the fight over odd and even rows.

use super::claim::Claim;
use super::survey::Survey;
use super::threat::favoured_side;
use crate::game::{Setup, Side, Span, Square};
use std::cmp::Reverse;

impl Survey<'_> {
    /// The most promising line that the move builds, or else one that it spoils.
    pub(super) fn groundwork(&self, square: Square) -> Option<Claim> {
        if self.value.is_proven() || !self.game.rules().has_gravity() {
            return None;
        }
        self.built_line(square)
            .or_else(|| self.spoiled_line(square))
    }

    /// The most promising line of the mover's that the move adds to.
    pub(super) fn built_line(&self, square: Square) -> Option<Claim> {
        promising_line(&self.after(square), self.me, square).map(Claim::Builds)
    }

    /// The most promising line of the opponent's that the move blocks.
    pub(super) fn spoiled_line(&self, square: Square) -> Option<Claim> {
        let line = promising_line(&self.board, self.me.other(), square);
        line.filter(|_| self.game.rules().has_gravity())
            .map(Claim::Spoils)
    }
}

/// Of the lines through `square` that could give `side` a threat on its kind of row, the fullest,
/// and of those the lowest. One piece is a start only if the whole line lies on such a row.
fn promising_line(board: &Setup, side: Side, square: Square) -> Option<Span> {
    let rules = board.rules();
    let promise = |line: Span| {
        let is_goal = |&cell: &Square| {
            let is_ahead = board.is_empty(cell) && !board.is_playable(cell);
            is_ahead && favoured_side(rules, cell) == side
        };
        let row = line.cells().filter(is_goal).map(|cell| cell.row).min()?;
        let fewest = if line.from.row == line.to.row { 1 } else { 2 };
        let pieces = board
            .pieces_on(side, line)
            .filter(|&pieces| pieces >= fewest)?;
        // An upright line can always be blocked on top.
        (line.from.column != line.to.column).then_some((Reverse(pieces), row))
    };
    let lines = rules.spans_through(square);
    let promising = lines.filter_map(|line| Some((promise(line)?, line)));
    Some(promising.min_by_key(|&(promise, _)| promise)?.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Rules, Variant};

    fn line(moves: &str, side: Side, column: usize, row: usize) -> Option<String> {
        let rules = Rules::new(Variant::Classic, 8, 8, 4).unwrap();
        let board = Setup::from(Game::from_position(rules, moves).unwrap().current());
        let line = promising_line(&board, side, Square { column, row })?;
        let name = |cell: Square| format!("{}{}", (b'a' + cell.column as u8) as char, cell.row + 1);
        Some(format!("{} {}", name(line.from), name(line.to)))
    }

    #[test]
    fn a_line_is_promising_only_for_the_side_that_its_rows_suit() {
        let [first, second] = Side::BOTH;
        assert_eq!(line("4", first, 3, 0), None);
        assert!(line("44", second, 3, 1).is_some_and(|ends| ends.matches('2').count() == 2));
        assert_eq!(line("144", first, 3, 1), None);
        // Two on a diagonal go before one on a row.
        assert_eq!(line("455", first, 4, 1).as_deref(), Some("d1 g4"));
    }
}
