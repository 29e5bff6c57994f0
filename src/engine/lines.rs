//! The places on a board where a game can be won.

use crate::game::{Rules, Square};

/// The number of a square, counting up each column from the left.
pub(super) fn cell_of(rules: Rules, square: Square) -> usize {
    square.column * rules.height() + square.row
}

/// The square that [`cell_of`] gives this number.
pub(super) fn square_of(rules: Rules, cell: usize) -> Square {
    Square {
        column: cell / rules.height(),
        row: cell % rules.height(),
    }
}

/// The cells of every run of `connect` squares in a direction that counts.
pub(super) fn winning_lines(rules: Rules) -> impl Iterator<Item = Vec<usize>> {
    let line_from = move |start: Square, (across, up): (isize, isize)| {
        (0..rules.connect() as isize)
            .map(|step| {
                let column = start.column.checked_add_signed(across * step)?;
                let row = start.row.checked_add_signed(up * step)?;
                let on_board = column < rules.width() && row < rules.height();
                on_board.then(|| cell_of(rules, Square { column, row }))
            })
            .collect::<Option<Vec<_>>>()
    };
    rules.directions().iter().flat_map(move |&direction| {
        (0..rules.cells()).filter_map(move |cell| line_from(square_of(rules, cell), direction))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    #[test]
    fn the_classic_board_has_69_lines() {
        let count = |variant| winning_lines(Rules::new(variant, 7, 6, 4).unwrap()).count();
        let counts = [Variant::Classic, Variant::Plus, Variant::Diag].map(count);
        assert_eq!(counts, [69, 45, 24]);
    }
}
