//! How large a board can be in the room it has, and where its parts then lie.
//!
//! ```text
//!       ●        above: the disc that is about to drop
//!  ┌─────────┐   rim: the values of the moves, when hints are on
//!  2 · · · · │   the cells, and in the wall the numbers of the rows
//!  1 · ○ ● · │
//!  └─1─2─3─4─┘   base: the numbers of the columns, and their letters
//!    a b c d
//! ```

use ratatui::layout::{Position, Rect, Size};

use crate::game::{Rules, Square};

/// The most lines in a cell. A larger board would be no easier to take in.
const TALLEST_CELL: u16 = 9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    rules: Rules,
    origin: Position,
    pub(crate) cell: Size,
    /// 1 where lines are drawn between the cells, else 0.
    pub(super) gap: u16,
    /// The lines above the rim.
    above: u16,
    /// The lines of the base: 2 where a column is too narrow for its number and its letter.
    pub(super) base: u16,
}

impl Geometry {
    /// The largest board that fits, if any does.
    pub(crate) fn fit(rules: Rules, room: Size) -> Option<Self> {
        Self::candidates(rules).find(|board| {
            let size = board.size();
            size.width <= room.width && size.height <= room.height
        })
    }

    /// The room that the smallest board needs.
    pub(crate) fn least(rules: Rules) -> Size {
        Self::candidates(rules)
            .last()
            .map_or(Size::ZERO, Self::size)
    }

    fn candidates(rules: Rules) -> impl Iterator<Item = Self> {
        let falls = u16::from(rules.has_gravity());
        let board = move |width, height, gap, above, base| Self {
            rules,
            origin: Position::ORIGIN,
            cell: Size::new(width, height),
            gap,
            above,
            base,
        };
        // An odd width gives a cell a middle, and twice its height makes it square. The disc that
        // is held over the board shrinks by a line at most.
        let square = (2..=TALLEST_CELL).rev().flat_map(move |height| {
            [height, height - 1]
                .map(|above| board(2 * height + 1, height, 1 - falls, above * falls, 1))
        });
        let narrow = [(3, 1 - falls), (3, 0), (2, 0), (1, 0)].into_iter();
        square.chain(narrow.flat_map(move |(width, gap)| {
            [1 + falls, 1].map(|base| board(width, 1, gap, falls, base))
        }))
    }

    pub(crate) fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    pub(crate) fn size(self) -> Size {
        let cells = self.cells();
        Size::new(
            self.left_wall() + cells.width + 1,
            self.above + 1 + cells.height + self.base,
        )
    }

    pub(crate) fn area(self) -> Rect {
        Rect::from((self.origin, self.size()))
    }

    /// The wall is wide enough for the numbers of the rows.
    pub(super) fn left_wall(self) -> u16 {
        match self.rules.height() {
            _ if !self.rules.has_gravity() => 3,
            ..=9 => 1,
            _ => 2,
        }
    }

    fn pitch(self) -> Size {
        Size::new(self.cell.width + self.gap, self.cell.height + self.gap)
    }

    /// The cells and the lines between them.
    pub(super) fn cells(self) -> Rect {
        // The second column of so narrow a cell is blank, and the last cell can do without it.
        let unused = self.gap + u16::from(self.cell.width == 2);
        Rect::new(
            self.origin.x + self.left_wall(),
            self.origin.y + self.above + 1,
            self.rules.width() as u16 * self.pitch().width - unused,
            self.rules.height() as u16 * self.pitch().height - self.gap,
        )
    }

    /// Everything but the lines above the rim.
    pub(super) fn frame(self) -> Rect {
        let area = self.area();
        Rect::new(
            area.x,
            area.y + self.above,
            area.width,
            area.height - self.above,
        )
    }

    pub(crate) fn square(self, square: Square) -> Rect {
        let from_top = self.rules.height() - 1 - square.row;
        let corner = Position::new(
            self.cells().x + square.column as u16 * self.pitch().width,
            self.cells().y + from_top as u16 * self.pitch().height,
        );
        Rect::from((corner, self.cell)).intersection(self.cells())
    }

    /// The stretch of a line of the screen that lies over or under a column.
    pub(super) fn in_column(self, column: usize, y: u16) -> Rect {
        let cell = self.square(Square { column, row: 0 });
        Rect::new(cell.x, y, cell.width, 1)
    }

    pub(crate) fn above(self) -> Rect {
        Rect {
            height: self.above,
            ..self.area()
        }
    }

    pub(super) fn above_column(self, column: usize) -> Rect {
        Rect {
            height: self.above,
            ..self.in_column(column, self.origin.y)
        }
    }

    /// The square under the mouse. Where discs fall, a column reaches over and under the cells.
    pub(crate) fn square_at(self, at: Position) -> Option<Square> {
        let cells = self.cells();
        let reach = if self.rules.has_gravity() {
            self.area()
        } else {
            cells
        };
        if !reach.contains(at) || !(cells.left()..cells.right()).contains(&at.x) {
            return None;
        }
        let from_top = usize::from(at.y.saturating_sub(cells.y) / self.pitch().height);
        Some(Square {
            column: usize::from((at.x - cells.x) / self.pitch().width),
            row: (self.rules.height() - 1).saturating_sub(from_top),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Variant;

    #[test]
    fn the_held_disc_is_nearly_as_large_as_the_others() {
        for lines in 16..90 {
            let board = Geometry::fit(Rules::default(), Size::new(150, lines)).unwrap();
            assert!(
                board.above + 1 >= board.cell.height && board.above > 1,
                "{lines} lines"
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_mouse_finds_every_square_where_it_is_drawn(
            variant in prop::sample::select(Variant::ALL),
            (columns, rows) in (2..=26usize, 2..=26usize),
            (width, height) in (30..500u16, 29..160u16),
        ) {
            let rules = Rules::new(variant, columns, rows, 2).unwrap();
            let board = Geometry::fit(rules, Size::new(width, height)).unwrap();
            for square in rules.squares() {
                let drawn = board.square(square);
                prop_assert!(drawn.right() < width && drawn.bottom() < height);
                let far_corner = Position::new(drawn.right() - 1, drawn.bottom() - 1);
                prop_assert_eq!(board.square_at(drawn.as_position()), Some(square));
                prop_assert_eq!(board.square_at(far_corner), Some(square));
            }
        }
    }
}
