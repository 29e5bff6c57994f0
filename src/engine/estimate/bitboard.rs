//! A board with gravity in a few machine words, for playing very many games to their end.

use super::line_weights::parity_rows;
use crate::game::{Position, Rules, Side, Square};

/// A set of cells. They are numbered up each column, from the left.
pub(crate) type Cells = u128;

/// What stays the same for all positions under some rules.
pub(crate) struct PlayoutLayout {
    height: usize,
    /// For each cell, the winning lines that pass through it.
    lines_through: Vec<Vec<Cells>>,
    /// Every cell but those of the bottom row.
    upper: Cells,
    /// Each side's [parity rows](parity_rows).
    parity_cells: [Cells; 2],
}

/// An unfinished position. Each pair of sets has the side to move first.
#[derive(Clone, Copy)]
pub(crate) struct PlayoutBoard<'a> {
    layout: &'a PlayoutLayout,
    pieces: [Cells; 2],
    /// The cells that complete a line, or did until they were taken.
    threats: [Cells; 2],
    playable: Cells,
    mover: Side,
}

/// What the side to move can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayoutChoices {
    WinNow,
    LoseNext,
    BoardFull,
    /// The moves that do not let the opponent win at once.
    Safe(Cells),
}

impl PlayoutLayout {
    /// There is none without gravity, or for more cells than a set holds.
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        if !rules.variant().facts().gravity || rules.cells() > Cells::BITS as usize {
            return None;
        }
        let mut layout = Self {
            height: rules.height(),
            lines_through: Vec::new(),
            upper: 0,
            parity_cells: [0; 2],
        };
        for square in rules.squares() {
            let spans = rules.spans_through(square);
            let lines = spans.map(|span| layout.cells(span.cells())).collect();
            layout.lines_through.push(lines);
        }
        layout.upper = layout.cells(rules.squares().filter(|square| square.row > 0));
        layout.parity_cells = Side::BOTH.map(|side| {
            let rows = parity_rows(rules, side);
            layout.cells(rules.squares().filter(|square| rows >> square.row & 1 == 1))
        });
        Some(layout)
    }

    pub(crate) fn cells(&self, squares: impl IntoIterator<Item = Square>) -> Cells {
        let cell = |square: Square| 1 << (square.column * self.height + square.row);
        squares
            .into_iter()
            .fold(0, |cells, square| cells | cell(square))
    }

    pub(crate) fn square(&self, cell: u32) -> Square {
        Square {
            column: cell as usize / self.height,
            row: cell as usize % self.height,
        }
    }

    /// The last gaps of the lines through `cell`, for the side that has `pieces`.
    fn threats_through(&self, cell: u32, pieces: Cells) -> Cells {
        let gaps = self.lines_through[cell as usize]
            .iter()
            .map(|line| line & !pieces);
        let if_single = |gaps: Cells| {
            if gaps & gaps.wrapping_sub(1) == 0 {
                gaps
            } else {
                0
            }
        };
        gaps.fold(0, |threats, gaps| threats | if_single(gaps))
    }
}

impl<'a> PlayoutBoard<'a> {
    pub(crate) fn new(position: &Position, layout: &'a PlayoutLayout) -> Self {
        let mover = position.side_to_move();
        let pieces = [mover, mover.other()].map(|side| {
            let own = position.pieces().filter(|&(_, owner)| owner == side);
            layout.cells(own.map(|(square, _)| square))
        });
        let threats = |own| each(own).fold(0, |all, cell| all | layout.threats_through(cell, own));
        Self {
            layout,
            pieces,
            threats: pieces.map(threats),
            playable: layout.cells(position.legal_moves()),
            mover,
        }
    }

    pub(crate) fn choices(&self) -> PlayoutChoices {
        let [wins, blocks] = self.threats.map(|threats| threats & self.playable);
        let candidates = if blocks == 0 { self.playable } else { blocks };
        let safe = candidates & !self.below(self.threats[1]);
        if self.playable == 0 {
            PlayoutChoices::BoardFull
        } else if wins != 0 {
            PlayoutChoices::WinNow
        } else if safe == 0 || blocks & blocks.wrapping_sub(1) != 0 {
            PlayoutChoices::LoseNext
        } else {
            PlayoutChoices::Safe(safe)
        }
    }

    /// Makes a move that does not win.
    pub(crate) fn play(&mut self, cell: u32) {
        let pieces = self.pieces[0] | 1 << cell;
        let threats = self.threats[0] | self.layout.threats_through(cell, pieces);
        self.pieces = [self.pieces[1], pieces];
        self.threats = [self.threats[1], threats];
        self.playable ^= 1 << cell | self.above(cell);
        self.mover = self.mover.other();
    }

    /// The cell on top of `cell`, if there is one.
    pub(crate) fn above(&self, cell: u32) -> Cells {
        2 << cell & self.layout.upper
    }

    /// The cells on which the side to move would let the opponent block a threat.
    pub(crate) fn below_own_threats(&self) -> Cells {
        self.below(self.threats[0])
    }

    /// The cells on the parity rows of the side to move.
    pub(crate) fn parity_cells(&self) -> Cells {
        self.layout.parity_cells[self.mover.index()]
    }

    fn below(&self, cells: Cells) -> Cells {
        (cells & self.layout.upper) >> 1
    }
}

/// The numbers of some cells.
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::samples;
    use crate::game::Game;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    fn choices_on_the_board(game: &Game, layout: &PlayoutLayout) -> PlayoutChoices {
        let can_win = |game: &Game| {
            let mut moves = game.legal_moves().into_iter();
            moves.any(|square| game.completes_line(game.side_to_move(), square))
        };
        let moves = game.legal_moves().into_iter();
        match layout.cells(moves.filter(|&square| !can_win(&game.after(square).unwrap()))) {
            _ if can_win(game) => PlayoutChoices::WinNow,
            0 => PlayoutChoices::LoseNext,
            safe => PlayoutChoices::Safe(safe),
        }
    }

    #[test]
    fn its_choices_are_those_of_the_board_under_any_rules() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        let mut checked = 0;
        for _ in 0..100 {
            let rules = samples::rules(&mut rng, 11);
            let Some(layout) = PlayoutLayout::new(rules) else {
                continue;
            };
            let mut game = Game::new(rules);
            let mut board = PlayoutBoard::new(game.current(), &layout);
            for &square in samples::game(&mut rng, rules, rules.cells() - 1).moves() {
                game.play(square).unwrap();
                board.play(layout.cells([square]).trailing_zeros());
                let expected = choices_on_the_board(&game, &layout);
                assert_eq!(board.choices(), expected, "{game:?}");
                assert_eq!(
                    PlayoutBoard::new(game.current(), &layout).choices(),
                    expected
                );
                checked += 1;
            }
        }
        assert!(checked > 500, "only {checked} positions");
    }
}
