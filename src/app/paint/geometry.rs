//! How large a board can be in the room it has, and where its parts then lie.
//!
//! ```text
//!       ●      above: the disc that is about to drop
//!  ┌───────┐   rim: the values of the moves, when hints are on
//! 2│· · · ·│   the cells, and in the wall the numbers of the rows
//! 1│· ○ ● ·│
//!  └───────┘   floor: only where the frame is an outline
//!   1 2 3 4    base: the numbers of the columns, and their letters
//!   a b c d
//! ```

use ratatui::layout::{Position, Rect, Size};

use super::theme::Theme;
use crate::game::{Rules, Square};

/// The heights that a cell may have, in lines. An odd height gives a cell a middle line for its
/// letter. Larger cells would not make the board easier to read.
const CELL_HEIGHTS: [u16; 5] = [9, 7, 5, 3, 2];
/// The greatest cell height in the console, which is kept low because every move prints another
/// board.
const TALLEST_PRINTED_CELL: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardMetrics {
    rules: Rules,
    origin: Position,
    pub(crate) cell: Size,
    /// 1 where lines are drawn between the columns, or the rows, and else 0.
    pub(super) gap: Size,
    /// The lines above the rim.
    above: u16,
    floor: u16,
    /// The lines of the base: 2 where a column is too narrow for its number and its letter.
    pub(super) base: u16,
}

impl BoardMetrics {
    /// The largest board that fits, if any does.
    pub(crate) fn fit(rules: Rules, theme: Theme, room: Size) -> Option<Self> {
        Self::candidates(rules, theme).find(|board| board.fits(room))
    }

    /// The largest board that fits in the console. No disc hovers over it, and every piece has a
    /// character that can be copied. If no size is short enough, a board with one line for each row
    /// is used, and scrolls.
    pub(crate) fn fit_printed(rules: Rules, theme: Theme, room: Size) -> Option<Self> {
        let has_discs = theme.is_solid() && rules.has_gravity();
        let tallest = if has_discs { TALLEST_PRINTED_CELL } else { 1 };
        let boards = || {
            (Self::candidates(rules, theme).map(|board| Self { above: 0, ..board }))
                .filter(|board| board.cell.height <= tallest && board.size().width <= room.width)
        };
        let is_roomy = |board: &Self| board.cell.height > 1 || board.base > 1;
        let fitting = boards().filter(is_roomy).find(|board| board.fits(room));
        fitting.or_else(|| boards().find(|board| board.cell.height == 1 && board.gap.height == 0))
    }

    /// The room that the smallest board needs.
    pub(crate) fn least(rules: Rules, theme: Theme) -> Size {
        let smallest = Self::candidates(rules, theme).last();
        smallest.map_or(Size::ZERO, Self::size)
    }

    fn fits(self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }

    /// Every layout of the board, from the largest to the smallest.
    fn candidates(rules: Rules, theme: Theme) -> impl Iterator<Item = Self> {
        let (falls, outlined) = (rules.has_gravity(), !theme.is_solid());
        let (grid, floor) = (u16::from(!falls), u16::from(outlined));
        let board = move |cell: (u16, u16), gap: (u16, u16), above: u16, floor, base| Self {
            rules,
            origin: Position::ORIGIN,
            cell: cell.into(),
            gap: gap.into(),
            above: if falls { above } else { 0 },
            floor,
            base,
        };
        // Two lines hold a disc only with the help of half blocks and colour.
        let heights =
            (CELL_HEIGHTS.into_iter()).filter(move |&height| height > 2 || falls && !outlined);
        // A cell looks square when it is about twice as many characters wide as tall. Each size is
        // also tried with one line less for the hovering disc.
        let square = heights.flat_map(move |height| {
            let cell = (2 * height + 1, height);
            [height, height - 1].map(|above| board(cell, (grid, grid), above, floor, 1))
        });
        let narrow = [
            (3, (grid.max(floor), grid)),
            (3, (grid.max(floor), 0)),
            (3, (0, 0)),
            (2, (0, 0)),
            (1, (0, 0)),
        ];
        square.chain(narrow.into_iter().flat_map(move |(width, gap)| {
            [(floor, 2), (floor, 1), (0, 1)]
                .map(|(floor, base)| board((width, 1), gap, 1, floor, base))
        }))
    }

    pub(crate) fn at(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    pub(crate) fn size(self) -> Size {
        let cells = self.cells();
        Size::new(
            self.left_wall() + cells.width + if self.cell.height > 1 { 2 } else { 1 },
            self.above + 1 + cells.height + self.floor + self.base,
        )
    }

    pub(crate) fn area(self) -> Rect {
        Rect::from((self.origin, self.size()))
    }

    /// The width of the left wall, which has to hold the numbers of the rows.
    pub(super) fn left_wall(self) -> u16 {
        if self.rules.height() > 9 { 3 } else { 2 }
    }

    /// The first line of the base.
    pub(super) fn base_line(self) -> u16 {
        self.cells().bottom() + self.floor
    }

    pub(super) fn pitch(self) -> Size {
        Size::new(
            self.cell.width + self.gap.width,
            self.cell.height + self.gap.height,
        )
    }

    /// The cells and the lines between them.
    pub(super) fn cells(self) -> Rect {
        // A cell of two characters has a blank second one, which the last column leaves out.
        let unused = self.gap.width + u16::from(self.cell.width == 2);
        Rect::new(
            self.origin.x + self.left_wall(),
            self.origin.y + self.above + 1,
            self.rules.width() as u16 * self.pitch().width - unused,
            self.rules.height() as u16 * self.pitch().height - self.gap.height,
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

    /// The square under the mouse. With gravity, the areas above and below a column count as part
    /// of it.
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
        for lines in 23..90 {
            let board =
                BoardMetrics::fit(Rules::default(), Theme::default(), Size::new(150, lines))
                    .unwrap();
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
            let rules = Rules::new(variant, columns, rows, 2).unwrap_or_default();
            let board = BoardMetrics::fit(rules, Theme::default(), Size::new(width, height)).unwrap();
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
