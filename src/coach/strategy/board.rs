//! The classic board as bits, seen by the player who has the plan, and the tactics on it.
//!
//! A set of cells is a `u64`, laid out as [`Shape`] draws it. A proof of the strategy visits
//! millions of boards, which would take minutes with a `Position`.

use crate::engine::exact::{Shape, safe_moves};
use crate::game::{Position, Square};
use std::iter;

pub(super) type Cells = u64;

pub(super) const SHAPE: &Shape = &Shape::CLASSIC;
pub(super) const EVERY_CELL: Cells = SHAPE.board as Cells;
/// The most moves of the player's own in a chain of threats, the winning one included.
pub(crate) const LONGEST_CHAIN: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Board {
    /// The player's discs.
    pub(super) mine: Cells,
    pub(super) taken: Cells,
}

/// A board with the player to move, and the move that they are answering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Turn {
    pub(super) board: Board,
    /// The opponent's last move. It is 0 before the first move, and on a board that was set up.
    pub(super) last: Cells,
}

impl Board {
    /// The board as the side to move sees it.
    pub(super) fn of(position: &Position) -> Self {
        let put = |board: Self, (square, side)| match side == position.side_to_move() {
            true => board.with_mine(cell_of(square)),
            false => board.with_theirs(cell_of(square)),
        };
        position.pieces().fold(Self::default(), put)
    }

    pub(super) fn with_mine(self, cell: Cells) -> Self {
        Self {
            mine: self.mine | cell,
            taken: self.taken | cell,
        }
    }

    pub(super) fn with_theirs(self, cell: Cells) -> Self {
        let taken = self.taken | cell;
        Self { taken, ..self }
    }

    /// The player's turn after the opponent has played `last` on this board.
    pub(super) fn reply(self, last: Cells) -> Turn {
        let board = self.with_theirs(last);
        Turn { board, last }
    }

    /// The turns after each reply that does not lose to tactics.
    pub(super) fn open_turns(self) -> impl Iterator<Item = Turn> {
        let turns = each(self.safe_replies()).map(move |reply| self.reply(reply));
        turns.filter(|turn| turn.board.chains(LONGEST_CHAIN) == 0)
    }

    pub(super) fn mirrored(self) -> Self {
        Self {
            mine: mirrored(self.mine),
            taken: mirrored(self.taken),
        }
    }

    pub(super) fn theirs(self) -> Cells {
        self.mine ^ self.taken
    }

    pub(super) fn playable(self) -> Cells {
        SHAPE.playable(self.taken)
    }

    #[inline]
    pub(super) fn my_threats(self) -> Cells {
        SHAPE.threats(self.mine, EVERY_CELL & !self.taken)
    }

    #[inline]
    pub(super) fn their_threats(self) -> Cells {
        SHAPE.threats(self.theirs(), EVERY_CELL & !self.taken)
    }

    /// The player's moves that do not lose at once.
    #[inline]
    pub(super) fn safe_moves(self) -> Cells {
        safe_moves(self.playable(), self.their_threats())
    }

    /// The opponent's moves that do not lose at once.
    #[inline]
    pub(super) fn safe_replies(self) -> Cells {
        safe_moves(self.playable(), self.my_threats())
    }

    pub(super) fn blocks(self) -> Cells {
        self.their_threats() & self.playable()
    }

    /// The moves that begin a chain of threats that wins in at most `moves` moves. If any moves win
    /// at once, only those are returned.
    pub(super) fn chains(self, moves: usize) -> Cells {
        match self.my_threats() & self.playable() {
            0 if moves > 1 => self.chains_among(self.safe_moves(), moves),
            wins => wins,
        }
    }

    /// The moves among `safe` that begin a chain of threats that wins in at most `moves` moves. The
    /// caller has checked that no move wins at once.
    pub(super) fn chains_among(self, safe: Cells, moves: usize) -> Cells {
        // Eight sets side by side let the compiler try every bin at once in vector registers.
        let mut threats: [Cells; 8] = [0; 8];
        for (bin, threat) in (0..).zip(&mut threats) {
            let after = self.with_mine(safe & column(0) << (SHAPE.stride() * bin));
            *threat = SHAPE.threats(after.mine, after.playable());
        }
        let mut starts = 0;
        for (bin, &threat) in threats.iter().enumerate().filter(|bin| *bin.1 != 0) {
            let cell = safe & column(bin);
            let blocked = self.with_mine(cell).with_theirs(threat);
            if !threat.is_power_of_two() || blocked.chains(moves - 1) != 0 {
                starts |= cell;
            }
        }
        starts
    }

    /// The first moves of the shortest winning chains of threats.
    pub(super) fn shortest_chains(self) -> Cells {
        let any = self.chains(LONGEST_CHAIN);
        let mut shorter = (1..LONGEST_CHAIN).take_while(|_| any != 0);
        let shortest = shorter.find_map(|moves| Some(self.chains(moves)).filter(|&set| set != 0));
        shortest.unwrap_or(any)
    }
}

impl Turn {
    pub(super) fn mirrored(self) -> Self {
        Self {
            board: self.board.mirrored(),
            last: mirrored(self.last),
        }
    }
}

pub(super) const fn column(index: usize) -> Cells {
    SHAPE.column(index) as Cells
}

pub(super) fn mirrored(cells: Cells) -> Cells {
    SHAPE.mirrored(cells)
}

pub(super) fn cell_of(square: Square) -> Cells {
    SHAPE.cell(square) as Cells
}

/// The lowest cell of the leftmost bin that has any of `cells`.
pub(super) fn square_of(cells: Cells) -> Square {
    let (bit, stride) = (cells.trailing_zeros() as usize, SHAPE.stride() as usize);
    Square {
        column: bit / stride,
        row: bit % stride,
    }
}

/// Each cell as a set of its own.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub(super) fn squares(cells: Cells) -> Vec<Square> {
    each(cells).map(square_of).collect()
}
